"""The repairs that every game has, and how a game adds its own. Only a possible state can be reached."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic

from pi_companion.games.events import Repaired
from pi_companion.games.moves import Move, Repair, SeatMove
from pi_companion.games.rules import (
    OPENING,
    OVER,
    READY,
    Events,
    GameState,
    Guard,
    Outcome,
    Row,
    S,
    always,
    ended,
)
from pi_companion.games.turns import Turns


class SetNext(SeatMove, Repair):
    form = "fix next {seat}"


class SitOut(SeatMove, Repair):
    form = "fix sit-out {seat}"


class Return(SeatMove, Repair):
    form = "fix return {seat}"


class Leave(SeatMove, Repair):
    form = "fix leave {seat}"


class EndEarly(Repair):
    form = "fix end"


class SetRounds(Repair):
    """The game stops after the round in progress and this many more."""

    form = "fix rounds {count}"
    values: ClassVar = {"count": range(1, 10)}
    count: int


class PlayOn(Repair):
    """Lifts the limit on rounds."""

    form = "fix play-on"


class SetPlace(SeatMove, Repair):
    form = "fix {seat} at {place}"
    place: str


TURN_REPAIRS = (SetNext, SitOut, Return, Leave, EndEarly, SetRounds, PlayOn)


def repaired_turns(turns: Turns, repair: Repair) -> Turns | None:
    """Someone must be left to take a turn, and two players must remain."""
    match repair:
        case EndEarly():
            return turns.finish(None)
        case SetRounds(count):
            return turns._replace(last_rounds=count)
        case PlayOn() if turns.last_rounds:
            return turns._replace(last_rounds=None)
        case SetNext(seat) if seat in turns.active:
            return turns.pass_to(seat)
        case Return(seat) if seat in turns.sitting_out:
            return turns._replace(sitting_out=turns.sitting_out - {seat})
        case SitOut(seat) if seat in turns.active and turns.active != (seat,):
            return turns.skipping(seat)._replace(sitting_out=turns.sitting_out | {seat})
        case Leave(seat) if seat in turns.order and turns.active != (seat,) and len(turns.order) > 2:
            rest = tuple(other for other in turns.order if other != seat)
            return turns.skipping(seat)._replace(order=rest, sitting_out=turns.sitting_out - {seat})
    return None


@dataclass(frozen=True)
class Repairs(Generic[S]):
    #: Corrects the game's own pieces. None if that would change nothing, or no real game could be so.
    correct: Callable[[S, Repair], S | None] = lambda state, repair: None
    #: Returns a leaving seat's things to the supply.
    clear_away: Callable[[S, str], S] = lambda state, seat: state
    #: Given the states before and after, drops a turn or question that no longer makes sense.
    settle: Callable[[S, S], S] = lambda before, after: after

    def attempt(self, state: S, move: Move) -> Outcome[S] | None:
        if not isinstance(move, Repair) or (after := self._repaired(state, move)) is None:
            return None
        return self.settle(state, after), (Repaired(move.seat if isinstance(move, SeatMove) else None, move),)

    def _repaired(self, state: S, repair: Repair) -> S | None:
        if turns := repaired_turns(state.turns, repair):
            cleared = self.clear_away(state, repair.seat) if isinstance(repair, Leave) else state
            return cleared.with_turns(turns)
        if isinstance(repair, SeatMove) and repair.seat not in state.turns.order:
            return None
        board = state.setup.board
        on_the_map = all(board and space in board.spaces for space in repair.spaces)
        return self.correct(state, repair) if on_the_map else None

    def opening_row(self) -> Row[S]:
        """Saying who goes next cuts the opening short."""
        return Row(Repair.verb, (OPENING,), always(), self.attempt, None, ((ended, OVER), (next_set, READY)))

    def row(self, *phases: str, moot: Guard[S] | None = None) -> Row[S]:
        """A repair keeps the phase, unless it ends the game or the turn, or makes the question moot."""
        closing = ((turn_closed, READY), (moot, READY)) if moot else ((turn_closed, READY),)
        return Row(Repair.verb, phases, always(), self.attempt, None, ((ended, OVER), *closing))


def next_set(state: GameState, events: Events) -> bool:
    return any(isinstance(event, Repaired) and isinstance(event.repair, SetNext) for event in events)


def turn_closed(state: GameState, events: Events) -> bool:
    return state.turns.actor is None
