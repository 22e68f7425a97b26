"""Saved games. Their order is their rank, because a Pi's clock may be wrong or jump."""

from collections.abc import Iterator, Mapping
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from pi_companion.games.goals import Goal
from pi_companion.games.rules import Setup
from pi_companion.referee.cast import Cast
from pi_companion.storage.items import GAME, Item, Items

PLAYING: Final = "playing"
ASIDE: Final = "aside"
OVER: Final = "over"
#: Why a game that is stored soundly cannot be replayed.
Obstacle = Literal["rules", "length", "board"]


class Summary(Struct, frozen=True, omit_defaults=True):
    """What History counts of a game. Undone moves are left out, as an undone roll comes up again."""

    #: By seat and kind of event.
    events: Mapping[str, Mapping[str, int]] = {}
    #: By face: how often it came up, and how often a fair die or spinner would have shown it.
    seen: Mapping[str, int] = {}
    expected: Mapping[str, float] = {}
    obstacle: Obstacle | None = None
    #: By seat: its rolls or spins, with a die of the family's own too.
    throws: Mapping[str, int] = {}


class SavedGame(Struct, frozen=True, omit_defaults=True):
    """Only its types are checked. Whether this version can play it is no matter of damage."""

    id: int
    game: str
    seats: tuple[str, ...]
    house: Mapping[str, bool]
    cast: Cast
    #: For show only, in ISO 8601. It is "" if the box did not know the date.
    started: str
    #: The finished game that Play again made it from.
    follows: int | None = None
    status: Literal["playing", "aside", "over"] = PLAYING
    winner: str | None = None
    #: Its record's lines, each ending in a newline.
    moves: str = ""
    #: Of a game that has finished, or that cannot be replayed.
    summary: Summary | None = None
    goals: Mapping[str, Goal] = {}
    #: Where the game goes by its board's title, so that a list need not read the board.
    board_name: str = ""

    @property
    def setup(self) -> Setup:
        """Without its board."""
        return Setup(self.game, self.seats, None, self.house, self.goals)

    @property
    def lines(self) -> list[str]:
        return self.moves.split("\n")[:-1]

    @property
    def obstacle(self) -> Obstacle | None:
        return self.summary.obstacle if self.summary else None


class Games:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, game_id: int | str) -> SavedGame | None:
        saved: SavedGame | None = self._items.get(Item(GAME, game_id), SavedGame)
        return saved

    def recent(self, limit: int | None = None, skip: int = 0) -> Iterator[SavedGame]:
        """The one that was last on the table comes first."""
        return (saved for _, saved in self._items.each(GAME, SavedGame, limit, skip))

    def latest(self) -> SavedGame | None:
        return next((self.get(item.key) for item in self._items.listed(GAME, 1)), None)

    def board_text(self, game_id: int) -> str | None:
        """The game's own copy of its board file."""
        return self._items.attachment(Item(GAME, game_id)).decode(errors="replace") or None

    def new_id(self) -> int:
        """By the attachments, so that it is not the id of a game whose row has been lost."""
        query = "SELECT max(key) FROM attachments WHERE kind = ? AND key < ''"
        return int(str(self._items.database.value(query, GAME) or 0)) + 1

    def put(self, saved: SavedGame, board_text: str = "") -> None:
        """Saves a game as the latest."""
        self._items.put(Item(GAME, saved.id), saved, board_text.encode(), self._next_rank())

    def edit(self, game_id: int, *, rank: int | None = None, **changes: object) -> None:
        """Changes some of a `SavedGame`'s fields."""
        if (before := self.get(game_id)) is None:
            raise self._items.damaged(Item(GAME, game_id), "it is missing")
        if (after := replace(before, **changes)) != before or rank:
            self._items.update(Item(GAME, game_id), after, rank)

    def make_latest(self, game_id: int, **changes: object) -> None:
        self.edit(game_id, rank=self._next_rank(), **changes)

    def discard(self, game_id: int) -> None:
        self._items.put(Item(GAME, game_id), None)

    def _next_rank(self) -> int:
        highest = self._items.entries("WHERE kind = ? ORDER BY rank DESC LIMIT 1", GAME)
        return highest[0].rank + 1 if highest else 1
