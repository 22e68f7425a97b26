"""The box and the pod as solids, with every bought part in its place."""

from collections.abc import Mapping
from typing import NamedTuple

from manifold3d import Manifold

from hardware.solids import scad
from pi_companion.devices.settings import LAMPS

PIS = ("zero", "3", "4", "5")
SCREENS = (2.42, 1.3, 0.96)
PRINTED = ("lid", "tray", "knob", "bay", "cover", "base", "arrow")
#: Space that must stay free for a plug, a jumper or a hand. It is checked, and not drawn.
ROOM = "room"
NO_METAL = "no metal"

_WHOLE = ("",)
_CONTROLS = {"die button": ("cap", "dark", ROOM), "encoder": ("metal", "board", "leads"), "screws": _WHOLE}
_BOX = {
    **dict.fromkeys(("tray", "knob", "speaker", "jumpers", "bay", "long screws", "straps", NO_METAL), _WHOLE),
    "lid": ("", "paint"),
    **_CONTROLS,
    "Pi": ("board", "metal", ROOM),
    "circuit board": ("board", "dark", "connectors", "resistors", "amplifier", ROOM),
    "screen": ("board", "dark", "leads", "picture"),
    "reader": ("board", "leads"),
    "breadboard": ("board", "dark", ROOM),
    "amplifier": ("board", ROOM),
    "power bank": ("dark", ROOM),
    **{f"{lamp} LED": ("lens", "leads", "paint") for lamp in LAMPS},
}
#: The parts that each of box.scad's choices changes. The rest are made only once.
_CHANGED_BY = {
    "pi": ("Pi", "tray", "jumpers", "circuit board"),
    "oled": ("lid", "screen"),
    "reader": ("reader",),
}
#: The two ways to wire the box, and the parts that only each has.
WIRINGS = {"jumper leads": ("jumpers", "breadboard", "amplifier"), "the circuit board": ("circuit board",)}
BAY = ("bay", "long screws", "straps", "power bank")
_POD = {**dict.fromkeys(("cover", "base", "ring"), _WHOLE), **_CONTROLS, "Pico": ("board", "dark", ROOM)}


class Piece(NamedTuple):
    part: str
    name: str
    solid: Manifold


def box(wiring: str = "jumper leads", bay: bool = False, **choices: object) -> list[Piece]:
    """With `choices` of Pi, screen and reader."""
    absent = {part for other, parts in WIRINGS.items() if other != wiring for part in parts}
    absent.update(("screws",) if bay else BAY)
    return [
        piece
        for part in _BOX
        if part not in absent
        for piece in box_part(
            part, **{key: value for key, value in choices.items() if part in _CHANGED_BY[key]}
        )
    ]


def box_part(part: str, **changes: object) -> list[Piece]:
    """With `changes` to any of box.scad's parameters."""
    return _pieces("box_assembly.scad", {part: _BOX[part]}, changes)


def pod(handle: str) -> list[Piece]:
    """With the "knob" or the "arrow" on its shaft."""
    return _pieces("pod_assembly.scad", {**_POD, handle: _WHOLE}, {})


def _pieces(source: str, parts: Mapping[str, tuple[str, ...]], settings: scad.Variables) -> list[Piece]:
    return [
        Piece(part, name, scad.solid(scad.mesh(source, {**settings, "part": part, "piece": name})))
        for part, names in parts.items()
        for name in names
    ]
