"""Counts rounds, for a game that is to stop after a few more."""

from collections.abc import Iterable
from itertools import pairwise

from pi_companion.games.moves import Move, TurnStart
from pi_companion.games.repairs import SetRounds
from pi_companion.games.rules import GameState


def rounds_to_come(state: GameState, played: Iterable[tuple[Move, str | None]]) -> tuple[int, bool]:
    """How many rounds have yet to begin, and whether the next turn would begin one.

    `played` has each move so far with the seat whose turn it was, the latest first.

    A round begins whenever play comes round to whoever had the game's first turn, or passes them. So when the
    rounds run out, everyone has had the same number of turns.
    """
    since: list[str] = []
    before: list[str] = []
    players = since
    for move, actor in played:
        if isinstance(move, SetRounds):
            players = before
        elif isinstance(move, TurnStart) and actor:
            players.append(actor)
    turns, seats = state.turns, state.setup.seats
    first = seats.index((before or since or [turns.upcoming])[-1])
    places = [
        (seats.index(seat) - first) % len(seats) for seat in (*before[:1], *since[::-1], turns.upcoming)
    ]
    alone = len(turns.active) == 1
    begins = [b < a or (alone and b == a) for a, b in pairwise(places if before else [len(seats), *places])]
    return max(0, (turns.last_rounds or 0) - sum(begins[:-1])), begins[-1]
