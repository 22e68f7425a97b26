"""Whether KiCad has checked and exported the circuit board's files as they now are."""

import hashlib

from hardware.paths import BOARD, GERBERS, KICAD, SCHEMATIC

#: Holds `stamp()` as it was when KiCad last found no fault.
STAMP = KICAD / "checked.sha256"
_FILES = (BOARD, SCHEMATIC, BOARD.with_suffix(".kicad_pro"), GERBERS)


def stamp() -> str:
    return "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in _FILES)


def is_checked() -> bool:
    return all(path.exists() for path in (STAMP, *_FILES)) and STAMP.read_text("utf-8") == stamp()
