"""Where things are, and which source a generated file was made from."""

import hashlib
from pathlib import Path

HARDWARE = Path(__file__).parent
ENCLOSURE = HARDWARE / "enclosure"
IMAGES = HARDWARE / "images"
KICAD = HARDWARE / "kicad"
BOARD = KICAD / "pi-companion.kicad_pcb"
SCHEMATIC = BOARD.with_suffix(".kicad_sch")
GERBERS = KICAD / "gerbers.zip"
PRINTS = HARDWARE / "print"
WIRING = HARDWARE / "wiring"
BUILD = HARDWARE.parent / "build" / "hardware"
#: Holds `enclosure_digest()` as it was when the meshes last passed their checks.
CHECKED = PRINTS / "checked.sha256"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def enclosure_digest() -> str:
    return digest("".join(path.read_text("utf-8") for path in sorted(ENCLOSURE.glob("*.scad"))))
