"""A game's table of phases, as a `transitions` machine that decides what is accepted."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from transitions import Machine

from pi_companion.games.game import AnyGame
from pi_companion.games.moves import Move, Throw
from pi_companion.games.rules import OVER, Events, GameState, Guard, Outcome, Row


class Position(NamedTuple):
    phase: str
    state: GameState


@dataclass(slots=True)
class PendingMove:
    """The argument of a trigger. `prepare` works out its outcome, and the conditions judge that."""

    move: Move
    state: GameState
    outcome: Outcome[GameState] | None = None


def _work_out(row: Row[GameState], pending: PendingMove) -> None:
    pending.outcome = row.attempt(pending.state, pending.move)


def _allowed(pending: PendingMove) -> bool:
    return pending.outcome is not None


def _condition(guard: Guard[GameState]) -> Callable[[PendingMove], bool]:
    def holds(pending: PendingMove) -> bool:
        return pending.outcome is not None and guard(*pending.outcome)

    return holds


def _add_row(machine: Machine, row: Row[GameState]) -> None:
    """A row is one transition for each branch, and one for when none applies."""
    branches = [(_condition(guard), phase) for guard, phase in row.branches]
    for index, (condition, phase) in enumerate([*branches, (_allowed, row.then)]):
        prepare = None if index else partial(_work_out, row)
        machine.add_transition(row.verb, list(row.phases), phase, conditions=condition, prepare=prepare)


class Phases:
    """A machine is slow to build, so games of a kind share one, and set its phase for each move."""

    def __init__(self, rows: tuple[Row[GameState], ...], first: str, throw_verb: str) -> None:
        names = list(dict.fromkeys([first, *(phase for row in rows for phase in row.phases), OVER]))
        self._machine = Machine(states=names, initial=first, auto_transitions=False)
        for row in rows:
            _add_row(self._machine, row)
        #: What can come up, given a state.
        self.throws = next(row.offer for row in rows if row.verb == throw_verb)
        self._in_use = threading.Lock()
        self._rows_in = {phase: {row.verb: row for row in rows if phase in row.phases} for phase in names}
        #: The phases in which nobody may throw until a question is answered.
        self.questions = {phase for phase, rows in self._rows_in.items() if rows and throw_verb not in rows}

    def knows(self, move: Move) -> bool:
        return move.verb in self._machine.events

    def legal(self, position: Position) -> list[Move]:
        return [move for row in self._rows_in[position.phase].values() for move in row.offer(position.state)]

    def advance(self, position: Position, move: Move) -> tuple[Position, Events] | None:
        """What the move leads to, or None if the machine has no transition for it."""
        if move.verb not in self._rows_in[position.phase]:
            return None
        pending = PendingMove(move, position.state)
        with self._in_use:
            self._machine.set_state(position.phase)
            accepted, phase = self._machine.trigger(move.verb, pending), self._machine.state
        if not (accepted and pending.outcome):
            return None
        state, events = pending.outcome
        return Position(phase, state), events


@cache
def phases_of(game: AnyGame, *, mapped: bool) -> Phases:
    rules = game.rules
    throw = next(kind for kind in rules.moves if issubclass(kind, Throw))
    return Phases(rules.with_map if mapped else rules.without_map, rules.first_phase, throw.verb)
