"""A database that may be damaged or of an older format, read for whatever it still holds."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pi_companion.storage import connections
from pi_companion.storage.checks import check_integrity, check_tables
from pi_companion.storage.database import Damaged, Database, Item, Row, explained
from pi_companion.storage.items import GAME, TABLES, Items, Seal, seal_in
from pi_companion.storage.migrations import VERSION


class Source:
    """It is never written. One of an older format is upgraded in memory."""

    def __init__(self, path: Path, database: Database | None = None) -> None:
        """Given a connection that is open, it reads through that, and leaves it open."""
        self.path = path
        #: The damage that was met in opening it and listing its items.
        self.faults: list[Damaged] = []
        self.version = 0
        self.seals: dict[Item, Seal] = {}
        #: Every item that it has any trace of.
        self.traces: set[Item] = set()
        self._own: list[Database] = []
        self.items = Items(self._opened(database))
        self._list()

    def close(self) -> None:
        for database in self._own:
            database.close()

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except Damaged as error:
            self.faults.append(error)

    def _opened(self, database: Database | None) -> Database:
        with self._noting_faults():
            if database is None:
                self._own.append(database := connections.look_at(self.path))
                database.rows("BEGIN")  # All that is read is of one moment, though the box plays on.
            with self._noting_faults():
                connections.format_of(database)
            self.version = connections.format_of_tables(database) or 0
            if self.version == VERSION:
                with self._noting_faults():
                    check_tables(database)
                return database
            if self.version:
                return self._upgraded(database)
        self._own.append(empty := connections.in_memory(self.path))
        return empty

    def _readable_rows(self, database: Database, query: str) -> Iterator[Row]:
        with self._noting_faults(), closing(database.connection.execute(query)) as cursor:
            yield from cursor

    def _upgraded(self, old: Database) -> Database:
        """Item by item, so that a bad page costs only the items on it."""
        self._own.append(copy := connections.in_memory(self.path, self.version))
        with self._noting_faults():
            check_integrity(old)
        for kind, (table, (column, *_), _) in TABLES.items():
            for (key,) in set(self._readable_rows(old, f"SELECT {column} FROM {table}")):
                try:
                    with copy.writing():
                        _copy_rows(old, copy, table, column, key)
                        if kind == GAME:
                            _copy_rows(old, copy, "lines", "game", key)
                except Damaged:
                    self.traces.add(Item(kind, key if isinstance(key, int) else str(key)))
        connections.migrate(copy, self.version)
        return copy

    def _list(self) -> None:
        for row in self._readable_rows(self.items.database, "SELECT * FROM seals"):
            if seal := seal_in(row):
                self.seals[seal.item] = seal
            else:
                self.faults.append(Damaged(self.path, "a checksum is wrong"))
        self.traces.update(self.seals)
        for kind in TABLES:
            with self._noting_faults():
                self.traces.update(self.items.of_kind(kind))


def _copy_rows(old: Database, copy: Database, table: str, column: str, key: object) -> None:
    if rows := old.rows(f"SELECT * FROM {table} WHERE {column} = ?", key):
        copy.connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
