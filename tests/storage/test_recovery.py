"""The three rules: reading makes nothing, damage costs one item, and no backup is spoilt by a poorer one."""

import os
import shutil
import socket
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from pi_companion import service
from pi_companion.app import saves
from pi_companion.devices.computer import Computer
from pi_companion.session import commands, events
from pi_companion.storage import connections, recovery
from pi_companion.storage.database import Damaged, NotSaved
from pi_companion.storage.folder import BACKUP, DATABASE
from pi_companion.storage.items import Item
from pi_companion.storage.journal import Journal
from tests.support.damage import EXAMPLES, IN_PLAY, format_1, holdings, released, spoil_game, sql


def delete_database(data_dir):
    for path in data_dir.glob(f"{DATABASE}*"):
        path.unlink()


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return [*database.execute("PRAGMA user_version"), *database.iterdump()]


def test_no_command_makes_a_database_in_the_place_of_a_deleted_one(data_dir, command, start):
    before = holdings(data_dir)
    delete_database(data_dir)
    assert "take fuel" in command("tokens", "list").out and "attic" in command("board", "list").out
    assert command("export").out.startswith("game bugs") and command("backup", "copy").status == 0
    assert "Start the box" in command("tokens", "add", "04112233", "take fuel").err
    assert not (data_dir / DATABASE).exists()
    assert ["Mended" in start().titles for _ in range(3)] == [True, False, False]
    assert holdings(data_dir) == before


def test_reading_an_empty_folder_leaves_it_empty(tmp_path, command):
    for words in (("tokens", "list"), ("board", "list"), ("export",), ("backup", "copy")):
        command(*words)
    assert not list(tmp_path.iterdir())


def test_deleting_the_database_in_play_is_told_and_loses_no_move(data_dir, start):
    family = start()
    family.press_die()
    delete_database(data_dir)
    Journal.reading(data_dir).close()
    for _ in range(5):
        family.press_die()
    assert "Mended" in family.titles
    played = family.snapshot.game.referee.moves()
    assert len(played) == 25 and start().snapshot.game.referee.moves() == played


def test_what_a_command_adds_or_removes_is_backed_up(data_dir, command, start):
    command("tokens", "add", "04112233", "take fuel")
    command("tokens", "remove", "04AABB02")
    command("board", "add", EXAMPLES / "space-map.toml")
    command("board", "remove", "attic")
    before = holdings(data_dir)
    delete_database(data_dir)
    assert start().box.journal.boards.names() == ["mat", "space-map"] and holdings(data_dir) == before


def test_an_old_copy_in_the_databases_place_does_not_spoil_the_backup(data_dir, command, start):
    old = (data_dir / DATABASE).read_bytes()
    command("tokens", "add", "04112233", "take fuel")
    delete_database(data_dir)
    (data_dir / DATABASE).write_bytes(old)
    assert start().box.journal.tokens.lines_of("04112233") == {"giants": "take fuel"}


def test_a_line_that_is_wrong_in_every_copy_costs_one_game(data_dir, command, start):
    before = holdings(data_dir)
    spoil_game(
        4,
        data_dir / DATABASE,
        data_dir / BACKUP,
    )
    refused = command("restore", data_dir / BACKUP)
    assert refused.status == 1 and "game 4" in refused.err
    partial = command("backup", "copy")
    assert partial.status == 1 and "left out: game 4." in partial.err
    family = start()
    assert family.said[0].text == "Game 4 was damaged. I set it aside."
    assert "game 4" in family.snapshot.problems["damage"]
    assert holdings(data_dir) == {item: held for item, held in before.items() if item != IN_PLAY}
    assert "roll 7" in "".join(map(str, dump(data_dir / "set-aside-1" / DATABASE)))


def test_taking_up_a_damaged_game_rolls_nothing_back(data_dir, start):
    family = start()
    spoil_game(2, data_dir / DATABASE, data_dir / BACKUP)
    family.box.session.handle(commands.RemoveBoard("attic"))
    family.press_die()
    family.box.inbox.put(lambda: family.box.session.handle(commands.TakeUp(2)))
    family.run()
    family.rest()
    assert "game 2" in family.snapshot.problems["damage"] and "Oops" not in family.titles
    assert start().snapshot.game.referee.length == 21 and Item("board", "attic") not in holdings(data_dir)


FORMAT_1_DAMAGE = {
    "UPDATE games SET names = '[]' WHERE id = 3": "game 3",
    "UPDATE lines SET line = CAST(x'ff' AS TEXT) WHERE game = 2": "game 2",
    "UPDATE games SET status = 'ovEr' WHERE id = 1": "game 1",
    "DELETE FROM lines WHERE game = 2 AND number = 0": "game 2",
    "UPDATE boards SET text = x'00'": "board mat",
    "UPDATE tokens SET line = x'00'": "tag 04AABBCC",
    "UPDATE settings SET value = 'null' WHERE key = 'preferences'": "setting preferences",
    """UPDATE settings SET value = '{"volume": "70", "quiet": true}'""": "setting volume",
    """UPDATE settings SET value = '{"characters": [3]}' WHERE key = 'preferences'""": "setting characters",
    "INSERT OR REPLACE INTO settings VALUES ('phones', '{oops')": "setting phones",
}


