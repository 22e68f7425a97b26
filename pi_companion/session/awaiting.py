"""What the game is waiting for. The controls and the computer's turns go by this."""

from enum import Enum, auto

from pi_companion.session import computer_seats
from pi_companion.session.snapshot import Snapshot


class Awaiting(Enum):
    #: There is no game on the table.
    GAME = auto()
    #: The game is over.
    REMATCH = auto()
    #: The table to say whose the latest tap was.
    TAP_OWNER = auto()
    #: The player who tapped to say whether the box has missed an earlier tap.
    MEND = auto()
    #: Someone to make a computer's move on the cardboard, and press the die.
    HANDS = auto()
    COMPUTER_CHOICE = auto()
    COMPUTER_THROW = auto()
    #: The rules have asked something, and nobody may throw until it is answered.
    ANSWER = auto()
    #: With a map: a person to move, or to stay still.
    MOVE = auto()
    #: The next throw. The player before may still have something to report.
    THROW = auto()


def awaiting(snapshot: Snapshot) -> Awaiting:
    if (game := snapshot.game) is None:
        return Awaiting.GAME
    if game.doubtful_tap:
        return Awaiting.TAP_OWNER
    if game.mends:
        return Awaiting.MEND
    if game.referee.over:
        return Awaiting.REMATCH
    if computer_seats.needs_hands(game):
        return Awaiting.HANDS
    if computer_seats.is_choosing(game):
        return Awaiting.COMPUTER_CHOICE
    if game.referee.asking:
        return Awaiting.ANSWER
    if computer_seats.throws_unasked(game):
        return Awaiting.COMPUTER_THROW
    return Awaiting.MOVE if game.may_move else Awaiting.THROW
