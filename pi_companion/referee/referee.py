"""The referee: a game is its moves, applied in order. Nothing here changes, so any thread may read it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, islice
from random import Random
from typing import NamedTuple

from pi_companion.games.game import AnyGame
from pi_companion.games.moves import Go, Move, OwnTurn, Roll, Throw, TurnStart, Undo, UndoAndWait
from pi_companion.games.registry import GAMES
from pi_companion.games.repairs import TURN_REPAIRS
from pi_companion.games.rules import OVER, Events, GameState, JsonObject, Setup
from pi_companion.games.turns import Turns
from pi_companion.referee.phases import Phases, Position, phases_of
from pi_companion.referee.rounds import rounds_to_come

#: More steps than the turns that can overlap have between them.
_MOST_REPLAYED = 40


class IllegalMove(Exception):
    """The rules do not allow the move just now."""


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A move that has not been undone, what it caused, and the position after it."""

    move: Move
    events: Events
    position: Position
    previous: Step | None
    before: Position
    #: Its place in the record, from 1. It keeps it if it waits for a late report and is played again.
    number: int


class MoveChain(NamedTuple):
    """A linked list of moves, which shares its tail with the one that it was made from."""

    latest: Move
    rest: MoveChain | None
    length: int


def _pushed(moves: MoveChain | None, move: Move) -> MoveChain:
    return MoveChain(move, moves, moves.length + 1 if moves else 1)


