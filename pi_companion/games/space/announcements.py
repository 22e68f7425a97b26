"""Which message goes with each event, refusal and space in Lost in Space."""

from pi_companion.boards.board import Board, Space
from pi_companion.games import words as shared
from pi_companion.games.events import Event, MustPickWay, Starts, Threw, ThrewToStart
from pi_companion.games.guide import Guide
from pi_companion.games.messages import Message
from pi_companion.games.moves import Go, Move
from pi_companion.games.rules import OPENING
from pi_companion.games.space import words
from pi_companion.games.space.rules import model, play
from pi_companion.games.space.rules.model import State

# Events

BY_DIRECTION = {
    "straight": words.SPUN_STRAIGHT,
    "left": words.SPUN_LEFT,
    "right": words.SPUN_RIGHT,
    "diagonal": words.SPUN_DIAGONAL,
    "any": words.SPUN_ANY,
}
_BY_EVENT = {
    Starts: words.STARTS,
    MustPickWay: words.WHICH_WAY,
    model.Blocked: words.BLOCKED,
    model.Fell: words.PIT,
    model.Bumped: words.BUMPED,
    model.WrongFinish: words.WRONG_FINISH,
}
_TAKEN_BACK = {
    model.Fall: words.WAS_PIT,
    model.Bump: words.WAS_BUMP,
    model.GoOffEdge: words.WAS_EDGE,
    model.Finish: words.WAS_FINISH,
}


def announce(event: Event) -> Message | None:
    match event:
        case ThrewToStart(seat, model.Spin(direction)):
            return words.SPUN_OPENING(seat, item=direction)
        case Threw(seat, model.Spin(direction)):
            return BY_DIRECTION[direction](seat)
        case model.Stepped(seat, origin, place, heading):
            return words.MOVED(seat, item=f"toward.{heading}", place=place, origin=origin)
        case model.WentOffEdge(seat, place):
            return words.EDGE_TO(seat, place=place) if place else words.EDGE(seat)
    wording = _BY_EVENT.get(type(event))
    return wording(event.seat) if wording else None


def recall(move: Move, event: Event) -> Message | None:
    if isinstance(move, model.Spin):
        return words.WAS_SPIN(event.seat, item=move.direction)
    wording = _TAKEN_BACK.get(type(move))
    return wording(event.seat) if wording else None


# Refusals


def why_not(phase: str, state: State, move: Move) -> Message:
    seat = state.turns.actor
    if phase == OPENING:
        return words.NO_OPENING()
    if phase == play.WHICH_WAY:
        if not isinstance(move, Go):
            return words.NO_ANSWER_WAY(seat)
        has_line = move.place in state.setup.map.neighbours[state.dot]
        return (words.NO_WRONG_WAY if has_line else words.NO_NO_LINE)(item=state.spin)
    if seat is None or state.setup.board:
        return words.NO_SPIN_FIRST(state.turns.next)
    if isinstance(move, model.Bump) and phase in (play.SPUN, play.SENT):
        return (words.NO_BUMP_SELF if move.seat == seat else shared.NO_NOT_PLAYING)(other=move.seat)
    return (words.NO_EDGE_SPIN if phase == play.SPUN else words.NO_ONE_THING)(seat)


# Spaces


class DotGuide(Guide):
    @staticmethod
    def place_name(space: Space) -> Message | None:
        if space.kind == "red":
            return words.PLACE_RED(number=space.number or 0)
        if space.kind == "pit":
            return shared.PLACE_NOUN(item="pit")
        if space.kind in ("start", "finish"):
            owners = tuple(shared.PLACE_NOUN(item=seat) for seat in space.seats)
            return (words.PLACE_START if space.kind == "start" else words.PLACE_FINISH)(text=owners)
        return None

    def place(self, place: str, origin: str | None = None) -> Message:
        board = self.board
        if name := self.name(place):
            return name
        if origin in board.neighbours[place]:
            beside = (
                self.landmarks[near]
                for near in board.neighbours[place]
                if near in self.landmarks and near != origin
            )
            return (
                words.PLACE_NEXT_BESIDE(text=(landmark,))
                if (landmark := next(beside, None))
                else words.PLACE_NEXT()
            )
        for anchor in self.landmarks_near(place):
            heading = board.heading(anchor, place)
            if place in (line := _straight_on(board, anchor, heading)):
                return words.PLACE_IN_LINE[heading](number=line.index(place), place=anchor)
        return super().place(place)


def _straight_on(board: Board, start: str, heading: str) -> list[str]:
    """From the start, for as long as exactly one line leads that way."""
    line = [start]
    while True:
        ahead = [dot for dot in board.neighbours[line[-1]] if board.heading(line[-1], dot) == heading]
        if len(ahead) != 1 or ahead[0] in line:
            return line
        line += ahead
