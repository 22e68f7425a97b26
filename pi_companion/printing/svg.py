"""Our boards' colour art as SVG, for the page. The files are shipped, so the box never draws them."""

import json
import re
from html import escape

from pi_companion.boards.board import Board
from pi_companion.games.paper.drawing import Drawing, Label, Placed, Shape
from pi_companion.languages import available, speaking, translate
from pi_companion.printing.board_page import draw_board, layout_of
from pi_companion.printing.pdf import CAPITAL_HEIGHT, fitted_size


def page_art(boards: dict[str, Board]) -> dict[str, str]:
    """The files by name: each board in each language, and an index of where each lies over its spaces."""
    index, pictures = {}, {}
    for name, board in boards.items():
        files = {language: f"{language}-{name}.svg" for language in available()}
        index[board.shape_key] = {"files": files, **_placement(board)}
        for language, file in files.items():
            with speaking(language):
                pictures[file] = _picture(board)
    return pictures | {"index.json": json.dumps(index, indent=1) + "\n"}


def _placement(board: Board) -> dict[str, float]:
    """In the board's own units, with y toward the top."""
    layout = layout_of(board)
    left, right = min(board.spaces.values(), key=lambda s: s.x), max(board.spaces.values(), key=lambda s: s.x)
    scale = (right.x - left.x) / (layout.centres[right.name][0] - layout.centres[left.name][0])
    x, y = layout.centres[left.name]
    box = {
        "x": left.x - x * scale,
        "y": left.y - y * scale,
        "width": layout.width * scale,
        "height": layout.height * scale,
    }
    return {key: round(value, 2) for key, value in box.items()}


def _picture(board: Board) -> str:
    layout, writer = layout_of(board), _Writer()
    body = writer.drawing(draw_board(board, layout))
    style = 'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="bold"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-layout.height} {layout.width} {layout.height}"'
        f' font-family="Helvetica, Arial, sans-serif" {style}>\n'
        f'<defs>\n{writer.definitions()}</defs>\n<g transform="scale(1 -1)">{body}</g>\n</svg>\n'
    )
    return re.sub(r"\d+\.\d{4,}(e-\d+)?|\d+e-\d+", lambda number: f"{round(float(number[0]), 3):g}", svg)


class _Writer:
    """A drawing that is placed many times, such as a flower, is written once."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def definitions(self) -> str:
        return "".join(f'<g id="d{number}">{markup}</g>\n' for markup, number in self._ids.items())

    def drawing(self, drawing: Drawing) -> str:
        return "".join(
            self._placed(part)
            if isinstance(part, Placed)
            else _shape(part)
            if isinstance(part, Shape)
            else _label(part)
            for part in drawing
        )

    def _placed(self, placed: Placed) -> str:
        markup = self.drawing(placed.drawing)
        number = self._ids.setdefault(markup, len(self._ids))
        across = -placed.scale if placed.mirrored else placed.scale
        transform = f"translate({placed.x} {placed.y}) rotate({placed.turn}) scale({across} {placed.scale})"
        return f'<use href="#d{number}" transform="{transform}"/>'


def _shape(shape: Shape) -> str:
    line = f' stroke="{shape.line}" stroke-width="{shape.width}"' if shape.line else ""
    return f'<path d="{shape.path}" fill="{shape.fill or "none"}"{line}/>'


def _label(label: Label) -> str:
    size = fitted_size(label)
    place = f'x="{label.x}" y="{size * CAPITAL_HEIGHT / 2 - label.y}" transform="scale(1 -1)"'
    return f'<text {place} font-size="{size}" fill="{label.colour}">{escape(translate(label.text))}</text>'
