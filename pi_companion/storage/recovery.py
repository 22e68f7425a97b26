"""Opens a data directory's database, and rebuilds it when it is damaged or of an older format."""

import logging
import shutil
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from pi_companion.storage import connections, folder, formats, mirror, phones
from pi_companion.storage.database import Damaged, Database, NotSaved
from pi_companion.storage.folder import BACKUP, DATABASE
from pi_companion.storage.rebuild import OLD_PHONES, Findings, copies_in, rebuild

_log = logging.getLogger(__name__)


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
    return rebuilt_in_memory(data_dir)


def rebuilt_in_memory(data_dir: Path) -> Database:
    with connections.closed_on_error(connections.in_memory(data_dir / DATABASE)) as memory:
        rebuild_from(data_dir, memory)
    memory.rows("PRAGMA query_only = ON")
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
        phones.take_over(data_dir)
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
    except NotSaved as error:
        _log.warning("%s", error)
        with copies_in(data_dir) as copies:
            findings = rebuild(copies, mended := connections.in_memory(data_dir / DATABASE))
        mended.reopen = retry
    else:
        mended = open_to_write(data_dir)
    for sentence in findings.sentences():
        _log.error("%s", sentence)
    return mended, findings


def _renew(data_dir: Path, cause: Damaged | None, database: Database | None = None) -> Findings:
    """Rebuilds the database beside the old one. With no `cause` it only upgrades, and raises at damage."""
    path, backups = data_dir / DATABASE, folder.backups(data_dir)
    with connections.replacing(path) as renewed:
        folder.check_room(data_dir, 2 * max(folder.size_of([each]) for each in (path, *backups)))
        with copies_in(data_dir, database) as copies:
            findings = rebuild(copies, renewed)
            findings.other_backup = len(copies) == 1 and data_dir / BACKUP in backups
            if phones.are_lost(data_dir, copies):
                findings.lost.append(OLD_PHONES)
            if not cause and (copies[0].faults or findings != Findings()):
                raise next(iter(copies[0].faults), Damaged(path, "it cannot be read whole"))
        phones.take_over(data_dir)
        if database:
            database.close()
        if cause:
            backup_is_spare = len(copies) > 1 and not (findings.lost or findings.incomplete)
            damage = "\n".join([cause.detail, *findings.sentences()])
            folder.set_aside(data_dir, [path, *([] if backup_is_spare else backups)], damage)
    renew_backup(data_dir)
    return findings


def renew_backup(data_dir: Path) -> None:
    """Once the database has been replaced. All that was made from the old one is removed."""
    for path in (*folder.backups(data_dir), data_dir / "tallies.sqlite3"):
        folder.remove(path)
    shutil.rmtree(data_dir / "checkpoints", ignore_errors=True)
    mirror.back_up(data_dir)
