"""A release or a backup from the phone, which the box then asks about; and the bug report."""

import asyncio
from collections.abc import Callable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.typedefs import Handler

from pi_companion import __version__
from pi_companion.errors import UserError
from pi_companion.install import release_file
from pi_companion.languages import N_
from pi_companion.storage.backup import restore
from pi_companion.storage.database import Damaged
from pi_companion.upkeep.jobs import Kind, Upkeep
from pi_companion.web.request_body import chunks_of
from pi_companion.web.site import SITE, Conflict, download, json_response

BACKUP_LIMIT = 100 * 1024 * 1024
#: An upload that stalls must not keep the next one out.
_SILENCE_SECONDS = 30

_UPKEEP = web.AppKey("upkeep", Upkeep)
_REPORT: web.AppKey[Callable[[], bytes]] = web.AppKey("report")
_RECEIVING = web.AppKey("receiving", asyncio.Lock)

routes = web.RouteTableDef()


def mount(app: web.Application, upkeep: Upkeep, report: Callable[[], bytes]) -> None:
    """`report` gives the zip, and may be slow."""
    app[_UPKEEP], app[_REPORT], app[_RECEIVING] = upkeep, report, asyncio.Lock()
    app.middlewares.append(_no_changes_while_working)
    app.add_routes(routes)


@web.middleware
async def _no_changes_while_working(request: web.Request, handler: Handler) -> web.StreamResponse:
    job = request.app[_UPKEEP].job
    if job and job.state == "working" and request.method not in ("GET", "HEAD"):
        raise Conflict(N_("The box is busy with an update or a restore. Try again when it has finished."))
    return await handler(request)


@routes.get("/api/upkeep")
async def status(request: web.Request) -> web.Response:
    return _status_of(request.app[_UPKEEP])


def _status_of(upkeep: Upkeep) -> web.Response:
    job = upkeep.job and upkeep.job._asdict()
    limits = {"update": release_file.LIMIT, "restore": BACKUP_LIMIT}
    return json_response(
        {"version": __version__, "can_update": upkeep.can_update, "limits": limits, "job": job}
    )


@routes.post("/api/upkeep/update")
async def offer_update(request: web.Request) -> web.Response:
    if not request.app[_UPKEEP].can_update:
        raise Conflict(N_("Only a box that is installed on a Pi can update itself."))
    return await _offer(request, "update", release_file.LIMIT, lambda file: release_file.check(file).version)


@routes.post("/api/upkeep/restore")
async def offer_restore(request: web.Request) -> web.Response:
    if request.app[SITE].session.snapshot.problems.get("disk"):
        raise Conflict(N_("The box cannot save just now, so it cannot restore. See Check-up, under Box."))
    return await _offer(request, "restore", BACKUP_LIMIT, _check_backup)


@routes.get("/api/report")
async def report(request: web.Request) -> web.Response:
    packed = await request.app[SITE].in_turn(request.app[_REPORT])
    return download(f"pi-companion-report-{date.today().isoformat()}.zip", packed, "application/zip")


async def _offer(request: web.Request, kind: Kind, limit: int, check: Callable[[Path], str]) -> web.Response:
    """`check` refuses a bad file, and gives a release's version."""
    upkeep, receiving = request.app[_UPKEEP], request.app[_RECEIVING]
    if upkeep.busy or receiving.locked():
        raise Conflict(N_("The box has another file waiting. Answer its question, or wait a minute."))
    async with receiving:
        try:
            await _receive(request, upkeep.upload, limit)
            version = await request.app[SITE].in_turn(lambda: check(upkeep.upload))
        except BaseException:
            upkeep.upload.unlink(missing_ok=True)
            raise
        upkeep.ask(kind, version)
    return _status_of(upkeep)


async def _receive(request: web.Request, to: Path, limit: int) -> None:
    """Straight to the card, since the file may be larger than the box's spare memory."""
    chunks = chunks_of(request, limit)
    with to.open("wb") as file:
        try:
            while chunk := await asyncio.wait_for(anext(chunks, b""), _SILENCE_SECONDS):
                file.write(chunk)
        except TimeoutError:
            raise UserError(N_("The file stopped arriving. Move nearer to the box, and try again.")) from None


def _check_backup(file: Path) -> str:
    """By restoring it somewhere else."""
    with TemporaryDirectory(dir=file.parent) as scratch:
        try:
            restore(Path(scratch), file)
        except Damaged as error:
            raise UserError(
                N_(
                    "That is not a sound backup ({detail}), so nothing was changed. Try another file.",
                    detail=error.detail,
                )
            ) from None
    return ""
