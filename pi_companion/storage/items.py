"""Reads and writes items, each with a checksum that tells whether it is still as it was written.

SQLite has no checksums, so a flipped bit would turn "roll 3" into "roll 2" unnoticed, and a lost row would
look like one that the owner removed.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar
from zlib import crc32

from pi_companion.storage.database import Damaged, Database, Item, Row

GAME, BOARD, TAG, SETTING = "game", "board", "tag", "setting"
_Value = TypeVar("_Value")


class Table(NamedTuple):
    name: str
    #: The first is the item's key.
    columns: tuple[str, ...]
    #: A large column, which a list of the items does not read.
    attachment: str = ""


_GAME_COLUMNS = "id game seats house names labels started status winner follows sequence summary"
TABLES = {
    GAME: Table("games", tuple(_GAME_COLUMNS.split()), "board"),
    BOARD: Table("boards", ("name", "game", "title", "text"), "photo"),
    TAG: Table("tokens", ("uid", "game", "line")),
    SETTING: Table("settings", ("key", "value")),
}


class Content(NamedTuple):
    """With no rows, the item has been removed."""

    rows: Sequence[Row] = ()
    attachment: object = None
    #: A game's lines, each ending in a newline.
    text: str = ""

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")[:-1]


class Checksum(NamedTuple):
    item: Item
    #: Counts the changes to the whole database. With `length`, it tells which of two copies is the newer.
    revision: int
    #: How many lines it has.
    length: int
    #: The CRC of its rows, and that of its attachment and lines.
    head: int
    body: int

    @property
    def removed(self) -> bool:
        return self.head == _head(())


def _crc(values: Iterable[object]) -> int:
    total = 0
    for value in values:
        data = value if isinstance(value, bytes) else str(value).encode()
        total = crc32(data, crc32(f"{type(value).__name__} {len(data)} ".encode(), total))
    return total


def _head(rows: Sequence[Row]) -> int:
    """Empty columns at the end do not count, so that a format can add one and keep the checksums."""
    values = [value for row in rows for value in row]
    while values and values[-1] is None:
        values.pop()
    return _crc(values)


def checksum_of(item: Item, content: Content, revision: int) -> Checksum:
    body = crc32(content.text.encode(), _crc([content.attachment]))
    return Checksum(item, revision, content.text.count("\n"), _head(content.rows), body)


def as_text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


class Items:
    def __init__(self, database: Database) -> None:
        self.database = database

    def damaged(self, item: Item, detail: object = "it is not as it was saved") -> Damaged:
        return Damaged(self.database.path, f"{item}: {detail}")

    def checksum_in(self, row: Row) -> Checksum:
        match row:
            case (str(kind), int(key) | str(key), int(revision), int(length), int(head), int(body), crc):
                if crc == _crc(row[:-1]) and kind in TABLES:
                    return Checksum(Item(kind, key), revision, length, head, body)
        raise Damaged(self.database.path, "a checksum is wrong")

    def _checksums(self, rest: str, *values: object) -> list[Checksum]:
        return list(map(self.checksum_in, self.database.rows(f"SELECT * FROM seals {rest}", *values)))

    def checksum(self, item: Item) -> Checksum | None:
        return next(iter(self._checksums("WHERE kind = ? AND key = ?", *item)), None)

    def newest(self) -> Checksum | None:
        return next(iter(self._checksums("ORDER BY revision DESC LIMIT 1")), None)

    def changed_after(self, revision: int, limit: int) -> list[Checksum]:
        return self._checksums("WHERE revision > ? ORDER BY revision LIMIT ?", revision, limit)

    def of_kind(self, kind: str, rest: str = "ORDER BY 1", *values: object) -> list[Item]:
        table = TABLES[kind]
        keys = self.database.rows(f"SELECT DISTINCT {table.columns[0]} FROM {table.name} {rest}", *values)
        return [Item(kind, key if isinstance(key, int) else str(key)) for (key,) in keys]

    def read(self, item: Item, decode: Callable[[Row], _Value]) -> list[_Value]:
        """A value for each of its rows. One of the wrong type is damage: msgspec raises ValueError for it."""
        with self.database.reading():
            rows, checksum = self._rows(item), self.checksum(item)
        if _head(rows) != (checksum.head if checksum else _head(())):
            raise self.damaged(item)
        try:
            return list(map(decode, rows))
        except (ValueError, RecursionError) as error:
            raise self.damaged(item, str(error)[:100]) from error

    def read_all(self, items: Iterable[Item], decode: Callable[[Row], _Value]) -> list[_Value]:
        """A list leaves a damaged item out, so that it does not hide the others."""
        values = []
        for item in items:
            with suppress(Damaged):
                values += self.read(item, decode)
        return values

    def content(self, item: Item) -> Content:
        with self.database.reading():
            content, checksum = self.unchecked(item), self.checksum(item)
        expected = checksum or checksum_of(item, Content(), 0)
        if checksum_of(item, content, expected.revision) != expected:
            raise self.damaged(item)
        return content

    def unchecked(self, item: Item) -> Content:
        table = TABLES[item.kind]
        query = f"SELECT {table.attachment} FROM {table.name} WHERE {table.columns[0]} = ?"
        attachment = self.database.value(query, item.key) if table.attachment else None
        return Content(self._rows(item), attachment, self._text(item) if item.kind == GAME else "")

    def _rows(self, item: Item) -> list[Row]:
        name, columns, _ = TABLES[item.kind]
        query = f"SELECT {', '.join(columns)} FROM {name} WHERE {columns[0]} = ? ORDER BY 2"
        return self.database.rows(query, item.key)

    def _text(self, item: Item) -> str:
        ((text, count, first, last),) = self.database.rows(
            "SELECT group_concat(line, char(10)), count(*), min(number), max(number) "
            "FROM (SELECT * FROM lines WHERE game = ? ORDER BY number)",
            item.key,
        )
        if isinstance(count, int) and count and (first, last) != (0, count - 1):
            raise self.damaged(item, "a move is missing")
        return f"{text}\n" if count else ""

    def put(self, item: Item, content: Content, revision: int | None = None) -> None:
        """Only the automatic backup gives a revision, which is the database's."""
        name, columns, attachment = TABLES[item.kind]
        columns += (attachment,) if attachment else ()
        with self.database.writing():
            self.database.write(f"DELETE FROM {name} WHERE {columns[0]} = ?", item.key)
            self.database.connection.executemany(
                f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
                ((*row, content.attachment)[: len(columns)] for row in content.rows),
            )
            if item.kind == GAME:
                self._write_lines(item, 0, content.lines)
            self.write_checksum(checksum_of(item, content, revision or self._next_revision()))

    def remove(self, item: Item) -> None:
        """Its checksum stays, to tell the backup that the item was removed on purpose."""
        self.put(item, Content())

    def extend(self, item: Item, first: int, lines: Sequence[str]) -> None:
        """Puts the lines after the first so many."""
        with self.database.writing():
            before = self.checksum(item)
            if before is None or before.removed or before.length < first:
                raise self.damaged(item, "its latest moves are missing")
            if before.length > first:  # A commit that reported failure reached the disk all the same.
                content = self.content(item)
                self.put(item, content._replace(text=as_text([*content.lines[:first], *lines])))
            elif lines:
                length, body = first + len(lines), crc32(as_text(lines).encode(), before.body)
                self._write_lines(item, first, lines)
                self.write_checksum(Checksum(item, self._next_revision(), length, before.head, body))

    def write_checksum(self, checksum: Checksum) -> None:
        row = (*checksum.item, *checksum[1:])
        self.database.write("INSERT OR REPLACE INTO seals VALUES (?, ?, ?, ?, ?, ?, ?)", *row, _crc(row))

    def _next_revision(self) -> int:
        newest = self.newest()
        return newest.revision + 1 if newest else 1

    def _write_lines(self, item: Item, first: int, lines: Sequence[str]) -> None:
        self.database.write("DELETE FROM lines WHERE game = ? AND number >= ?", item.key, first)
        rows = ((item.key, *row) for row in enumerate(lines, first))
        self.database.connection.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
