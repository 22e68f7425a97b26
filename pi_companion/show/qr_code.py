"""A QR code, dark on a lit square that takes the panel's whole height."""

import re

import segno
from PIL import Image

from pi_companion.show.panel import DARK, HEIGHT, LIT, bitmap

#: Runs that pack more tightly. They keep an address to 25 modules, so that each gets 2x2 pixels.
_TIGHT_RUNS = re.compile(r"([0-9A-Z:/.]{6,})")
_LEAST_QUIET_PIXELS = 3


def draw_qr_code(content: str) -> Image.Image:
    runs = [run for run in _TIGHT_RUNS.split(content) if run]
    matrix = segno.make_qr(runs, error="L").matrix  # type: ignore[arg-type]
    modules = bitmap(matrix)
    side = modules.width * max(1, (HEIGHT - 2 * _LEAST_QUIET_PIXELS) // modules.width)
    margin = (HEIGHT - side) // 2
    art = Image.new("1", (HEIGHT, HEIGHT), LIT)
    # An even top margin of 6 puts a two-colour panel's gap at the edge of the corner marks' dark middles.
    top = 6 if margin == 7 else margin
    art.paste(DARK, (margin, top), modules.resize((side, side), Image.Resampling.NEAREST))
    return art
