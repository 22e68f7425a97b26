"""Steps one worker: on a thread of its own, or by hand in virtual time."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pi_companion.clock import Clock
from pi_companion.devices.health import RETRY_SECONDS
from pi_companion.devices.parts import Worker

HUNG_SECONDS = 10.0
_STOP_SECONDS = 1.5


class Shield:
    """`with shield():` keeps an error from ending its thread, and logs it once however often it repeats."""

    def __init__(self, name: str, clock: Clock) -> None:
        self._name = name
        self._clock = clock
        self._last_error = ""
        self._busy_since: float | None = None

    @contextmanager
    def __call__(self) -> Iterator[None]:
        self._busy_since = self._clock()
        try:
            yield
        except Exception as error:
            if repr(error) != self._last_error:
                self._last_error = repr(error)
                logging.getLogger(__name__).exception("An error in the %s. Carrying on.", self._name)
        finally:
            self._busy_since = None

    @property
    def hung(self) -> bool:
        since = self._busy_since
        return since is not None and self._clock() - since > HUNG_SECONDS


class Runner:
    def __init__(self, name: str, worker: Worker, clock: Clock) -> None:
        self._worker = worker
        self._clock = clock
        self._shield = Shield(name, clock)
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._nudged = threading.Event()
        self._stopping = False
        self._due = clock()

    def start(self) -> None:
        self._thread.start()

    def nudge(self) -> None:
        """Has the worker stepped now, without waiting out its time."""
        self._nudged.set()

    def step_if_due(self) -> float:
        """Returns when the next step is due."""
        if self._nudged.is_set() or self._clock() >= self._due:
            wait = self._step()
            self._due = self._clock() + wait
        return self._due

    @property
    def alive(self) -> bool:
        ended = self._thread.ident is not None and not self._thread.is_alive()
        return not ended and not self._shield.hung

    def stop(self) -> None:
        self._stopping = True
        self.nudge()

    def close(self) -> None:
        self.stop()
        if self._thread.is_alive():
            self._thread.join(_STOP_SECONDS)
        with self._shield():
            self._worker.close()

    def _run(self) -> None:
        while not self._stopping:
            wait = self._step()
            if not self._stopping:  # The step may have cleared the nudge that came with the stop.
                self._nudged.wait(wait)

    def _step(self) -> float:
        self._nudged.clear()
        with self._shield():
            return self._worker.step()
        return RETRY_SECONDS
