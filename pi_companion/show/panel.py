"""The panel's measurements, and the making of bitmaps for it."""

from collections.abc import Sequence

from PIL import Image

WIDTH, HEIGHT = 128, 64
#: The first row under the gap of a two-colour panel.
BODY_TOP = 16
BODY_HEIGHT = HEIGHT - BODY_TOP
PICTURE_SIZE = 40
LIT, DARK = 255, 0


def canvas(width: int = WIDTH, height: int = BODY_HEIGHT) -> Image.Image:
    return Image.new("1", (width, height))


def bitmap(rows: Sequence[Sequence[int]]) -> Image.Image:
    """An image that is lit wherever the rows are true."""
    pixels = bytes(LIT if lit else DARK for row in rows for lit in row)
    return Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8")


def stamp(onto: Image.Image, image: Image.Image, x: float, y: float, ink: int = LIT) -> None:
    """Inks an image's lit pixels, with its middle at a point."""
    onto.paste(ink, (round(x) - image.width // 2, round(y) - image.height // 2), image)


def framed(image: Image.Image, dx: float = 0, dy: float = 0) -> Image.Image:
    """An image in the middle of the picture's place beside the text, or that far from the middle."""
    place = canvas(PICTURE_SIZE)
    stamp(place, image, PICTURE_SIZE // 2 + dx, BODY_HEIGHT // 2 + dy)
    return place
