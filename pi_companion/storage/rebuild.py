"""Builds a new database from the newest sound copy of each item.

Checking, mending, upgrading, backing up and restoring all read a database in this one way.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from pi_companion.languages import N_
from pi_companion.storage import connections, folder, formats
from pi_companion.storage.database import Damaged, Database, NotSaved, explained
from pi_companion.storage.folder import BACKUP, DATABASE, PHONES
from pi_companion.storage.items import GAME, SETTING, Item, Items, StoredItem
from pi_companion.storage.old_formats import Format1, Format2
from pi_companion.storage.stores import shape_of

#: Where formats 1 and 2 kept the paired phones. No new database gets it.
OLD_PHONES = Item(SETTING, "phones")
_MOST_NAMED = 20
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


def check(path: Path, most_items: int | None = None) -> None:
    """Raises Damaged at the first fault."""
    with Copy(path, most_items=most_items) as copy:
        if copy.faults:
            raise copy.faults[0]
        for item in copy.checksums.keys() - {OLD_PHONES}:
            copy.read(item)


@dataclass
class Findings:
    #: The items that came from the backup, and those of them that may lack their latest change.
    from_backup: list[Item] = field(default_factory=list)
    older: list[Item] = field(default_factory=list)
    #: The items that have no sound copy.
    lost: list[Item] = field(default_factory=list)
    #: Only the backup could say what there was, or not even that could.
    went_back: bool = False
    incomplete: bool = False
    #: The automatic backup was of another history, and so was not read.
    other_backup: bool = False

    def sentences(self) -> list[str]:
        """A sentence for each thing that was lost or taken from the backup."""
        lost = N_("Damaged beyond mending, and left out: {items}.", items=_listed(self.lost))
        older = N_("Taken from a backup that may lack the latest change: {items}.", items=_listed(self.older))
        went_back = N_("The automatic backup was used. Anything saved since its last change may be missing.")
        incomplete = N_("No copy could be read whole, so games, boards, tokens or settings may be missing.")
        other = N_("The automatic backup was of other saves, so it was set aside.")
        found = {incomplete: self.incomplete, went_back: self.went_back, other: self.other_backup}
        found |= {lost: bool(self.lost), older: bool(self.older)}
        return [sentence for sentence, holds in found.items() if holds]


def _listed(items: Sequence[Item]) -> str:
    more = f", +{len(items) - _MOST_NAMED}" if len(items) > _MOST_NAMED else ""
    return ", ".join(map(str, items[:_MOST_NAMED])) + more


def rebuild(copies: Sequence[Copy], target: Database) -> Findings:
    """The first copy is the database itself, and any other is its backup."""
    own, findings = copies[0], Findings(incomplete=not any(copy.listed_all for copy in copies))
    items = {item for copy in copies for item in copy.checksums} - {OLD_PHONES}
    with target.writing():
        for item in sorted(items, key=str):
            if copy := newest_sound(copies, item):
                entry, value, attachment = copy.read(item)
                if value is not None:
                    Items(target).put(item, value, attachment, entry.rank)
                if copy is not own:
                    findings.from_backup.append(item)
                    differs = own.checksums.get(item) not in (None, copy.checksums.get(item))
                    if differs and not newest_sound([own], item):
                        findings.older.append(item)
            elif _was_an_item(copies, item):
                findings.lost.append(item)
    findings.went_back = bool(findings.from_backup) and not own.listed_all
    return findings


def _was_an_item(copies: Sequence[Copy], item: Item) -> bool:
    """If it is in only one of two whole lists, and the other list has its checksum, its name is garbled."""
    if len(copies) == 1:
        return True
    holder, other = sorted(copies, key=lambda copy: item not in copy.checksums)
    is_garbled = holder.checksums[item] is None or holder.checksums[item] in other.checksums.values()
    return item in other.checksums or not (other.listed_all and is_garbled)
