"""Saved games. Their order is a sequence number, because a Pi's clock may be wrong or jump."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Final, Literal, NamedTuple

import msgspec

from pi_companion.games.rules import Setup
from pi_companion.referee.cast import Cast
from pi_companion.storage.database import Item, Row
from pi_companion.storage.items import GAME, Content, Items, as_text

PLAYING: Final = "playing"
ASIDE: Final = "aside"
OVER: Final = "over"
_UNFINISHED = "WHERE status != 'over' AND summary IS NULL"
Status = Literal["playing", "aside", "over"]
#: Why a game that is stored soundly cannot be replayed.
Obstacle = Literal["rules", "length", "board"]


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    """What History counts of a game. Undone moves are left out, as an undone roll comes up again."""

    #: By seat and kind of event.
    events: Mapping[str, Mapping[str, int]] = {}
    #: By face: how often it came up, and how often a fair die or spinner would have shown it.
    seen: Mapping[str, int] = {}
    expected: Mapping[str, float] = {}
    obstacle: Obstacle | None = None


class SavedGame(NamedTuple):
    id: int
    game: str
    seats: tuple[str, ...]
    house: Mapping[str, bool]
    cast: Cast
    #: For show only, in ISO 8601.
    started: str
    status: Status
    winner: str | None
    #: The finished game that Play again made it from.
    follows: int | None
    sequence: int
    #: Of a game that has finished, or that cannot be replayed.
    summary: Summary | None

    @property
    def obstacle(self) -> Obstacle | None:
        return self.summary.obstacle if self.summary else None


class Standing(NamedTuple):
    """What a move may change of a saved game, besides its lines."""

    status: Status
    winner: str | None = None
    summary: Summary | None = None


def game_in(row: Row) -> SavedGame:
    """Only its types are checked. Whether this version can play it is no matter of damage."""
    seats, house, names, labels = msgspec.convert(row[2:6], tuple[str, str, str, str])
    labelled = {**msgspec.json.decode(labels, type=dict[str, object]), "names": json.loads(names)}
    cast = [labelled.get(field, default) for field, default in Cast()._asdict().items()]
    summary = json.loads(str(row[-1] or "null"))
    return msgspec.convert((*row[:2], seats.split(), json.loads(house), cast, *row[6:-1], summary), SavedGame)


def _row(saved: SavedGame) -> Row:
    def as_json(value: object) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    labels = saved.cast._asdict()
    house, names, others = map(as_json, (saved.house, labels.pop("names"), labels))
    return saved.id, saved.game, " ".join(saved.seats), house, names, others, *saved[5:-1], as_json(saved[-1])


class Games:
    def __init__(self, items: Items) -> None:
        self._items, self._database = items, items.database

    def _in_order(self, limit: int, skip: int = 0, where: str = "") -> list[Item]:
        return self._items.of_kind(GAME, f"{where} ORDER BY sequence DESC LIMIT ? OFFSET ?", limit, skip)

    def get(self, game_id: int | str) -> SavedGame | None:
        return next(iter(self._items.read(Item(GAME, game_id), game_in)), None)

    def recent(self, limit: int = -1, skip: int = 0) -> list[SavedGame]:
        """The one that was last on the table comes first."""
        return self._items.read_all(self._in_order(limit, skip), game_in)

    def latest(self) -> SavedGame | None:
        return next((self.get(item.key) for item in self._in_order(1)), None)

    def unfinished(self, limit: int) -> list[SavedGame]:
        """Those that can be carried on, which have no summary."""
        return self._items.read_all(self._in_order(limit, where=_UNFINISHED), game_in)

    def length(self, game_id: int) -> int:
        checksum = self._items.checksum(Item(GAME, game_id))
        return checksum.length if checksum else 0

    def lines(self, game_id: int) -> list[str]:
        return self._items.content(Item(GAME, game_id)).lines

    def board_text(self, game_id: int) -> str | None:
        """The game's own copy of its board file."""
        text = self._items.content(Item(GAME, game_id)).attachment
        return text if isinstance(text, str) else None

    def create(
        self,
        setup: Setup,
        cast: Cast,
        lines: Sequence[str],
        standing: Standing,
        *,
        follows: int | None = None,
        replacing: int | None = None,
    ) -> int:
        """Saves a game as the latest."""
        with self._database.writing():
            before = self.get(replacing) if replacing else None
            started = before.started if before else datetime.now(UTC).isoformat(timespec="seconds")
            header = (replacing or self._next_id(), setup.game, setup.seats, setup.house, cast, started)
            status, winner, summary = standing
            saved = SavedGame(*header, status, winner, follows, self._next_in_sequence(), summary)
            board = setup.board.text if setup.board else None
            self._items.put(Item(GAME, saved.id), Content([_row(saved)], board, as_text(lines)))
        return saved.id

    def append(self, game_id: int, first: int, lines: Sequence[str], standing: Standing) -> None:
        """Saves all of the lines or none. `first` is how many the game has already."""
        with self._database.writing():
            self._items.extend(Item(GAME, game_id), first, lines)
            self.edit(game_id, **standing._asdict())

    def take_up(self, game_id: int) -> None:
        """Makes a game the latest."""
        status = OVER if self._existing(game_id).status == OVER else PLAYING
        self.edit(game_id, status=status, sequence=self._next_in_sequence())

    def discard(self, game_id: int) -> None:
        self._items.remove(Item(GAME, game_id))

    def edit(self, game_id: int, **changes: object) -> None:
        """Changes some of a `SavedGame`'s fields."""
        before, item = self._existing(game_id), Item(GAME, game_id)
        if (after := before._replace(**changes)) != before:  # type: ignore[arg-type]
            self._items.put(item, self._items.content(item)._replace(rows=[_row(after)]))

    def _existing(self, game_id: int) -> SavedGame:
        if (saved := self.get(game_id)) is None:
            raise self._items.damaged(Item(GAME, game_id), "it is missing")
        return saved

    def _next_id(self) -> int:
        """Never that of a game whose row has been lost, since reading that one raises Damaged."""
        highest = next(
            (self.get(key) for _, key in self._items.of_kind(GAME, "ORDER BY id DESC LIMIT 1")), None
        )
        game_id = highest.id + 1 if highest else 1
        while self.get(game_id):
            game_id += 1
        return game_id

    def _next_in_sequence(self) -> int:
        latest = self.latest()
        return latest.sequence + 1 if latest else 1
