"""What goes where on a printed page. y runs upward, and a figure fits a circle of radius 50."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

RADIUS = 50
INK = "#2b2340"
WHITE = "#ffffff"

Point = tuple[float, float]


class Figure(NamedTuple):
    """An SVG file, with the middle of its page at the origin, in the units of its viewBox."""

    file: Path
    #: The width and height to stretch its page to.
    stretched: Point | None = None


class Linework(NamedTuple):
    """A line or an area that depends on a measurement, such as a cutting line."""

    #: As in SVG, with only M, L, C and Z, and spaces between everything.
    path: str
    fill: str | None = None
    line: str | None = INK
    width: float = 2.5


class Label(NamedTuple):
    """Centred on its point both ways, and made smaller if it would be wider than `room`."""

    text: str
    x: float
    y: float
    size: float
    colour: str = INK
    room: float = math.inf


class Placed(NamedTuple):
    drawing: Drawing
    x: float = 0
    y: float = 0
    scale: float = 1
    #: Degrees anticlockwise.
    turn: float = 0
    mirrored: bool = False


Drawing = Sequence[Figure | Linework | Label | Placed]


def figures_beside(module_file: str) -> Callable[[str], Figure]:
    """Returns a function that gives a figure by name, from the `print` folder beside a module."""
    return lambda name: Figure(Path(module_file).with_name("print") / f"{name}.svg")
