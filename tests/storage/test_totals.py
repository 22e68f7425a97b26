from collections import deque

import pytest

from pi_companion.games.moves import Undo
from pi_companion.history import tally, totals
from pi_companion.session import commands
from pi_companion.storage import connections
from pi_companion.storage.database import NotSaved
from pi_companion.storage.folder import TALLIES
from pi_companion.storage.journal import Journal
from pi_companion.storage.replaying import replay
from tests.support.damage import sql


def figures(data_dir):
    with Journal.reading(data_dir) as journal:
        kept = totals.Totals(data_dir)
        while not kept.is_current(journal):
            deque(kept.count_some(journal), maxlen=0)
        return {player["name"]: player["counts"][:2] for player in tally.by_player(kept.tally())}


def test_the_kept_figures_follow_an_undo_and_a_rename(data_dir, start):
    family = start()
    session = family.box.session
    session.handle(commands.Play(family.snapshot.game.referee.read("fix end")))
    assert figures(data_dir) == {"Green": [1, 1], "Ada": [1, 0], "Bo": [1, 0], "Red": [1, 0]}
    session.handle(commands.Play(Undo()))
    assert figures(data_dir) == {"Green": [1, 1], "Ada": [1, 0]}
    session.handle(commands.Rename(family.snapshot.game_key, {"red": "ADA"}, {}))
    session.handle(commands.Play(family.snapshot.game.referee.read("fix end")))
    assert figures(data_dir) == {"Green": [1, 1], "ADA": [2, 0], "Bo": [1, 0]}


def test_only_the_game_in_play_is_replayed_for_the_figures_after_a_restart(data_dir, start, monkeypatch):
    start()
    replayed = []
    monkeypatch.setattr(
        totals, "replay", lambda content: replayed.append(content.rows[0][0]) or replay(content)
    )
    start()
    assert figures(data_dir) == {"Green": [1, 1], "Ada": [1, 0]} and replayed == [4]


def test_damaged_figures_are_counted_again(data_dir):
    before = figures(data_dir)
    (data_dir / TALLIES).write_bytes((data_dir / TALLIES).read_bytes().replace(b"Ada", b"Adb"))
    assert figures(data_dir) == before


@pytest.mark.parametrize("row", [0, 1], ids=["the totals", "a game"])
def test_figures_that_have_lost_a_row_are_counted_again(data_dir, row):
    before = figures(data_dir)
    sql(f"UPDATE tallies SET game = 16140 WHERE game = {row}", data_dir / TALLIES)
    with Journal(data_dir) as journal:
        journal.games.append(1, 4, ["finish green"], ("over", "green"))
    assert figures(data_dir) == before


def test_the_figures_keep_up_on_a_card_that_cannot_be_written(data_dir, monkeypatch):
    def refuse(path, journal_mode):
        raise NotSaved(path, "Read-only file system")

    figures(data_dir)
    with Journal(data_dir) as journal:
        journal.games.append(4, 20, ["fix end"], ("over", None))
    monkeypatch.setattr(connections, "connect", refuse)
    assert figures(data_dir) == {"Green": [1, 1], "Ada": [1, 0], "Bo": [1, 0], "Red": [1, 0]}
