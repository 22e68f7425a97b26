"""Resumes a very long game from positions that were noted on the way, without playing every move again.

The steps before the last checkpoint are worked out only if undo, say, reaches back to them.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial, reduce

from pi_companion.games.moves import Move, Undo
from pi_companion.referee.phases import Position
from pi_companion.referee.referee import IllegalMove, MoveChain, Referee, Step, noted

#: How many steps lie between two checkpoints.
SPACING = 100


def checkpoints(referee: Referee) -> list[Position]:
    """The position before the first step, and before every hundredth after it."""
    return [step.before for step in referee.steps()][::-SPACING]


def skimmed(start: Referee, moves: Iterable[Move]) -> tuple[Referee, list[Move]]:
    """A referee that has the whole record and has judged none of it, and the moves that are not undone."""
    standing: list[Move] = []
    notes, played = start.notes, list(moves)
    for move in played:
        if isinstance(move, Undo) and not standing:
            raise IllegalMove(move)
        taken_back = standing.pop() if isinstance(move, Undo) else None
        notes = noted(notes, move, taken_back)
        if taken_back is None:
            standing.append(move)
    record = MoveChain(played[-1], None, len(played), played[:-1])
    return Referee(start.game, start.phases, start.position, None, record, *notes), standing


def resumed(
    skim: Referee, standing: Sequence[Move], checkpoint: Callable[[int], Position], known: int
) -> Referee:
    """`checkpoint` gives each of the first `known` checkpoints. The moves after the last are judged."""

    def stretch(number: int, end: int) -> Step | None:
        earlier = cache(partial(stretch, number - 1, number * SPACING)) if number else None
        first, *rest = standing[number * SPACING : end]
        begun = skim.at(None, checkpoint(number)).after(first)
        assert begun.last is not None
        linked = skim.at(replace(begun.last, earlier=earlier), begun.position)
        return reduce(Referee.after, rest, linked).last

    last = stretch(known - 1, len(standing))
    assert last is not None
    return replace(skim, last=last, position=last.position)
