"""Counts rounds, for a game that is to stop after a few more."""

from collections.abc import Iterable
from itertools import pairwise

from pi_companion.games.moves import Move, TurnStart
from pi_companion.games.repairs import SetRounds
from pi_companion.games.rules import GameState
from pi_companion.games.turns import Turns


def rounds_to_come(
    state: GameState, played: Iterable[tuple[Move, Turns, Turns]], *, generous: bool = False
) -> tuple[int, bool]:
    """How many rounds have yet to begin, and whether the next turn would begin one.

    `played` has each move so far with the turns before and after it, the latest first.

    A round begins whenever play comes round to whoever had the game's first turn, or passes them. So when the
    rounds run out, everyone has had the same number of turns, played or missed. A `generous` count leaves out
    a round in which all but one missed their turn.
    """
    since: list[Turns] = []
    before: list[Turns] = []
    starts = since
    for move, waiting, begun in played:
        if isinstance(move, SetRounds):
            starts = before
        elif isinstance(move, TurnStart) and begun.actor:
            starts.append(waiting)
    seats = state.setup.seats
    first = seats.index((before or since or [state.turns])[-1].upcoming)

    def place(turns: Turns) -> int:
        return (seats.index(turns.upcoming) - first) % len(seats)

    def comes_round(earlier: Turns | None, later: Turns) -> bool:
        if earlier and place(later) == place(earlier):
            return len(later.active) == 1 or not (later.out_of_turn or generous)
        return earlier is None or place(later) < place(earlier)

    in_order = [*since[::-1], state.turns]
    begins = [comes_round(before[0] if before else None, in_order[0])]
    begins += [comes_round(*pair) for pair in pairwise(in_order)]
    return max(0, (state.turns.last_rounds or 0) - sum(begins[:-1])), begins[-1]
