"""A connection to a database, and what can go wrong with it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.languages import N_

_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT),
    *(sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_IOERR_READ),
    *(sqlite3.SQLITE_IOERR_SHORT_READ, sqlite3.SQLITE_IOERR_CORRUPTFS),
)

SqlRow = tuple[object, ...]


class NotSaved(UserError):
    """The disk is full, read-only or failing. Nothing was written."""

    def __init__(self, path: Path, detail: object) -> None:
        super().__init__(
            N_(
                "{path}: cannot be written ({detail}). Check the free space, that the card is not "
                "read-only, and that you are in the folder's group.",
                path=path,
                detail=detail,
            )
        )


class Damaged(UserError):
    def __init__(self, path: Path, detail: str) -> None:
        self.detail = detail
        super().__init__(
            N_(
                "{path}: is damaged ({detail}). The box mends this from its backup, or sets aside "
                "what it cannot mend. Start the box if it is not running, then try again.",
                path=path,
                detail=detail,
            )
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's and the disk's errors into ours."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (UnicodeDecodeError, MemoryError) as error:  # SQLite quoted garbage, or believed a garbled size.
        raise Damaged(path, "it holds garbage") from error
    except sqlite3.Error as error:
        # Python's own errors, such as for text that is not UTF-8, have no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code in _DAMAGE or code & 0xFF in _DAMAGE:
            raise Damaged(path, str(error)[:100]) from error
        raise NotSaved(path, error) from error
    except OSError as error:
        raise NotSaved(path, error) from error


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self.connection = path, connection
        #: While a copy in memory stands in for the file: opens the file, or raises NotSaved.
        self.reopen: Callable[[], Database] | None = None
        self._inodes: dict[Path, int] = {}

    @property
    def on_disk(self) -> bool:
        return self.reopen is None

    def watch_files(self) -> None:
        self._inodes = {path: path.stat().st_ino for path in (self.path, Path(f"{self.path}-wal"))}

    @property
    def in_place(self) -> bool:
        """SQLite goes on writing to a file that has been deleted, and reports success."""
        try:
            return all(path.stat().st_ino == inode for path, inode in self._inodes.items())
        except OSError:
            return False

    def become(self, other: "Database") -> None:
        """Takes over another's connection, so that whatever holds this one need not be told."""
        self.close()
        self.connection, self.reopen, self._inodes = other.connection, other.reopen, other._inodes

    def close(self) -> None:
        self.connection.close()

    def rows(self, query: str, *values: object) -> list[SqlRow]:
        with explained(self.path):
            return self.connection.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> object:
        """The first column of the first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def reading(self) -> AbstractContextManager[None]:
        """All that is read in the block is of one moment."""
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which is on the disk when the outermost block ends."""
        if self.reopen:
            self.become(self.reopen())
        with explained(self.path):
            if not (self.connection.in_transaction or self.in_place):
                raise Damaged(self.path, "it was deleted or replaced while in use")
        with self._transaction("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with explained(self.path):
            if self.connection.in_transaction:
                yield
                return
            with self.connection:
                self.connection.execute(begin)
                yield

    def write(self, statement: str, *values: object) -> int:
        """Returns how many rows it changed."""
        with self.writing():
            return self.connection.execute(statement, values).rowcount
