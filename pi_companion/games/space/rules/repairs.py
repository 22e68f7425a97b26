"""What a repair does to a game of Lost in Space."""

from pi_companion.games.moves import Repair
from pi_companion.games.repairs import Repairs, SetPlace
from pi_companion.games.space.rules.model import State


def correct(state: State, repair: Repair) -> State | None:
    if not isinstance(repair, SetPlace) or repair.place == state.at[repair.seat]:
        return None
    kind = state.setup.map.spaces[repair.place].kind
    has_room = kind == "start" or (kind not in ("pit", "finish") and repair.place not in state.at.values())
    return state.with_marker(repair.seat, repair.place) if has_room else None


def clear_away(state: State, seat: str) -> State:
    return state._replace(at={other: dot for other, dot in state.at.items() if other != seat})


def settle(before: State, state: State) -> State:
    actor = state.turns.actor
    return state.with_turns(state.turns.close()) if actor and state.at[actor] != before.at[actor] else state


REPAIRS = Repairs(correct, clear_away, settle)
