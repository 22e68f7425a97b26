"""A hint gives the winning move whenever there is one."""

from random import Random

import pytest

from benchmarks.games import shipped_board
from benchmarks.generated_boards import generated_board
from pi_companion.games.rules import Setup
from pi_companion.players.advice import advise
from pi_companion.players.choosing import choose
from pi_companion.referee.referee import Referee
from pi_companion.seats import SEATS
from tests.support.records import after

BOARDS = [
    *map(shipped_board, ("giants", "bugs", "space")),
    *(generated_board(game, 5) for game in ("giants", "bugs")),
]


def is_nearly_won(referee):
    standing = referee.game.tabletop.standing(referee.state, referee.chooser)
    return sum(each.needed - each.held for each in standing.holdings if each.needed) <= 1


def fewest_moves_to_win(referee, seat):
    """Tries every way of playing out the turn."""
    fronts, count = [referee], 0
    while fronts and not any(each.turns.winner == seat for each in fronts):
        fronts, count = (
            [each.after(move) for each in fronts if each.chooser for move in each.reports()],
            count + 1,
        )
    return count if fronts else None


def winnable(board, rng):
    """Positions from seeded games, whose players pass up a win so that more such positions follow."""
    while True:
        referee = Referee.start(Setup(board.game, SEATS[: rng.randint(3, 4)], board))
        while not referee.over:
            is_close = referee.chooser and referee.reports() and is_nearly_won(referee)
            if is_close and (count := fewest_moves_to_win(referee, referee.chooser)):
                yield referee, count
                referee = referee.after(rng.choice(referee.reports()))
                continue
            referee = referee.after(choose(referee, "normal", rng) or referee.draw(rng))


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: f"{board.game} {board.name}")
def test_following_the_hints_wins_every_turn_that_can_be_won_in_the_fewest_moves(board):
    for _, (referee, count) in zip(range(12), winnable(board, Random(1)), strict=False):
        seat = referee.chooser
        for _ in range(count):
            referee = referee.after(advise(referee).move)
        assert referee.turns.winner == seat


def test_the_hint_is_to_move_a_giant_that_stands_in_the_way_of_a_win():
    delivered = [f"fix red delivered {item}" for item in ("material", "electronics", "provisions")]
    referee = after(
        Referee.start(Setup("giants", ("red", "green"), shipped_board("giants"))),
        *(
            "roll 6",
            "roll 1",
            *delivered,
            "fix red carrying fuel",
            "fix red at F3",
            "fix giant Lab F1",
            "roll 3",
        ),
    )
    for _ in range(2):
        referee = referee.after(advise(referee).move)
    assert referee.turns.winner == "red"
