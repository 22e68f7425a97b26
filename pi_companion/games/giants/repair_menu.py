"""The list of repairs in Land of the Giants."""

from collections.abc import Iterator
from functools import partial

from pi_companion.games import words as shared
from pi_companion.games.giants import moves, words
from pi_companion.games.giants.announcements import repaired
from pi_companion.games.giants.repairs import REPAIRS
from pi_companion.games.giants.state import EQUIPMENT, WEAPONS, State
from pi_companion.games.moves import Repair
from pi_companion.games.tabletop import Choice, nearest_first, place_repairs, repair_choices

_offered = partial(repair_choices, REPAIRS, repaired)


def corrections(state: State) -> Iterator[Choice]:
    for seat in state.movers:
        yield Choice(shared.FIXING_SEAT(seat), steps=partial(_of_mover, state, seat))
    for giant in dict.fromkeys(state.giants):
        yield Choice(words.FIXING_GIANT(place=giant), steps=partial(_of_giant, state, giant))
    if state.setup.board:
        yield Choice(words.FIXING_DROPPED(), steps=partial(_of_dropped, state))


def _of_mover(state: State, seat: str) -> Iterator[Choice]:
    yield from _offered(state, _possessions(seat))
    mover = state.movers[seat]
    if mover.at and not mover.captive:
        yield place_repairs(REPAIRS, state, seat, mover.at)


def _possessions(seat: str) -> Iterator[Repair]:
    yield moves.SetEmptyHanded(seat)
    for item in EQUIPMENT:
        yield from (
            kind(seat, item) for kind in (moves.SetCarrying, moves.SetDelivered, moves.SetUndelivered)
        )
    yield from (moves.SetFree(seat), moves.SetCaptive(seat))
    yield from (moves.SetStartWeapon(seat), moves.SetNoStartWeapon(seat), moves.SetNoLandWeapon(seat))
    yield from (moves.SetLandWeapon(seat, weapon) for weapon in WEAPONS)


def _of_giant(state: State, giant: str) -> Iterator[Choice]:
    return _offered(state, (moves.SetGiant(giant, place) for place in nearest_first(state.setup.map, giant)))


def _of_dropped(state: State) -> Iterator[Choice]:
    def drops(item: str) -> Iterator[Choice]:
        return _offered(
            state, (moves.SetDropped(item, space.name) for space in state.setup.map.of_kind("plain"))
        )

    yield from _offered(state, (moves.ClearDropped(item, at) for at, item in dict.fromkeys(state.dropped)))
    yield from (Choice(words.FIXING_DROP(item=item), steps=partial(drops, item)) for item in EQUIPMENT)
