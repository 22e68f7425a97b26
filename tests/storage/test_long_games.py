"""A very long game resumes from checkpoints, and must then be the same game in every way."""

import time
from random import Random

import pytest

from pi_companion.boards import files
from pi_companion.games.moves import Undo, UndoAndWait
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.games.rules import Setup
from pi_companion.referee import resuming
from pi_companion.referee.cast import Cast
from pi_companion.referee.referee import Referee
from pi_companion.seats import SEATS
from pi_companion.session import commands, events, loading, saving
from pi_companion.session.snapshot import CurrentGame
from pi_companion.storage import checkpoints, records
from pi_companion.storage.journal import Journal

KINDS = [*((game, None) for game in GAMES), *((name.split("-")[0], name) for name in files.shipped())]


@pytest.fixture(autouse=True)
def short_is_long(monkeypatch):
    monkeypatch.setattr(resuming, "SPACING", 5)
    monkeypatch.setattr(checkpoints, "LONG_GAME", 20)


def wander(referee, moves, rng):
    for _ in range(moves):
        undoing = referee.last and (referee.over or rng.random() < 0.15)
        referee = referee.after(rng.choice((Undo(), UndoAndWait()) if undoing else referee.legal()))
    return referee


def whole(referee):
    """Each replay reads its own copy of the board, so the setups are left out."""
    steps = [
        (s.move, s.events, s.position.phase, s.position.state._replace(setup=None)) for s in referee.steps()
    ]
    return referee.moves(), referee.undone_throws, referee.waiting, referee.to_json(), steps


@pytest.mark.parametrize(("game", "board"), KINDS)
def test_a_game_from_its_checkpoints_is_the_game_that_was_played(tmp_path, monkeypatch, game, board):
    board = board and files.load_board(files.shipped()[board], BOARD_RULES)
    rng = Random(1)
    with Journal(tmp_path) as journal:
        played = saving.save(
            journal, CurrentGame(wander(Referee.start(Setup(game, SEATS, board)), 90, rng), Cast())
        )
        referee = played.referee
        for _ in range(8):
            referee = referee.after(Undo())
        played = saving.save(journal, played._replace(referee=wander(referee, 10, rng)))
        monkeypatch.setattr(records, "replay", None)
        assert whole(saving.resume(journal, journal.games.latest()).referee) == whole(played.referee)


def test_checkpoints_that_are_damaged_or_of_another_game_are_not_used(tmp_path):
    start = Referee.start(Setup("bugs", SEATS))
    ours, other = (wander(start, 60, Random(seed)) for seed in (1, 2))
    with Journal(tmp_path) as journal:
        saving.save(journal, CurrentGame(ours, Cast()))
        file = tmp_path / "checkpoints/1"
        for spoil in (
            lambda: checkpoints.keep(tmp_path, 1, other),
            lambda: file.write_bytes(file.read_bytes().replace(b"green", b"grEen")),
        ):
            spoil()
            assert whole(saving.resume(journal, journal.games.latest()).referee) == whole(ours)


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_long_game_is_taken_up_off_the_loop(data_dir, start, monkeypatch, moved_on):
    monkeypatch.setattr(loading, "QUICK_MOVES", 1)
    family = start()
    session = family.box.session
    assert session.handle(commands.TakeUp(2)) == (events.LoadingGame(),) and "One moment" in family.titles
    if moved_on:
        session.handle(commands.BeginTurn())
    while session.is_loading:
        time.sleep(0.01)
        family.run()
    assert family.snapshot.game.id == family.box.journal.games.latest().id == (4 if moved_on else 2)
