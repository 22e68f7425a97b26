"""The race solved by value iteration: the expected spins from each dot to a seat's finish, with best play."""

from functools import lru_cache

from pi_companion.boards.board import Board
from pi_companion.games.player import FAR
from pi_companion.games.space import movement
from pi_companion.games.space.state import spinner_of, start_of

#: For one dot: the chance of each spin that moves a marker, with the dots that it may then choose from.
Exits = list[tuple[float, list[str]]]

#: In spins: it has settled when a sweep changes no dot by more.
_SETTLED = 1e-4
#: The most dots that it updates, in all its sweeps.
_MOST_UPDATES = 12_000


@lru_cache(maxsize=2)
def exits(board: Board) -> dict[str, Exits]:
    spinner = spinner_of(board)
    whole = sum(size for _, size in spinner)

    def of(dot: str) -> Exits:
        spins = ((size / whole, movement.destinations(board, dot, shows)) for shows, size in spinner)
        return [(chance, ends) for chance, ends in spins if ends]

    return {dot: of(dot) for dot, space in board.spaces.items() if space.kind not in ("pit", "finish")}


@lru_cache(maxsize=8)
def expected_spins(board: Board, seat: str) -> dict[str, float]:
    """Other markers are left out. A Pit or a wrong finish costs what the start does.

    Plain value iteration needs hundreds of sweeps to learn what starting again costs. So each dot also
    keeps its chance of being sent back, and each sweep solves for the start's value outright.
    """
    start, ways, lucky = start_of(board, seat) or "", exits(board), movement.lucky_spins(board, seat)
    dots = [dot for dot in lucky if dot in ways]
    spins: dict[str, float] = {dot: lucky.get(dot, FAR) for dot in board.spaces}
    sent_back = {dot: float(dot not in ways and dot not in lucky) for dot in board.spaces}
    restart = spins[start]
    spins |= {dot: restart for dot, chance in sent_back.items() if chance}
    for _ in range(_MOST_UPDATES // max(len(dots), 1)):
        change = max([_update(dot, ways[dot], spins, sent_back) for dot in dots], default=0)
        rise = (spins[start] - restart) / max(1 - sent_back[start], 0.01)
        restart += rise
        for dot, chance in sent_back.items():
            spins[dot] += chance * rise
        if max(change, abs(rise)) < _SETTLED:
            break
    return spins


def _update(dot: str, ways: Exits, spins: dict[str, float], sent_back: dict[str, float]) -> float:
    """Returns how much the dot's value changed. A spin that moves nothing is simply spun again."""
    moving, value, back = 0.0, 1.0, 0.0
    for chance, ends in ways:
        end = ends[0] if len(ends) == 1 else min(ends, key=spins.__getitem__)
        moving += chance
        value += chance * spins[end]
        back += chance * sent_back[end]
    before, spins[dot], sent_back[dot] = spins[dot], value / moving, back / moving
    return abs(spins[dot] - before)
