"""`make hardware`: checks and exports the circuit board, and remakes the tables, meshes and pictures."""

import sys

from hardware import diagrams, pages
from hardware.paths import IMAGES, PRINTS
from hardware.pcb import build as pcb
from hardware.pcb import stamp
from hardware.programs import run
from hardware.solids import enclosure, pictures, scad
from hardware.template import Template
from pi_companion.errors import UserError


def build() -> None:
    if not stamp.is_checked():
        print("Circuit board (needs KiCad 9)", flush=True)
        pcb.build()
    print("Tables and wiring diagrams", flush=True)
    for path, text in pages.generated().items():
        path.write_text(text, "utf-8")
    for source in pages.harnesses():
        diagrams.draw(source)
    print("Enclosure (several minutes after a change)", flush=True)
    enclosure.build()
    print("Paper template and pictures", flush=True)
    template = PRINTS / "cardboard-box.pdf"
    Template(scad.layout(), template).write()
    run(
        "pdftoppm", "-png", "-singlefile", "-r", "60", template, IMAGES / "cardboard", package="poppler-utils"
    )
    pictures.draw_all()


if __name__ == "__main__":
    try:
        build()
    except UserError as error:
        sys.exit(str(error))
