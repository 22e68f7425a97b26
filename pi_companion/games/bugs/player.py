"""The `normal` player: goes for food that it has seen, and otherwise turns over new leaves."""

from collections.abc import Sequence

from pi_companion.games.bugs import happenings, phases
from pi_companion.games.bugs.moves import NONE, Leaf, Rob
from pi_companion.games.bugs.state import State, kind_of
from pi_companion.games.moves import Go, Move
from pi_companion.games.player import Odds, best, steps_to

#: Without a map, against 1 for each face-down leaf: a leaf that is aimed at, and a turn with no report.
_AIMED_AT = 4
_NOTHING = 10


def odds(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase == phases.SPLAT:
        return best((move for move in legal if isinstance(move, Rob)), lambda rob: _food_of(state, rob.seat))
    if phase == phases.WHICH_LEAF:
        # The leaves are dealt as they are turned over, so there is nothing to peek at.
        return {move: state.spare_spaces if move == Leaf(NONE) else 1 for move in legal}
    if phase == phases.WALKING:
        return {None: _NOTHING, **{move: _chance(state, move) for move in legal}}
    sure = frozenset(sure_gains(state))
    unseen = state.unseen if worth_a_look(state) else frozenset()
    ways = (move for move in legal if isinstance(move, Go))
    return best(ways, lambda way: _worth(state, way.place, sure, unseen))


def _food_of(state: State, whom: str) -> int:
    return len(state.bugs[whom].food) if whom in state.bugs else 0


def gives_food(state: State, leaf: str) -> bool:
    kind = kind_of(leaf)
    return kind == state.turns.player or (kind == "hopper" and bool(state.bug.with_hopper))


def _chance(state: State, move: Move) -> float:
    if not isinstance(move, Leaf):
        return _NOTHING
    if move.leaf in state.face_down:
        return 1
    return _AIMED_AT if gives_food(state, move.leaf) else 0.2


def sure_gains(state: State) -> list[str]:
    if happenings.has_all_food(state):
        return [state.setup.map.the_only("colony")]
    return [space for space, leaf in state.found.items() if leaf and gives_food(state, leaf)]


def worth_a_look(state: State) -> bool:
    return any(gives_food(state, leaf) for leaf in state.face_down)


def _worth(state: State, space: str, sure: frozenset[str], unseen: frozenset[str]) -> float:
    if space in sure or space in unseen:
        return 2 if space in sure else 1
    return -steps_to(state.setup.map, space, sure or unseen)
