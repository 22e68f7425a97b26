"""Opens database files."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pi_companion.storage import folder
from pi_companion.storage.database import Damaged, Database, NotSaved, explained
from pi_companion.storage.formats import make_tables

#: Play touches a few pages. SQLite's own 2,000 KiB would slowly fill with finished games.
_CACHE_KIB = 256
#: A move changes a few pages. At SQLite's own 4,096 bytes it would write over twice as much to the card.
_PAGE_BYTES = 512
#: More than any photo or record, and little enough that no file can use up the memory with one value.
_LARGEST_VALUE = 8 * 1024 * 1024


@contextmanager
def closed_on_error(database: Database) -> Iterator[Database]:
    try:
        with explained(database.path):
            yield database
    except BaseException:
        database.close()
        raise


def _open(path: Path, mode: str) -> Database:
    """No mode makes a file. With "memory", the path only names the database in errors."""
    address = f"{path.absolute().as_uri()}?mode={mode}"
    with explained(path):
        opened = sqlite3.connect(address, uri=True, isolation_level=None, timeout=3, check_same_thread=False)
    opened.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_VALUE)
    with closed_on_error(Database(path, opened)) as database:
        database.rows(f"PRAGMA cache_size = -{_CACHE_KIB}")
    return database


def in_memory(path: Path, original: Database | None = None) -> Database:
    """A new database, or a copy of the original."""
    with closed_on_error(_open(path, "memory")) as database:
        original.connection.backup(database.connection) if original else make_tables(database)
    return database


def is_blank(path: Path) -> bool:
    """Missing, cut to nothing, or made and then cut short before it had tables."""
    with explained(path):
        if not (path.exists() and path.stat().st_size):
            return True
    with closing(look_at(path)) as database:
        return not (database.value("PRAGMA application_id") or database.rows("SELECT 1 FROM sqlite_master"))


def look_at(path: Path) -> Database:
    """Opens it to read. On a full or read-only disk SQLite cannot read a WAL database, so it is copied."""
    with explained(path):
        if not (path.exists() and path.stat().st_size):
            raise Damaged(path, "it is missing or empty")
        with suppress(NotSaved):
            return _open(path, "ro")
        with folder_in_memory() as scratch:
            for part in filter(Path.exists, (path, Path(f"{path}-wal"), Path(f"{path}-journal"))):
                shutil.copyfile(part, Path(scratch, part.name))
            with closing(_open(Path(scratch, path.name), "rw")) as original:
                copy = in_memory(path, original)
    copy.rows("PRAGMA query_only = ON")
    return copy


def folder_in_memory() -> tempfile.TemporaryDirectory[str]:
    folders = filter(None, (os.environ.get("RUNTIME_DIRECTORY"), "/dev/shm"))
    return tempfile.TemporaryDirectory(dir=next(filter(os.path.isdir, folders), None))


def create(path: Path) -> Database:
    """Gives a blank file its tables."""
    with explained(path):
        folder.make_shared(path.parent)
        path.touch()
        with suppress(PermissionError):  # A memory stick's FAT has no modes.
            path.chmod(0o660)
    with closed_on_error(_open(path, "rw")) as database:
        database.rows(f"PRAGMA page_size = {_PAGE_BYTES}")
        make_tables(database)
    return database


@contextmanager
def replacing(path: Path) -> Iterator[Database]:
    """A new database, which takes the path's place when the block ends. If it raises, nothing is replaced."""
    folder.remove(draft := path.with_name(f"{path.name}.new"))
    try:
        with explained(path):
            with closing(create(draft)) as database:
                yield database
            folder.replace(path, draft)
    finally:
        folder.remove(draft)


def connect(path: Path) -> Database:
    """Opens a database that exists, to write to it."""
    with closed_on_error(_open(path, "rw")) as database:
        try:
            database.rows("PRAGMA synchronous = FULL")
            database.connection.execute("PRAGMA journal_mode = WAL")
            database.connection.execute("PRAGMA incremental_vacuum")  # Asks to write, and changes nothing.
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY and os.access(path, os.W_OK):
                raise Damaged(path, "its header forbids writing") from error
            raise
        database.watch_files()
    return database
