"""Checks boards in a process of its own, at low priority.

A thread would share Python's one lock with the game loop, and the tracer asks for a check after every touch.
"""

import asyncio
import os
import pickle
import resource
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from pi_companion.errors import UserError
from pi_companion.languages import N_

_IDLE_SECONDS = 300
_CHECK_SECONDS = 60
#: A few kB of nested TOML keys can ask for more than a Pi has. The largest board needs under half of this.
_MOST_BYTES = 160 * 1024 * 1024
_PACKAGE_FOLDER = Path(__file__).parents[3]

_Answer = TypeVar("_Answer")
_Job = Callable[[], object]


class Checker:
    """The process starts at the first check, and gives its memory back by leaving when idle."""

    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(1, "web-checker")
        self._process: subprocess.Popen[bytes] | None = None

    async def run(self, job: Callable[..., _Answer], *arguments: object) -> _Answer:
        """Calls a module's function in the other process. A UserError that it raises is raised here."""
        answer: _Answer = await asyncio.wrap_future(self._courier.submit(self._ask, partial(job, *arguments)))
        return answer

    def close(self) -> None:
        self._courier.shutdown(wait=False, cancel_futures=True)
        self._stop()

    def _ask(self, job: _Job) -> Any:
        answer = self._exchange(job) or self._exchange(job)  # The process may just have left.
        if answer is None:
            raise UserError(N_("The box could not check the board. Try again in a moment."))
        if isinstance(answer, UserError):
            raise answer
        return answer

    def _exchange(self, job: _Job) -> object:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=_PACKAGE_FOLDER,
            start_new_session=True,  # Ctrl-C is for the box, which then closes the pipe.
        )
        assert process.stdin and process.stdout
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._stop()
            return None

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


def _give_up(*_: object) -> NoReturn:
    raise UserError(
        N_(
            "Checking the board took over {check_seconds} seconds. Try one with fewer lines.",
            check_seconds=_CHECK_SECONDS,
        )
    )


def _answer(job: _Job) -> object:
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(_CHECK_SECONDS)
    try:
        return job()
    except UserError as error:
        return error
    except (MemoryError, RecursionError):
        return UserError(
            N_("That is too large or too tangled to be a board. Check that it is the right file.")
        )
    finally:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_IDLE_SECONDS)


def _serve() -> None:
    os.nice(10)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
