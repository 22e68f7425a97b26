"""Seeded games between computer players, with a map or without."""

from collections.abc import Mapping
from random import Random

from pi_companion.games.rules import Setup
from pi_companion.players.choosing import choose
from pi_companion.referee.referee import Referee

#: Far more than a family would sit through. On some tracings a game never ends.
MOST_TURNS = 2000


def play_game(
    setup: Setup, rng: Random, most_turns: int = MOST_TURNS, levels: Mapping[str, str] | None = None
) -> Referee:
    """Plays to the win, or gives up after that many rolls or spins with the referee not yet `over`.

    With `levels`, one for each seat, the throws have a generator of their own, so no level can change them.
    """
    referee, dice = Referee.start(setup), Random(rng.random()) if levels else rng
    for _ in range(most_turns):
        referee = referee.after(referee.draw(dice))
        while move := choose(referee, (levels or {}).get(referee.chooser or "", "normal"), rng):
            referee = referee.after(move)
        if referee.over:
            break
    return referee
