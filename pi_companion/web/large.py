"""Requests and answers that may hold megabytes. They wait their turn, so that many cannot fill the memory."""

import asyncio
import io
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import IO

from aiohttp import web
from aiohttp.typedefs import Handler

#: A phone that sends or takes nothing for this long is cut off, so that it cannot keep the next one out.
STALLED_SECONDS = 15.0
_CHUNK_BYTES = 64 * 1024
_TURNS = web.AppKey("turns", defaultdict[str, asyncio.Lock])


def mount(app: web.Application) -> None:
    app[_TURNS] = defaultdict(asyncio.Lock)


def one_at_a_time(queue: str) -> Callable[[Handler], Handler]:
    """The routes of one queue take turns, each until its answer has been sent."""

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        async def in_turn(request: web.Request) -> web.StreamResponse:
            async with request.app[_TURNS][queue]:
                answer = await handler(request)
                if isinstance(answer, web.Response) and isinstance(answer.body, bytes):
                    streamed = web.StreamResponse(status=answer.status, headers=answer.headers)
                    return await send_file(request, streamed, io.BytesIO(answer.body))
                return answer

        return in_turn

    return decorate


async def send_file(
    request: web.Request, response: web.StreamResponse, file: IO[bytes]
) -> web.StreamResponse:
    response.content_length = file.seek(0, io.SEEK_END)
    file.seek(0)
    await response.prepare(request)
    try:
        while request.method != "HEAD" and (chunk := file.read(_CHUNK_BYTES)):
            async with asyncio.timeout(STALLED_SECONDS):
                await response.write(chunk)
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
    return response
