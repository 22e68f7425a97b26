"""One choice of a computer player."""

from random import Random

from pi_companion.games.moves import Move
from pi_companion.referee.referee import Referee

#: The level that gives advice.
BEST_LEVEL = "hard"


def choose(referee: Referee, level: str, rng: Random) -> Move | None:
    """What the chooser plays at that level, or None to let the next roll or spin come.

    Where nobody chooses, the report is drawn by its odds: which leaf lies face down on a space, and
    without a map, whether anything happened at all. A strategy sees the position and nothing else, so it
    cannot know a throw that was undone.
    """
    legal = referee.reports()
    if not (legal and referee.game.computer):
        return None
    strategy = referee.game.computer.strategy(level if referee.chooser else "normal", referee.setup.board)
    odds = strategy(referee.phase, referee.state, legal)
    return rng.choices(list(odds), list(odds.values()))[0]


def choose_at_table(referee: Referee, level: str, seed: int = 1) -> Move | None:
    """Seeded by the length of the record, so that the box, the page and `hint` agree, after a restart too."""
    return choose(referee, level, Random(f"{seed} {referee.length}"))
