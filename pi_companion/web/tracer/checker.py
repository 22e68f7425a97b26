"""Checks boards in a process of its own, at low priority.

A thread would share Python's one lock with the game loop, and the tracer asks for a check after every touch.
"""

import asyncio
import multiprocessing
import os
import resource
import signal
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from typing import NoReturn, TypeVar

from pi_companion.errors import UserError
from pi_companion.languages import N_

_IDLE_SECONDS = 300
_CHECK_SECONDS = 60
#: A few kB of nested TOML keys can ask for more than a Pi has. The largest board needs under half of this.
_MOST_BYTES = 160 * 1024 * 1024

_Answer = TypeVar("_Answer")


class Checker:
    """The process starts at the first check, and gives its memory back by leaving when idle."""

    _pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., _Answer], *arguments: object) -> _Answer:
        """Calls a module's function in the other process. A UserError that it raises is raised here."""
        for _ in range(2):  # The process may have left.
            self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _confine)
            with suppress(BrokenProcessPool):
                return await asyncio.wrap_future(self._pool.submit(_answer, job, *arguments))
            self._pool = None
        raise UserError(N_("The box could not check the board. Try again in a moment."))

    def close(self) -> None:
        """Does not wait for a check to end."""
        if self._pool:
            for process in multiprocessing.active_children():  # The box has no other pool.
                process.kill()
            self._pool.shutdown()


def _confine() -> None:
    os.setsid()  # Ctrl-C is for the box, which then closes the checker.
    os.nice(10)
    signal.alarm(_IDLE_SECONDS)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))


def _give_up(*_: object) -> NoReturn:
    raise UserError(
        N_(
            "Checking the board took over {check_seconds} seconds. Try one with fewer lines.",
            check_seconds=_CHECK_SECONDS,
        )
    )


def _answer(job: Callable[..., _Answer], *arguments: object) -> _Answer:
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(_CHECK_SECONDS)
    try:
        with suppress(MemoryError, RecursionError):
            return job(*arguments)
        raise UserError(
            N_("That is too large or too tangled to be a board. Check that it is the right file.")
        )
    finally:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_IDLE_SECONDS)
