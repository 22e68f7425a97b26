"""An old copy is never a source of pairings, or of another history's items, and a loss is never hidden."""

import shutil

import pytest

from pi_companion.storage import phones
from pi_companion.storage.folder import BACKUP, DATABASE
from pi_companion.storage.items import Item
from pi_companion.storage.journal import Journal
from tests.support.damage import PHONE, format_1, holdings, keep_old_phones, released, spoil_game


def spoil(*paths):
    for path in paths:
        with path.open("r+b") as file:
            file.write(bytes(512))


def said(family):
    return " ".join(scene.text for scene in family.said)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PI_COMPANION_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_keeps_the_paired_phones(folder, start, version):
    released(version, folder / DATABASE)
    assert "damage" not in start().snapshot.problems and phones.paired(folder) == [PHONE]
    assert Item("setting", "phones") not in holdings(folder)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("way", ["restore", "copy by hand"])
def test_no_old_database_brings_back_an_unpaired_phone(folder, tmp_path, start, command, version, way):
    old = shutil.copy(released(version, folder / DATABASE), tmp_path / "old")
    start()
    start.stop()
    phones.unpair(folder, PHONE.key)
    if way == "restore":
        assert command("restore", old).status == 0
    else:
        shutil.copy(old, folder / DATABASE)
    assert start().snapshot.game.id == 3 and phones.paired(folder) == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_restore_into_a_new_folder_pairs_nobody_and_an_old_one_keeps_its_own(
    folder, tmp_path, command, version
):
    stranger = released(version, tmp_path / "theirs", PHONE._replace(key="cd34"))
    released(version, folder / DATABASE)
    for data_dir, paired in ((folder, [PHONE]), (tmp_path / "new", [])):
        assert command("restore", stranger, "--data-dir", data_dir).status == 0
        Journal(data_dir).close()
        assert phones.paired(data_dir) == paired


@pytest.mark.parametrize("stale", [DATABASE, BACKUP])
def test_an_upgrade_takes_no_phone_from_a_copy_that_may_be_out_of_date(folder, start, stale):
    for name in (DATABASE, BACKUP):
        released(2, folder / name)
    keep_old_phones(folder / (BACKUP if stale == DATABASE else DATABASE), {})
    if stale == BACKUP:
        spoil(folder / DATABASE)
    family = start()
    assert phones.paired(folder) == [] and "I forgot the phones." in said(family)
    assert family.snapshot.game.id == 3


@pytest.mark.parametrize("upgraded_by", ["this version", "version 0.2.0"])
def test_with_both_copies_destroyed_the_box_says_so_and_stays_off_upgrade_day(folder, start, upgraded_by):
    old_copies = ["backups/000000003.sqlite3"]
    if upgraded_by == "this version":
        released(1, folder / DATABASE)
        start()
        start.stop()
        phones.unpair(folder, PHONE.key)
    else:
        old_copies.append("backups/format-1.sqlite3")
        for name in (DATABASE, BACKUP):
            released(2, folder / name)
    for name in old_copies:
        released(1, folder / name)
    spoil(folder / DATABASE, folder / BACKUP)
    family = start()
    assert "My games and tokens are gone." in said(family) and "I kept" not in said(family)
    assert "No copy could be read whole" in family.snapshot.problems["damage"]
    assert (family.box.journal.games.latest(), phones.paired(folder)) == (None, [])
    kept = {path.name for path in (folder / "set-aside-1").iterdir()}
    assert kept == {DATABASE, BACKUP.name, "damage.txt", *(name.partition("/")[2] for name in old_copies)}


def test_a_folder_of_version_0_1_goes_back_to_its_newest_backup_without_its_phones(folder, start):
    spoil(released(1, folder / DATABASE))
    format_1(folder / "backups/000000006.sqlite3", "DELETE FROM boards;")
    released(1, folder / "backups/000000007.sqlite3")
    family = start()
    assert family.box.journal.boards.names() == ["mat"] and phones.paired(folder) == []
    assert "I went back to a backup." in said(family) and "I kept" not in said(family)
    assert "Anything saved since" in family.snapshot.problems["damage"]


