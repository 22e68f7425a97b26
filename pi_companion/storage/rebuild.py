"""Builds a new database from the newest sound copy of each item.

Checking, mending, upgrading, backing up and restoring all read a database in this one way.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pi_companion.languages import N_
from pi_companion.storage import connections, formats
from pi_companion.storage.database import Damaged, Database, Item, explained
from pi_companion.storage.games import game_in
from pi_companion.storage.items import (
    BOARD,
    GAME,
    SETTING,
    TABLES,
    TAG,
    Checksum,
    Content,
    Items,
    checksum_of,
)
from pi_companion.storage.settings import setting_in
from pi_companion.storage.stores import board_in, token_in

#: Where formats 1 and 2 kept the paired phones. No new database gets it.
OLD_PHONES = Item(SETTING, "phones")
_DECODERS = {GAME: game_in, BOARD: board_in, TAG: token_in, SETTING: setting_in}
#: The lines are left out, because checking them in one go is slow. Their games' checksums cover them.
_CHECKED_BY_SQLITE = ("sqlite_master", "seals", *(table.name for table in TABLES.values()))
_MOST_NAMED = 20


class Copy(ExitStack):
    """A database that may be damaged or of an older format, read for whatever it still holds."""

    def __init__(self, path: Path, database: Database | None = None) -> None:
        """Given a connection that is open, it reads through that, which works even if the file is deleted."""
        super().__init__()
        self.path = path
        #: The damage that was met in opening it and listing its items.
        self.faults: list[Damaged] = []
        #: Copies are of one history if they share this. None if it cannot be read.
        self.origin: str | None = None
        self.checksums: dict[Item, Checksum] = {}
        #: Every item that it has any trace of, and whether that is surely all that it held.
        self.traces: set[Item] = set()
        self.listed_all = False
        with ExitStack() as on_error, self._noting_faults():
            on_error.push(self)
            self._items = Items(self._upgraded(database or self._opened()))
            on_error.pop_all()
            self._list()

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except Damaged as error:
            self.faults.append(error)

    def _opened(self) -> Database:
        database = self.enter_context(closing(connections.look_at(self.path)))
        database.rows("BEGIN")  # All that is read is of one moment, though the box plays on.
        return database

    def _upgraded(self, database: Database) -> Database:
        with self._noting_faults():
            formats.format_of(database)
        if (version := formats.format_of_tables(database)) is None:
            raise Damaged(self.path, "its tables are of no format")
        with self._noting_faults():
            self.origin = formats.origin_of(database) if version > 2 else f"format {version}"
        if version == formats.VERSION:
            return database
        items = Items(self.enter_context(closing(connections.in_memory(self.path, database))))
        formats.migrate(items.database, version)
        for item in (item for kind in TABLES if version == 1 for item in items.of_kind(kind)):
            with suppress(Damaged):
                items.write_checksum(checksum_of(item, items.unchecked(item), revision=0))
        return items.database

    def _list(self) -> None:
        database, earlier_faults = self._items.database, len(self.faults)
        for table in _CHECKED_BY_SQLITE:
            with self._noting_faults():
                if (verdict := database.value(f"PRAGMA integrity_check({table})")) != "ok":
                    raise Damaged(self.path, " ".join(str(verdict).split())[:100])
        with self._noting_faults(), closing(database.connection.execute("SELECT * FROM seals")) as rows:
            for row in rows:
                with self._noting_faults():
                    checksum = self._items.checksum_in(row)
                    self.checksums[checksum.item] = checksum
        self.traces.update(self.checksums)
        for kind in TABLES:
            with self._noting_faults():
                self.traces.update(self._items.of_kind(kind))
        self.listed_all = len(self.faults) == earlier_faults

    def content(self, item: Item) -> Content:
        """Raises Damaged unless it matches its checksum, and each value has its type."""
        self._items.read(item, _DECODERS[item.kind])
        return self._items.content(item)


def check(path: Path) -> Iterator[None]:
    """Raises Damaged at the first fault. It pauses after each item."""
    with Copy(path) as copy:
        if copy.faults:
            raise copy.faults[0]
        for item in copy.traces - {OLD_PHONES}:
            copy.content(item)
            yield


@dataclass
class Findings:
    #: The items that came from the backup, and those of them that lack their latest change.
    from_backup: list[Item] = field(default_factory=list)
    older: list[Item] = field(default_factory=list)
    #: The items that have no sound copy.
    lost: list[Item] = field(default_factory=list)
    #: Only the backup could say what there was, or not even that could.
    went_back: bool = False
    incomplete: bool = False

    def sentences(self) -> list[str]:
        """For the log, the page and the commands."""
        lost = N_("Damaged beyond mending, and left out: {items}.", items=_listed(self.lost))
        older = N_("Taken from a backup that may lack the latest change: {items}.", items=_listed(self.older))
        went_back = N_("The automatic backup was used. Anything saved since its last change may be missing.")
        incomplete = N_("No copy could be read whole, so games, boards, tokens or settings may be missing.")
        found = (self.incomplete, self.went_back, self.lost, self.older)
        return [
            text for text, holds in zip((incomplete, went_back, lost, older), found, strict=True) if holds
        ]


def _listed(items: Sequence[Item]) -> str:
    more = f", +{len(items) - _MOST_NAMED}" if len(items) > _MOST_NAMED else ""
    return ", ".join(map(str, items[:_MOST_NAMED])) + more


def newest_first(copies: Sequence[Copy], item: Item) -> list[Copy]:
    def age(copy: Copy) -> tuple[int, int]:
        return copy.checksums[item].revision, copy.checksums[item].length

    return sorted((copy for copy in copies if item in copy.checksums), key=age, reverse=True)


def rebuild(copies: Sequence[Copy], target: Database) -> Findings:
    """The first copy is the database itself, and any other is its backup."""
    own, *backups = copies
    findings, items = Findings(incomplete=not any(copy.listed_all for copy in copies)), Items(target)
    wanted = {item for copy in copies for item in copy.checksums}
    if not any(
        backup.listed_all for backup in backups
    ):  # If one is, a row with no checksum is a garbled key.
        wanted |= own.traces
    with target.writing():
        for item in sorted(wanted - {OLD_PHONES}, key=lambda item: (item.kind, f"{item.key:>20}")):
            if (content := _best(newest_first(copies, item), item, own, findings)).rows:
                items.put(item, content)
    findings.went_back = bool(findings.from_backup) and not own.listed_all
    return findings


def _best(holders: Sequence[Copy], item: Item, own: Copy, findings: Findings) -> Content:
    for copy in holders:
        checksum, newest = copy.checksums[item], holders[0].checksums[item]
        is_older = (checksum.head, checksum.body) != (newest.head, newest.body)
        if checksum.removed and is_older:
            break
        with suppress(Damaged):
            content = Content() if checksum.removed else copy.content(item)
            findings.from_backup += [item] if copy is not own else []
            findings.older += [item] if is_older else []
            return content
    findings.lost.append(item)
    return Content()