@pytest.mark.parametrize("damage", FORMAT_1_DAMAGE)
def test_the_upgrade_sets_one_bad_item_aside(tmp_path, start, damage):
    format_1(tmp_path / "data" / DATABASE, f"{damage}; INSERT INTO settings VALUES ('lookalikes.3', '[1]');")
    family, lost = start(), FORMAT_1_DAMAGE[damage]
    assert f"left out: {lost}." in family.snapshot.problems["damage"]
    with Journal.reading(tmp_path / "data") as journal:
        kept = [f"game {game.id}" for game in journal.games.recent()]
        kept += [f"board {name}" for name in journal.boards.names()]
        kept += [f"tag {token.uid}" for token in journal.tokens.all()]
    assert set(kept) == {"game 1", "game 2", "game 3", "board mat", "tag 04AABBCC"} - {lost}
    assert family.snapshot.preferences.quiet == ("quiet" in damage)
    assert "damage" not in start().snapshot.problems


def test_the_upgrade_keeps_no_old_copy(tmp_path, start):
    data_dir = tmp_path / "data"
    before = dump(format_1(data_dir / DATABASE, "PRAGMA journal_mode = WAL;"))
    for name in ("backups/000000007.sqlite3", "backups/format-1.sqlite3", "backups/mine.sqlite3"):
        format_1(data_dir / name)
    (data_dir / "tallies.sqlite3").touch()
    (data_dir / "checkpoints").mkdir()
    Journal.reading(data_dir).close()
    assert dump(data_dir / DATABASE) == before
    assert "Mended" not in start().titles
    start.stop()
    left = {
        str(path.relative_to(data_dir)) for path in data_dir.rglob("*") if path.suffix in ("", ".sqlite3")
    }
    assert left == {DATABASE, "backups", str(BACKUP), "backups/mine.sqlite3", "phones"}


@pytest.mark.parametrize(
    ("at", "bit"), [(60, 0), (62, 3), *((63, bit) for bit in range(8)), (18, 2), (69, 0)]
)
def test_a_damaged_header_is_not_taken_for_a_newer_version(data_dir, start, at, bit):
    before, data = holdings(data_dir), bytearray((data_dir / DATABASE).read_bytes())
    data[at] ^= 1 << bit
    (data_dir / DATABASE).write_bytes(data)
    assert "Mended" in start().titles and holdings(data_dir) == before


UNSOUND = {
    "cut by a byte": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "cut by a page": lambda path: path.write_bytes(path.read_bytes()[:-4096]),
    "empty": lambda path: path.write_bytes(b""),
    "version 0": lambda path: sql("PRAGMA user_version = 0", path),
    "garbled": lambda path: path.write_bytes(path.read_bytes().replace(b"aside", b"asidf")),
}


@pytest.mark.parametrize("fault", UNSOUND)
@pytest.mark.parametrize("is_old", [True, False])
def test_restore_refuses_a_backup_that_is_not_whole(data_dir, tmp_path, command, fault, is_old):
    before, file = holdings(data_dir), tmp_path / "copy"
    format_1(file) if is_old else command("backup", file)
    UNSOUND[fault](file)
    assert "is not a sound backup" in command("restore", file).err and holdings(data_dir) == before


def test_the_rest_of_a_damaged_backup_can_be_restored(data_dir, tmp_path, command):
    file = format_1(tmp_path / "copy", "UPDATE games SET names = '[]' WHERE id = 2")
    assert "left out: game 2." in command("restore", file, "--skip-damaged").out
    assert [item.key for item in holdings(data_dir) if item.kind == "game"] == [3, 1]


def test_a_backup_is_made_from_a_card_that_sqlite_cannot_open(data_dir, tmp_path, command, monkeypatch):
    def open_file(path, mode, real=connections._open):
        if data_dir in path.parents and mode != "memory":
            raise NotSaved(path, "unable to open database file")
        return real(path, mode)

    before = holdings(data_dir)
    monkeypatch.setattr(connections, "_open", open_file)
    assert command("backup", "copy").status == 0
    command("restore", "copy", "--data-dir", "elsewhere")
    assert holdings(tmp_path / "elsewhere")[IN_PLAY] == before[IN_PLAY]


