"""Checks the enclosure, proves that the checks can fail, and writes the files to print."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import trimesh

from hardware.paths import CHECKED, PRINTS, enclosure_digest
from hardware.solids import assemblies, scad
from hardware.solids.assemblies import PIS, SCREENS, WIRINGS, Piece
from hardware.solids.checks import clashes, print_faults
from pi_companion.errors import UserError

TO_PRINT: dict[str, tuple[str, scad.Variables]] = {
    **{f"lid-{inches}-inch": ("box.scad", {"print": "lid", "oled": inches}) for inches in SCREENS},
    **{f"tray-pi-{pi}": ("box.scad", {"print": "tray", "pi": pi}) for pi in PIS},
    "knob": ("box.scad", {"print": "knob"}),
    "power-bank-bay": ("box.scad", {"print": "bay"}),
    **{f"pod-{name}": ("pod.scad", {"print": name}) for name in ("cover", "base", "arrow")},
}


def build() -> None:
    meshes = {name: scad.mesh(*recipe) for name, recipe in TO_PRINT.items()}
    faults = [fault for name, shape in meshes.items() for fault in print_faults(name, shape)]
    faults += [f"{name}: {fault}" for name, pieces in _assemblies() for fault in clashes(pieces)]
    if faults:
        raise UserError(
            "\n".join(["The enclosure has faults. Change hardware/enclosure/ to mend them:", *faults])
        )
    print(f"{len(meshes)} meshes are watertight and need no supports, and no part meets another or a wall")
    _prove_checks(meshes["tray-pi-4"])
    for name, shape in meshes.items():
        (PRINTS / f"{name}.stl").write_bytes(trimesh.exchange.stl.export_stl(_in_order(shape)))
    CHECKED.write_text(enclosure_digest() + "\n", "utf-8")


def _assemblies() -> Iterator[tuple[str, list[Piece]]]:
    for pi, inches, wiring in product(PIS, SCREENS, WIRINGS):
        yield f"Pi {pi}, {inches} inch screen and {wiring}", assemblies.box(wiring, pi=pi, oled=inches)
    yield "box with an RC522", assemblies.box(reader="rc522")
    yield "box on its power bank", assemblies.box(bay=True)
    for handle in ("knob", "arrow"):
        yield f"pod with its {handle}", assemblies.pod(handle)


def _swapped(box: list[Piece], part: str, **changes: object) -> list[Piece]:
    """The box, with only that part following the changes."""
    return [piece for piece in box if piece.part != part] + assemblies.box_part(part, **changes)


def _prove_checks(tray: trimesh.Trimesh) -> None:
    layout = scad.layout()
    holed = trimesh.Trimesh(tray.vertices, tray.faces[1:])
    upturned = trimesh.Trimesh(tray.vertices * (1, -1, -1), tray.faces)
    box = assemblies.box(pi="4")
    too_low = _swapped(assemblies.box("the circuit board", pi="4"), "circuit board", pi="zero")
    under_pad = _swapped(box, "amplifier", amplifier_at=layout["pad"])
    under_button = _swapped(box, "amplifier", amplifier_at=layout["button"])
    mistakes = {
        "a triangle missing": ("not watertight", print_faults("tray", holed)),
        "the tray upside down": ("needs supports", print_faults("tray", upturned)),
        "a Pi 5 in a Pi 4's tray": ("tray meets Pi", clashes(_swapped(box, "Pi", pi="5"))),
        "the circuit board placed for a Zero, on a Pi 4": ("Pi meets circuit board", clashes(too_low)),
        "the largest screen in the smallest's lid": (
            "screen meets lid",
            clashes(_swapped(box, "lid", oled=0.96)),
        ),
        "the amplifier under the button": ("die button meets amplifier", clashes(under_button)),
        "the amplifier under the pad": ("no metal meets amplifier", clashes(under_pad)),
    }
    for mistake, (expected, faults) in mistakes.items():
        found = next((fault for fault in faults if expected in fault), None)
        if found is None:
            raise UserError(
                f"The checks missed a deliberate mistake ({mistake}). Mend hardware/solids/checks.py."
            )
        print(f"  with {mistake}, the checks say: {found}")


def _in_order(shape: trimesh.Trimesh) -> trimesh.Trimesh:
    """OpenSCAD lists triangles in another order each time, which would make the same mesh a new file."""
    triangles = sorted(min(t[i:] + t[:i] for i in range(3)) for t in shape.triangles.tolist())
    return trimesh.Trimesh(np.reshape(triangles, (-1, 3)), np.arange(3 * len(triangles)).reshape(-1, 3))
