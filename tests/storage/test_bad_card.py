"""What the page and Check-up say when the card will not take a write."""

import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from pi_companion.cli import demo
from pi_companion.storage import folder, phones
from pi_companion.storage.database import NotSaved
from pi_companion.storage.folder import BACKUP, DATABASE
from pi_companion.web import upkeep
from tests.support.damage import PHONE, Family, holdings, released, spoil_game
from tests.web.served import BUGS, Client


def finding(phone, name):
    return next(each for each in phone.get("/api/checkup") if each["name"] == name)


def test_a_backup_that_cannot_be_made_is_told_until_it_can(serve):
    box = serve(BUGS)
    phone = Client(box).paired()
    box.wait(3)
    assert finding(phone, "backup")["status"] == "ok"
    shutil.rmtree(backups := box.data_dir / "backups")
    backups.touch()
    box.press_die(3)
    assert box.shows("I cannot make my backup.") and finding(phone, "backup")["status"] == "warning"
    backups.unlink()
    box.press_die(4)
    assert box.shows("My backup works again.") and finding(phone, "backup")["status"] == "ok"


def test_a_damaged_backup_that_cannot_be_replaced_sets_nothing_aside(data_dir, start, monkeypatch):
    (data_dir / BACKUP).write_bytes(b"rubbish" * 99)
    monkeypatch.setattr("os.access", lambda path, mode: "backups" not in str(path))
    assert "backups" in start().snapshot.problems["backup"] and not list(data_dir.glob("set-aside*"))


def test_check_up_and_the_page_show_what_is_set_aside(data_dir, serve):
    (data_dir / DATABASE).write_bytes(b"rubbish" * 150_000)
    phone = Client(serve(tokens=False)).paired()
    assert "1.0 MiB, in set-aside-1" in finding(phone, "set aside")["detail"]
    assert [(copy["number"], copy["damaged"]) for copy in phone.get("/api/set-aside")] == [(1, True)]
    assert phone.post("/api/set-aside/1/restore").status == 400
    assert [phone.ask("DELETE", "/api/set-aside/1").status for _ in range(2)] == [200, 400]
    assert phone.get("/api/set-aside") == []


def read_only(*arguments, **options):
    raise OSError(30, "Read-only file system")


def test_pairing_and_unpairing_count_only_once_they_are_on_the_card(serve, monkeypatch):
    box = serve()
    phone = Client(box).paired()
    (listed,) = phone.get("/api/phones")
    with monkeypatch.context() as locked:
        locked.setattr(Path, "touch", read_only)
        locked.setattr(Path, "unlink", read_only)
        assert "cannot be written" in Client(box).post("/api/pair", code=box.pairing()[1]).body["problem"]
        assert "cannot be written" in phone.ask("DELETE", f"/api/phones/{listed['id']}").body["problem"]
    assert phone.get("/api/phones") == [listed] and len(phones.paired(box.data_dir)) == 1


def test_a_pairing_takes_no_room_and_needs_no_database(serve):
    box = serve()
    box.table.box.journal.database.rows("PRAGMA query_only = ON")
    kept, gone = Client(box).paired(), Client(box).paired()
    assert gone.ask("DELETE", f"/api/phones/{gone.get('/api/phones')[1]['id']}").status == 200
    assert [file.stat().st_size for file in (box.data_dir / "phones").iterdir()] == [0]
    box.server.close()
    box.serve(0)
    assert [phone.ask("GET", "/api/table").status for phone in (kept, gone)] == [200, 401]


@pytest.mark.skipif("sys.platform != 'linux'", reason="only Linux has a folder in memory")
def test_a_backup_is_made_in_memory_if_the_card_has_no_room(serve, monkeypatch, tmp_path):
    def write_backup(data_dir, target, real=upkeep.write_backup):
        if tmp_path in target.parents:
            raise NotSaved(target, "database or disk is full")
        return real(data_dir, target)

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(upkeep, "write_backup", write_backup)
    assert b"roll 3" in Client(serve(f"{BUGS};roll 3")).paired().get("/api/backup")


def test_the_demo_mends_a_damaged_folder_before_it_adds_its_tokens(data_dir, command, monkeypatch):
    def serve(config, data_dir, make_page, *, prepare, **options):
        families.append(Family(data_dir, prepare))
        return 0

    families = []
    (data_dir / DATABASE).write_bytes(b"rubbish" * 99)
    monkeypatch.setattr(demo, "serve", serve)
    assert command("demo", "--port", 0, "--data-dir", data_dir).status == 0
    assert "Mended" in families[0].titles and set(families[0].box.journal.tokens.all()) > set(demo.tray())
    families[0].close()


def with_no_room(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))


@pytest.mark.parametrize("version", [1, 2])
def test_phones_stay_paired_while_a_full_card_holds_the_upgrade_up(tmp_path, start, monkeypatch, version):
    data_dir, newer = released(version, tmp_path / "data" / DATABASE).parent, PHONE._replace(key="cd34")
    with monkeypatch.context() as full:
        with_no_room(full)
        assert start().snapshot.game.id == 3 and phones.paired(data_dir) == [PHONE]
        phones.pair(data_dir, newer)
        assert phones.paired(data_dir) == [PHONE, newer]
    assert start().box.journal.database.on_disk and PHONE in phones.paired(data_dir)


@pytest.mark.parametrize("room", [True, False])
def test_a_damaged_game_never_leaves_history(data_dir, serve, monkeypatch, room):
    box = serve(tokens=False)
    box.wait(5)
    phone = Client(box).paired()
    spoil_game(2, data_dir / DATABASE)
    if not room:
        with_no_room(monkeypatch)
    before = phone.get("/api/games")
    assert box.shows("Mended") and phone.get("/api/games") == before
    assert [game["id"] for game in before["games"]] == [4, 3, 2, 1] and b"roll 6" in phone.get(
        "/api/games/2/record"
    )
    assert bool(list(data_dir.glob("set-aside-*"))) == room


def test_the_check_that_a_full_card_held_up_is_made_later(data_dir, start, monkeypatch):
    def refuse(path):
        raise NotSaved(path, "the disk is full")

    before = holdings(data_dir)
    spoil_game(2, data_dir / DATABASE)
    with monkeypatch.context() as full:
        full.setattr("pi_companion.storage.connections.connect", refuse)
        family = start()
    family.press_die()
    family.rest()
    assert "Mended" in family.titles and holdings(data_dir)["game", 2] == before["game", 2]


def test_a_mending_that_cannot_make_a_new_backup_leaves_none_and_says_all(data_dir, start, monkeypatch):
    def replace(path, draft, real=folder.replace):
        if path.name == BACKUP.name:
            raise NotSaved(path, "the disk is full")
        real(path, draft)

    (data_dir / DATABASE).write_bytes(b"rubbish" * 99)
    monkeypatch.setattr(folder, "replace", replace)
    problems = start().snapshot.problems
    assert "automatic backup was used" in problems["damage"] and "full" in problems["backup"]
    assert not list((data_dir / "backups").iterdir())


def test_a_restore_is_refused_while_the_old_backup_cannot_be_removed(data_dir, command, monkeypatch):
    command("backup", "copy")
    monkeypatch.setattr("os.access", lambda path, mode: "backups" not in str(path))
    assert "backups: cannot be written" in command("restore", "copy").err and not list(
        data_dir.glob("set-aside*")
    )
