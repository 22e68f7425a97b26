"""The box itself: its settings, a check-up and a backup."""

import tempfile
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from aiohttp import web

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.session.commands import ChangePreferences
from pi_companion.web.language import check_language
from pi_companion.web.request_body import field, read_json
from pi_companion.web.setup import game_in, house_rules_in
from pi_companion.web.site import SITE, attachment, json_response

SETTINGS: dict[str, type[Any]] = {"volume": int, "quiet": bool, "own_die": bool, "language": str}
_CHUNK_BYTES = 64 * 1024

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
async def backup(request: web.Request) -> web.StreamResponse:
    """Sent in pieces, because with its boards' photos it may be larger than the box's spare memory."""
    from pi_companion.storage.backup import write_backup

    site = request.app[SITE]
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, f"pi-companion-{date.today().isoformat()}.sqlite3")
        if (await site.in_turn(lambda: write_backup(site.data_dir, copy))).lost:
            site.on_damage()  # The box then says what the backup lacks.
        response = web.StreamResponse(headers=attachment(copy.name))
        response.content_type, response.content_length = "application/vnd.sqlite3", copy.stat().st_size
        await response.prepare(request)
        with copy.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                await response.write(chunk)
    return response
