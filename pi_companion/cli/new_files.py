"""Writes the user's files, never over one that is there."""

from itertools import count
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.install.target import replace_file


def refuse_existing(file: Path) -> None:
    if file.exists():
        raise UserError(f"{file}: is there already, and has been left alone. Give a new file's name.")


def write_new(wanted: Path, text: str) -> Path:
    """Whole or not at all, and never over a different file."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
    if not path.exists():
        replace_file(path, text.encode())
    return path
