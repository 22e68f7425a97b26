"""Limits the page's connections, so that idle ones cannot use up the box's files or keep a phone out."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

#: Room for every page that may be open, and far below the 1,024 files that a service may have.
MAX_CONNECTIONS = 200
#: A connection that no paired phone has used is closed this long after it was opened.
UNPAIRED_SECONDS = 30.0
_RETRY_SECONDS = 0.1


class Connections:
    def __init__(self) -> None:
        self._paired: set[asyncio.BaseTransport] = set()
        #: The oldest first, each with the timer that closes it.
        self._unpaired: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def noting(self, is_paired: Callable[[web.Request], bool]) -> Middleware:
        @web.middleware
        async def note(request: web.Request, handler: Handler) -> web.StreamResponse:
            if (transport := request.transport) in self._unpaired and is_paired(request):
                self._unpaired.pop(transport).cancel()
                self._paired.add(transport)
            return await handler(request)

        return note

    def is_paired(self, request: web.BaseRequest) -> bool:
        return request.transport in self._paired

    async def accept(self, listener: socket.socket, server: web.Server) -> None:
        """Until it is cancelled. asyncio's own server has no limit, and logs each connection that fails."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if not self._make_room():
                client.close()
                continue
            with suppress(OSError):
                transport, _ = await loop.connect_accepted_socket(server, client)
                self._unpaired[transport] = loop.call_later(UNPAIRED_SECONDS, self._drop, transport)

    def _make_room(self) -> bool:
        """The oldest unpaired connection gives way to a new one, which may be a paired phone's."""
        self._paired = {transport for transport in self._paired if not transport.is_closing()}
        for transport in [transport for transport in self._unpaired if transport.is_closing()]:
            self._drop(transport)
        if self._unpaired and len(self._paired) + len(self._unpaired) >= MAX_CONNECTIONS:
            self._drop(next(iter(self._unpaired)))
        return len(self._paired) < MAX_CONNECTIONS

    def _drop(self, transport: asyncio.Transport) -> None:
        self._unpaired.pop(transport).cancel()
        transport.abort()
