"""The `hard` player: takes the dot with the fewest expected spins to go, and weighs bumps both ways."""

from collections.abc import Sequence

from pi_companion.games.moves import Go, Move
from pi_companion.games.player import FAR, Odds, best
from pi_companion.games.space import movement, race
from pi_companion.games.space.events import Bumped
from pi_companion.games.space.state import State, start_of


def odds(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    return best((move for move in legal if isinstance(move, Go)), lambda way: _worth(state, way))


def _spins(state: State, seat: str, dot: str | None) -> float:
    return race.expected_spins(state.setup.map, seat)[dot or ""]


def _lead(state: State, seat: str) -> float:
    """The spins that a marker would lose by going back to its start."""
    return _spins(state, seat, start_of(state.setup.map, seat)) - _spins(state, seat, state.at[seat])


def _worth(state: State, way: Go) -> float:
    seat, (after, happened) = state.turns.player, movement.move(state, way)
    if after.turns.winner:
        return FAR
    victims = [event.seat for event in happened if isinstance(event, Bumped) and event.seat]
    setback = sum(_lead(state, victim) for victim in victims) / max(len(state.turns.active) - 1, 1)
    return setback - _spins(after, seat, after.dot) - _chance_of_bump(after) * _lead(after, seat)


def _chance_of_bump(state: State) -> float:
    """That another player's next spin can land on the player's dot."""
    ways, safe = race.exits(state.setup.map), 1.0
    for seat in state.turns.active:
        if seat != state.turns.actor:
            safe *= 1 - sum(
                chance for chance, ends in ways.get(state.at[seat] or "", ()) if state.dot in ends
            )
    return 1 - safe
