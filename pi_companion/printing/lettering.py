"""Measures and spells printed text."""

from reportlab.pdfbase.pdfmetrics import stringWidth

from pi_companion.games.drawing import Label
from pi_companion.languages import translate
from pi_companion.show.paging import WORD, lines_of
from pi_companion.spelling import is_western, respelt

FONT = "Helvetica-Bold"
CAPITAL_HEIGHT = 0.72


def lettered(text: str) -> str:
    """In the current language. A PDF's own fonts are Western, so other letters are spelt as on the screen."""
    return respelt(translate(text), is_western, "?")


def text_width(text: str, size: float) -> float:
    return stringWidth(lettered(text), FONT, size)


def wrapped(text: str, size: float, width: float) -> list[str]:
    return lines_of(WORD.findall(lettered(text)), width, lambda line: text_width(line, size))


def fitted_size(label: Label) -> float:
    return min(label.size, label.room / (text_width(label.text, 1) or 1))
