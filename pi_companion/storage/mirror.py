"""The automatic backup: a second database, into which each change is copied once it has been checked.

Nothing leaves it unless the database has a row that says the owner removed it, so a database that has
been emptied or damaged cannot spoil it. Its cost follows the size of the change, and not of the history.
"""

import logging
import os
from contextlib import closing
from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.storage import connections
from pi_companion.storage.database import Damaged, Database, NotSaved, explained
from pi_companion.storage.folder import BACKUP, DATABASE
from pi_companion.storage.formats import origin_of
from pi_companion.storage.items import Items, StoredItem

_log = logging.getLogger(__name__)


def check_writable(data_dir: Path) -> None:
    path = data_dir / BACKUP
    with explained(path):
        if path.parent.exists() and not os.access(f"{path.parent}/.", os.W_OK):
            raise NotSaved(path.parent, "it is no folder that this user may write in")
        if path.exists() and not os.access(path, os.W_OK):
            raise NotSaved(path, "this user may not change it")


def open_mirror(data_dir: Path, database: Database) -> Database:
    """A new one is made whole or not at all, so that it never passes for all that there was."""
    check_writable(data_dir)
    if connections.is_blank(path := data_dir / BACKUP):
        with connections.replacing(path) as copy:
            database.connection.backup(copy.connection)
    return connections.connect(path)


def copy_changes(database: Database, mirror: Database) -> None:
    items, copies = Items(database), Items(mirror)
    with mirror.writing(), database.reading():
        _check_follows(items, origin_of(mirror), reached := copies.newest())
        for change in items.entries("WHERE revision > ?", reached.revision if reached else 0):
            held = copies.entry(change.item)
            is_held = held and held.attached == change.attached
            copies.write(change, None if is_held else items.attachment(change.item))
        count = "SELECT count(*) FROM items"
        if mirror.value(count) != database.value(count):
            raise Damaged(database.path, "it and its backup do not hold the same items")


def back_up(data_dir: Path) -> None:
    """Copies every change. If it cannot, it only says so in the log."""
    try:
        with (
            closing(connections.look_at(data_dir / DATABASE)) as database,
            closing(open_mirror(data_dir, database)) as mirror,
        ):
            copy_changes(database, mirror)
    except UserError as error:
        _log.warning("No backup was made. %s", error)


def check_agrees(data_dir: Path, database: Database) -> None:
    """Raises Damaged unless the database is its backup's, and no older. The backup's own faults can wait."""
    try:
        with closing(connections.look_at(data_dir / BACKUP)) as mirror:
            if (origin := origin_of(mirror)) != origin_of(database):
                check_writable(data_dir)  # If not, mending would only leave it where it is.
            reached = Items(mirror).newest()
    except (Damaged, NotSaved):
        return
    _check_follows(Items(database), origin, reached)


def _check_follows(items: Items, origin: str, reached: StoredItem | None) -> None:
    """SQLite silently drops the end of a damaged WAL, which leaves a sound database that is out of date."""
    if origin != origin_of(items.database):
        raise Damaged(items.database.path, "its backup is of other saves")
    own = items.entry(reached.item) if reached else None
    if reached and own != reached and (own is None or own.revision <= reached.revision):
        raise Damaged(items.database.path, "it lacks changes that its backup has")
