"""A game's board, in its printed colours or on the photo that it was traced from."""

from contextlib import suppress
from urllib.parse import quote

from aiohttp import web
from msgspec import Struct

from pi_companion import languages
from pi_companion.boards import files
from pi_companion.boards.board import Board, Space
from pi_companion.errors import UserError
from pi_companion.games.game import AnyGame
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.games.way_words import SIGNPOST_NOUNS
from pi_companion.printing.svg import page_bounds
from pi_companion.show.gallery import gallery_of
from pi_companion.storage.journal import Journal
from pi_companion.web.large import one_at_a_time
from pi_companion.web.pictures import board_address, picture_name
from pi_companion.web.site import SITE, Json
from pi_companion.web.tracer.sharing import photo_size

routes = web.RouteTableDef()


class Backdrop(Struct):
    """A picture of a board, and where it lies in the board's units."""

    url: str
    x: float
    y: float
    width: float
    height: float


class SpaceView(Struct):
    name: str
    x: float
    y: float
    seats: tuple[str, ...]
    #: Its number, or the one that it sends a piece to.
    figure: int | None
    #: Its signpost or its landmark.
    label: str
    colour: str | None
    picture: str | None


class BoardView(Struct, rename="camel"):
    name: str
    names_printed: bool
    colours: dict[str, str]
    spaces: list[SpaceView]
    lines: list[tuple[str, str]]
    photo: Backdrop | None
    #: Only our own boards have it.
    art: Backdrop | None


def _space(game: AnyGame, space: Space) -> SpaceView:
    """In the tracer's colour for its kind, and with a picture if the small map gives it one."""
    brushes = game.boards.tracing.brushes if game.boards else ()
    colour = next((brush.colour for brush in brushes if brush.kind == space.kind and not brush.seats), None)
    shown = space.holds or space.kind
    pictured = {shown, f"tiny-{shown}"} <= gallery_of(game.name).own_pictures.keys() and not space.seats
    picture = picture_name(game, shown) if pictured and game.words.guide.place_name(space) else None
    landmark = languages.marked_among(game.boards.tracing.landmarks if game.boards else (), space.landmark)
    label = SIGNPOST_NOUNS.get(f"signpost.{space.signpost}", landmark)
    figure = space.sends if space.number is None else space.number
    return SpaceView(space.name, space.x, space.y, space.seats, figure, label, colour, picture)


def _saved_as(journal: Journal, board: Board) -> str:
    """The saved board whose photo fits: this very one, or one with its title and most of its places."""
    places = {(space.x, space.y) for space in board.spaces.values()}
    for saved in sorted(journal.boards.all(), key=lambda saved: saved.text != board.text):
        if (saved.game, saved.title) == (board.game, board.name):
            with suppress(UserError):
                edited = files.board_from_text(saved.text, saved.name, BOARD_RULES)
                if 2 * sum((space.x, space.y) in places for space in edited.spaces.values()) > len(places):
                    return saved.name
    return ""


def _photo(journal: Journal, board: Board) -> Backdrop | None:
    name = _saved_as(journal, board)
    size = photo_size(journal.boards.photo(name))
    return Backdrop(f"/api/photos/{quote(name, safe='')}", 0, 0, *size) if size else None


def _art(board: Board) -> Backdrop | None:
    address = board_address(board)
    return Backdrop(address, *page_bounds(board)) if address else None


async def answer_with_map(request: web.Request, board: Board | None) -> Json[BoardView | None]:
    """Null without one, since the game may have changed while the page was asking."""
    if board is None:
        return Json(None)
    photo = await request.app[SITE].stored(lambda journal: _photo(journal, board))
    game, name = GAMES[board.game], files.shown_title(board.name)
    assert game.boards is not None
    colours = {"ground": game.boards.tracing.ground, "lines": game.boards.tracing.line}
    spaces = [_space(game, space) for space in board.spaces.values()]
    return Json(BoardView(name, board.names_printed, colours, spaces, board.lines(), photo, _art(board)))


@routes.get("/api/photos/{name}")
@one_at_a_time("photos")
async def send_photo(request: web.Request) -> web.Response:
    photo = await request.app[SITE].stored(lambda journal: journal.boards.photo(request.match_info["name"]))
    if photo is None:
        raise web.HTTPNotFound
    return web.Response(body=photo, content_type="image/jpeg")
