"""Puts drawings into a PDF. Pages are measured in millimetres, from the bottom left corner."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from pi_companion.games.paper.drawing import Drawing, Label, Placed, Point, Shape
from pi_companion.languages import translate
from pi_companion.show.lookalikes import LOOKALIKES
from pi_companion.show.paging import WORD

_FONT = "Helvetica-Bold"
CAPITAL_HEIGHT = 0.72
_ROUND = 1


def lettered(text: str) -> str:
    """In the current language. A PDF's own fonts are Western, so other letters are spelt as on the screen."""
    return "".join(map(_western, unicodedata.normalize("NFC", translate(text))))


def _western(letter: str) -> str:
    bare = "".join(LOOKALIKES.get(part, part) for part in unicodedata.normalize("NFKD", letter))
    spelt = letter.encode("cp1252", "ignore") or unicodedata.normalize("NFKD", bare).encode(
        "cp1252", "ignore"
    )
    return spelt.decode("cp1252") or "?"


def text_width(text: str, size: float) -> float:
    return stringWidth(lettered(text), _FONT, size)


def wrapped(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in WORD.findall(lettered(text)):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted_size(label: Label) -> float:
    return min(label.size, label.room / (text_width(label.text, 1) or 1))


class Pdf:
    def __init__(self, title: str, size: Point) -> None:
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file, pagesize=(size[0] * mm, size[1] * mm), invariant=True, pageCompression=1
        )
        self._canvas.setTitle(translate(title))
        self._canvas.setAuthor("Pi Companion")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self, size: Point) -> Iterator[None]:
        self._canvas.setPageSize((size[0] * mm, size[1] * mm))
        self._canvas.scale(mm, mm)
        yield
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def keep(self, name: str, drawing: Drawing, size: Point) -> None:
        """Stores a drawing once, for any number of pages to show a part of."""
        self._canvas.beginForm(name, 0, 0, *size)
        self.draw(drawing)
        self._canvas.endForm()

    def show(self, name: str, at: Point, window: Shape) -> None:
        self._canvas.saveState()
        self._canvas.clipPath(self._path(window.path), stroke=0)
        self._canvas.translate(*at)
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def draw(self, drawing: Drawing) -> None:
        self._canvas.setLineCap(_ROUND)
        self._canvas.setLineJoin(_ROUND)
        for part in drawing:
            if isinstance(part, Shape):
                self._shape(part)
            elif isinstance(part, Label):
                self._label(part)
            else:
                self._placed(part)

    def _placed(self, placed: Placed) -> None:
        self._canvas.saveState()
        self._canvas.translate(placed.x, placed.y)
        self._canvas.rotate(placed.turn)
        self._canvas.scale(-placed.scale if placed.mirrored else placed.scale, placed.scale)
        self.draw(placed.drawing)
        self._canvas.restoreState()

    def _label(self, label: Label) -> None:
        size = fitted_size(label)
        self._canvas.setFont(_FONT, size)
        self._canvas.setFillColor(HexColor(label.colour))
        self._canvas.drawCentredString(label.x, label.y - size * CAPITAL_HEIGHT / 2, lettered(label.text))

    def _shape(self, shape: Shape) -> None:
        if shape.fill:
            self._canvas.setFillColor(HexColor(shape.fill))
        if shape.line:
            self._canvas.setStrokeColor(HexColor(shape.line))
            self._canvas.setLineWidth(shape.width)
        self._canvas.drawPath(self._path(shape.path), bool(shape.line), bool(shape.fill))

    def _path(self, text: str) -> PDFPathObject:
        path = self._canvas.beginPath()
        steps: dict[str, Callable[..., None]] = {
            "M": path.moveTo,
            "L": path.lineTo,
            "C": path.curveTo,
            "Z": path.close,
        }
        for letter, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", text):
            steps[letter](*map(float, numbers.split()))
        return path
