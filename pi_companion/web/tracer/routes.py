"""The tracer's page, and its API under /api/boards."""

import base64
from typing import Any

import msgspec
from aiohttp import web

from pi_companion.boards.files import MAX_BYTES
from pi_companion.boards.outline import outline_of
from pi_companion.errors import UserError
from pi_companion.games.game import AnyGame
from pi_companion.games.registry import GAMES
from pi_companion.games.signposts import takes_signposts
from pi_companion.games.way_words import SIGNPOST_NOUNS
from pi_companion.languages import N_, joined, translate
from pi_companion.session.commands import RemoveBoard
from pi_companion.storage.journal import Journal
from pi_companion.web.large import one_at_a_time
from pi_companion.web.request_body import RELOAD, TooLarge, parse_json, read_bytes, read_json
from pi_companion.web.site import SITE, download, json_response, page
from pi_companion.web.tracer.checker import Checker
from pi_companion.web.tracer.sharing import MAX_WITH_PHOTO_BYTES, pack, with_photo_size
from pi_companion.web.tracer.shelf import free_title, shelve, version
from pi_companion.web.tracer.verdicts import (
    CheckedBoard,
    imported_board,
    signpost_advice,
    stored_board,
    traced_board,
    verdict,
)

_GONE = N_("That board is no longer on the box. Reload the page to see which are.")
_CHECKER = web.AppKey("checker", Checker)
_routes = web.RouteTableDef()


class _Tracing(msgspec.Struct):
    #: Left as text until its size is known, since as Python's lists it could take fifty times as much.
    board: msgspec.Raw
    replaces: str
    photo: str | None = None


def mount(app: web.Application) -> None:
    checker = app[_CHECKER] = Checker()

    async def close(_: web.Application) -> None:
        checker.close()

    app.on_cleanup.append(close)
    app.add_routes(_routes)


@_routes.get("/boards")
async def tracer_page(request: web.Request) -> web.Response:
    return page("tracer/index.html")


@_routes.get("/api/boards")
async def list_boards(request: web.Request) -> web.Response:
    def listing(journal: Journal) -> dict[str, Any]:
        return {
            "games": {name: _offer(journal, game) for name, game in GAMES.items() if game.boards},
            "boards": [
                {key: getattr(board, key) for key in ("name", "game", "title")}
                | {"hasPhoto": bool(journal.boards.photo(board.name))}
                for board in journal.boards.all()
            ],
        }

    return json_response(await request.app[SITE].stored(listing))


def _offer(journal: Journal, game: AnyGame) -> dict[str, Any]:
    assert game.boards is not None
    tracing, sections = game.boards.tracing, game.rules.spinner
    return tracing._asdict() | {
        "title": game.words.title,
        "suggested": free_title(journal, translate(N_("{game} at home", game=game.words.title))),
        "brushes": [brush._asdict() for brush in tracing.brushes],
        # A board keeps these in English, so that the box can say them in any language.
        "landmarks": ["".join(landmark) for landmark in tracing.landmarks],
        "placeNames": {"".join(landmark): landmark for landmark in tracing.landmarks} | SIGNPOST_NOUNS,
        "takesSignposts": takes_signposts(game),
        "faces": {shows: game.words.nouns.get(shows, shows) for shows, _ in sections},
    }


@_routes.post("/api/boards/check")
@one_at_a_time("boards")
async def check_board(request: web.Request) -> web.Response:
    outline = await read_json(request, MAX_BYTES)
    return json_response(await request.app[_CHECKER].run(verdict, outline))


@_routes.post("/api/boards/signposts")
@one_at_a_time("boards")
async def advise_signposts(request: web.Request) -> web.Response:
    outline = await read_json(request, MAX_BYTES)
    return json_response(await request.app[_CHECKER].run(signpost_advice, outline))


@_routes.post("/api/boards/save")
@one_at_a_time("boards")
async def save_board(request: web.Request) -> web.Response:
    try:
        asked = msgspec.json.decode(await read_bytes(request, MAX_WITH_PHOTO_BYTES), type=_Tracing)
    except (ValueError, RecursionError):
        raise UserError(joined(N_('The request has no usable "{key}".', key="board"), RELOAD)) from None
    if len(asked.board) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    photo = _jpeg(asked.photo) if asked.photo is not None else None
    checked = await request.app[_CHECKER].run(traced_board, parse_json(bytes(asked.board)))
    return await _keep(request, checked._replace(photo=photo), asked.replaces)


async def _keep(request: web.Request, checked: CheckedBoard, replaces: str) -> web.Response:
    """Saves a board, unless it raises `questions` that the request does not say were answered."""
    board, questions, photo = checked
    if questions and request.query.get("answered") != "true":
        return json_response({"questions": questions})
    site = request.app[SITE]
    answer, command = await site.stored(lambda kept: shelve(kept, board, photo, replaces))
    if command:
        await site.send(command)
    return json_response(answer)


def _jpeg(encoded: str) -> bytes:
    try:
        photo = base64.b64decode(encoded, validate=True)
    except ValueError:
        photo = b""
    if not photo.startswith(b"\xff\xd8\xff"):
        raise UserError(N_("The photo did not arrive as a JPEG. Choose it again, and save once more."))
    return photo


@_routes.post("/api/boards/import")
@one_at_a_time("boards")
async def import_board(request: web.Request) -> web.Response:
    source, title, replaces = (request.query.get(key, "") for key in ("file", "title", "replaces"))
    content = await read_bytes(request, MAX_WITH_PHOTO_BYTES)
    checked = await request.app[_CHECKER].run(imported_board, content, source[:100] or N_("The file"), title)
    return await _keep(request, checked, replaces)


async def _saved(request: web.Request) -> tuple[str, str, bytes | None]:
    """The name, the text and the photo of the board in the address."""
    name = request.match_info["name"]
    text, photo = await request.app[SITE].stored(
        lambda journal: (journal.boards.text(name), journal.boards.photo(name))
    )
    if text is None:
        raise UserError(_GONE)
    return name, text, photo


@_routes.get("/api/boards/saved/{name}")
@one_at_a_time("boards")
async def open_board(request: web.Request) -> web.Response:
    name, text, photo = await _saved(request)
    board = outline_of(await request.app[_CHECKER].run(stored_board, text, name))
    encoded = photo and base64.b64encode(photo).decode()
    return json_response({"board": board, "version": version(text), "photo": encoded or None})


@_routes.get("/api/boards/saved/{name}/file")
@one_at_a_time("boards")
async def export_board(request: web.Request) -> web.Response:
    name, text, photo = await _saved(request)
    return download(f"{name}.toml", with_photo_size(text, photo).encode(), "application/toml")


@_routes.get("/api/boards/saved/{name}/zip")
@one_at_a_time("boards")
async def export_board_with_photo(request: web.Request) -> web.Response:
    name, text, photo = await _saved(request)
    if not photo:
        raise UserError(N_("That board has no photo. Export its file alone."))
    return download(f"{name}.zip", pack(name, with_photo_size(text, photo), photo), "application/zip")


@_routes.delete("/api/boards/saved/{name}")
async def remove_board(request: web.Request) -> web.Response:
    return await request.app[SITE].act(RemoveBoard(request.match_info["name"]))
