"""A board as it is printed, as SVG for the page."""

from html import escape

from pi_companion.boards.board import Board
from pi_companion.games.drawing import Drawing, Figure, Label, Linework, Placed
from pi_companion.languages import translate
from pi_companion.printing.board_drawing import draw_board, layout_of
from pi_companion.printing.figures import SVG, read_figure
from pi_companion.printing.lettering import CAPITAL_HEIGHT, fitted_size, text_width


def page_bounds(board: Board) -> tuple[float, float, float, float]:
    """The left, bottom, width and height of the printed page, in the board's own units."""
    layout = layout_of(board)
    left, right = min(board.spaces.values(), key=lambda s: s.x), max(board.spaces.values(), key=lambda s: s.x)
    scale = (right.x - left.x) / (layout.centres[right.name][0] - layout.centres[left.name][0])
    x, y = layout.centres[left.name]
    return left.x - x * scale, left.y - y * scale, layout.width * scale, layout.height * scale


def board_svg(board: Board) -> str:
    """In the current language."""
    layout, writer = layout_of(board), _Writer()
    body = writer.drawing(draw_board(board, layout))
    style = 'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="bold"'
    return (
        f'<svg xmlns="{SVG}" viewBox="0 {-layout.height} {layout.width} {layout.height}"'
        f' font-family="Helvetica, Arial, sans-serif" {style}>\n'
        f'<defs>\n{writer.definitions()}</defs>\n<g transform="scale(1 -1)">{body}</g>\n</svg>\n'
    )


class _Writer:
    """A drawing that is placed many times, such as a flower, is written once."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def definitions(self) -> str:
        return "".join(f'<g id="d{number}">{markup}</g>\n' for markup, number in self._ids.items())

    def drawing(self, drawing: Drawing) -> str:
        return "".join(map(self._part, drawing))

    def _part(self, part: Figure | Linework | Label | Placed) -> str:
        match part:
            case Figure(file, stretched):
                width, height, element = read_figure(file)
                across, down = stretched or (width, height)
                fit = f"scale({across / width} {-down / height}) translate({-width / 2} {-height / 2})"
                return self._use(element, fit)
            case Linework(path, fill, line, width):
                paint = f'fill="{fill or "none"}" stroke="{line or "none"}" stroke-width="{width}"'
                return f'<path d="{path}" {paint}/>'
            case Label():
                return _label(part)
            case Placed(drawing, x, y, scale, turn, mirrored):
                place = f"translate({x} {y}) rotate({turn}) scale({-scale if mirrored else scale} {scale})"
                return self._use(self.drawing(drawing), place)

    def _use(self, markup: str, transform: str) -> str:
        number = self._ids.setdefault(markup, len(self._ids))
        return f'<use href="#d{number}" transform="{transform}"/>'


def _label(label: Label) -> str:
    size = fitted_size(label)
    place = f'x="{label.x}" y="{size * CAPITAL_HEIGHT / 2 - label.y}" transform="scale(1 -1)"'
    # The phone's font may be wider than the printer's.
    place += f' textLength="{text_width(label.text, size)}" lengthAdjust="spacingAndGlyphs"'
    return f'<text {place} font-size="{size}" fill="{label.colour}">{escape(translate(label.text))}</text>'
