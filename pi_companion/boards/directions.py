"""Directions that lead a walker to exactly one space, by landmarks: the spaces that people can name.

A direction is followed a step at a time, never turning round. It holds only as long as exactly one step fits.
"""

import cmath
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pi_companion.boards.board import Board
from pi_companion.boards.routes import LONGEST, Route

#: A landmark this many steps away can be reached by counting. The way to a farther one is judged by eye.
NEAR = 4
#: The most steps that anyone is asked to count from a landmark.
FARTHEST_COUNTED = 2 * LONGEST
#: A landmark is of use only to this many spaces around it.
SPACES_IN_SIGHT = 300


class Direction(NamedTuple):
    """Take the shortest way to `past` and over it, then head `toward` a landmark. Or go `away` from one."""

    route: Route
    past: str | None = None
    toward: str | None = None
    away: str | None = None
    #: At each fork the shortest way is also the one that points most nearly at the landmark.
    easy: bool = True

    @property
    def landmarks(self) -> tuple[str, ...]:
        return tuple(landmark for landmark in (self.past, self.toward, self.away) if landmark)


@lru_cache(maxsize=256)
def in_sight(board: Board, landmark: str, barred: frozenset[str]) -> Mapping[str, int]:
    """The steps to the landmark from the spaces around it, nearest first."""
    return dict(islice(board.outward(landmark, barred), SPACES_IN_SIGHT))


class Follower(NamedTuple):
    """Someone who follows directions with a piece that never enters `barred`."""

    board: Board
    barred: frozenset[str] = frozenset()
    most_steps: int = LONGEST

    def exits(self, route: Route) -> list[str]:
        came_from = route[-2] if len(route) > 1 else None
        return [to for to in self.board.neighbours[route[-1]] if to != came_from and to not in self.barred]

    def toward(self, start: Direction, landmark: str) -> Iterator[Direction]:
        """The direction after each step on from `start`, as far as the landmark."""
        steps, route, easy = in_sight(self.board, landmark, self.barred), start.route, start.easy
        while len(route) <= self.most_steps and route[-1] != landmark:
            exits = self.exits(route)
            # A piece that starts where it may not return, as a Giant does, is in no landmark's sight.
            left = steps.get(route[-1]) or 1 + min((steps[to] for to in exits if to in steps), default=-1)
            nearer = [to for to in exits if steps.get(to) == left - 1]
            if len(nearer) != 1:
                return
            if easy and left > NEAR and len(exits) > 1:
                easy = self._points_at(route[-1], exits, landmark) == nearer[0]
            route = (*route, nearer[0])
            yield Direction(route, start.past, landmark, None, easy)

    def _points_at(self, here: str, exits: list[str], landmark: str) -> str:
        def offset(name: str) -> complex:
            start, end = self.board.spaces[here], self.board.spaces[name]
            return complex(end.x - start.x, end.y - start.y)

        # A dead end beside the path tempts nobody.
        open_ended = [to for to in exits if len(self.board.neighbours[to]) > 1]
        return min(open_ended, key=lambda to: abs(cmath.phase(offset(to) * offset(landmark).conjugate())))

    def onward(self, direction: Direction) -> Iterator[Direction]:
        """The direction after each further step, as far as the next fork."""
        while len(direction.route) <= self.most_steps and len(exits := self.exits(direction.route)) == 1:
            yield (direction := direction._replace(route=(*direction.route, exits[0])))

    def away(self, origin: str, landmark: str) -> Iterator[Direction]:
        """Only from a landmark that is near, and as far as the next fork."""
        steps, start = in_sight(self.board, landmark, self.barred), Direction((origin,), away=landmark)
        if steps.get(origin, NEAR + 1) <= NEAR:
            farther = [to for to in self.exits(start.route) if steps.get(to, 0) >= steps[origin]]
            if len(farther) == 1 and steps[farther[0]] > steps[origin]:
                yield (first := start._replace(route=(origin, farther[0])))
                yield from self.onward(first)

    def directions(self, origin: str, landmarks: Collection[str]) -> Iterator[Direction]:
        """Every direction that these landmarks can give to someone on the origin."""
        for landmark in landmarks:
            yield from self.away(origin, landmark)
            yield from (heading := list(self.toward(Direction((origin,)), landmark)))
            if heading and heading[-1].route[-1] == landmark:
                yield from self._beyond(heading[-1]._replace(past=landmark, toward=None), landmarks)

    def _beyond(self, at_landmark: Direction, landmarks: Collection[str]) -> Iterator[Direction]:
        yield from (as_far_as_a_fork := list(self.onward(at_landmark)))
        fork = (as_far_as_a_fork or [at_landmark])[-1]
        for landmark in landmarks if len(fork.route) <= self.most_steps else ():
            for direction in self.toward(at_landmark, landmark):
                if len(direction.route) > len(fork.route):
                    yield direction


def by_end(directions: Iterable[Direction]) -> dict[tuple[int, str], list[Direction]]:
    """By the steps to walk, and the space on which they end."""
    table = defaultdict(list)
    for direction in directions:
        table[len(direction.route) - 1, direction.route[-1]].append(direction)
    return dict(table)
