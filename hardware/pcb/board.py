"""The outline and the components of the circuit board, as its KiCad file has them.

Places are on KiCad's sheet, seen from above: x is to the right, and y is down.
"""

import math
import re
from pathlib import Path
from typing import Any, NamedTuple

import sexpdata

from hardware.paths import BOARD
from pi_companion.errors import UserError

Point = tuple[float, float]
#: A bracketed list of the file, without its first word.
Node = list[Any]
HEADER = "Raspberry Pi"


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top


class SolderPad(NamedTuple):
    leg: str
    net: str
    at: Point

    @property
    def is_used(self) -> bool:
        return bool(self.net) and not self.net.startswith("unconnected-")


class Component(NamedTuple):
    reference: str
    #: The module that it serves, or a resistor's ohms.
    value: str
    #: What to buy.
    part: str
    height: float
    courtyard: Bounds
    underneath: bool
    #: In the order of their numbers.
    pads: list[SolderPad]


class Hole(NamedTuple):
    #: "Pillar" for a screw into the tray, or "Spacer" for one above a hole in the Pi.
    use: str
    at: Point
    diameter: float


class CircuitBoard(NamedTuple):
    edge: Bounds
    corner_radius: float
    components: list[Component]
    holes: list[Hole]

    @property
    def connectors(self) -> list[Component]:
        return [each for each in self.components if each.reference[0] == "J" and each.value != HEADER]

    def component(self, value: str) -> Component:
        found = [each for each in self.components if each.value == value]
        if len(found) != 1:
            raise UserError(f'{len(found)} components have the value "{value}". Give it to one, in KiCad.')
        return found[0]

    def holes_for(self, use: str) -> list[Point]:
        return [hole.at for hole in self.holes if hole.use == use]


def read_board(path: Path = BOARD) -> CircuitBoard:
    board = sexpdata.loads(path.read_text("utf-8"), nil=None, true=None)
    footprints = sorted(_every(board, "footprint"), key=_by_reference)
    holes = [each for each in footprints if _field(each, "Reference").startswith("H")]
    edges = _drawn_on(board, "Edge.Cuts")
    edge = _bounds([point for shape in edges for point in _points(shape)])
    arcs = [_bounds(_points(shape)) for shape in edges if _every(shape, "mid")]
    return CircuitBoard(
        edge,
        arcs[0].size[0] if arcs else 0,
        [_component(each) for each in footprints if each not in holes],
        [_hole(each) for each in holes],
    )


def _component(footprint: Node) -> Component:
    underneath = _drawn_on(footprint, "B.CrtYd")
    outline = [point for shape in underneath or _drawn_on(footprint, "F.CrtYd") for point in _points(shape)]
    reference, height = _field(footprint, "Reference"), _field(footprint, "Height")
    if not outline:
        raise UserError(f"{reference} has no courtyard. Draw one in its footprint, in KiCad.")
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", height):
        raise UserError(f'{reference} has the Height "{height}". Write only its millimetres, such as 8.5.')
    pads = sorted((pad for pad in _every(footprint, "pad") if pad[0]), key=lambda pad: int(pad[0]))
    return Component(
        reference,
        _field(footprint, "Value"),
        _field(footprint, "Part"),
        float(height),
        _bounds([_on_sheet(footprint, point) for point in outline]),
        bool(underneath),
        [_pad(footprint, pad) for pad in pads],
    )


def _pad(footprint: Node, pad: Node) -> SolderPad:
    return SolderPad(_name(pad, "pinfunction"), _name(pad, "net"), _on_sheet(footprint, _at(pad)))


def _hole(footprint: Node) -> Hole:
    drill = _every(_every(footprint, "pad")[0], "drill")[0]
    return Hole(_field(footprint, "Value"), _at(footprint), drill[0])


def _every(node: Node, word: str) -> list[Node]:
    return [child[1:] for child in node if isinstance(child, list) and str(child[0]) == word]


def _name(node: Node, word: str) -> str:
    return next((str(child[-1]) for child in _every(node, word)), "")


def _field(footprint: Node, name: str) -> str:
    fields: dict[str, str] = {field[0]: field[1] for field in _every(footprint, "property")}
    if name not in fields:
        raise UserError(
            f'{fields["Reference"]} has no field "{name}". Add it to the symbol in the schematic, '
            "and update the board from the schematic."
        )
    return fields[name]


def _by_reference(footprint: Node) -> tuple[str, int, str]:
    """J2 comes before J10."""
    reference = _field(footprint, "Reference")
    return reference.rstrip("0123456789"), len(reference), reference


def _drawn_on(node: Node, layer: str) -> list[Node]:
    return [child for child in node if isinstance(child, list) and _name(child, "layer") == layer]


def _points(shape: Node) -> list[Point]:
    """The corners of a line, an arc, a rectangle or a polygon, or of the square round a circle."""
    ends = [(x, y) for word in ("start", "mid", "end") for x, y in _every(shape, word)]
    for x, y in _every(shape, "center"):
        radius = math.dist((x, y), ends[0])
        ends = [(x + across, y + down) for across in (-radius, radius) for down in (-radius, radius)]
    return ends + [(x, y) for corners in _every(shape, "pts") for x, y in _every(corners, "xy")]


def _bounds(points: list[Point]) -> Bounds:
    across, down = zip(*points, strict=True)
    return Bounds(min(across), min(down), max(across), max(down))


def _at(node: Node) -> Point:
    x, y, *_ = _every(node, "at")[0]
    return x, y


def _on_sheet(footprint: Node, point: Point) -> Point:
    """A footprint's own points turn with it, anticlockwise."""
    x, y, *degrees = _every(footprint, "at")[0]
    turn = math.radians(sum(degrees))
    across, down = point
    return (
        x + across * math.cos(turn) + down * math.sin(turn),
        y - across * math.sin(turn) + down * math.cos(turn),
    )
