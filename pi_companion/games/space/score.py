"""Each player's score in Lost in Space, as pictures. Only a map can tell it."""

from pi_companion.games.space import movement
from pi_companion.games.space.state import State, start_of
from pi_companion.games.tabletop import Holding

STAGES = 5


def spins_to_finish(state: State, seat: str, dot: str | None) -> int | None:
    """The fewest lucky spins from that dot, or None with no map or no way."""
    return movement.lucky_spins(state.setup.map, seat).get(dot) if dot else None


def score(state: State, seat: str) -> tuple[Holding, ...]:
    """A flag for each fifth of the way."""
    whole = spins_to_finish(state, seat, start_of(state.setup.board, seat))
    left = spins_to_finish(state, seat, state.at[seat])
    if not whole or left is None:
        return ()
    return (Holding("finish", max(0, STAGES * (whole - left) // whole), needed=STAGES),)
