"""Reads formats 1 and 2, which had a table for each kind of item. Format 2 kept checksums in `seals`."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from zlib import crc32

import msgspec

from pi_companion.storage.items import BOARD, GAME, SETTING, TAG, Item, Items, Listing, StoredItem

#: By kind: the table, and its columns in the order of their checksum. The first is the key.
_TABLES = {
    GAME: ("games", "id, game, seats, house, names, labels, started, status, winner, follows, sequence"),
    BOARD: ("boards", "name, game, title, text"),
    TAG: ("tokens", "uid, game, line"),
    SETTING: ("settings", "key, value"),
}
_ATTACHMENTS = {
    GAME: "SELECT board FROM games WHERE id = ?",
    BOARD: "SELECT photo FROM boards WHERE name = ?",
}
_TwoDeep = dict[str, dict[str, str]]
_MISREADINGS = (ValueError, TypeError, AttributeError, RecursionError)


def _crc(values: Iterable[object]) -> int:
    total = 0
    for value in values:
        data = value if isinstance(value, bytes) else str(value).encode()
        total = crc32(data, crc32(f"{type(value).__name__} {len(data)} ".encode(), total))
    return total


class Format2(Items):
    def listings(self) -> list[Listing]:
        return [*map(self._keys, _TABLES), self._listing("kind, key, checksum FROM seals")]

    def _keys(self, kind: str) -> Listing:
        table, columns = _TABLES[kind]
        return self._listing(f"'{kind}', {columns.split(',')[0]}, NULL FROM {table}")

    def whole(self, item: Item) -> tuple[StoredItem, bytes]:
        if item.kind not in _TABLES:
            raise self.damaged(item)
        try:
            rows, moves = self._rows(item), self._moves(item) if item.kind == GAME else ""
            query = _ATTACHMENTS.get(item.kind)
            attachment: Any = self.database.value(query, item.key) if query else None
            revision = self._revision(item, rows, attachment, moves)
            data = attachment.encode() if isinstance(attachment, str) else attachment or b""
            rank = 0 if not rows else int(rows[0][-1]) + 1 if item.kind == GAME else 1
            value = json.dumps(_value(item.kind, rows, moves)) if rows else None
            return StoredItem(item, revision, rank, crc32(data), value), data
        except _MISREADINGS as error:
            raise self.damaged(item, error) from error

    def _rows(self, item: Item) -> list[Any]:
        table, columns = _TABLES[item.kind]
        query = f"SELECT {columns} FROM {table} WHERE {columns.split(',')[0]} = ? ORDER BY 2"
        return self.database.rows(query, item.key)

    def _moves(self, item: Item) -> str:
        ((text, count, last),) = self.database.rows(
            "SELECT group_concat(line, char(10)), count(*) - 1, max(number) "
            "FROM (SELECT * FROM lines WHERE game = ? ORDER BY number)",
            item.key,
        )
        if last not in (None, count):
            raise ValueError("a move is missing")
        return "" if text is None else f"{text}\n"

    def _revision(self, item: Item, rows: list[Any], attachment: object, moves: str) -> int:
        """Raises unless the item matches its checksums. Adding moves did not always change its revision."""
        length, head = moves.count("\n"), _crc(value for row in rows for value in row)
        body = crc32(moves.encode(), _crc([attachment]))
        match self.database.rows("SELECT * FROM seals WHERE kind = ? AND key = ?", *item):
            case [(_, _, int(revision), *_, crc)] if crc == _crc((*item, revision, length, head, body)):
                return revision << 32 | length
        raise self.damaged(item)


def _value(kind: str, rows: list[Any], moves: str) -> object:
    if kind == GAME:
        game = dict(zip(_TABLES[GAME][1].split(", "), rows[0], strict=True))
        labels, seats, house = json.loads(game["labels"]), game["seats"].split(), json.loads(game["house"])
        cast = json.loads(game["names"]), labels.get("characters", {}), labels.get("computers", {})
        return game | {"seats": seats, "house": house, "cast": cast, "moves": moves}
    if kind == BOARD:
        return dict(zip(("name", "game", "title", "text"), rows[0], strict=True))
    return {game: line for _, game, line in rows} if kind == TAG else json.loads(rows[0][1])


class Format1(Format2):
    """It had no checksums. One setting held every preference, and others a game's characters and tags."""

    def listings(self) -> list[Listing]:
        return [*map(self._keys, (GAME, BOARD, TAG)), self._settings()]

    def _settings(self) -> Listing:
        for item, _ in self._keys(SETTING):
            if item.key == "preferences" and (preferences := self._preferences()):
                yield from ((Item(SETTING, name), None) for name in preferences)
            elif not str(item.key).startswith("lookalikes."):
                yield item, None

    def _revision(self, item: Item, rows: list[Any], attachment: object, moves: str) -> int:
        if not rows:
            raise self.damaged(item, "it is missing")
        return 0

    def _rows(self, item: Item) -> list[Any]:
        if item.kind == GAME:
            columns = "id, game, seats, house, names, started, status, winner, NULL, sequence"
            rows = self.database.rows(f"SELECT {columns} FROM games WHERE id = ?", item.key)
            return [(*row[:5], self._labels(row[1], row[6]), *row[5:]) for row in rows]
        if (rows := super()._rows(item)) or item.kind != SETTING:
            return rows
        return [(key, json.dumps(value)) for key, value in self._preferences().items() if key == item.key]

    def _labels(self, game: object, status: object) -> str:
        characters = {} if status == "over" else self._two_deep("characters").get(str(game), {})
        return json.dumps({"characters": characters})

    def _moves(self, item: Item) -> str:
        """The setting gave the line that each leaf's tag stood for. The sort's other tags were unknown."""
        noted = {}
        if self.database.value("SELECT status != 'over' FROM games WHERE id = ?", item.key):
            for first, known in self._two_deep(f"lookalikes.{item.key}").items():
                tags = {line: token.rpartition(" ")[2] for token, line in known.items()}
                for line in (f"{first[:-1]}{number}" for number in range(1, 6)):
                    if known.get(line) != line:
                        noted[line] = f"{line} tag {tags.get(line, 'none')}"
        return "\n".join(noted.get(line, line) for line in super()._moves(item).split("\n"))

    def _preferences(self) -> dict[str, object]:
        with suppress(*_MISREADINGS, IndexError):
            return msgspec.json.decode(super()._rows(Item(SETTING, "preferences"))[0][1], type=dict)
        return {}

    def _two_deep(self, key: str) -> _TwoDeep:
        with suppress(*_MISREADINGS, IndexError):
            return msgspec.json.decode(self._rows(Item(SETTING, key))[0][1], type=_TwoDeep)
        return {}
