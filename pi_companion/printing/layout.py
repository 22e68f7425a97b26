"""Fits a board, in whatever unit it was traced, to a page on which pieces can stand."""

import math
from collections.abc import Iterator, Mapping
from statistics import median
from typing import NamedTuple

from pi_companion.boards.board import Board
from pi_companion.games.drawing import Point
from pi_companion.games.print_art import BoardDesign

#: In millimetres. The smallest page has room for the landmarks and the name.
SMALLEST = (380, 260)
LONGEST_SPAN = 3000
_RIM = 4
#: Spaces that a tracing put on top of each other still show.
_LEAST_RADIUS = 1.5


class PaperLayout(NamedTuple):
    width: float
    height: float
    centres: Mapping[str, Point]
    radii: Mapping[str, float]
    #: Below 1 when the board had to shrink to fit the largest page.
    shrunk: float


def lay_out(board: Board, design: BoardDesign) -> PaperLayout:
    wishes = {name: design.look(space).radius for name, space in board.spaces.items()}
    points, shrunk = _scaled(board, design.pitch)
    across, up = map(max, zip(*points.values(), strict=True))
    # A large space at the rim may need more than the usual margin.
    sides = max(
        design.margins.sides, *(wishes[n] + _RIM - min(x, across - x) for n, (x, _) in points.items())
    )
    top = max(design.margins.top, *(wishes[n] + _RIM - (up - y) for n, (_, y) in points.items()))
    bottom = design.margins.bottom
    width, height = max(SMALLEST[0], across + 2 * sides), max(SMALLEST[1], up + top + bottom)
    left, foot = (width - across) / 2, (height - up + bottom - top) / 2
    centres = {name: (left + x, foot + y) for name, (x, y) in points.items()}
    return PaperLayout(width, height, centres, dict(_radii(centres, wishes)), shrunk)


def _scaled(board: Board, pitch: float) -> tuple[dict[str, Point], float]:
    """The spaces in millimetres from their bottom left corner, and how far that is from the size wanted."""
    xs, ys = [space.x for space in board.spaces.values()], [space.y for space in board.spaces.values()]
    left, foot = min(xs), min(ys)
    wanted = pitch / _usual_gap(list(set(zip(xs, ys, strict=True))))
    shrunk = LONGEST_SPAN / max(LONGEST_SPAN, wanted * (max(xs) - left), wanted * (max(ys) - foot))
    scale = wanted * shrunk
    return {s.name: ((s.x - left) * scale, (s.y - foot) * scale) for s in board.spaces.values()}, shrunk


def _usual_gap(points: list[Point]) -> float:
    """The median distance from a point to the nearest other."""
    if len(points) < 2:
        return 1
    return max(1e-9, median(min(math.dist(a, b) for b in points if b is not a) for a in points))


def _radii(centres: Mapping[str, Point], wishes: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    """Two spaces that would overlap share the room between them."""
    spaces = [(centres[name], wish) for name, wish in wishes.items()]
    for name, wish in wishes.items():
        here = centres[name]
        shares = (math.dist(here, there) / (wish + other) for there, other in spaces if there is not here)
        yield name, max(_LEAST_RADIUS, wish * min(1, min(shares, default=1)))
