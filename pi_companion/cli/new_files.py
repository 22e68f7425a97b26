"""Writes the user's files, never over one that is there."""

from itertools import count
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.storage.folder import draft_of, replace


def refuse_existing(file: Path) -> None:
    if file.exists():
        raise UserError(f"{file}: is there already, and has been left alone. Give a new file's name.")


def write_new(wanted: Path, text: str) -> Path:
    """Whole or not at all, and never over a different file."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
    if not path.exists():
        with draft_of(path) as draft:
            draft.write_bytes(text.encode())
            replace(path, draft)
    return path
