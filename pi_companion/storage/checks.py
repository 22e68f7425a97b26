"""Whether an item, or a whole database, is sound."""

from collections import deque
from collections.abc import Iterator

import msgspec

from pi_companion.games.registry import GAMES
from pi_companion.storage.connections import format_of
from pi_companion.storage.database import Damaged, Database, Item
from pi_companion.storage.games import game_in
from pi_companion.storage.items import BOARD, GAME, SETTING, TABLES, TAG, Content, Items, as_lines
from pi_companion.storage.replaying import board_of, replay, setup_of
from pi_companion.storage.settings import setting_in
from pi_companion.storage.stores import board_in, tokens_in
from pi_companion.storage.typed import decoding

#: The lines are left out, because checking them in one go is slow. Their games' seals cover them.
_CHECKED_BY_SQLITE = ("sqlite_master", "seals", *(table.name for table in TABLES.values()))


def sound_content(items: Items, item: Item) -> Content:
    """It matches its seal, and each value has its type."""
    content = items.content(item)
    with decoding(items, item):
        if item.kind == TAG:
            tokens_in(content.rows)
        elif content.rows:
            {GAME: game_in, BOARD: board_in, SETTING: setting_in}[item.kind](content.rows[0])
    return content


def check_meaning(items: Items, item: Item, content: Content, *, replaying: bool) -> None:
    """The slower checks, for an item that no seal vouches for."""
    with decoding(items, item):
        if item.kind == BOARD:
            saved, text = board_in(content.rows[0])
            board_of(text, saved.game)
            msgspec.convert((content.attachment,), tuple[bytes | None], builtin_types=(bytes,))
        elif item.kind == GAME and replaying:
            deque(replay(content), maxlen=0)
        elif item.kind == GAME:
            game = GAMES[setup_of(content).game]
            if not all(map(game.read_move, set(as_lines(content.text)))):
                raise ValueError("one of its lines is no move")


def check_integrity(database: Database, table: str = "") -> None:
    """SQLite's own check, of one table or of all."""
    if (verdict := database.value(f"PRAGMA integrity_check({table or 1})")) != "ok":
        raise Damaged(database.path, " ".join(str(verdict).split())[:100])


def check_tables(database: Database) -> None:
    for table in _CHECKED_BY_SQLITE:
        check_integrity(database, table)


def check_all(database: Database) -> Iterator[None]:
    """Raises Damaged at the first fault. It pauses after each item."""
    items = Items(database)
    format_of(database)
    check_tables(database)
    sealed = [seal.item for seal in items.since(0, limit=-1)]
    for item in dict.fromkeys([*sealed, *(item for kind in TABLES for item in items.of_kind(kind))]):
        sound_content(items, item)
        yield
