"""Pictures for the page, as SVG: each thing's colour figure, the screen's other icons, and our own boards."""

import asyncio
import re
from functools import cache

from aiohttp import web
from PIL.Image import Image

from pi_companion import languages
from pi_companion.boards.board import Board
from pi_companion.games.registry import GAMES
from pi_companion.printing.board_drawing import our_boards, our_name_for
from pi_companion.printing.figures import SVG, Markup, read_figure
from pi_companion.printing.svg import board_svg
from pi_companion.show.gallery import gallery_of
from pi_companion.web.large import one_at_a_time

#: Behind each figure, whose dark outlines would be lost on a dark page.
_BACKING = "#fffdf6"

routes = web.RouteTableDef()


def board_address(board: Board) -> str | None:
    """Where its picture is in the current language, if it is one of our own."""
    name = our_name_for(board)
    return name and f"/api/pictures/{languages.current.get()}/{name}.svg"


@routes.get("/api/pictures/{name}.svg")
async def send_picture(request: web.Request) -> web.Response:
    game, _, name = request.match_info["name"].partition(".")
    gallery = gallery_of(game if game in GAMES else "")
    file = gallery.figures.get(name or game)
    width, height, element = _backed(read_figure(file)) if file else _icon(gallery.picture(name or game))
    symbol = f'<symbol id="art" viewBox="0 0 {width:g} {height:g}">{element}</symbol>'
    return _svg_response(f'<svg xmlns="{SVG}">{symbol}</svg>')


@routes.get("/api/pictures/{language}/{board}.svg")
@one_at_a_time("board pictures")
async def send_board(request: web.Request) -> web.Response:
    language, name = request.match_info["language"], request.match_info["board"]
    if language not in languages.available() or name not in our_boards():
        raise web.HTTPNotFound
    return _svg_response(await asyncio.to_thread(_board_picture, name, language))


@cache
def _board_picture(name: str, language: str) -> str:
    with languages.speaking(language):
        return board_svg(our_boards()[name])


def _backed(figure: Markup) -> Markup:
    across, down = figure.width / 2, figure.height / 2
    backing = f'<ellipse cx="{across}" cy="{down}" rx="{across}" ry="{down}" fill="{_BACKING}"/>'
    return figure._replace(element=backing + figure.element)


def _icon(picture: Image) -> Markup:
    """It takes the colour of the text around it."""
    rows = [picture.crop((0, y, picture.width, y + 1)).convert("L").tobytes() for y in range(picture.height)]
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\xff+", row)
    )
    return Markup(picture.width, picture.height, f'<path d="{path}"/>')


def _svg_response(svg: str) -> web.Response:
    return web.Response(
        text=svg, content_type="image/svg+xml", headers={"Cache-Control": "private, max-age=3600"}
    )
