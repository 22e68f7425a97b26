"""Keeps the running box's journal safe, off the loop: backs up each change, and looks for damage."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.storage import connections, mirror, rebuild
from pi_companion.storage.database import Damaged, Database
from pi_companion.storage.folder import BACKUP, DATABASE

#: A backup waits this long after it is asked for, to keep clear of start-up and of the move just played.
DELAY_SECONDS = 2.0
#: A check works in slices, with rests between, so that the game has most of the processor.
_SLICE_SECONDS, _REST_SECONDS = 0.02, 0.06
_IDLE_SECONDS = 3600.0


class BackupWorker:
    """Calls `on_change` from its own thread when it finds `damage`, or when `problem` has changed."""

    def __init__(self, data_dir: Path, on_change: Callable[[], None]) -> None:
        self._data_dir, self._on_change = data_dir, on_change
        self.nudge: Callable[[], None] = lambda: None
        self.damage: Damaged | None = None
        #: Why the last backup could not be made, or "".
        self.problem = ""
        self._asked = self._due = self._check_asked = False
        self._files = threading.Lock()
        self._mirror: Database | None = None
        self._checking: Generator[None, None, None] | None = None

    def ask(self, *, check: bool = False) -> None:
        """Asks for a backup, and perhaps a check of every item after it. Any thread may call this."""
        self._check_asked |= check
        if not self._asked:
            self._asked = True
            self.nudge()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """With no file open, so that the files may be replaced."""
        with self._files:
            self._let_go()
            self.damage, self._asked, self._due = None, False, False
            yield

    def step(self) -> float:
        if self._asked and not self._due:
            self._due = True
            return DELAY_SECONDS
        with self._files:
            before, busy = (self.damage, self.problem), False
            try:
                busy = not self.damage and (self._back_up_some() or self._check_some())
            except Damaged as error:
                self._let_go()
                self.damage = error
            except UserError as error:
                self._let_go()
                self.problem, busy = str(error), self._check_asked
            if (self.damage, self.problem) != before:
                self._on_change()
        return _REST_SECONDS if busy else _IDLE_SECONDS

    def _back_up_some(self) -> bool:
        """The mirror stays open, since opening and closing it would write more than a move does."""
        if not self._due:
            return False
        self._asked = self._due = False
        if self._mirror and not self._mirror.in_place:
            self._let_go()
        with closing(connections.look_at(self._data_dir / DATABASE)) as database:
            self._mirror = self._mirror or mirror.open_mirror(self._data_dir, database)
            if more := mirror.copy_some(database, self._mirror):
                self._asked = self._due = True
        self.problem = ""
        return more

    def _check_some(self) -> bool:
        if self._check_asked and not self._checking:
            self._check_asked, self._checking = False, self._check_both()
        end = time.thread_time() + _SLICE_SECONDS
        if any(time.thread_time() > end for _ in self._checking or ()):
            return True
        self._checking = None
        return self._check_asked

    def _check_both(self) -> Generator[None, None, None]:
        yield from rebuild.check(self._data_dir / DATABASE)
        if not self.problem:  # Mending could not replace it.
            yield from rebuild.check(self._data_dir / BACKUP)

    def _let_go(self) -> None:
        for opened in (self._checking, self._mirror):
            if opened:
                opened.close()
        self._mirror = self._checking = None

    def close(self) -> None:
        with self._files:
            self._let_go()
