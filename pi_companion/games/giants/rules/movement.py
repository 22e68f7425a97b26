"""With a map: where the Giants and the Movers may go (G3 to G7)."""

from collections.abc import Iterator

from pi_companion.boards.routes import Routes, routes
from pi_companion.games.giants.rules.model import MoveGiant, State
from pi_companion.games.moves import Go

NO_GIANTS = ("ship", "lab", "equipment", "weapon")
#: Kinds of space that hold any number of Movers.
ROOMY = ("ship", "equipment", "lab")


def mover_space(state: State) -> str:
    assert state.mover.at is not None
    return state.mover.at


def occupants(state: State) -> dict[str, str]:
    """The seat on each space that holds only one Mover."""
    spaces = state.setup.map.spaces
    return {m.at: seat for seat, m in state.movers.items() if m.at and spaces[m.at].kind not in ROOMY}


def giant_routes(state: State, origin: str) -> Routes:
    return routes(state.setup.map, origin, state.setup.map.names_of(*NO_GIANTS))


def mover_routes(state: State) -> Routes:
    board = state.setup.map
    return routes(board, mover_space(state), board.names_of("lab").union(state.giants))


def offer_giants(state: State) -> list[MoveGiant]:
    taken = occupants(state)
    moves = []
    for origin in dict.fromkeys(state.giants):
        ways = giant_routes(state, origin)
        for target in sorted(ways.within(state.roll) - {*state.giants, state.mover.at}):
            if target not in taken or ways.exists(target, state.roll):
                moves.append(MoveGiant(origin, target))
    return moves


def destinations(state: State) -> set[str]:
    """Where the Mover can come to rest."""
    ways, taken = mover_routes(state), occupants(state)
    taken.pop(mover_space(state), None)
    if state.lengths == tuple(range(1, len(state.lengths) + 1)):
        # Every shorter route is open too, so being put behind someone leads nowhere new.
        return set(ways.within(len(state.lengths)) - taken.keys())
    ends = {end for steps in state.lengths for end in ways.exactly(steps)}
    for steps in state.lengths:
        for space in ends & taken.keys():
            ends.update(_behind(state, ways, frozenset(taken), (space,), steps))
    return ends - taken.keys()


def _behind(
    state: State, ways: Routes, taken: frozenset[str], tail: tuple[str, ...], steps: int
) -> Iterator[str]:
    """The last free space of each route of `steps` that ends in this tail of taken spaces (G7)."""
    if len(tail) >= steps:
        return
    for before in state.setup.map.neighbours[tail[0]]:
        if before not in taken:
            if ways.exists(before, steps - len(tail), frozenset(tail)):
                yield before
        elif before not in tail and before not in state.giants:
            yield from _behind(state, ways, taken, (before, *tail), steps)


def offer_moves(state: State) -> list[Go]:
    return [Go(space) for space in sorted(destinations(state))]
