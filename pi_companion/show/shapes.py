"""Each seat's shape, so that nobody has to tell colours apart."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from pi_companion.show.panel import BODY_HEIGHT, HEIGHT, PICTURE_SIZE, WIDTH, bitmap, canvas, stamp

#: Whether a point, measured from the middle, is inside the shape that reaches `r` each way.
_INSIDE: dict[str, Callable[[int, int, int], bool]] = {
    "red": lambda x, y, r: x * x + y * y <= r * r + r * 0.8,
    "yellow": lambda x, y, r: 2 * abs(x) <= y + r,
    "green": lambda x, y, r: max(abs(x), abs(y)) <= r - r // 5,
    "blue": lambda x, y, r: abs(x) + abs(y) <= r,
}


@lru_cache(maxsize=32)
def shape(seat: str, size: int) -> Image.Image:
    """A circle, triangle, square or diamond, an odd number of pixels across."""
    reach = size // 2
    span = range(-reach, reach + 1)
    return bitmap([[_INSIDE[seat](x, y, reach) for x in span] for y in span])


def draw_seats(seats: tuple[str, ...]) -> Image.Image:
    """The shapes in reading order, two to a row."""
    art = canvas(PICTURE_SIZE)
    rows = [seats[first : first + 2] for first in range(0, len(seats), 2)]
    for down, row in enumerate(rows):
        for across, seat in enumerate(row):
            x = PICTURE_SIZE // 2 + 21 * across - 11 * (len(row) - 1)
            y = BODY_HEIGHT // 2 + 22 * down - 11 * (len(rows) - 1)
            stamp(art, shape(seat, 17 if len(seats) > 1 else 33), x, y)
    return art


def draw_candidates(seats: tuple[str, ...], chosen: str | None, question_mark: Image.Image) -> Image.Image:
    """In a row across the panel. Until one is chosen, a pair has the question mark between them."""
    art, cell = canvas(WIDTH, HEIGHT), WIDTH // len(seats)
    if chosen is None and len(seats) == 2:
        stamp(art, question_mark, WIDTH // 2, HEIGHT // 2)
    for index, seat in enumerate(seats):
        size = min(cell - 3, 41 if chosen is None else HEIGHT) if chosen in (None, seat) else 13
        outward = 0 if chosen or len(seats) > 2 else 22 * index - 11
        stamp(art, shape(seat, size | 1), cell * index + cell // 2 + outward, HEIGHT // 2)
    return art
