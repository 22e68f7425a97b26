"""The screen's own pictures, as SVG that takes the page's colours."""

import re

from aiohttp import web

from pi_companion.games.game import AnyGame
from pi_companion.games.registry import GAMES
from pi_companion.show.gallery import gallery_of

routes = web.RouteTableDef()


def picture_name(game: AnyGame | None, name: str) -> str:
    """A game's own pictures go by "GAME.NAME". A game's name alone is the picture that stands for it."""
    return f"{game.name}.{name}" if game and name in gallery_of(game.name).own_pictures else name


@routes.get("/api/pictures/{name}.svg")
async def picture(request: web.Request) -> web.Response:
    game, _, name = request.match_info["name"].partition(".")
    image = gallery_of(game if game in GAMES else "").picture(name or game).convert("L")
    rows = [image.crop((0, y, image.width, y + 1)).tobytes() for y in range(image.height)]
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\xff+", row)
    )
    symbol = f'<symbol id="art" viewBox="0 0 {len(rows[0])} {len(rows)}"><path d="{path}"/></symbol>'
    return web.Response(
        text=f'<svg xmlns="http://www.w3.org/2000/svg">{symbol}</svg>',
        content_type="image/svg+xml",
        headers={"Cache-Control": "private, max-age=3600"},
    )
