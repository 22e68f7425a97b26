"""Says why the referee did not take a line or a move."""

from pi_companion.games import words as shared
from pi_companion.games.messages import Message
from pi_companion.games.moves import Move, OwnTurn, Repair, TurnStart, Undo
from pi_companion.referee.record import HEADER_WORDS
from pi_companion.referee.referee import Referee
from pi_companion.show import words


def why_unreadable(line: str) -> Message:
    verb = line.lower().partition(" ")[0]
    return words.NO_HEADER_LATE(text=verb) if verb in HEADER_WORDS else words.NO_UNKNOWN_LINE(text=line[:40])


def why_not(referee: Referee, move: Move) -> Message:
    board = referee.setup.board
    if isinstance(move, Undo):
        return words.NO_NOTHING_TO_UNDO()
    if referee.over:
        return shared.NO_OVER()
    if isinstance(move, Repair):
        return shared.NO_IMPOSSIBLE_REPAIR()
    if isinstance(move, TurnStart) and referee.out_of_rounds and not referee.asking:
        return words.NO_ROUNDS_LEFT()
    if isinstance(move, OwnTurn) and not referee.asking:
        return shared.NO_NUMBER_MATTERS()
    if not referee.phases.knows(move) and not referee.asking:
        return shared.NO_HAS_MAP() if board else shared.NO_NEEDS_MAP(text=str(move)[:40])
    if strange := [space for space in move.spaces if board and space not in board.spaces]:
        return shared.NO_NO_SUCH_SPACE(text=strange[0][:40])
    return referee.game.tabletop.why_not(referee.phase, referee.state, move)
