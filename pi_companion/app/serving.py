"""Runs a box in real time until it is told to stop. `run` and `demo` differ only in what they hand it."""

from __future__ import annotations

import logging
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pi_companion import instance
from pi_companion.app.config import Config
from pi_companion.devices.gestures import PartChanged
from pi_companion.devices.kit import Kit
from pi_companion.devices.ports import Ports
from pi_companion.errors import UserError
from pi_companion.service import Systemd
from pi_companion.show.splash import splash

if TYPE_CHECKING:
    from pi_companion.app.box import Box, Inbox, MakePod
    from pi_companion.session.snapshot import CurrentGame
    from pi_companion.storage.journal import Journal
    from pi_companion.web.server import WebServer

_log = logging.getLogger(__name__)


def serve(
    config: Config,
    data_dir: Path,
    make_page: Callable[[Box], WebServer] | None,
    *,
    ports: Ports | None = None,
    make_pod: MakePod | None = None,
    record: CurrentGame | None = None,
    prepare: Callable[[Journal], None] | None = None,
    transcript: Path | None = None,
) -> int:
    logging.basicConfig(format="%(message)s")
    inbox: Inbox = queue.SimpleQueue()
    stop = _stop_on_signals(inbox)
    with instance.claim(data_dir):
        kit = Kit(config, inbox.put, time.monotonic, ports, lambda: inbox.put(None), first_frame=splash())
        try:
            # The screen lights first, so that the box is seen to start. The games are slow to import.
            from pi_companion.app.box import Box

            box = Box(config, data_dir, time.monotonic, kit, inbox, make_pod, transcript=transcript)
            box.begin(record, prepare)
        except BaseException:
            kit.close()
            raise
        page = _Page(box, make_page)
        try:
            kit.start()
            loop(box, stop, page.start)
        finally:
            box.close()
            page.close()
    return 0


def _stop_on_signals(inbox: Inbox) -> list[int]:
    """The list fills when a signal comes. A handler may take no lock, and a SimpleQueue needs none."""
    received: list[int] = []

    def stop(number: int, frame: object) -> None:
        received.append(number)
        inbox.put(None)

    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, stop)
    return received


def loop(box: Box, stop: list[int], once_ready: Callable[[], None] = lambda: None) -> None:
    """Runs the box on this thread until `stop` has something in it."""
    systemd = Systemd(os.environ)
    due = box.work()
    systemd.ready()
    once_ready()
    next_feed = 0.0
    while not stop:
        now = time.monotonic()
        if systemd.watchdog_seconds:
            if now >= next_feed:
                next_feed = now + systemd.watchdog_seconds
                if box.kit.alive():
                    systemd.watchdog()
            due = min(due or next_feed, next_feed)
        due = box.work(None if due is None else max(0.0, due - now))
    systemd.stopping()


class _Page(threading.Thread):
    """Starts the web server beside the game, which goes on whether or not it starts."""

    def __init__(self, box: Box, make: Callable[[Box], WebServer] | None) -> None:
        super().__init__(name="page-start", daemon=True)
        self._box, self._make = box, make
        self._server: WebServer | None = None

    def run(self) -> None:
        if self._make is None:
            return
        try:
            server = self._make(self._box)
            print(f"The page is at {server.start()}", flush=True)
            self._server = server
        except Exception as error:
            if not isinstance(error, UserError):
                _log.exception("The page could not start")
            self._box.inbox.put(PartChanged("page", str(error) or "The page could not start. See the log."))

    def close(self) -> None:
        if self.is_alive():
            self.join(5)
        if self._server:
            self._server.close()
