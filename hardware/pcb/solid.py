"""Tells OpenSCAD the circuit board's shape, so that the enclosure's checks include it."""

import json

from hardware.pcb.board import HEADER, CircuitBoard, Component, Point

#: How far a courtyard is drawn outside its component.
_COURTYARD_MARGIN = 0.1


def scad(board: CircuitBoard) -> str:
    def placed(point: Point) -> Point:
        return round(point[0] - board.edge.left, 2), round(board.edge.bottom - point[1], 2)

    def block(component: Component) -> tuple[str, Point, list[float]]:
        size = [round(side - 2 * _COURTYARD_MARGIN, 2) for side in component.courtyard.size]
        return component.reference, placed(component.courtyard.centre), [*size, component.height]

    figures = {
        "pcb_size": [round(side, 2) for side in board.edge.size],
        "pcb_corner": round(board.corner_radius, 2),
        "pcb_header": placed(board.component(HEADER).courtyard.centre),
        "pcb_hole": max(hole.diameter for hole in board.holes),
        "pcb_pillar_holes": [placed(hole) for hole in board.holes_for("Pillar")],
        "pcb_spacer_holes": [placed(hole) for hole in board.holes_for("Spacer")],
    }
    lines = [
        "// Written by `make hardware` from hardware/kicad/pi-companion.kicad_pcb. Here y is up.",
        *(f"{name} = {json.dumps(value)};" for name, value in figures.items()),
        "// [reference, centre, size]",
        "pcb_components = [",
        *(f"    {json.dumps(block(each))}," for each in board.components if not each.underneath),
        "];\n",
    ]
    return "\n".join(lines)
