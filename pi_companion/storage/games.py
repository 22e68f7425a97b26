"""Saved games. Their order is a sequence number, because a Pi's clock may be wrong or jump."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.referee.cast import Cast
from pi_companion.seats import SEATS
from pi_companion.storage.database import Item, Row
from pi_companion.storage.items import GAME, Content, Items, as_lines, as_text
from pi_companion.storage.typed import decoding, each_sound

PLAYING, ASIDE, OVER = "playing", "aside", "over"


class SavedGame(NamedTuple):
    id: int
    game: str
    seats: tuple[str, ...]
    house: Mapping[str, bool]
    cast: Cast
    #: For show only, in ISO 8601.
    started: str
    status: str
    winner: str | None
    #: The finished game that Play again made it from.
    follows: int | None
    sequence: int


def game_in(row: Row) -> SavedGame:
    """Raises ValueError unless it is a game that could have been played."""
    seats, house, names, labels = msgspec.convert(row[2:6], tuple[str, str, str, str])
    labelled = {**msgspec.json.decode(labels, type=dict[str, object]), "names": json.loads(names)}
    cast = [labelled.get(field, default) for field, default in Cast()._asdict().items()]
    saved = msgspec.convert((*row[:2], seats.split(), json.loads(house), cast, *row[6:]), SavedGame)
    if saved.game not in GAMES or saved.status not in (PLAYING, ASIDE, OVER):
        raise ValueError("its name or its status is unknown")
    if not 2 <= len(saved.seats) == len(set(saved.seats) & set(SEATS)) or saved.winner not in (None, *SEATS):
        raise ValueError("a seat is unknown")
    if not saved.house.keys() <= GAMES[saved.game].rules.house.keys():
        raise ValueError("a house rule is unknown")
    return saved


def _row(saved: SavedGame) -> Row:
    labels = saved.cast._asdict()
    as_json = (msgspec.json.encode(each).decode() for each in (saved.house, labels.pop("names"), labels))
    return saved.id, saved.game, " ".join(saved.seats), *as_json, *saved[5:]


class Games:
    def __init__(self, items: Items) -> None:
        self._items, self._database = items, items.database

    def _read(self, item: Item) -> SavedGame | None:
        with decoding(self._items, item):
            return next(map(game_in, self._items.rows(item)), None)

    def _in_order(self, limit: int, skip: int = 0, where: str = "") -> list[Item]:
        return self._items.of_kind(GAME, f"{where} ORDER BY sequence DESC LIMIT ? OFFSET ?", limit, skip)

    def get(self, game_id: int) -> SavedGame | None:
        return self._read(Item(GAME, game_id))

    def recent(self, limit: int = -1, skip: int = 0) -> list[SavedGame]:
        """The one that was last on the table comes first."""
        return each_sound(self._in_order(limit, skip), self._read)

    def latest(self) -> SavedGame | None:
        return next(map(self._read, self._in_order(1)), None)

    def unfinished(self, limit: int) -> list[SavedGame]:
        return each_sound(self._in_order(limit, where=f"WHERE status != '{OVER}'"), self._read)

    def content(self, game_id: int) -> Content:
        return self._items.content(Item(GAME, game_id))

    def size(self, game_id: int) -> tuple[int, int]:
        """How many moves it has, and how many characters its board's file has."""
        seal = self._items.seal(Item(GAME, game_id))
        board = self._database.value("SELECT length(board) FROM games WHERE id = ?", game_id)
        return seal.length if seal else 0, board if isinstance(board, int) else 0

    def lines(self, game_id: int) -> list[str]:
        return as_lines(self.content(game_id).text)

    def board_text(self, game_id: int) -> str | None:
        """The game's own copy of its board file."""
        text = self.content(game_id).attachment
        return text if isinstance(text, str) else None

    def create(
        self,
        setup: Setup,
        cast: Cast,
        lines: Sequence[str],
        ending: tuple[str, str | None],
        *,
        follows: int | None = None,
        replacing: int | None = None,
    ) -> int:
        """Saves a game as the latest. `ending` is its status and its winner."""
        with self._database.writing():
            before = self.get(replacing) if replacing else None
            started = before.started if before else datetime.now(UTC).isoformat(timespec="seconds")
            header = (replacing or self._next_id(), setup.game, setup.seats, setup.house, cast, started)
            saved = SavedGame(*header, *ending, follows, self._next_in_sequence())
            board = setup.board.text if setup.board else None
            self._items.put(Item(GAME, saved.id), Content([_row(saved)], board, as_text(lines)))
        return saved.id

    def append(self, game_id: int, first: int, lines: Sequence[str], ending: tuple[str, str | None]) -> None:
        """Saves all of the lines or none. `first` is how many the game has already."""
        with self._database.writing():
            self._items.extend(Item(GAME, game_id), first, lines)
            if (saved := self._existing(game_id)).status != ending[0]:
                self._edit(saved._replace(status=ending[0], winner=ending[1]))

    def put_aside(self, game_id: int) -> None:
        if (saved := self._existing(game_id)).status == PLAYING:
            self._edit(saved._replace(status=ASIDE))

    def take_up(self, game_id: int) -> None:
        """Makes a game the latest."""
        saved = self._existing(game_id)
        status = PLAYING if saved.status == ASIDE else saved.status
        self._edit(saved._replace(status=status, sequence=self._next_in_sequence()))

    def discard(self, game_id: int) -> None:
        self._items.remove(Item(GAME, game_id))

    def recast(self, game_id: int, cast: Cast) -> None:
        self._edit(self._existing(game_id)._replace(cast=cast))

    def _existing(self, game_id: int) -> SavedGame:
        if (saved := self.get(game_id)) is None:
            raise self._items.damaged(Item(GAME, game_id), "it is missing")
        return saved

    def _edit(self, saved: SavedGame) -> None:
        self._items.edit(Item(GAME, saved.id), _row(saved))

    def _next_id(self) -> int:
        """Never that of a game whose row has been lost, since reading that one raises Damaged."""
        highest = next(map(self._read, self._items.of_kind(GAME, "ORDER BY id DESC LIMIT 1")), None)
        game_id = highest.id + 1 if highest else 1
        while self.get(game_id):
            game_id += 1
        return game_id

    def _next_in_sequence(self) -> int:
        latest = self.latest()
        return latest.sequence + 1 if latest else 1
