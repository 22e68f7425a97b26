"""Updates on a card with little room. tests/system/test_full_card.py tries the same on a real small disk."""

import contextlib
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from pi_companion.errors import UserError
from tests.install.test_installer import played_on, version

pytestmark = pytest.mark.skipif("sys.platform != 'linux'", reason="the installer is for Linux")

DATA = 4_000_000


def used(root):
    return sum({path.lstat().st_ino: 512 * path.lstat().st_blocks for path in root.rglob("*")}.values())


def with_room_for(copies, root, monkeypatch):
    """A played-on Pi, on which `cp` fails if it leaves the files larger than the card."""

    def run(command, real=subprocess.run, **options):
        real(command, **options)
        if used(root) > size:
            raise subprocess.CalledProcessError(1, command, stderr="No space left on device")

    pi = played_on(root)
    (pi.data / "photos").write_bytes(b"1" * DATA)
    size = used(root) + int(copies * DATA)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=max(0, size - used(root))))
    monkeypatch.setattr(subprocess, "run", run)
    return pi


def check_update(pi, temper, fits):
    """Whatever comes of it, the box runs, with its data and all the room that it can be given."""

    def fill_the_card(running):
        if running == "dies":
            (pi.data / "games").write_text("spoilt")
            with contextlib.suppress(OSError):
                (pi.data / "log").write_bytes(bytes(shutil.disk_usage(pi.data).free))

    pi.on_start, free = fill_the_card, shutil.disk_usage(pi.data).free
    if fits and temper == "new":
        pi.install(version(temper))
    else:
        with pytest.raises(
            UserError, match="old version is running again" if fits else "Nothing was changed"
        ):
            pi.install(version(temper))
    for _ in ("now", "after a restart"):
        assert pi.running == ("new" if fits and temper == "new" else "old")
        assert [(pi.data / name).read_bytes() for name in ("games", "photos")] == [b"roll 6", b"1" * DATA]
        assert shutil.disk_usage(pi.data).free > free - 100_000
        pi.power_on()


@pytest.mark.parametrize("temper", ["new", "dies"])
@pytest.mark.parametrize(
    ("copies", "fits"), [(0.1, False), (0.5, False), (1.1, False), (1.5, True), (3, True)]
)
def test_an_update_is_refused_or_done_or_taken_back(tmp_path, monkeypatch, temper, copies, fits):
    check_update(with_room_for(copies, tmp_path, monkeypatch), temper, fits)


def test_a_copy_that_fails_after_all_is_cleared_away(tmp_path, monkeypatch):
    pi = with_room_for(0.5, tmp_path, monkeypatch)
    monkeypatch.setattr("pi_companion.install.releases.check_room", lambda folder, needed: None)
    with pytest.raises(UserError, match="No space left"):
        pi.install(version("new"))
    assert pi.running == "old" and list(pi.data.parent.iterdir()) == [pi.data]
    assert len(list(pi.root.glob("opt/pi-companion/releases/*"))) == 1
