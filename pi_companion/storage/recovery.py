"""Opens a data directory's database, and rebuilds it when it is damaged or of an older format."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from pi_companion.storage import connections, folder, formats, mirror, phones
from pi_companion.storage.database import Damaged, Database, NotSaved
from pi_companion.storage.folder import BACKUP, DATABASE, PHONES
from pi_companion.storage.items import GAME
from pi_companion.storage.rebuild import OLD_PHONES, Copy, Findings, newest_sound, rebuild

_log = logging.getLogger(__name__)


@contextmanager
def copies_in(data_dir: Path, database: Database | None = None) -> Iterator[list[Copy]]:
    """The database, and its backup unless that is of another history.

    Version 0.1.0's backups cannot show whose they are, so they are never mixed with the database. In a folder
    that no later version has opened, the newest takes the place of a damaged database that has less left.
    """
    is_of_0_1 = not (data_dir / PHONES).exists()
    with ExitStack() as stack:
        copies = [own := stack.enter_context(Copy(data_dir / DATABASE, database))]
        for path in folder.backups(data_dir)[:1]:
            with suppress(formats.TooNew, NotSaved):
                backup = stack.enter_context(Copy(path))
                if path.name == BACKUP.name:
                    if not own.checksums or own.origin is None or backup.origin in (None, own.origin):
                        copies.append(backup)
                elif is_of_0_1 and path.stem.isdecimal() and _has_less_left(own, backup):
                    own.checksums.clear()
                    copies.append(backup)
        yield copies


def _has_less_left(own: Copy, backup: Copy) -> bool:
    """One bad item is no reason to go back, since that loses every later change."""
    sound = {item for item in own.checksums if newest_sound([own], item)}
    lost_every_game = GAME in {kind for kind, _ in own.checksums} - {kind for kind, _ in sound}
    return bool(own.faults or lost_every_game) and len(sound) < len(backup.checksums)


def rebuild_from(data_dir: Path, target: Database) -> Findings:
    """Raises Damaged if there is a database and nothing can be read of it or its backup."""
    with copies_in(data_dir) as copies:
        if folder.is_used(data_dir) and not any(copy.checksums or copy.listed_all for copy in copies):
            raise copies[0].faults[0]
        return rebuild(copies, target)


def open_to_read(data_dir: Path) -> Database:
    """Changes nothing. A database that is damaged or of an older format is rebuilt in memory."""
    with suppress(Damaged), connections.closed_on_error(connections.look_at(data_dir / DATABASE)) as database:
        if formats.format_of(database) == formats.VERSION:
            return database
        database.close()
    with connections.closed_on_error(connections.in_memory(data_dir / DATABASE)) as memory:
        rebuild_from(data_dir, memory)
    memory.rows("PRAGMA query_only = ON")
    memory.written = False
    return memory


def open_to_write(data_dir: Path) -> Database:
    """Makes a database only where there has never been one. On a bad card, a copy stands in for it."""
    try:
        return _connect(data_dir)
    except NotSaved:
        stand_in = open_to_read(data_dir)
        stand_in.reopen = partial(_connect, data_dir)
        return stand_in


def _connect(data_dir: Path) -> Database:
    path = data_dir / DATABASE
    if connections.is_blank(path):
        if folder.backups(data_dir):
            raise Damaged(path, "it is missing or empty")
        connections.create(path).close()
        phones.begin_with(data_dir, ())
    # Looked at read-only first, because merely closing a writable connection can change the file.
    with closing(connections.look_at(path)) as database:
        if is_current := formats.format_of(database) == formats.VERSION:
            mirror.check_agrees(data_dir, database)
    if not is_current:
        _renew(data_dir, None)
    return connections.connect(path)


def mend(data_dir: Path, cause: Damaged, database: Database | None = None) -> tuple[Database, Findings]:
    """Closes the database, sets its file aside, and gives a sound one with all that could be saved."""

    def retry() -> Database:
        _renew(data_dir, cause)
        return connections.connect(data_dir / DATABASE)

    _log.error("Setting the database aside, since it is damaged (%s).", cause.detail)
    try:
        findings = _renew(data_dir, cause, database if database and database.on_disk else None)
        mended = connections.connect(data_dir / DATABASE)
    except NotSaved as error:
        _log.warning("%s", error)
        with copies_in(data_dir) as copies:
            findings = rebuild(copies, mended := connections.in_memory(data_dir / DATABASE))
        mended.reopen = retry
    for sentence in findings.sentences():
        _log.error("%s", sentence)
    return mended, findings


def _renew(data_dir: Path, cause: Damaged | None, database: Database | None = None) -> Findings:
    """Rebuilds the database beside the old one. With no `cause` it only upgrades, and raises at damage."""
    path, backups = data_dir / DATABASE, folder.backups(data_dir)
    with folder.draft_of(path) as draft:
        connections.make_shared_folder(data_dir)
        folder.check_room(data_dir, max(folder.size_of([each]) for each in (path, *backups)))
        with closing(connections.create(draft)) as renewed, copies_in(data_dir, database) as copies:
            findings = rebuild(copies, renewed)
            findings.other_backup = len(copies) == 1 and data_dir / BACKUP in backups
            if (paired := phones.in_old_database(data_dir, copies, findings)) is None:
                findings.lost.append(OLD_PHONES)
            if not cause and (copies[0].faults or findings != Findings()):
                raise next(iter(copies[0].faults), Damaged(path, "it cannot be read whole"))
        phones.begin_with(data_dir, paired or ())
        if database:
            database.close()
        if cause:
            backup_is_spare = len(copies) > 1 and not (findings.lost or findings.incomplete)
            damage = "\n".join([cause.detail, *findings.sentences()])
            folder.set_aside(data_dir, [path, *([] if backup_is_spare else backups)], damage)
        install(data_dir, draft)
    return findings


def install(data_dir: Path, draft: Path) -> None:
    """Makes the draft the database, or raises with the old one still there. Nothing may be writing to it."""
    folder.replace(data_dir / DATABASE, draft)
    with suppress(OSError):
        for path in (*folder.backups(data_dir), data_dir / "tallies.sqlite3"):
            folder.remove(path)
        shutil.rmtree(data_dir / "checkpoints")
    mirror.back_up(data_dir)
