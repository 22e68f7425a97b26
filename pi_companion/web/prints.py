"""Downloading a game's print kit."""

import asyncio
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

from aiohttp import web
from msgspec import Struct

from pi_companion import languages
from pi_companion.errors import UserError
from pi_companion.games.registry import GAMES
from pi_companion.languages import N_
from pi_companion.web.large import one_at_a_time
from pi_companion.web.site import Json, download

_PRINTABLE = [name for name, game in GAMES.items() if game.print_art]
_PACKAGE_FOLDER = Path(__file__).parents[2]
_PATIENCE_SECONDS = 120

routes = web.RouteTableDef()


class PrintableGame(Struct):
    name: str
    title: str


@routes.get("/api/print")
async def list_kits(request: web.Request) -> Json[list[PrintableGame]]:
    return Json([PrintableGame(name, GAMES[name].words.title) for name in _PRINTABLE])


@routes.get(f"/api/print/{{game:{'|'.join(_PRINTABLE)}}}/{{paper:a4|letter}}")
@one_at_a_time("prints")
async def send_kit(request: web.Request) -> web.Response:
    game, paper = request.match_info["game"], request.match_info["paper"]
    with tempfile.TemporaryDirectory() as folder:
        options = ("--language", languages.current.get(), "--paper", paper, "-o", f"{folder}/kit.pdf")
        if not await _succeeds("print", "kit", game, *options):
            raise UserError(N_("The box could not make the PDF. Try again in a moment."))
        return download(f"{game}-kit.pdf", Path(folder, "kit.pdf").read_bytes(), "application/pdf")


async def _succeeds(*command: str) -> bool:
    """In a process of its own, so that drawing neither slows the game nor stays in the box's memory.

    The process is ended if the phone goes away.
    """
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "pi_companion", *command, cwd=_PACKAGE_FOLDER, stdout=DEVNULL, stderr=DEVNULL
    )
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _PATIENCE_SECONDS)
        return process.returncode == 0
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
