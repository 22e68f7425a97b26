"""Reads what a request sends, within limits, and refuses what is not of the expected shape."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from typing import Any, TypeVar

from aiohttp import web

from pi_companion.errors import UserError
from pi_companion.languages import N_, joined
from pi_companion.web import large

MAX_JSON_BYTES = 16 * 1024
_MEBIBYTE = 1024 * 1024
_Value = TypeVar("_Value")
RELOAD = N_("Reload the page, and try again.")


class TooLarge(UserError):
    def __init__(self, limit: int) -> None:
        size = f"{limit / _MEBIBYTE:g} MB" if limit >= _MEBIBYTE else f"{limit // 1024} kB"
        super().__init__(
            N_("That is larger than the box takes, which is {size}. Send a smaller one.", size=size)
        )


async def chunks_of(request: web.Request, limit: int) -> AsyncIterator[bytes]:
    """Refuses a body that says it is too large before reading any of it."""
    if (request.content_length or 0) > limit:
        raise TooLarge(limit)
    size = 0
    while chunk := await _next_chunk(request):
        size += len(chunk)
        if size > limit:
            raise TooLarge(limit)
        yield chunk


async def _next_chunk(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(large.STALLED_SECONDS):
            return await request.content.readany()
    except TimeoutError:
        raise UserError(N_("The file stopped arriving. Move nearer to the box, and try again.")) from None


async def read_bytes(request: web.Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in chunks_of(request, limit)])


async def read_json(request: web.Request, limit: int = MAX_JSON_BYTES) -> dict[str, Any]:
    return parse_json(await read_bytes(request, limit))


def parse_json(body: bytes | str) -> dict[str, Any]:
    try:
        asked = json.loads(body)
        json.dumps(asked, ensure_ascii=False, allow_nan=False).encode()  # Half a character cannot be stored.
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        raise UserError(joined(N_("The request is not a JSON object."), RELOAD))
    return asked


def field(asked: Mapping[str, Any], key: str, kind: type[_Value]) -> _Value:
    value = asked.get(key)
    if type(value) is not kind:
        raise UserError(joined(N_('The request has no usable "{key}".', key=key), RELOAD))
    return value


def mapping(asked: Mapping[str, Any], key: str, kind: type[_Value]) -> dict[str, _Value]:
    """An optional object whose values are all of one kind."""
    entries = field(asked, key, dict) if key in asked else {}
    return {name: field(entries, name, kind) for name in entries}
