"""The files of a data directory, and how a new file takes the place of an old one."""

import os
import shutil
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pi_companion.storage.database import NotSaved, explained

DATABASE = "journal.sqlite3"
BACKUP = Path("backups/latest.sqlite3")
PHONES = "phones"
#: In a set-aside folder, unless it holds what a restore replaced.
DAMAGE_NOTE = "damage.txt"
_SIDE_FILES = ("-wal", "-shm", "-journal")
#: With less room than this the card counts as full, although a small write may still fit.
_ROOM_BYTES = 256 * 1024


def backups(data_dir: Path) -> list[Path]:
    """The automatic backup and those that earlier versions kept, the newest first."""
    patterns = (BACKUP.name, "format-1.sqlite3", "[0-9]" * 9 + ".sqlite3")
    return [path for each in patterns for path in sorted((data_dir / BACKUP).parent.glob(each), reverse=True)]


def is_used(data_dir: Path) -> bool:
    return (data_dir / DATABASE).exists() or bool(backups(data_dir))


def size_of(paths: Sequence[Path]) -> int:
    return sum(path.stat().st_size for path in paths if path.is_file())


def check_room(folder: Path, needed: int = 0) -> None:
    with explained(folder):
        if shutil.disk_usage(folder).free < needed + _ROOM_BYTES:
            raise NotSaved(folder, "the disk is full")


def make_shared(folder: Path) -> None:
    """The service and the owner share a group, and can both write in it."""
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
        if (above := folder.parent.stat().st_mode) & stat.S_ISGID:
            with suppress(PermissionError):  # The service may not, and its umask is right already.
                folder.chmod(stat.S_IMODE(above))


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def remove(path: Path) -> None:
    """Deletes a database and its side files, as far as it can."""
    for suffix in (*_SIDE_FILES, ""):
        with suppress(OSError):
            Path(f"{path}{suffix}").unlink()


def replace(path: Path, draft: Path) -> None:
    """If it raises, the old file is still there."""
    sync(draft)
    for suffix in _SIDE_FILES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    draft.replace(path)
    with suppress(OSError):
        sync(path.parent)


def set_aside_folders(data_dir: Path) -> dict[int, Path]:
    """By number, the oldest first."""
    named = {path.name.removeprefix("set-aside-"): path for path in data_dir.glob("set-aside-*/")}
    return dict(sorted((int(number), path) for number, path in named.items() if number.isdecimal()))


def set_aside(data_dir: Path, databases: Sequence[Path], damage: str = "") -> Path | None:
    """Gives the files second names in a new folder, under which they outlive their replacement."""
    logs = (Path(f"{path}{suffix}") for path in databases for suffix in ("-wal", "-journal"))
    if not (files := [*filter(Path.is_file, databases), *(log for log in logs if size_of([log]))]):
        return None
    aside = data_dir / f"set-aside-{max(set_aside_folders(data_dir), default=0) + 1}"
    try:
        aside.mkdir()
        if damage:
            (aside / DAMAGE_NOTE).write_text(f"{damage}\n", "utf-8", "replace")
        for file in files:
            try:
                (aside / file.name).hardlink_to(file)
            except PermissionError:
                sync(shutil.copyfile(file, aside / file.name))
        sync(aside)
    except OSError:
        shutil.rmtree(aside, ignore_errors=True)
        raise
    return aside
