"""Positions in which a player chooses a way."""

from random import Random

from pi_companion.games.moves import Go
from pi_companion.games.rules import Setup
from pi_companion.players.choosing import choose
from pi_companion.referee.referee import Referee
from pi_companion.seats import SEATS


def choosing(board, seed=1):
    """From seeded games, one after another, whose players are careless half the time."""
    rng = Random(seed)
    while True:
        referee = Referee.start(Setup(board.game, SEATS[:3], board))
        while not referee.over:
            reports = referee.reports()
            if any(isinstance(move, Go) or move.verb == "giant" for move in reports):
                yield referee
            move = rng.choice(reports) if reports and rng.random() < 0.5 else choose(referee, "normal", rng)
            referee = referee.after(move or referee.draw(rng))
