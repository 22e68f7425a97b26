"""What a family keeps beside its games: tokens and boards."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from pi_companion.boards.board import Board
from pi_companion.storage.database import Item, Row
from pi_companion.storage.items import BOARD, TAG, Content, Items


class Token(NamedTuple):
    uid: str
    game: str
    line: str


def token_in(row: Row) -> Token:
    return msgspec.convert(row, Token)


class Tokens:
    """A tag stands for at most one line in each game."""

    def __init__(self, items: Items) -> None:
        self._items = items

    def all(self) -> list[Token]:
        tokens = self._items.read_all(self._items.of_kind(TAG), token_in)
        return sorted(tokens, key=lambda token: (token.game, token.line, token.uid))

    def lines_of(self, uid: str) -> dict[str, str]:
        """What a tag stands for, by game."""
        return {token.game: token.line for token in self._items.read(Item(TAG, uid), token_in)}

    def add(self, tokens: Iterable[Token]) -> None:
        with self._items.database.writing():
            for uid, game, line in tokens:
                if (lines := self.lines_of(uid)).get(game) != line:
                    self._keep(uid, lines | {game: line})

    def replace(self, token: Token) -> None:
        """Makes this the line's only tag."""
        with self._items.database.writing():
            self.forget(token.game, token.line)
            self.add([token])

    def remove(self, uid: str, game: str | None = None) -> int:
        """Returns in how many games the tag was forgotten."""
        with self._items.database.writing():
            lines = self.lines_of(uid)
            kept = {other: line for other, line in lines.items() if game not in (None, other)}
            if kept != lines:
                self._keep(uid, kept)
        return len(lines) - len(kept)

    def forget(self, game: str, line: str | None = None) -> None:
        with self._items.database.writing():
            for tag in self._items.of_kind(TAG, "WHERE game = ? AND line = coalesce(?, line)", game, line):
                self.remove(str(tag.key), game)

    def _keep(self, uid: str, lines: dict[str, str]) -> None:
        self._items.put(Item(TAG, uid), Content([(uid, *each) for each in sorted(lines.items())]))


class SavedBoard(NamedTuple):
    name: str
    game: str
    title: str
    #: Its file.
    text: str


def board_in(row: Row) -> SavedBoard:
    return msgspec.convert(row, SavedBoard)


class Boards:
    def __init__(self, items: Items) -> None:
        self._items = items

    def all(self) -> list[SavedBoard]:
        return self._items.read_all(self._items.of_kind(BOARD), board_in)

    def names(self) -> list[str]:
        return [board.name for board in self.all()]

    def text(self, name: str) -> str | None:
        return next((board.text for board in self._items.read(Item(BOARD, name), board_in)), None)

    def photo(self, name: str) -> bytes | None:
        photo = self._items.content(Item(BOARD, name)).attachment
        return photo if isinstance(photo, bytes) else None

    def save(self, name: str, board: Board, photo: bytes | None = None) -> None:
        """Replaces any board of that name, and its photo."""
        self._items.put(Item(BOARD, name), Content([(name, board.game, board.name, board.text)], photo))

    def remove(self, name: str) -> bool:
        item = Item(BOARD, name)
        if there := bool(self._items.unchecked(item).rows):
            self._items.remove(item)
        return there
