"""With a map: walks with no U-turn (B2, B5, B8), and what is found at their ends (B10)."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from pi_companion.boards.board import Board
from pi_companion.boards.routes import Route
from pi_companion.games.bugs import events, happenings
from pi_companion.games.bugs.moves import NONE, Leaf
from pi_companion.games.bugs.state import HOUSE, State
from pi_companion.games.events import Moved, MustPickWay
from pi_companion.games.moves import Go, Roll
from pi_companion.games.rules import Events, Outcome, win

STEPS_BACK = 3
#: Where a walk can be after some steps, each with the spaces that it can just have come from.
Front = Mapping[str, set[str]]


def _may_step(came_from: set[str], onward: str) -> bool:
    return len(came_from) != 1 or onward not in came_from


def _step(board: Board, front: Front) -> dict[str, set[str]]:
    """By whole sets, and then without the U-turns, since a board may have 50,000 lines."""
    standing = set(front)
    reached = set[str]().union(*map(board.neighbours.__getitem__, standing))
    ahead = {there: standing.intersection(board.neighbours[there]) for there in reached}
    for here, came_from in front.items():
        if len(came_from) == 1:
            ahead[min(came_from)].discard(here)
    return {there: came_from for there, came_from in ahead.items() if came_from}


@lru_cache(maxsize=2)
def _walk(board: Board, origin: str, steps: int, home: str | None) -> tuple[Front, ...]:
    """The front after each step. A walk that reaches `home` ends there."""
    fronts: list[Front] = [{origin: set()}]
    for step in range(steps):
        fronts.append(
            _step(board, {at: came for at, came in fronts[-1].items() if not (step and at == home)})
        )
    return tuple(fronts)


def stops_at(state: State) -> str | None:
    """The colony, for a player who may reach it on part of a roll (B8)."""
    stops_short = happenings.has_all_food(state) and not (HOUSE | dict(state.setup.house))["exact-colony"]
    return state.setup.the_only("colony") if stops_short else None


def ends(board: Board, origin: str, steps: int, home: str | None) -> tuple[str, ...]:
    fronts = _walk(board, origin, steps, home)
    return tuple(sorted({*fronts[-1], *(at for front in fronts[1:] for at in front if at == home)}))


def destinations(state: State) -> tuple[str, ...]:
    assert state.walked_from is not None
    return ends(state.setup.map, state.walked_from, state.roll, stops_at(state))


def route(state: State, end: str) -> Route:
    """One walk to a destination."""
    assert state.walked_from is not None
    home = stops_at(state)
    fronts = _walk(state.setup.map, state.walked_from, state.roll, home)
    steps = next(n for n in range(1, len(fronts)) if end in fronts[n]) if end == home else state.roll
    walked: Route = (end,)
    for front in reversed(fronts[1 : steps + 1]):
        walked = (min(front[walked[0]].difference(walked[1:2])), *walked)
    return walked


def retreats(state: State) -> tuple[str, ...]:
    """Back along any route that led here, and then on the same way (B5)."""
    assert state.walked_from is not None and state.bug.at is not None
    board = state.setup.map
    walked = list(_walk(board, state.walked_from, state.roll, None)[1:])
    front: Front = {state.bug.at: set()}
    dead_ends: set[str] = set()
    for _ in range(STEPS_BACK):
        if walked:
            front = _retrace(front, walked.pop())
        else:
            dead_ends |= {at for at in front if len(board.neighbours[at]) == 1}
            front = _step(board, front)
    return tuple(sorted({*front, *dead_ends}))


def _retrace(front: Front, outward: Front) -> Front:
    back: dict[str, set[str]] = defaultdict(set)
    for here, came_from in front.items():
        for there in outward[here]:
            if _may_step(came_from, there):
                back[there].add(here)
    return back


def roll(state: State, roll: Roll) -> Outcome[State]:
    state, rolled = happenings.roll(state, roll)
    seat, state = state.turns.actor, state._replace(walked_from=state.bug.at)
    options = offer_moves(state)
    if len(options) != 1:
        return state, (*rolled, MustPickWay(seat) if options else events.NoRoute(seat, state.roll))
    state, happened = move(state, options[0])
    return state, rolled + happened


def offer_moves(state: State) -> list[Go]:
    return [Go(space) for space in destinations(state)]


def offer_retreats(state: State) -> list[Go]:
    return [Go(space) for space in retreats(state)]


def _place(state: State, how: type[Moved], target: str) -> Outcome[State]:
    seat, bug = state.turns.player, state.bug
    assert bug.at is not None
    return state.with_bug(seat, bug._replace(at=target)), (how(seat, bug.at, target),)


def move(state: State, move: Go) -> Outcome[State]:
    state, went = _place(state, Moved, move.place)
    kind = state.setup.map.spaces[move.place].kind
    happened: Events = ()
    if kind == "colony" and happenings.has_all_food(state):
        state, happened = win(state)
    elif kind == "leaf" and move.place not in state.found:
        happened = (events.MustNameLeaf(state.turns.actor),)
    elif leaf := state.found.get(move.place):
        state, happened = happenings.land_on(state, leaf)
    return state, went + happened


def offer_finds(state: State) -> list[Leaf]:
    return [Leaf(leaf) for leaf in (*sorted(state.face_down), *([NONE] if state.spare_spaces > 0 else []))]


def find(state: State, move: Leaf) -> Outcome[State]:
    seat, at = state.turns.player, state.bug.at
    assert at is not None
    if move.leaf == NONE:
        return state._replace(found={**state.found, at: None}), (events.FoundNothing(seat),)
    state, happened = happenings.report_leaf(state._replace(found={**state.found, at: move.leaf}), move)
    if not isinstance(happened[0], events.SentBack):
        return state, happened
    options = offer_retreats(state)
    if len(options) > 1:
        return state, (*happened, events.MustPickWayBack(seat))
    state, went = go_back(state, options[0])
    return state, happened + went


def go_back(state: State, move: Go) -> Outcome[State]:
    return _place(state, events.WentBack, move.place)
