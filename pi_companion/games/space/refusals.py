"""Which rule a refused move breaks."""

from pi_companion.games import words as shared
from pi_companion.games.messages import Message
from pi_companion.games.moves import Go, Move
from pi_companion.games.rules import OPENING
from pi_companion.games.space import words
from pi_companion.games.space.moves import Bump
from pi_companion.games.space.phases import SENT, SPUN, WHICH_WAY
from pi_companion.games.space.state import State


def why_not(phase: str, state: State, move: Move) -> Message:
    seat = state.turns.actor
    if phase == OPENING:
        return words.NO_OPENING()
    if phase == WHICH_WAY:
        if not isinstance(move, Go):
            return words.NO_ANSWER_WAY(seat)
        has_line = move.place in state.setup.map.neighbours[state.dot]
        return (words.NO_WRONG_WAY if has_line else words.NO_NO_LINE)(item=state.spin)
    if seat is None or state.setup.board:
        return words.NO_SPIN_FIRST(state.turns.next)
    if isinstance(move, Bump) and phase in (SPUN, SENT):
        return (words.NO_BUMP_SELF if move.seat == seat else shared.NO_NOT_PLAYING)(other=move.seat)
    return (words.NO_EDGE_SPIN if phase == SPUN else words.NO_ONE_THING)(seat)
