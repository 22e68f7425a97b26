"""Puts a board among the saved ones, and never over a different one unasked."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, count
from typing import Any

from pi_companion.boards.board import Board
from pi_companion.boards.files import shipped, slug
from pi_companion.boards.reader import MAX_LABEL
from pi_companion.session.commands import SaveBoard
from pi_companion.storage.journal import Journal
from pi_companion.storage.stores import SavedBoard
from pi_companion.web.tracer.sharing import photo_size, with_photo_size

_NUMBER_ROOM = 6


def version(text: str) -> str:
    """Tells one saved text from another, so that a phone replaces only what it has seen."""
    return sha256(text.encode()).hexdigest()[:16]


def _variants(text: str) -> Iterator[str]:
    stem = text[: MAX_LABEL - _NUMBER_ROOM].strip()
    return chain([text], (f"{stem} {number}" for number in count(2)))


def free_title(journal: Journal, title: str) -> str:
    taken = {*(board.title.casefold() for board in journal.boards.all()), *shipped()}
    return next(variant for variant in _variants(title) if variant.casefold() not in taken)


def _free_name(journal: Journal, title: str) -> str:
    """Titles that differ only in emoji or punctuation have one slug, so the later ones are numbered."""
    taken = {*journal.boards.names(), *shipped()}
    return next(name for name in map(slug, _variants(slug(title))) if name not in taken)


def _namesake(journal: Journal, title: str, replaces: str) -> SavedBoard | None:
    """The command line can save several boards under one title. The one being edited comes first."""
    alike = [board for board in journal.boards.all() if board.title.casefold() == title.casefold()]
    return max(alike, key=lambda b: version(b.text) == replaces, default=None)


def shelve(
    journal: Journal, board: Board, photo: bytes | None, replaces: str
) -> tuple[dict[str, Any], SaveBoard | None]:
    """The name that it is to be `saved` under, with the command, or the `clash` to be settled."""
    if board.name.casefold() in shipped():
        return {"clash": board.name, "instead": free_title(journal, board.name), "version": None}, None
    other = _namesake(journal, board.name, replaces)
    if other is None:
        return _save(journal, _free_name(journal, board.name), board, photo)
    old_text, old_photo = other.text, journal.boards.photo(other.name)
    is_same = board.text in (old_text, with_photo_size(old_text, old_photo))
    if not photo and (is_same or (other.game, photo_size(old_photo)) == (board.game, board.photo_size)):
        photo = old_photo
    loses_photo = old_photo not in (None, photo)
    if version(old_text) == replaces or (is_same and not loses_photo):
        return _save(journal, other.name, board, photo)
    instead = free_title(journal, board.name)
    return {
        "clash": other.title,
        "instead": instead,
        "version": version(old_text),
        "losesPhoto": loses_photo,
    }, None


def _save(
    journal: Journal, name: str, board: Board, photo: bytes | None
) -> tuple[dict[str, Any], SaveBoard | None]:
    return {"saved": name, "title": board.name, "hasPhoto": bool(photo)}, SaveBoard(
        name, board, photo, journal.boards.text(name)
    )
