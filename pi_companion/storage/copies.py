"""A database and its backup, each read for whatever it still holds."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

from pi_companion.storage import connections, folder, formats
from pi_companion.storage.database import Damaged, Database, NotSaved, explained
from pi_companion.storage.folder import BACKUP, DATABASE, PHONES
from pi_companion.storage.items import GAME, Item, Items, StoredItem
from pi_companion.storage.old_formats import Format1, Format2
from pi_companion.storage.stores import shape_of

_READERS = {1: Format1, 2: Format2, formats.VERSION: Items}


class Copy(ExitStack):
    """A database that may be damaged, or of an older format."""

    def __init__(self, path: Path, database: Database | None = None, most_items: int | None = None) -> None:
        """Given a connection that is open, it reads through that, which works even if the file is deleted."""
        super().__init__()
        self.path = path
        #: The damage that was met in opening it and listing its items.
        self.faults: list[Damaged] = []
        #: Copies are of one history if they share this. None if it cannot be read.
        self.origin: str | None = None
        #: Every item that it has any trace of, and whether that is surely all that it held.
        self.checksums: dict[Item, object] = {}
        self.listed_all = False
        with self._noting_faults():
            if database is None:
                database = self.enter_context(closing(connections.look_at(path)))
                database.rows("BEGIN")  # All that is read is of one moment, though the box plays on.
            self._list(database, most_items)

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except Damaged as error:
            self.faults.append(error)

    def _list(self, database: Database, most_items: int | None) -> None:
        with self._noting_faults():
            formats.format_of(database)
        if (version := formats.format_of_tables(database)) is None:
            raise Damaged(self.path, "its tables are of no format")
        with self._noting_faults():
            self.origin = formats.origin_of(database) if version > 2 else f"format {version}"
        self._items = _READERS[version](database)
        earlier_faults = len(self.faults)
        for listing in self._items.listings():
            with self._noting_faults():
                self.checksums.update(islice(listing, most_items))
                if next(listing, None):
                    raise Damaged(self.path, f"it holds more than {most_items:,} items")
        if (verdict := database.value("PRAGMA integrity_check(1)")) != "ok":
            raise Damaged(self.path, " ".join(str(verdict).split())[:100])
        self.listed_all = len(self.faults) == earlier_faults

    def read(self, item: Item) -> tuple[StoredItem, object, bytes]:
        """With its value and its attachment. Raises Damaged unless they are as they were saved."""
        with explained(self.path):
            entry, attachment = self._items.whole(item)
        return entry, self._items.decoded(entry, shape_of(item)), attachment


def newest_sound(copies: Sequence[Copy], item: Item) -> Copy | None:
    revisions = {}
    for copy in (copy for copy in copies if copy.checksums):
        with suppress(Damaged):
            revisions[copy] = copy.read(item)[0].revision
    return max(revisions, key=revisions.__getitem__, default=None)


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
