"""People in the saves: found in old ones, and renamed, merged and removed in every game."""

import gc
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from pi_companion.games.rules import Setup
from pi_companion.history.summaries import of_saved
from pi_companion.history.tally import Tally, by_player
from pi_companion.session import commands, events
from pi_companion.session.commands import Person
from pi_companion.storage.folder import DATABASE
from pi_companion.storage.games import SavedGame
from pi_companion.storage.items import BATCH
from pi_companion.storage.journal import Journal
from tests.storage.test_never_lose_a_game import disk_refusing_writes
from tests.support.damage import keep_game

PAIR = ("red", "green")


def games_and_wins(table):
    journal = table.box.journal
    totals = Tally((saved, of_saved(journal, saved)) for saved in journal.games.recent())
    return {str(player.name): tuple(player.counts[:2]) for player in by_player(totals)}


def people(table):
    return {person.name: person.seat for person in table.box.session.snapshot.preferences.people}


def test_the_names_in_format_1_become_people_with_their_own_games(make_table):
    table = make_table(tokens=False)
    table.data_dir.mkdir()
    with closing(sqlite3.connect(table.data_dir / DATABASE)) as old:
        old.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
        old.execute("""UPDATE games SET names = '{"red": "ben", "green": "ZOË"}' WHERE game = 'space'""")
        old.commit()
    assert people(table.switch_on()) == people(table.restart()) == {"Zoë": "red", "ben": "red"}
    assert games_and_wins(table) == {"ben": (1, 1), "ZOË": (1, 0)}
    table.box.session.handle(commands.RenamePerson("Zoë", "Zoe"))
    assert games_and_wins(table)["Zoe"] == (1, 0)


@pytest.mark.parametrize("version", [1, 2])
def test_each_released_format_gives_its_history_to_its_people(make_table, version):
    table = make_table(tokens=False)
    table.data_dir.mkdir()
    with closing(sqlite3.connect(table.data_dir / DATABASE)) as old:
        old.executescript(Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8"))
    assert table.switch_on().box.session.snapshot.preferences.people == (Person("Zoë", "red"),)
    table.box.session.handle(commands.RenamePerson("red", "Zoë"))
    assert games_and_wins(table) == {"Zoë": (1, 1), "Green": (1, 0)}
    table.box.session.handle(commands.RenamePerson("Zoë", ""))
    assert people(table.restart()) == {} and table.box.journal.settings.get("names") is None


@pytest.fixture
def table(make_table):
    table = make_table(tokens=False)
    with Journal(table.data_dir) as journal:
        for red, green in (("Mia", "Ben"), ("Ben", "mia"), ("Mimi", "Ben"), ("", "Mia")):
            keep_game(journal, Setup("any", PAIR), ["roll 1", "winner red"], {"red": red, "green": green})
    return table.switch_on()


def send(table, command):
    return table.box.session.handle(command)[0]


def test_people_are_found_by_name_in_any_letter_case_with_their_commonest_seat(table):
    assert people(table) == {"Mia": "green", "Mimi": "red", "Ben": "green"}


def test_a_merge_joins_the_games_the_tag_and_the_sounds(table):
    send(table, commands.ChangePerson("Mimi", lambda it: Person("Mimi", "red", "Mee-a", True, "04F00001")))
    for key, wav in (("name mimi", b"11"), ("cheer mimi", b"22"), ("name mia", b"33")):
        send(table, commands.SaveSound(key, wav))
    send(table, commands.RenamePerson("Mimi", "MIA"))
    snapshot = table.restart().box.session.snapshot
    assert games_and_wins(table) == {"Mia": (4, 2), "Ben": (3, 1), "Red": (1, 1)}
    assert Person("Mia", "green", "Mee-a", True, "04F00001") in snapshot.preferences.people
    send(table, commands.RenamePerson("Mia", "Miah"))
    assert Person("Miah", "green", "Mee-a", True, "04F00001") in table.box.session.snapshot.preferences.people
    send(table, commands.RenamePerson("Miah", "Mia"))
    assert snapshot.sounds == {"name mia": b"33", "cheer mia": b"22"} and "Mimi" not in people(table)


def test_two_who_have_played_each_other_are_not_merged(table):
    before = games_and_wins(table)
    assert send(table, commands.RenamePerson("Ben", "Mia")) == events.PlayedTogether()
    send(table, commands.RenamePerson("red", "Mia"))
    assert games_and_wins(table) == before


def test_a_removed_person_leaves_no_name_or_sound_and_their_games_stay(table):
    send(table, commands.SaveSound("name mia", b"her name"))
    send(table, commands.RenamePerson("Mia", ""))
    assert table.box.session.snapshot.game.cast.names == {} == table.restart().box.session.snapshot.sounds
    assert set(people(table)) == {"Ben", "Mimi"} and len(list(table.box.journal.games.recent())) == 4
    assert "Mia" not in games_and_wins(table)


def test_a_rename_that_cannot_be_saved_changes_nothing(table):
    before = people(table), games_and_wins(table)
    with disk_refusing_writes(table):
        assert isinstance(send(table, commands.RenamePerson("Mia", "Maria")), events.SaveFailed)
    assert (people(table), games_and_wins(table)) == before


def test_a_played_game_can_be_removed_and_is_then_not_remembered(table):
    send(table, commands.StartGame(Setup("any", PAIR), {"red": "Mimi", "green": "Ben"}))
    assert table.box.session.snapshot.game.memories.never_won == set()
    send(table, commands.RemoveGame(3))
    assert table.box.session.snapshot.game.memories.never_won == {"red"} and "Mimi" not in games_and_wins(
        table
    )
    assert send(table, commands.RemoveGame(5)) == events.Stale()


def test_removing_the_game_that_has_just_ended_clears_the_table_and_wakes_no_older_one(table):
    for lines in (["roll 2"], ["roll 3", "winner red"]):
        send(table, commands.StartGame(Setup("any", PAIR)))
        for line in lines:
            send(table, commands.Play(table.referee.read(line)))
    send(table, commands.RemoveGame(6))
    assert table.box.session.snapshot.game is None and table.restart().box.session.snapshot.game is None


def lengthen_history(journal, games):
    latest, first = journal.games.latest(), journal.games.new_id()
    with journal.database.writing():
        for number in range(first, first + games):
            journal.games.put(replace(latest, id=number))
    return list(range(first, first + games))[::-1]


def test_a_history_of_several_batches_is_listed_whole_and_in_order(table):
    games = table.box.journal.games
    older = [saved.id for saved in games.recent()]
    newer = lengthen_history(table.box.journal, 2 * BATCH)
    assert [saved.id for saved in games.recent()] == [*newer, *older]
    assert [saved.id for saved in games.recent(BATCH + 1, 7)] == newer[7 : BATCH + 8]


def test_looking_for_a_newcomer_in_the_history_keeps_none_of_it(table, monkeypatch):
    def games_in_memory():
        return sum(isinstance(each, SavedGame) for each in gc.get_objects())

    def counting_at_the_end(*limit):
        yield from recent(*limit)
        counts.append(games_in_memory())

    lengthen_history(table.box.journal, 200)
    recent, counts, before = table.box.journal.games.recent, [], games_in_memory()
    monkeypatch.setattr(table.box.journal.games, "recent", counting_at_the_end)
    send(table, commands.StartGame(Setup("any", PAIR), {"red": "Newcomer"}))
    assert table.box.session.snapshot.game.memories.never_won == {"red"}
    assert max(counts) - before < 20
