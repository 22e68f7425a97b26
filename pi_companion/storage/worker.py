"""Keeps the running box's journal safe, off the loop: backs up each change, and looks for damage."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.storage import connections, mirror, rebuild
from pi_companion.storage.database import Damaged, Database
from pi_companion.storage.folder import BACKUP, DATABASE

#: A backup waits this long after it is asked for, to keep clear of start-up and of the move just played.
DELAY_SECONDS = 2.0
_IDLE_SECONDS = 3600.0


class BackupWorker:
    """Calls `on_change` from its own thread when it finds `damage`, or when `problem` has changed."""

    def __init__(self, data_dir: Path, on_change: Callable[[], None]) -> None:
        self._data_dir, self._on_change = data_dir, on_change
        self.nudge: Callable[[], None] = lambda: None
        self.damage: Damaged | None = None
        #: Why the last backup could not be made, or "".
        self.problem = ""
        #: Whether the next backup is followed by a check of every item, in both databases.
        self.check_is_due = False
        self._asked = self._waited = False
        self._files = threading.RLock()
        self._mirror: Database | None = None

    def ask(self) -> None:
        """Asks for a backup. Any thread may call this."""
        if not self._asked:
            self._asked = True
            self.nudge()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """With no file open, so that the files may be replaced."""
        with self._files:
            self.close()
            self.damage, self._asked, self._waited = None, False, False
            yield

    def step(self) -> float:
        with self._files:
            if self._waited:
                self._asked = self._waited = False
                before = self.damage, self.problem
                self._attempt(self._back_up)
                if self.check_is_due:
                    self._attempt(self._check)
                if (self.damage, self.problem) != before:
                    self._on_change()
            self._waited = self._asked
        return DELAY_SECONDS if self._waited else _IDLE_SECONDS

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            if not self.damage:
                job()
        except Damaged as error:
            self.damage = error
        except UserError as error:
            self.close()
            self.problem = str(error)

    def _back_up(self) -> None:
        """The mirror stays open, since opening and closing it would write more than a move does."""
        if self._mirror and not self._mirror.in_place:
            self.close()
        with closing(connections.look_at(self._data_dir / DATABASE)) as database:
            self._mirror = self._mirror or mirror.open_mirror(self._data_dir, database)
            mirror.copy_changes(database, self._mirror)
        self.problem = ""

    def _check(self) -> None:
        self.check_is_due = False
        rebuild.check(self._data_dir / DATABASE)
        if not self.problem:  # Mending could not replace it.
            rebuild.check(self._data_dir / BACKUP)

    def close(self) -> None:
        with self._files:
            if self._mirror:
                self._mirror.close()
            self._mirror = None
