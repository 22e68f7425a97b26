"""The `hard` player: prices each landing in turns, and stands where the next rolls are likeliest to pay."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from pi_companion.boards.board import Board
from pi_companion.games.bugs import happenings, movement, phases, player
from pi_companion.games.bugs.moves import Rob
from pi_companion.games.bugs.state import EACH, State, kind_of
from pi_companion.games.moves import PIPS, Go, Move
from pi_companion.games.player import Odds, best, steps_to

#: In turns: landing on one given space, and the part of that which more spaces to choose from do not save.
_LANDING = 4.0
_ANY_LANDING = 1.0
#: In turns: one leaf fewer to search through, for whoever still has food face down.
_SEARCH = 1.0
_SHARED = 0.5
#: How many rolls ahead it looks.
_ROLLS_AHEAD = 4


def odds(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase == phases.SPLAT:
        robs = [move for move in legal if isinstance(move, Rob) and move.seat in state.bugs]
        return best(robs, lambda rob: -_turns_left(state, rob.seat))
    ways = [move for move in legal if isinstance(move, Go)]
    gains = _gains(state)
    landing = gains if phase == phases.WHICH_WAY else {}
    if not any(gain > 0 for gain in gains.values()):
        return player.odds(phase, state, legal)
    if happenings.has_all_food(state) and (wins := [way for way in ways if way.place in landing]):
        return dict.fromkeys(wins, 1)
    ahead = _prospects(state, gains)
    return best(ways, lambda way: landing.get(way.place, 0) + ahead[way.place])


def _hidden(state: State, kind: str) -> int:
    return sum(kind_of(leaf) == kind for leaf in state.face_down)


def _retrieval(state: State) -> float:
    """The turns that it takes to land on a face-up Hopper."""
    hoppers = sum(kind_of(leaf) == "hopper" for leaf in state.face_up)
    return _ANY_LANDING + (_LANDING - _ANY_LANDING) / max(hoppers, 1)


def _turns_left(state: State, seat: str) -> float:
    bug = state.bugs[seat]
    on_the_mat = EACH - len(bug.food) - len(bug.with_hopper)
    return (on_the_mat + _hidden(state, seat)) * _LANDING + len(bug.with_hopper) * _retrieval(state)


def _gains(state: State) -> dict[str, float]:
    """The turns saved by landing on each space where something happens."""
    if happenings.has_all_food(state):
        return dict.fromkeys(player.sure_gains(state), _LANDING)
    unseen = state.unseen
    gains = dict.fromkeys(unseen, _look(state, len(unseen))) if unseen else {}
    for space in player.sure_gains(state):
        gains[space] = _retrieval(state) if kind_of(state.found[space] or "") == "hopper" else _LANDING
    return gains


def _look(state: State, unseen: int) -> float:
    """Turning over a leaf, by the odds of what is still face down. It shortens the others' search too."""
    own, rivals = _hidden(state, state.turns.player), state.turns.opponents
    searching = sum(_hidden(state, seat) > 0 for seat in rivals) / max(len(rivals), 1)
    splats = _hidden(state, "splat") if happenings.victims(state) else 0
    hoppers = _hidden(state, "hopper") if state.bug.food else 0
    luck = (own * _LANDING + (splats - hoppers) * _retrieval(state)) / unseen
    worth = luck + _SEARCH * (bool(own) - _SHARED * searching)
    return max(worth, _ANY_LANDING / 2) if player.worth_a_look(state) else worth


@lru_cache(maxsize=8)
def _reach(board: Board, home: str | None) -> dict[str, list[tuple[str, ...]]]:
    """Where each roll can end, from each space. With no route the player stays (B2)."""
    return {at: [movement.ends(board, at, pips, home) or (at,) for pips in PIPS] for at in board.spaces}


def _prospects(state: State, gains: Mapping[str, float]) -> dict[str, float]:
    """For each space: the next gain to be expected from there, less the turns that it takes to come."""
    board = state.setup.map
    reach = _reach(board, movement.stops_at(state))
    goals = frozenset(space for space, gain in gains.items() if gain > 0)
    ahead = {space: -steps_to(board, space, goals) / len(PIPS) for space in reach}
    for _ in range(_ROLLS_AHEAD):
        landed = ahead | {space: gain + ahead[space] * (gain <= 0) for space, gain in gains.items()}
        worth = landed.__getitem__
        ahead = {
            space: sum([max(map(worth, ends)) for ends in rolls]) / len(PIPS) - 1
            for space, rolls in reach.items()
        }
    return ahead