@dataclass(slots=True, eq=False, repr=False)
class Referee:
    game: AnyGame
    phases: Phases
    position: Position
    last: Step | None = None
    #: The whole record, undos included.
    record: MoveChain | None = None
    #: Undo is no re-roll: the throws that were undone come up again, the latest first.
    undone_throws: MoveChain | None = None
    #: The steps that made room for a late report and have yet to be played again, the earliest first.
    waiting: tuple[Step, ...] = ()

    @staticmethod
    def start(setup: Setup) -> Referee:
        game = GAMES[setup.game]
        phases = phases_of(game, mapped=setup.board is not None)
        return Referee(game, phases, Position(game.rules.first_phase, game.rules.start(setup)))

    @property
    def phase(self) -> str:
        return self.position.phase

    @property
    def state(self) -> GameState:
        return self.position.state

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def turns(self) -> Turns:
        return self.state.turns

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def title(self) -> str:
        return self.game.title_on(self.setup.board_name)

    @property
    def sees_turns_end(self) -> bool:
        """Whether the table reports each walk, as it does with a map."""
        return self.setup.board is not None and not self.game.tabletop.steps_to_walk

    @property
    def asking(self) -> bool:
        """Whether a question is open, so that nobody may roll."""
        return self.phase in self.phases.questions

    @property
    def asks_the_way(self) -> bool:
        """Whether the open question is which way to go."""
        return self.asking and all(isinstance(move, Go) for move in self.reports())

    @property
    def chooser(self) -> str | None:
        """Whose choice the legal reports are, or None where they are facts that only the table can tell."""
        return self.game.computer.chooser(self.phase, self.state) if self.game.computer else None

    @property
    def out_of_rounds(self) -> bool:
        """Whether the last turn of the agreed rounds has begun, so that nobody may begin another."""
        return self._next_round_is(0)

    @property
    def begins_last_round(self) -> bool:
        return self._next_round_is(1)

    def _next_round_is(self, to_come: int, *, generous: bool = False) -> bool:
        if self.over or not self.turns.last_rounds:
            return False
        played = ((step.move, step.before.state.turns, step.position.state.turns) for step in self.steps())
        return rounds_to_come(self.state, played, generous=generous) == (to_come, True)

    @property
    def needs_result(self) -> bool:
        """Whether the box must be told what came up, if the family throws for itself."""
        return not self.allows(OwnTurn())

    @property
    def length(self) -> int:
        return self.record.length if self.record else 0

    def moves(self, start: int = 0) -> list[Move]:
        """The record from that move on, undos included."""
        moves: list[Move] = []
        record = self.record
        while record and record.length > start:
            moves.append(record.latest)
            record = record.rest
        return moves[::-1]

    def steps(self) -> Iterator[Step]:
        """The moves that have not been undone, the latest first."""
        step = self.last
        while step:
            yield step
            step = step.previous

    @property
    def newest(self) -> Step | None:
        """The step that the table gave last. It is not `last` if it was a late report."""
        return max(islice(self.steps(), _MOST_REPLAYED), key=lambda step: step.number, default=None)

    @property
    def turn_start(self) -> Step | None:
        """The step that began the latest turn."""
        return next((step for step in self.steps() if isinstance(step.move, TurnStart)), None)

    def read(self, line: str) -> Move | None:
        return self.game.read_move(line, self.setup.board)

    def legal(self) -> list[Move]:
        """Every move that would be accepted, but for undo, repairs, `turn` and `stay`."""
        moves = self.phases.legal(self.position)
        return [move for move in moves if not isinstance(move, Throw)] if self.out_of_rounds else moves

    def reports(self) -> list[Move]:
        """The legal moves other than the next roll or spin."""
        return [move for move in self.legal() if not isinstance(move, Throw)]

    def throws_to_offer(self) -> list[Throw]:
        """For a family with its own dice. A 3 and a 4 are a 4 and a 3, and the lowest total comes first."""
        throws = [it for it in self.legal() if isinstance(it, Throw) and list(it.faces) == sorted(it.faces)]
        return sorted(throws, key=lambda throw: throw.total if isinstance(throw, Roll) else 0)

    def meanings(self, token: Move) -> Sequence[Move]:
        """The moves that a tap of the token may stand for."""
        return self.game.tabletop.meanings(self.phase, self.state, token, self.reports())

    def odds(self) -> dict[Throw, float]:
        """What can come up, and how likely each is in proportion: by the spinner's sections, or alike."""
        throws = [move for move in self.phases.throws(self.state) if isinstance(move, Throw)]
        if not (sections := self.game.spinner(self.setup.board)):
            return dict.fromkeys(throws, 1)
        by_face = {throw.faces[0]: throw for throw in throws}
        return {by_face[face]: sum(size for shows, size in sections if shows == face) for face, _ in sections}

    def draw(self, chance: Random) -> Throw:
        """A fair roll, or a spin of the board's own spinner. It is not played."""
        odds = self.odds()
        return chance.choices(list(odds), list(odds.values()))[0]

    def allows(self, move: Move) -> bool:
        if isinstance(move, Undo):
            return self.last is not None
        return not (isinstance(move, TurnStart) and self.out_of_rounds) and self._advance(move) is not None

    def _advance(self, move: Move) -> tuple[Position, Events] | None:
        """A saved game may hold an extra round for each missed turn, and must still open."""
        if isinstance(move, TurnStart) and self._next_round_is(0, generous=True):
            return None
        return self.phases.advance(self.position, move)

    def after(self, move: Move) -> Referee:
        """The referee after the move. What it caused is in `last.events`."""
        if isinstance(move, Undo):
            return self._after_undo(move)
        if (outcome := self._advance(move)) is None:
            raise IllegalMove(move)
        position, events = outcome
        number, waiting = self.length + 1, self.waiting
        if waiting and waiting[0].move == move:
            number, waiting = waiting[0].number, waiting[1:]
        elif waiting and isinstance(move, (TurnStart, *TURN_REPAIRS)):
            waiting = ()
        step = Step(move, events, position, self.last, self.position, number)
        undone = self.undone_throws
        undone = undone.rest if undone and isinstance(move, Throw) else undone
        after = Referee(self.game, self.phases, position, step, _pushed(self.record, move), undone)
        return after._with_waiting(waiting)

    def _after_undo(self, undo: Undo) -> Referee:
        if (step := self.last) is None:
            raise IllegalMove(undo)
        record, move = _pushed(self.record, undo), step.move
        undone = _pushed(self.undone_throws, move) if isinstance(move, Throw) else self.undone_throws
        after = Referee(self.game, self.phases, step.before, step.previous, record, undone)
        if isinstance(undo, UndoAndWait):
            return after._with_waiting((step, *self.waiting))
        return after._with_waiting(() if isinstance(move, TurnStart) else self.waiting)

    def _with_waiting(self, steps: tuple[Step, ...]) -> Referee:
        """A waiting report lapses when its moment comes and it is no longer legal."""

        def lapses(step: Step) -> bool:
            return not (self.asking or isinstance(step.move, TurnStart) or self.allows(step.move))

        return replace(self, waiting=tuple(dropwhile(lapses, steps))) if steps else self

    def at(self, step: Step | None, position: Position) -> Referee:
        """As it stood at an earlier step, to look at."""
        return Referee(self.game, self.phases, position, step)

    def before(self, step: Step) -> Referee:
        """As it stood just before that step, to look at."""
        return self.at(step.previous, step.before)

    def to_json(self) -> JsonObject:
        """The `state` of `replay --json`."""
        return {"next": self.turns.next, "winner": self.turns.winner, **self.game.rules.to_json(self.state)}
