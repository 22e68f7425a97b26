"""The saves that were set aside by a restore or by damage: listing them, and clearing them away."""

import shutil
from datetime import date
from pathlib import Path

from aiohttp import web

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.storage import folder
from pi_companion.web.site import SITE, json_response

ROUTE = "/api/set-aside/{number:[0-9]{1,9}}"

routes = web.RouteTableDef()


def named_in(request: web.Request) -> Path:
    if aside := folder.set_aside_folders(request.app[SITE].data_dir).get(int(request.match_info["number"])):
        return aside
    raise UserError(N_("That copy has been deleted. Reload the page to see which are left."))


def _described(number: int, aside: Path) -> dict[str, object]:
    return {
        "number": number,
        "day": date.fromtimestamp(
            min(path.stat().st_ctime for path in (aside, *aside.iterdir()))
        ).isoformat(),
        "bytes": folder.size_of(list(aside.iterdir())),
        "damaged": (aside / folder.DAMAGE_NOTE).exists(),
    }


@routes.get("/api/set-aside")
async def list_copies(request: web.Request) -> web.Response:
    """The newest first."""
    folders = folder.set_aside_folders(request.app[SITE].data_dir)
    return json_response([_described(*each) for each in reversed(folders.items())])


@routes.delete(ROUTE)
async def delete(request: web.Request) -> web.Response:
    aside = named_in(request)
    await request.app[SITE].in_turn(lambda: shutil.rmtree(aside))
    return json_response({})
