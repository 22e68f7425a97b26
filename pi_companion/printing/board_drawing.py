"""A board as one drawing, with its scenery and names."""

from functools import cache, lru_cache

from pi_companion.boards.board import Board
from pi_companion.boards.files import load_board, shipped
from pi_companion.games.drawing import INK, RADIUS, WHITE, Drawing, Label, Placed
from pi_companion.games.linework import box, stroke
from pi_companion.games.print_art import FOOT, Look
from pi_companion.games.registry import BOARD_RULES, GAMES, shown_title
from pi_companion.languages import N_, joined, marked_among
from pi_companion.printing.layout import PaperLayout, lay_out
from pi_companion.printing.lettering import text_width
from pi_companion.printing.scenery import scatter

#: The height of a name tag's letters, in millimetres.
_TAG = 5.5


@lru_cache(maxsize=1)
def layout_of(board: Board) -> PaperLayout:
    return lay_out(board, GAMES[board.game].on_paper.board)


@cache
def our_boards() -> dict[str, Board]:
    return {name: load_board(path, BOARD_RULES) for name, path in shipped().items()}


def our_name_for(board: Board) -> str | None:
    """If it has the spaces and lines of one of our own."""
    return next((name for name, ours in our_boards().items() if ours.shape_key == board.shape_key), None)


def draw_board(board: Board, layout: PaperLayout) -> Drawing:
    design = GAMES[board.game].on_paper.board
    width, height, centres, radii, shrunk = layout
    looks = {name: design.look(space) for name, space in board.spaces.items()}
    paths = " ".join("M {} {} L {} {}".format(*centres[a], *centres[b]) for a, b in board.lines())
    return (
        box(width / 2, height / 2, width, height, 0, design.ground, None),
        *design.landmarks(width, height),
        *scatter(board, design, layout),
        *(
            Placed([look.under], *centres[name], radii[name] / RADIUS)
            for name, look in looks.items()
            if look.under
        ),
        *(stroke(paths, colour, thickness * shrunk) for colour, thickness in design.path),
        *(Placed(look.picture, *centres[name], radii[name] / RADIUS) for name, look in looks.items()),
        *design.links(board, centres),
        *(
            Placed(_name(marked_among(design.names, name), look), *centres[name], radii[name] / look.radius)
            for name, look in looks.items()
        ),
        Placed(_plate(board, width), width / 2, FOOT / 2 + 1),
    )


def _name(name: str, look: Look) -> Drawing:
    if look.tag is None:
        return (Label(name, 0, 0, 0.72 * look.radius, room=1.5 * look.radius),)
    room = min(text_width(name, _TAG), 2 * look.radius)
    x, y = (part * look.radius / RADIUS for part in look.tag)
    return (box(x, y, room + 5, _TAG + 2.5, 3, WHITE)._replace(width=0.6), Label(name, x, y, _TAG, room=room))


def _plate(board: Board, page_width: float) -> Drawing:
    game = GAMES[board.game]
    ours = our_name_for(board)
    whose = N_("Pi Companion's own design.") if ours else N_("Drawn by Pi Companion from a board file.")
    disclaimer = N_("It is unofficial, and not the published board.")
    notice = (
        whose if game.needs_board else joined(N_("For {game}.", game=game.words.title), whose, disclaimer)
    )
    width = min(230, page_width - 250)
    return (
        box(0, 0, width, FOOT - 7, 8, INK, None),
        Label(shown_title(board.name), 0, 4, 13, WHITE, width - 12),
        Label(notice, 0, -7, 4, WHITE, width - 12),
    )
