"""Whether the card has room for an update, which is asked before anything is changed."""

import shutil
from pathlib import Path

from pi_companion.errors import UserError

_MIB = 1024 * 1024
#: What the box must be left with, to go on saving games.
SPARE_BYTES = _MIB


def size_of(folder: Path) -> int:
    """In whole blocks, as a copy of it would take."""
    return sum(512 * path.lstat().st_blocks for path in folder.rglob("*"))


def check_room(folder: Path, needed: int) -> None:
    free, needed = shutil.disk_usage(folder).free, needed + SPARE_BYTES
    if free < needed:
        raise UserError(
            f"The update needs {needed / _MIB:,.1f} MiB free in {folder}, which has {free / _MIB:,.1f} MiB. "
            "Nothing was changed. Delete the set-aside copies under Box on the page, or run "
            '"sudo apt clean". Then try again.'
        )
