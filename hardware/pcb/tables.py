"""The circuit board's parts list, and the table of its connectors."""

import csv
import io

from hardware.markdown import table
from hardware.pcb.board import CircuitBoard, Component


def parts_csv(board: CircuitBoard) -> str:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(("Reference", "Value", "Part", "Side"))
    for each in board.components:
        rows.writerow((each.reference, each.value, each.part, "bottom" if each.underneath else "top"))
    return text.getvalue()


def connectors(board: CircuitBoard) -> str:
    rows = [(each.value, len(each.pads), _legs(each)) for each in board.connectors]
    return table(("Connector", "Pins", "The part's legs, from left to right on the board"), rows)


def _legs(connector: Component) -> str:
    pads = sorted(connector.pads, key=lambda pad: pad.at)
    return ", ".join(pad.leg if pad.is_used else f"{pad.leg} (not used)" for pad in pads)
