"""The `normal` player: takes the dot that is fewest lucky spins from its finish."""

from collections.abc import Sequence

from pi_companion.games.moves import Go, Move
from pi_companion.games.player import FAR, Odds, best
from pi_companion.games.space import movement
from pi_companion.games.space.events import Bumped
from pi_companion.games.space.moves import Bump, Fall, Finish, GoOffEdge
from pi_companion.games.space.state import State

#: Without a map, against 1 for a turn with no report.
_CHANCES = {Fall: 0.04, GoOffEdge: 0.1, Bump: 0.02, Finish: 0.004}
_OWN_FINISH = 0.01
#: In spins: enough to settle a tie.
_BUMP = 0.5


def odds(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if state.setup.board:
        return best((move for move in legal if isinstance(move, Go)), lambda way: _worth(state, way))
    home = Finish(state.turns.player)
    return {None: 1, **{move: _OWN_FINISH if move == home else _CHANCES[type(move)] for move in legal}}


def _worth(state: State, way: Go) -> float:
    seat = state.turns.player
    after, happened = movement.move(state, way)
    spins = movement.lucky_spins(state.setup.map, seat).get(after.at[seat] or "", FAR)
    return _BUMP * isinstance(happened[-1], Bumped) - spins
