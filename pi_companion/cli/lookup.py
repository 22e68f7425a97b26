"""Finds the board or record that a command names."""

from pathlib import Path

from pi_companion.boards import files
from pi_companion.boards.board import Board
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES
from pi_companion.history.records import copy_called
from pi_companion.referee.record import MAX_BYTES, Record, parse_record
from pi_companion.storage.folder import is_used
from pi_companion.storage.journal import Journal
from pi_companion.textfile import read_text


def find_board(name: str, data_dir: Path, beside: Path = Path()) -> Board:
    """A file relative to `beside`, or else a shipped or saved board, or a saved game's own copy."""
    if path := _file(name, beside):
        return files.load_board(path, BOARD_RULES)
    key, known = files.slug(name), list(files.shipped())
    if key in known:
        return files.load_board(files.shipped()[key], BOARD_RULES)
    if is_used(data_dir):
        with Journal.reading(data_dir) as journal:
            if text := copy_called(journal, name) or journal.boards.text(key):
                return files.board_from_text(text, key, BOARD_RULES)
            known += journal.boards.names()
    raise UserError(
        f'There is no board file or board called "{name[:80]}". Give a file, or one of: {", ".join(known)}.'
    )


def _file(name: str, beside: Path) -> Path | None:
    """As written, or as Windows would take it: with backslashes, and in any letter case."""
    try:
        if (beside / name).is_file():
            return beside / name
        path = beside / name.replace("\\", "/")
        return next(
            (p for p in path.parent.iterdir() if p.name.lower() == path.name.lower() and p.is_file()), None
        )
    except (OSError, ValueError):
        return None


def read_record(source: str, data_dir: Path) -> Record:
    path = Path(source)
    return parse_record(
        read_text(path, limit=MAX_BYTES), source, lambda name: find_board(name, data_dir, path.parent)
    )
