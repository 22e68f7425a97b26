"""How a position looks for one seat, in turns: what is left to do, and what the next roll may cost."""

from functools import lru_cache

from pi_companion.boards.board import Board
from pi_companion.boards.routes import LONGEST, Routes
from pi_companion.games.giants.rules.model import EQUIPMENT, Dropped, Mover, State
from pi_companion.games.giants.rules.movement import NO_GIANTS
from pi_companion.games.moves import PIPS
from pi_companion.games.player import FAR

#: A 1 or a 6 takes three rolls on average (G10).
_TURNS_IN_LAB = 3
#: What a Mover's weapons are worth in turns, by how many it holds.
_ARMS = (0.0, 0.7, 1.1)
#: The share of the steps that a Giant in the way would cost that really are lost. It can be moved (G3).
_BLOCKING = 0.7
_LONGEST_TRIP = 60


def _turns_by_steps() -> list[float]:
    turns = [0.0]
    for steps in range(1, _LONGEST_TRIP + 1):
        turns.append(1 + sum(turns[max(steps - pips, 0)] for pips in PIPS) / len(PIPS))
    return turns


_TURNS = _turns_by_steps()


def _turns_for(steps: int) -> float:
    """The expected turns to walk that far, when any part of a roll may be used."""
    return _TURNS[steps] if steps <= _LONGEST_TRIP else _TURNS[-1] + (steps - _LONGEST_TRIP) / 3.5


@lru_cache(maxsize=512)
def _steps_from(board: Board, origin: str) -> dict[str, int]:
    return board.distances(origin, board.names_of("lab"))


@lru_cache(maxsize=256)
def _giant_routes(board: Board, giant: str) -> Routes:
    return Routes(board.neighbours, giant, board.names_of(*NO_GIANTS))


@lru_cache(maxsize=8192)
def _giant_lengths(board: Board, giant: str, space: str) -> frozenset[int]:
    """The lengths of a Giant's routes to a space, which are the rolls that land it on a Mover there (G4)."""
    ways = _giant_routes(board, giant)
    return frozenset(pips for pips in PIPS if ways.exists(space, pips))


@lru_cache(maxsize=4096)
def _shortest_journey(
    board: Board,
    at: str,
    carrying: str | None,
    delivered: frozenset[str],
    needs: int,
    dropped: tuple[Dropped, ...],
) -> tuple[float, str]:
    """The expected turns to win with nothing in the way, and the space to head for."""
    ship = board.the_only("ship")

    def turns(space: str, goal: str) -> float:
        return _turns_for(_steps_from(board, goal).get(space, FAR))

    needed = [item for item in EQUIPMENT if item not in delivered and item != carrying]
    sources = [Dropped(area.name, area.holds) for area in board.of_kind("equipment")] + list(dropped)
    trips = {item: min(2 * turns(s.at, ship) for s in sources if s.item == item) for item in needed}
    to_fetch = needs - len(delivered) - bool(carrying)

    def shortest_trips(count: int, but_for: str = "") -> float:
        return sum(sorted(trip for item, trip in trips.items() if item != but_for)[:count])

    if carrying or not to_fetch:
        return shortest_trips(to_fetch) + max(turns(at, ship), 1), ship
    return min(
        (shortest_trips(to_fetch - 1, s.item) + max(turns(at, s.at), 1) + turns(s.at, ship), s.at)
        for s in sources
        if s.item in trips
    )


def _journey(state: State, mover: Mover) -> tuple[float, str]:
    at = state.ship if mover.captive else mover.at
    return _shortest_journey(state.setup.map, at, mover.carrying, mover.delivered, mover.needs, state.dropped)


def _weapons(mover: Mover) -> int:
    return mover.start_weapon + (mover.land_weapon is not None)


def turns_left(state: State, mover: Mover) -> float:
    if mover.captive:
        return _journey(state, mover)[0] + _TURNS_IN_LAB - _ARMS[1]
    return _journey(state, mover)[0] - _ARMS[_weapons(mover)]


def delay(state: State, mover: Mover) -> float:
    """The turns that the Mover's next roll loses, on average, to a Giant on its shortest way."""
    if mover.captive or mover.at is None:
        return 0
    board = state.setup.map
    from_goal, from_mover = _steps_from(board, _journey(state, mover)[1]), _steps_from(board, mover.at)
    steps = from_goal.get(mover.at, FAR)
    in_the_way = [
        from_mover[giant]
        for giant in state.giants
        if from_mover.get(giant, FAR) + from_goal.get(giant, FAR) == steps
    ]
    return _BLOCKING * _turns_lost(steps, min(in_the_way) - 1) if in_the_way else 0


@lru_cache(maxsize=512)
def _turns_lost(steps: int, free: int) -> float:
    rolls = range(free + 1, LONGEST + 1)
    return sum(_turns_for(steps - free) - _turns_for(max(steps - pips, 0)) for pips in rolls) / len(PIPS)


def _chance_of_attack(state: State, space: str) -> float:
    """That the next roll can land a Giant on the space."""
    first, second = (_giant_lengths(state.setup.map, giant, space) for giant in state.giants)
    return len(first | second) / len(PIPS)


def risk(state: State, mover: Mover) -> float:
    """The turns that an attack costs the Mover, times the chance of one before it moves again."""
    if mover.captive or mover.at is None or not (chance := _chance_of_attack(state, mover.at)):
        return 0
    chance = 1 - (1 - chance) ** (len(state.turns.active) - 1)
    if weapons := _weapons(mover):
        return chance * (_ARMS[weapons] - _ARMS[weapons - 1])
    dropped = (*state.dropped, Dropped(mover.at, mover.carrying)) if mover.carrying else state.dropped
    captured = turns_left(state._replace(dropped=dropped), mover._replace(captive=True, carrying=None))
    return chance * (captured - turns_left(state, mover))
