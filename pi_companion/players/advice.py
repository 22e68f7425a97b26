"""The answer to "Help me!"."""

from itertools import chain, islice
from typing import NamedTuple

from pi_companion.games.messages import Message
from pi_companion.games.moves import Move, Stay
from pi_companion.games.words import TIP_WINS
from pi_companion.players.choosing import BEST_LEVEL, choose_at_table
from pi_companion.referee.referee import Referee

#: How many first moves are followed to the end of the turn. A family's board offers fewer than half as many.
_MOST_TRIED = 200


class Advice(NamedTuple):
    #: Why to play the move, or without a map, what to aim for. Empty when there is nothing to choose.
    reasons: tuple[Message, ...] = ()
    move: Move | None = None
    #: The move as its list words it. Staying still has none.
    label: Message | None = None


def advise(referee: Referee) -> Advice:
    """The winning move, or else what the best level would play in the chooser's place."""
    if not (referee.game.computer and referee.reports()):
        return Advice()
    player, phase, state = referee.game.computer, referee.phase, referee.state
    if not referee.chooser:
        return Advice(tuple(player.aims(phase, state)))
    winning = winning_move(referee)
    move = winning or choose_at_table(referee, BEST_LEVEL)
    reasons = (TIP_WINS() if winning else player.reason(phase, state, move),)
    return (
        Advice(reasons, move, referee.game.tabletop.label(phase, state, move))
        if move
        else Advice(reasons, Stay())
    )


def winning_move(referee: Referee) -> Move | None:
    """One that wins at once, or else one after which the same turn can still be won."""
    seat = referee.chooser
    outcomes = {move: referee.after(move) for move in referee.reports()} if seat else {}
    at_once = (move for move, after in outcomes.items() if after.turns.winner == seat)
    later = (move for move in islice(outcomes, _MOST_TRIED) if _can_still_win(outcomes[move], seat))
    return next(chain(at_once, later), None)


def _can_still_win(referee: Referee, seat: str | None) -> bool:
    """Whatever another player answers meanwhile."""
    if referee.chooser == seat:
        return winning_move(referee) is not None
    answers = referee.reports() if referee.chooser else []
    return bool(answers) and all(_can_still_win(referee.after(answer), seat) for answer in answers)
