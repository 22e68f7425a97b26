"""The box itself: its settings, a check-up and a backup."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from aiohttp import web

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.session.commands import ChangePreferences
from pi_companion.storage.backup import write_backup
from pi_companion.storage.connections import folder_in_memory
from pi_companion.storage.database import NotSaved
from pi_companion.storage.rebuild import Findings
from pi_companion.web.language import check_language
from pi_companion.web.large import one_at_a_time, send_file
from pi_companion.web.request_body import field, read_json
from pi_companion.web.setup import game_in, house_rules_in
from pi_companion.web.site import SITE, attachment, json_response

SETTINGS: dict[str, type[Any]] = {"volume": int, "quiet": bool, "own_die": bool, "language": str}

routes = web.RouteTableDef()


@routes.post("/api/settings")
async def prefer(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await read_json(request)
    if asked.keys() - SETTINGS.keys():
        raise UserError(
            N_("There is no such setting. Choose from: {settings}.", settings=", ".join(SETTINGS))
        )
    changes = {key: field(asked, key, SETTINGS[key]) for key in asked}
    if not 0 <= changes.get("volume", 0) <= 100:
        raise UserError(N_("The volume goes from 0 to 100."))
    if "language" in changes:
        check_language(changes["language"])
        if site.session.snapshot.forced_language:
            raise UserError(N_("The box's language is set in its config file."))
    return await site.act(ChangePreferences(lambda known: replace(known, **changes)))


@routes.post("/api/settings/house")
async def prefer_house_rules(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await read_json(request)
    game = game_in(asked)
    rules = house_rules_in(asked, game)
    return await site.act(ChangePreferences(lambda known: known.with_house_rules(game.name, rules)))


@routes.get("/api/checkup")
async def checkup(request: web.Request) -> web.Response:
    site = request.app[SITE]
    return json_response(await site.in_turn(site.examine))


@routes.get("/api/backup")
@one_at_a_time("backups")
async def backup(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]

    def made_in(scratch: TemporaryDirectory[str]) -> IO[bytes]:
        """The file has no name by the time that it is sent, so nothing is left of it however that ends."""
        with scratch as folder:
            if write_backup(site.data_dir, copy := Path(folder, "backup")) != Findings():
                site.on_damage()  # The box then mends it, and says what it lost.
            return copy.open("rb")

    def made() -> IO[bytes]:
        """With its boards' photos it may be large, so it is in memory only if the card has no room."""
        with suppress(NotSaved, OSError):
            return made_in(TemporaryDirectory())
        return made_in(folder_in_memory())

    response = web.StreamResponse(headers=attachment(f"pi-companion-{date.today().isoformat()}.sqlite3"))
    response.content_type = "application/vnd.sqlite3"
    with await site.in_turn(made) as file:
        return await send_file(request, response, file)
