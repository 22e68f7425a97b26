"""With a map: where the Giants and the Movers may go (G3 to G7), and what comes of it."""

from collections.abc import Iterator

from pi_companion.boards.routes import Routes, routes
from pi_companion.games.events import Moved, Stayed
from pi_companion.games.giants import happenings
from pi_companion.games.giants.events import GiantMoved, MissedWeapon
from pi_companion.games.giants.moves import Catch, MoveGiant, ReachShip, Take
from pi_companion.games.giants.state import State
from pi_companion.games.moves import Go, Stay
from pi_companion.games.rules import Outcome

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


def move_giant(state: State, move: MoveGiant) -> Outcome[State]:
    origin, target = move.origin, move.place
    moved = state.with_giant(origin, target)
    went = GiantMoved(state.turns.actor, origin, target)
    if victim := occupants(state).get(target):
        moved, caught = happenings.catch(moved._replace(lengths=(state.roll,)), Catch(victim))
        return moved, (went, *caught)
    ways = giant_routes(state, origin)
    return moved._replace(lengths=tuple(n for n in state.lengths if ways.exists(target, n))), (went,)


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


def stay(state: State, move: Stay) -> Outcome[State]:
    return state, (Stayed(state.turns.actor),)


def move(state: State, move: Go) -> Outcome[State]:
    seat, target = state.turns.player, move.place
    went = Moved(seat, mover_space(state), target)
    whole_roll = state.setup.map.spaces[target].kind == "weapon" and _on_whole_roll(state, target)
    state, happened = _rest(state.with_mover(seat, state.mover._replace(at=target)), target, whole_roll)
    return state, (went, *happened)


def _on_whole_roll(state: State, target: str) -> bool:
    return state.roll in state.lengths and mover_routes(state).exists(target, state.roll)


def _rest(state: State, target: str, whole_roll: bool) -> Outcome[State]:
    """Coming to rest delivers or picks up whatever it may (G11 to G13)."""
    space = state.setup.map.spaces[target]
    if space.kind == "ship":
        return happenings.reach_ship(state, ReachShip())
    if space.holds and space.holds in happenings.takeable(state):
        if space.kind == "equipment" or whole_roll:
            return happenings.take(state, Take(space.holds))
        return state, (MissedWeapon(state.turns.actor, space.holds, state.roll),)
    for piece in state.dropped:
        if piece.at == target and state.mover.may_carry(piece.item):
            return happenings.take(state.without_dropped(piece), Take(piece.item))
    return state, ()
