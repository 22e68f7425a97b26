"""Has KiCad check the circuit board, and exports the files that a board maker needs.

`make hardware` does this when the KiCad files have changed. `python -m hardware.pcb.build` always does.
"""

import json
import re
import shutil
import sys
from pathlib import Path

from PIL import Image

from hardware.paths import BOARD, BUILD, GERBERS, IMAGES, KICAD, SCHEMATIC
from hardware.pcb.stamp import STAMP, stamp
from hardware.programs import run
from pi_companion.errors import UserError

REPORTS = BUILD / "kicad"
LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"


def build() -> None:
    version = run("kicad-cli", "version", package="kicad")
    if int(version.partition(".")[0]) < 9:
        raise UserError(
            f"The circuit board needs KiCad 9, and this is {version.strip()}. Install a newer KiCad."
        )
    REPORTS.mkdir(parents=True, exist_ok=True)
    if faults := [*_schematic_faults(), *_board_faults(BOARD)]:
        raise UserError(
            "\n".join(["KiCad found faults. Open hardware/kicad/ in KiCad to mend them:", *faults])
        )
    print("KiCad finds no violation, nothing unconnected and no difference from the schematic")
    _prove_check()
    _export_gerbers()
    _export_pictures()
    STAMP.write_text(stamp(), "utf-8")


def _kicad(command: str, source: Path, output: Path | str) -> None:
    run("kicad-cli", *command.split(), "--output", output, source, package="kicad")


def _schematic_faults() -> list[str]:
    report = REPORTS / "erc.json"
    _kicad("sch erc --format json --severity-all", SCHEMATIC, report)
    sheets = json.loads(report.read_text("utf-8"))["sheets"]
    return [_describe(fault) for sheet in sheets for fault in sheet["violations"]]


def _board_faults(board: Path) -> list[str]:
    """Warnings count too."""
    report = REPORTS / "drc.json"
    _kicad("pcb drc --format json --severity-all --schematic-parity", board, report)
    found = json.loads(report.read_text("utf-8"))
    kinds = ("violations", "unconnected_items", "schematic_parity")
    return [_describe(fault) for kind in kinds for fault in found[kind]]


def _describe(fault: dict[str, list[dict[str, str]]]) -> str:
    return f"{fault['description']}: " + " and ".join(item["description"] for item in fault["items"])


def _prove_check() -> None:
    """A copy of the board with its tracks made too wide must fail."""
    spoilt = shutil.copytree(KICAD, REPORTS / "spoilt", dirs_exist_ok=True) / BOARD.name
    spoilt.write_text(
        re.sub(r"(?s)(\(segment\s.*?\(width) [0-9.]+", r"\1 1.3", BOARD.read_text("utf-8")), "utf-8"
    )
    faults = _board_faults(spoilt)
    if not faults:
        raise UserError("KiCad passed a board with a deliberate mistake. Mend hardware/pcb/build.py.")
    print(f"  with its tracks too wide, KiCad finds {len(faults)} faults")


def _export_gerbers() -> None:
    folder = REPORTS / "gerbers"
    shutil.rmtree(folder, ignore_errors=True)
    _kicad(f"pcb export gerbers --layers {LAYERS} --subtract-soldermask", BOARD, f"{folder}/")
    _kicad("pcb export drill --excellon-separate-th", BOARD, f"{folder}/")
    shutil.make_archive(str(GERBERS.with_suffix("")), "zip", folder)


def _export_pictures() -> None:
    _kicad("sch export pdf", SCHEMATIC, KICAD / "schematic.pdf")
    for side in ("top", "bottom"):
        picture = IMAGES / f"circuit-board-{side}.png"
        _kicad(
            f"pcb render --side {side} --width 1800 --height 860 --zoom 2 --background transparent",
            BOARD,
            picture,
        )
        with Image.open(picture) as rendered:
            trimmed = rendered.crop(rendered.getbbox())
        trimmed.quantize(64).save(picture, optimize=True)


if __name__ == "__main__":
    try:
        build()
    except UserError as error:
        sys.exit(str(error))
