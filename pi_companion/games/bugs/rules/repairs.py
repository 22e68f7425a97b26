"""What a repair does to a game of A Bug's Life."""

from pi_companion.games.bugs.rules import model
from pi_companion.games.bugs.rules.model import (
    FACE_DOWN,
    FACE_UP,
    HELD,
    WITH_HOPPER,
    State,
    kind_of,
    leaves_of,
    without_tags,
)
from pi_companion.games.moves import Repair
from pi_companion.games.repairs import Repairs, SetPlace

_OFF_THE_MAT = (HELD, WITH_HOPPER)


def correct(state: State, repair: Repair) -> State | None:
    match repair:
        case SetPlace(seat, place) if place != state.bugs[seat].at:
            return state.with_bug(seat, state.bugs[seat]._replace(at=place))
        case model.SetUnknown(place) if place in state.found and state.found[place] is None:
            return _forget(state, place)
        case model.SetLeaf(leaf, lies) if how_it_lies(state, leaf) not in (None, lies):
            return _lay(_lift(state, leaf, lies), leaf, lies, state.space_of(leaf))
        case model.SetLeafPlace(leaf, place) if how_it_lies(state, leaf) and state.found.get(place) is None:
            if state.setup.map.spaces[place].kind == "leaf":
                lifted = _lift(state, leaf, FACE_UP)
                return _with_room(
                    lifted._replace(face_up=lifted.face_up | {leaf}, found={**lifted.found, place: leaf})
                )
    return None


def how_it_lies(state: State, leaf: str) -> str | None:
    """None for a leaf that is not in the game."""
    if leaf in state.face_down:
        return FACE_DOWN
    if leaf in state.face_up:
        return FACE_UP
    bug = state.bugs.get(kind_of(leaf))
    return None if bug is None else HELD if leaf in bug.food else WITH_HOPPER


def _lift(state: State, leaf: str, going: str) -> State:
    """Takes a leaf from wherever it is."""
    owner = kind_of(leaf)
    state = without_tags(state, _mixed_up(state, leaf, going)).off_the_mat(leaf)
    if bug := state.bugs.get(owner):
        food, lost = (tuple(other for other in pile if other != leaf) for pile in (bug.food, bug.with_hopper))
        return state.with_bug(owner, bug._replace(food=food, with_hopper=lost))
    return state


def _mixed_up(state: State, leaf: str, going: str) -> list[str]:
    """The leaves whose tags are in doubt afterwards, since the table may have meant any that lay alike."""
    lay = how_it_lies(state, leaf)
    if state.space_of(leaf) or (lay in _OFF_THE_MAT and going in _OFF_THE_MAT):
        return []
    alike = _OFF_THE_MAT if lay in _OFF_THE_MAT else (lay,)
    leaves = [other for other in leaves_of(kind_of(leaf)) if how_it_lies(state, other) in alike]
    return leaves if len(leaves) > 1 else []


def _lay(state: State, leaf: str, lies: str, lay_at: str | None) -> State | None:
    if lies == FACE_DOWN:
        return _with_room(_forget(state, lay_at)._replace(face_down=state.face_down | {leaf}))
    if lies == FACE_UP:
        return None if state.setup.board else state._replace(face_up=state.face_up | {leaf})
    owner = kind_of(leaf)
    if (bug := state.bugs.get(owner)) is None:
        return None
    if lies == HELD:
        return state.with_bug(owner, bug._replace(food=(*bug.food, leaf)))
    return state.with_bug(owner, bug._replace(with_hopper=(*bug.with_hopper, leaf)))


def _forget(state: State, space: str | None) -> State:
    return state._replace(found={other: leaf for other, leaf in state.found.items() if other != space})


def _with_room(state: State) -> State:
    """Forgets which spaces are empty if the face-down leaves could otherwise be nowhere."""
    if not state.setup.board or state.spare_spaces >= 0:
        return state
    return state._replace(found={space: leaf for space, leaf in state.found.items() if leaf})


def clear_away(state: State, seat: str) -> State:
    for leaf in leaves_of(seat):
        state = state.off_the_mat(leaf)
    return state._replace(bugs={other: bug for other, bug in state.bugs.items() if other != seat})


def settle(before: State, state: State) -> State:
    if state.turns.actor and state.bug.at != before.bug.at:
        return state.with_turns(state.turns.close())
    return state


REPAIRS = Repairs(correct, clear_away, settle)