def test_a_backup_of_version_0_1_is_not_mixed_with_the_database(folder, start):
    format_1(folder / DATABASE, "UPDATE games SET names = '[]' WHERE id = 2;")
    format_1(folder / "backups/000000007.sqlite3")
    family = start()
    assert (
        family.box.journal.games.get(2) is None and "left out: game 2." in family.snapshot.problems["damage"]
    )
    assert (folder / "set-aside-1/000000007.sqlite3").exists()


@pytest.mark.parametrize("way", ["restore", "restore cut short", "copy by hand"])
def test_a_damaged_game_is_never_replaced_by_another_historys(data_dir, tmp_path, start, command, way):
    command("restore", format_1(tmp_path / "theirs"), "--data-dir", tmp_path / "other")
    command("backup", "copy", "--data-dir", tmp_path / "other")
    ours = shutil.copy(data_dir / BACKUP, tmp_path / "ours")
    if way == "copy by hand":
        shutil.copy("copy", data_dir / DATABASE)
    else:
        command("restore", "copy")
    if way == "restore cut short":
        for path in (data_dir / "backups").iterdir():
            path.unlink()
        shutil.copy(ours, data_dir / BACKUP)
    spoilt = [data_dir / DATABASE, *([data_dir / BACKUP] if way == "restore" else [])]
    spoil_game(2, *spoilt)
    family = start()
    assert [game.id for game in family.box.journal.games.recent()] == [3, 1]
    assert "left out: game 2." in family.snapshot.problems["damage"]
    assert family.box.journal.boards.names() == ["mat"] and list(data_dir.glob(f"set-aside-*/{BACKUP.name}"))


def test_what_is_set_aside_is_one_file_unless_the_other_may_hold_more(data_dir, start, command):
    spoil(data_dir / DATABASE)
    start()
    start.stop()
    command("backup", "copy")
    command("restore", "copy")
    spoil(data_dir / DATABASE)
    command("restore", "copy")
    kept = [sorted(path.name for path in (data_dir / f"set-aside-{n}").iterdir()) for n in (1, 2, 3)]
    assert kept == [["damage.txt", DATABASE], [DATABASE], [DATABASE, BACKUP.name]]


def test_a_database_of_version_0_1_that_has_lost_its_games_gives_way_to_its_backup_whole(folder, start):
    database = format_1(folder / DATABASE, "UPDATE tokens SET line = 'take pin';")
    with database.open("r+b") as file:
        file.seek(database.read_bytes().index(b"playing") // 4096 * 4096)
        file.write(bytes(4096))
    format_1(folder / "backups/000000007.sqlite3")
    family = start()
    assert family.snapshot.game.id == 3 and "I went back to a backup." in said(family)
    assert family.box.journal.tokens.lines_of("04AABBCC") == {"giants": "take fuel"}


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("next_step", ["start", "restore"])
def test_a_database_copied_in_by_hand_does_not_cost_the_saves_before_it(
    data_dir, tmp_path, start, command, version, next_step
):
    before, theirs = holdings(data_dir), released(min(version, 2), tmp_path / "theirs" / DATABASE)
    if version == 3:
        Journal(theirs.parent).close()
    shutil.copy(theirs, data_dir / DATABASE)
    if next_step == "start":
        assert "was of other saves" in start().snapshot.problems["damage"]
        start.stop()
    else:
        command("restore", theirs)
    command("restore", data_dir / "set-aside-1" / BACKUP.name)
    assert holdings(data_dir) == before


def test_after_going_back_to_version_0_2_a_phone_that_it_had_unpaired_stays_out(folder, start):
    released(2, folder / DATABASE)
    start()
    start.stop()
    for name in (DATABASE, BACKUP):
        (folder / name).unlink()
        released(2, folder / name, PHONE._replace(key="cd34"))
    start()
    assert phones.paired(folder) == []
