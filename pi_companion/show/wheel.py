"""The spinner: a wheel of sections, and an arrow that slows to one of them."""

import math
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw

from pi_companion.show.gallery import Gallery
from pi_companion.show.panel import BODY_HEIGHT, DARK, LIT, canvas, stamp
from pi_companion.show.scene import Wheel

TURNING_SECONDS = 0.9
#: The arrow then rests on its lit section, before that section's large picture takes the wheel's place.
SPIN_SECONDS = 1.1

RADIUS = 23
_RIM = (0, 0, 2 * RADIUS, 2 * RADIUS)
_SMALLEST_PICTURED = 1 / 11


def turns(wheel: Wheel, seconds: float) -> float:
    """How far clockwise from the top the arrow has gone. A harder flick goes round more often."""
    start, end = _spans(wheel)[wheel.stop]
    laps = 2 + min(3, int(abs(wheel.flick) / 15))
    whole_way = (start + end) / 2 + (-laps - 1 if wheel.flick < 0 else laps)
    return whole_way * (1 - (1 - min(1.0, seconds / TURNING_SECONDS)) ** 2)


def draw_bare_wheel() -> Image.Image:
    """The rim and the arrow, before anything is known of the spin."""
    return _with_arrow(_rim(), 0)


class Spinner:
    def __init__(self, wheel: Wheel, gallery: Gallery) -> None:
        self._wheel = wheel
        self._turning = _dial(wheel, gallery, lit=None)
        self._stopped = _dial(wheel, gallery, lit=wheel.stop)

    def draw(self, progress: float) -> Image.Image:
        seconds = progress * SPIN_SECONDS
        dial = self._turning if seconds < TURNING_SECONDS else self._stopped
        return _with_arrow(dial.copy(), turns(self._wheel, seconds))


def _spans(wheel: Wheel) -> list[tuple[float, float]]:
    """Where each section starts and ends, in turns. The first is centred at the top."""
    sizes = [size for _, size in wheel.sections]
    total = sum(sizes)
    return list(pairwise(edge / total for edge in accumulate(sizes, initial=-sizes[0] / 2)))


def _point(turn: float, reach: float) -> tuple[int, int]:
    angle = turn * math.tau
    return round(RADIUS + reach * math.sin(angle)), round(RADIUS - reach * math.cos(angle))


def _rim() -> Image.Image:
    rim = canvas(2 * RADIUS + 1, BODY_HEIGHT)
    ImageDraw.Draw(rim).ellipse(_RIM, outline=LIT)
    return rim


def _dial(wheel: Wheel, gallery: Gallery, lit: int | None) -> Image.Image:
    dial = _rim()
    pen = ImageDraw.Draw(dial)
    for index, (start, end) in enumerate(_spans(wheel)):
        pen.line((_point(start, 12), _point(start, RADIUS)), LIT)
        if index == lit:
            pen.pieslice(_RIM, start * 360 - 90, end * 360 - 90, LIT)
        tiny = gallery.tiny(wheel.sections[index][0])
        if tiny and end - start >= _SMALLEST_PICTURED:
            stamp(dial, tiny, *_point((start + end) / 2, 17), DARK if index == lit else LIT)
    pen.ellipse((RADIUS - 11, RADIUS - 11, RADIUS + 11, RADIUS + 11), DARK)
    return dial


def _with_arrow(dial: Image.Image, turn: float) -> Image.Image:
    pen = ImageDraw.Draw(dial)
    pen.line((_point(turn, -8), _point(turn, 4)), LIT, 3)
    pen.polygon((_point(turn, 12), _point(turn + 0.17, 6), _point(turn - 0.17, 6)), LIT)
    return dial
