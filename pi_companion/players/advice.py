"""The answer to "Help me!"."""

from typing import NamedTuple

from pi_companion.games.messages import Message
from pi_companion.games.moves import Move, Stay
from pi_companion.players.choosing import BEST_LEVEL, choose_at_table
from pi_companion.referee.referee import Referee


class Advice(NamedTuple):
    #: Why to play the move, or without a map, what to aim for. Empty when there is nothing to choose.
    reasons: tuple[Message, ...] = ()
    move: Move | None = None
    #: The move as its list words it. Staying still has none.
    label: Message | None = None


def advise(referee: Referee) -> Advice:
    """What the best level would play in the chooser's place."""
    if not (referee.game.computer and referee.reports()):
        return Advice()
    player, phase, state = referee.game.computer, referee.phase, referee.state
    if not referee.chooser:
        return Advice(tuple(player.aims(phase, state)))
    move = choose_at_table(referee, BEST_LEVEL)
    reasons = (player.reason(phase, state, move),)
    return (
        Advice(reasons, move, referee.game.tabletop.label(phase, state, move))
        if move
        else Advice(reasons, Stay())
    )
