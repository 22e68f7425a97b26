"""Sends the newest state to every open page. A slow page misses states, and holds nobody else up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from pi_companion import languages
from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.web.language import language_of
from pi_companion.web.pairing import PHONES

MAX_PAGES = 64
_MAX_MESSAGE_BYTES = 1024
#: With no news for this long a page is sent `null`, so that it can tell a quiet game from a dead line.
_QUIET_SECONDS = 4
_STALLED_SECONDS = 20
#: Closes the socket of a page that was loaded in another language, which then loads again.
_OTHER_LANGUAGE = 4000
_log = logging.getLogger(__name__)

Hear = Callable[[str], Awaitable[None]]


class Feed:
    """`describe` runs once for a change in each language that an open page uses."""

    def __init__(self, app: web.Application, describe: Callable[[], Awaitable[str]]) -> None:
        self._describe = describe
        self._loop = asyncio.get_running_loop()
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._describing = asyncio.Lock()
        self._stale = True
        self._latest: dict[str, str] = {}
        app.on_shutdown.append(self._close)

    def changed(self, *_: object) -> None:
        """From any thread. It returns at once."""
        self._stale = True
        if self._pages:
            with suppress(RuntimeError):  # The server has just closed.
                self._loop.call_soon_threadsafe(self.wake)

    def wake(self) -> None:
        for news in self._pages.values():
            news.set()

    async def latest(self) -> str:
        """In the current language."""
        language = languages.current.get()
        async with self._describing:
            if self._stale:
                self._stale, self._latest = False, {}
            if language not in self._latest:
                self._latest[language] = await self._describe()
            return self._latest[language]

    async def serve(self, request: web.Request, hear: Hear | None = None) -> web.WebSocketResponse:
        if len(self._pages) >= MAX_PAGES:
            raise UserError(N_("{max_pages} pages are open already. Close one.", max_pages=MAX_PAGES))
        page = web.WebSocketResponse(compress=False, max_msg_size=_MAX_MESSAGE_BYTES, heartbeat=30, timeout=1)
        await page.prepare(request)
        self._pages[page] = asyncio.Event()
        telling = asyncio.create_task(self._tell(request, page, self._pages[page]))
        try:
            async for message in page:
                if hear and message.type == WSMsgType.TEXT:
                    await hear(message.data)
        finally:
            telling.cancel()
            del self._pages[page]
        return page

    async def _tell(self, request: web.Request, page: web.WebSocketResponse, news: asyncio.Event) -> None:
        phones, sent = request.app[PHONES], ""
        phone = phones.recognise(request)
        try:
            while True:
                news.clear()
                languages.current.set(language := language_of(request))
                if any(loaded_in != language for loaded_in in request.query.getall("language", ())):
                    await page.close(code=_OTHER_LANGUAGE, drain=False)
                    return
                state = await asyncio.shield(self.latest())
                if phone != phones.recognise(request):
                    break
                async with asyncio.timeout(_STALLED_SECONDS):
                    await page.send_str("null" if state == sent else state)
                sent = state
                with suppress(TimeoutError):
                    async with asyncio.timeout(_QUIET_SECONDS):
                        await news.wait()
        except (TimeoutError, ConnectionError):
            pass
        except Exception:
            _log.exception("A page could not be brought up to date")
        if request.transport:
            request.transport.abort()

    async def _close(self, app: web.Application) -> None:
        await asyncio.gather(*(page.close(drain=False) for page in list(self._pages)))
