"""The list of repairs in A Bug's Life."""

from collections.abc import Iterator
from functools import partial

from pi_companion.games import words as shared
from pi_companion.games.bugs import moves, words
from pi_companion.games.bugs.announcements import repaired
from pi_companion.games.bugs.repairs import REPAIRS, how_it_lies
from pi_companion.games.bugs.state import State, leaves_of
from pi_companion.games.messages import Message
from pi_companion.games.tabletop import Choice, place_repairs, repair_choices

_WHICH = {
    moves.FACE_DOWN: words.FIXING_LEAF_FACE_DOWN,
    moves.FACE_UP: words.FIXING_LEAF_FACE_UP,
    moves.HELD: words.FIXING_LEAF_HELD,
    moves.WITH_HOPPER: words.FIXING_LEAF_WITH_HOPPER,
}
_offered = partial(repair_choices, REPAIRS, repaired)


def corrections(state: State) -> Iterator[Choice]:
    for seat in state.bugs:
        yield Choice(shared.FIXING_SEAT(seat), steps=partial(_of_seat, state, seat))
    for kind in ("hopper", "splat"):
        yield Choice(words.FIXING_LEAVES(item=kind), steps=partial(_of_kind, state, kind))
    if None in state.found.values():
        yield Choice(words.FIXING_EMPTY(), steps=lambda: _offered(state, map(moves.SetUnknown, state.found)))


def _of_seat(state: State, seat: str) -> Iterator[Choice]:
    yield from _of_kind(state, seat)
    if at := state.bugs[seat].at:
        yield place_repairs(REPAIRS, state, seat, at)


def _of_kind(state: State, kind: str) -> list[Choice]:
    """The table's leaves have no numbers, so the list tells them apart only by where they are now."""
    by_label: dict[Message, str] = {}
    for leaf in leaves_of(kind):
        space = state.space_of(leaf)
        label = words.FIXING_LEAF_AT(place=space) if space else _WHICH[how_it_lies(state, leaf) or ""]()
        by_label.setdefault(label, leaf)
    return [Choice(label, steps=partial(_of_leaf, state, leaf)) for label, leaf in by_label.items()]


def _of_leaf(state: State, leaf: str) -> Iterator[Choice]:
    spaces = state.setup.map.of_kind("leaf") if state.setup.board else ()
    yield from _offered(state, (moves.SetLeaf(leaf, lies) for lies in moves.WAYS_TO_LIE))
    yield from _offered(state, (moves.SetLeafPlace(leaf, space.name) for space in spaces))
