"""The saves that were set aside by a restore or by damage: listing them, and clearing them away."""

import shutil
from datetime import date
from pathlib import Path

from aiohttp import web
from msgspec import Struct

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.storage import folder
from pi_companion.web.site import SITE, Done, Json

ROUTE = "/api/set-aside/{number:[0-9]{1,9}}"

routes = web.RouteTableDef()


class CopyView(Struct):
    number: int
    day: str
    bytes: int
    damaged: bool


def named_in(request: web.Request) -> Path:
    if aside := folder.set_aside_folders(request.app[SITE].data_dir).get(int(request.match_info["number"])):
        return aside
    raise UserError(N_("That copy has been deleted. Reload the page to see which are left."))


def _described(number: int, aside: Path) -> CopyView:
    files = list(aside.iterdir())
    day = date.fromtimestamp(min(path.stat().st_ctime for path in (aside, *files)))
    return CopyView(number, day.isoformat(), folder.size_of(files), (aside / folder.DAMAGE_NOTE).exists())


@routes.get("/api/set-aside")
async def list_copies(request: web.Request) -> Json[list[CopyView]]:
    """The newest first."""
    folders = folder.set_aside_folders(request.app[SITE].data_dir)
    return Json([_described(*each) for each in reversed(folders.items())])


@routes.delete(ROUTE)
async def delete(request: web.Request) -> Json[Done]:
    aside = named_in(request)
    await request.app[SITE].in_turn(lambda: shutil.rmtree(aside))
    return Json(Done())
