import subprocess

import pytest

from pi_companion import service
from pi_companion.errors import UserError
from pi_companion.install import release_file, update
from pi_companion.install.progress import UpdateProgress, read_progress, write_progress
from tests.support.releases import write_release

pytestmark = pytest.mark.skipif("sys.platform != 'linux'", reason="the installer is for Linux")


@pytest.fixture(autouse=True)
def upload(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "UPDATE_PROGRESS", tmp_path / "progress.json")
    monkeypatch.setattr(service, "UPLOAD", tmp_path / "release.zip")
    monkeypatch.setattr(service, "ask_root", lambda listener: True)
    return service.UPLOAD


def push(upload):
    assert service.ask_for_update(release_file.digest_of(upload))


def test_the_installers_steps_become_progress(upload, monkeypatch):
    seen = []
    monkeypatch.setattr(update, "write_progress", seen.append)
    write_release(upload, installer="echo 'Step 2 of 4: a'; echo '  run pip'; echo 'Step 4 of 4: b'")
    push(upload)
    assert update.install_upload() == 0
    assert [(note.step, note.outcome) for note in seen] == [(0, ""), (2, ""), (4, ""), (0, "updated")]
    assert not upload.exists() and not service.agreed_updates()


def test_a_failed_installer_leaves_its_reason(upload):
    write_release(upload, installer="echo '  run pip'; echo 'It went back.' >&2; exit 1")
    push(upload)
    with pytest.raises(UserError):
        update.install_upload()
    assert (read_progress().outcome, read_progress().problem) == ("failed", "It went back.")


def test_root_checks_the_file_again(upload):
    upload.write_bytes(write_release(upload).read_bytes()[:-30])
    push(upload)
    with pytest.raises(UserError):
        update.install_upload()
    assert "cut short" in read_progress().problem


def test_an_update_whose_process_died_has_failed():
    assert read_progress() is None
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process:
        write_progress(UpdateProgress(process.pid, 2, 4))
        assert read_progress() == UpdateProgress(process.pid, 2, 4)
    assert read_progress().outcome == "failed"


@pytest.mark.parametrize("swapped", ["with no push", "before the push", "after the push"])
def test_root_runs_only_the_bytes_that_were_agreed_to(upload, tmp_path, swapped):
    digest, other = release_file.digest_of(write_release(upload)), f"touch {tmp_path}/ran"
    if swapped != "after the push":
        write_release(upload, installer=other)
    if swapped != "with no push":
        service.ask_for_update(digest)
    if swapped == "after the push":
        write_release(service.agreed_updates()[digest], installer=other)
    with pytest.raises(UserError, match="No file that was agreed to"):
        update.install_upload()
    assert not (tmp_path / "ran").exists()