def test_a_full_card_shows_from_the_first_refusal_and_keeps_the_old_name(data_dir, start, monkeypatch):
    def refuse(*arguments, **changes):
        raise NotSaved(data_dir, "database or disk is full")

    family = start()
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        full.setattr(family.box.journal.games, "edit", refuse)
        rename = commands.Rename(family.snapshot.game_key, {"green": "Cy"}, {})
        assert family.box.session.handle(rename) == (events.SaveFailed(can_retry=False),)
        family.run()
        assert "full" in family.snapshot.problems["disk"] and family.snapshot.game.cast.names == {
            "green": "Bo"
        }
    family.clock.now += 5
    family.run()
    assert not family.snapshot.problems["disk"]


def test_an_export_that_does_not_fit_leaves_no_file(data_dir, tmp_path, command, monkeypatch):
    def no_room(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    assert "No space left" in command("export", "--to", "out").err and not list((tmp_path / "out").iterdir())


def test_the_running_box_says_that_an_overlay_is_discarding_its_saves(data_dir, tmp_path, start, monkeypatch):
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/mounts").write_text("overlayroot / overlay rw,upperdir=/media/root-rw/overlay 0 0\n")
    (tmp_path / "proc/cmdline").write_text("overlayroot=tmpfs quiet\n")
    assert "saves" not in start().snapshot.problems
    monkeypatch.setattr(saves, "Computer", lambda: Computer(tmp_path))
    family = start()
    family.run()
    assert "disable_overlayfs" in family.snapshot.problems["saves"] and "Not saved" in family.titles


def test_the_service_can_write_a_backup_that_the_owner_began(tmp_path, command):
    (shared := tmp_path / "shared").mkdir()
    shared.chmod(0o2770)
    command("tokens", "add", "04112233", "take fuel", "--data-dir", shared)
    assert [path.stat().st_mode & 0o7777 for path in (shared / "backups", shared / BACKUP)] == [0o2770, 0o660]


def test_systemd_is_asked_to_wait_for_a_slow_mending(data_dir, start, monkeypatch):
    def slow_mend(*arguments, mend=recovery.mend):
        heard.append(systemd.recv(100))
        return mend(*arguments)

    heard, address = [], f"pi-companion-test-{os.getpid()}"
    delete_database(data_dir)
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{address}")
    monkeypatch.setattr(service, "_EXTENSION_SECONDS", 0.2)
    monkeypatch.setattr(recovery, "mend", slow_mend)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{address}")
        systemd.settimeout(20)
        start()
    assert heard == [b"WATCHDOG=1\nEXTEND_TIMEOUT_USEC=20000000"]


@pytest.mark.parametrize("name", [DATABASE, BACKUP])
def test_an_item_that_has_vanished_from_one_copy_is_brought_back(data_dir, start, name):
    before = holdings(data_dir)
    sql("DELETE FROM items WHERE key = 2; DELETE FROM attachments WHERE key = 2", data_dir / name)
    assert "Mended" in start().titles
    start.stop()
    delete_database(data_dir)
    assert holdings(data_dir) == before


def test_a_garbled_name_in_one_copy_is_not_told_as_a_loss(data_dir, start):
    before = holdings(data_dir)
    sql(
        "UPDATE items SET key = 77 WHERE key = 2; UPDATE attachments SET key = 78 WHERE key = 3",
        data_dir / DATABASE,
    )
    assert "damage" not in start().snapshot.problems and holdings(data_dir) == before


@pytest.mark.parametrize(
    "table", ["lines SET line = 'roll 1' WHERE game = 2", "games SET winner = 'red' WHERE id = 2"]
)
def test_format_2s_checksums_are_checked_as_it_is_upgraded(tmp_path, start, table):
    sql(f"UPDATE {table}", released(2, tmp_path / "data" / DATABASE))
    assert "left out: game 2." in start().snapshot.problems["damage"]


def test_a_setting_whose_row_has_gone_is_not_taken_for_its_default(data_dir, start):
    sql("DELETE FROM items WHERE key = 'volume'", data_dir / DATABASE)
    assert start().snapshot.preferences.volume == 40


def test_damage_that_only_the_first_menu_meets_does_not_stop_the_box(data_dir, start, monkeypatch):
    def once(self, limit):
        if not list(data_dir.glob("set-aside-*")):
            raise Damaged(data_dir, "a page of the index is bad")
        return []

    start().box.session.handle(commands.PutAside())
    monkeypatch.setattr("pi_companion.session.library.Library.unfinished_games", once)
    assert start().titles[0] == "Mended"


def test_the_service_makes_its_folders_though_it_may_not_set_the_group_bit(tmp_path, start, monkeypatch):
    def chmod(path, mode, real=Path.chmod):
        if mode & stat.S_ISGID:
            raise PermissionError(1, "Operation not permitted")
        real(path, mode)

    data_dir = released(2, tmp_path / "data" / DATABASE).parent
    data_dir.chmod(0o2770)
    monkeypatch.setattr(Path, "chmod", chmod)
    family = start()
    assert family.box.journal.database.on_disk and not any(family.snapshot.problems.values())
    assert (data_dir / BACKUP).exists() and len(list((data_dir / "phones").iterdir())) == 1
