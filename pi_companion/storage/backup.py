"""The owner's backups, and bringing one back. A backup is a whole SQLite database in one file."""

from contextlib import closing, suppress
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.storage import connections, folder, mirror, phones, recovery
from pi_companion.storage.database import Damaged, explained
from pi_companion.storage.folder import DATABASE
from pi_companion.storage.rebuild import Copy, Findings, check, rebuild


def write_backup(data_dir: Path, target: Path) -> Findings:
    """Safe while the box runs, and on a full or read-only card. It holds only items that are sound."""
    with connections.replacing(target) as copy:
        return recovery.rebuild_from(data_dir, copy)


def check_backup(file: Path, most_items: int | None = None) -> None:
    """Raises Damaged unless it is whole. SQLite reads the missing end of a last page as zeros."""
    with closing(connections.look_at(file)) as database, explained(file):
        if file.stat().st_size % int(str(database.value("PRAGMA page_size"))):
            raise Damaged(file, "it is cut short")
    check(file, most_items)


def restore(data_dir: Path, file: Path, *, skip_damaged: bool = False) -> tuple[Path | None, Findings]:
    """Returns the folder that holds what it replaced. If it raises, it has replaced nothing.

    Nothing may be writing to the database meanwhile.
    """
    if not skip_damaged:
        check_backup(file)
    if folder.backups(data_dir):
        mirror.check_writable(data_dir)  # Left where they are, they could one day mend the wrong saves.
    replaced = _worth_keeping(data_dir)
    with connections.replacing(data_dir / DATABASE) as restored:
        with Copy(file) as backup:
            if backup.faults and not backup.checksums:
                raise backup.faults[0]
            findings = rebuild([backup], restored)
        aside = folder.set_aside(data_dir, replaced)
        phones.take_over(data_dir)
    recovery.renew_backup(data_dir)
    return aside, findings


def _worth_keeping(data_dir: Path) -> list[Path]:
    """The database alone, if it is sound and its backup has nothing more."""
    with suppress(UserError):
        if folder.is_used(data_dir):
            recovery.open_to_write(data_dir).close()
            check(data_dir / DATABASE)
            return [data_dir / DATABASE]
    return [data_dir / DATABASE, *folder.backups(data_dir)]
