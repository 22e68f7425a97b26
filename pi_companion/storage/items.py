"""Reads and writes items. Each is one row, with its value in JSON and a checksum.

SQLite has no checksums, so a flipped bit would turn "roll 3" into "roll 2" unnoticed.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from pi_companion.storage.database import Damaged, Database, SqlRow

GAME, BOARD, TAG, SETTING, SOUND = "game", "board", "tag", "setting", "sound"
#: Items are listed so many at a time, so that a long history is never in memory at once.
BATCH = 500
_ONE = "WHERE kind = ? AND key = ?"


class Item(NamedTuple):
    """What is checked, backed up and set aside by itself: a game, a board, a tag, a setting or a sound."""

    kind: str
    key: int | str

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"[:70]


class StoredItem(NamedTuple):
    item: Item
    #: Counts the changes to the whole database, so it tells which of two copies is the newer.
    revision: int
    #: A list has the highest first.
    rank: int
    #: The CRC of its attachment, such as a photo, which is kept apart so as to be written only once.
    attached: int
    #: None once the item has been removed. The row stays, to tell the backup so.
    value: str | None

    @property
    def crc(self) -> int:
        return crc32(msgspec.msgpack.encode(self))


Listing = Iterator[tuple[Item, object]]


class Items:
    def __init__(self, database: Database) -> None:
        self.database = database
        #: Whether anything that it has read was damaged, even if a list then left that out.
        self.met_damage = False

    def damaged(self, item: Item, detail: object = "it is not as it was saved") -> Damaged:
        self.met_damage = True
        return Damaged(self.database.path, f"{item}: {str(detail)[:100]}")

    def _checked(self, row: SqlRow) -> StoredItem:
        match row:
            case (str(kind), int(key) | str(key), int(revision), int(rank), int(attached), crc, value):
                if isinstance(value, str | None):
                    entry = StoredItem(Item(kind, key), revision, rank, attached, value)
                    if entry.crc == crc:
                        return entry
        raise self.damaged(_item_in(row))

    def entries(self, condition: str, *values: object) -> list[StoredItem]:
        return list(map(self._checked, self.database.rows(f"SELECT * FROM items {condition}", *values)))

    def entry(self, item: Item) -> StoredItem | None:
        """Every item has a row of `attachments` too, so a lost row is not taken for no item."""
        with self.database.reading():
            found = self.entries(_ONE, *item)
            if not found and self.database.value(f"SELECT 1 FROM attachments {_ONE}", *item):
                raise self.damaged(item, "it is missing")
        return found[0] if found else None

    def newest(self) -> StoredItem | None:
        return next(iter(self.entries("ORDER BY revision DESC LIMIT 1")), None)

    def decoded(self, entry: StoredItem | None, shape: object) -> Any:
        """None if there is no such item. A value of the wrong type is damage."""
        if entry is None or entry.value is None:
            return None
        try:
            return msgspec.json.decode(entry.value, type=shape)
        except (ValueError, RecursionError) as error:
            raise self.damaged(entry.item, error) from error

    def get(self, item: Item, shape: object) -> Any:
        return self.decoded(self.entry(item), shape)

    def listed(self, kind: str, limit: int = -1, skip: int = 0) -> list[Item]:
        query = "SELECT kind, key FROM items WHERE kind = ? AND rank > 0 ORDER BY rank DESC LIMIT ? OFFSET ?"
        return list(map(_item_in, self.database.rows(query, kind, limit, skip)))

    def _in_batches(self, kind: str, skip: int) -> Iterator[Item]:
        while batch := self.listed(kind, BATCH, skip):
            yield from batch
            skip += len(batch)

    def each(
        self, kind: str, shape: object, limit: int | None = None, skip: int = 0
    ) -> Iterator[tuple[Item, Any]]:
        """It leaves a damaged item out, so that it does not hide the others."""
        for item in islice(self._in_batches(kind, skip), limit):
            with suppress(Damaged):
                if (value := self.get(item, shape)) is not None:
                    yield item, value

    def attachment(self, item: Item) -> bytes:
        with self.database.reading():
            data = self.database.value(f"SELECT data FROM attachments {_ONE}", *item)
            entry = self.entry(item)
        if entry and not (isinstance(data, bytes) and crc32(data) == entry.attached):
            raise self.damaged(item)
        return data if entry and isinstance(data, bytes) else b""

    def put(self, item: Item, value: object, attachment: bytes = b"", rank: int = 1) -> None:
        """Saves an item. A value of None removes it."""
        self._change(
            StoredItem(item, 0, 0 if value is None else rank, crc32(attachment), None), value, attachment
        )

    def update(self, item: Item, value: object, rank: int | None = None) -> None:
        """It keeps its attachment, and its rank unless it is given another."""
        entry = self._existing(item)
        self._change(entry._replace(rank=rank or entry.rank), value, None)

    def _change(self, entry: StoredItem, value: object, attachment: bytes | None) -> None:
        text = None if value is None else msgspec.json.encode(value).decode()
        with self.database.writing():
            newest = self.newest()
            self.write(entry._replace(revision=newest.revision + 1 if newest else 1, value=text), attachment)

    def write(self, entry: StoredItem, attachment: bytes | None) -> None:
        """A rank that stays the same is left alone, which spares a move two pages of the indexes."""
        row = (*entry.item, entry.revision, entry.rank, entry.attached, entry.crc, entry.value)
        changes = (
            "revision = ?3, attached = ?5, crc = ?6, value = ?7 WHERE kind = ?1 AND key = ?2 AND rank = ?4"
        )
        if not self.database.write(f"UPDATE items SET {changes}", *row):
            self.database.write("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        if attachment is not None:
            self.database.write(
                "INSERT OR REPLACE INTO attachments VALUES (?, ?, ?)", *entry.item, attachment
            )

    def listings(self) -> list[Listing]:
        """Between them: every item that there is any trace of, and last of all its stored checksum."""
        return [self._listing("kind, key, NULL FROM attachments"), self._listing("kind, key, crc FROM items")]

    def _listing(self, query: str) -> Listing:
        """A row at a time, so that a bad page hides only what comes after it."""
        for row in self.database.connection.execute(f"SELECT {query}"):
            yield _item_in(row), row[2]

    def whole(self, item: Item) -> tuple[StoredItem, bytes]:
        return self._existing(item), self.attachment(item)

    def _existing(self, item: Item) -> StoredItem:
        if (entry := self.entry(item)) is None:
            raise self.damaged(item, "it is missing")
        return entry


def _item_in(row: SqlRow) -> Item:
    """The item that a row is of, however garbled its kind and key are."""
    return Item(str(row[0]), row[1] if isinstance(row[1], int) else str(row[1]))
