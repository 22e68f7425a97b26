"""Downloading a game's print kit."""

import subprocess
import sys
import tempfile
from pathlib import Path

from aiohttp import web

from pi_companion import languages
from pi_companion.errors import UserError
from pi_companion.games.registry import GAMES
from pi_companion.languages import N_
from pi_companion.web.site import SITE, download, json_response

_PRINTABLE = [name for name, game in GAMES.items() if game.print_art]
_PACKAGE_FOLDER = Path(__file__).parents[2]
_PATIENCE_SECONDS = 120

routes = web.RouteTableDef()


@routes.get("/api/print")
async def list_kits(request: web.Request) -> web.Response:
    return json_response([{"name": name, "title": GAMES[name].words.title} for name in _PRINTABLE])


@routes.get(f"/api/print/{{game:{'|'.join(_PRINTABLE)}}}/{{paper:a4|letter}}")
async def send_kit(request: web.Request) -> web.Response:
    game, paper = request.match_info["game"], request.match_info["paper"]
    kit = await request.app[SITE].in_turn(lambda: _kit(game, paper))
    return download(f"{game}-kit.pdf", kit, "application/pdf")


def _kit(game: str, paper: str) -> bytes:
    """In a process of its own, so that drawing neither slows the game nor stays in the box's memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kit.pdf")
        command = [
            sys.executable,
            "-m",
            "pi_companion",
            "print",
            "kit",
            game,
            "--language",
            languages.current.get(),
            "--paper",
            paper,
            "-o",
            str(path),
        ]
        try:
            subprocess.run(
                command, cwd=_PACKAGE_FOLDER, capture_output=True, check=True, timeout=_PATIENCE_SECONDS
            )
        except subprocess.SubprocessError:
            raise UserError(N_("The box could not make the PDF. Try again in a moment.")) from None
        return path.read_bytes()
