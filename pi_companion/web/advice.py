""" "Help me!" on the page."""

import asyncio

from aiohttp import web
from msgspec import Struct

from pi_companion.players.advice import Advice, advise
from pi_companion.session import computer_seats
from pi_companion.session.snapshot import Snapshot
from pi_companion.show.catalogue import Catalogue
from pi_companion.web import views
from pi_companion.web.site import SITE, Json

routes = web.RouteTableDef()


class AdviceView(Struct):
    """It has no reasons unless a person has something to choose, and no line without a map."""

    mark: str
    line: str | None
    move: views.Said | None
    reasons: list[views.Said]


@routes.get("/api/table/advice")
async def help_me(request: web.Request) -> Json[AdviceView]:
    return Json(await asyncio.to_thread(_advice, request.app[SITE].session.snapshot))


def _advice(snapshot: Snapshot) -> AdviceView:
    game, catalogue = snapshot.game, Catalogue.of(snapshot.game)
    advice = advise(game.referee) if game and computer_seats.person_may_want_help(game) else Advice()
    move = views.said(catalogue, advice.label) if advice.label else None
    reasons = [views.said(catalogue, reason) for reason in advice.reasons]
    return AdviceView(snapshot.mark, str(advice.move) if advice.move else None, move, reasons)
