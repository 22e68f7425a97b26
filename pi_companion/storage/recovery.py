"""Opens a data directory's database, and rebuilds it when it is damaged or of an older format."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from pi_companion.storage import connections, folder
from pi_companion.storage.database import FILE, Damaged, Database, Item, NotSaved, explained
from pi_companion.storage.migrations import VERSION
from pi_companion.storage.mirror import check_against_mirror
from pi_companion.storage.salvage import Findings, Salvage

_log = logging.getLogger(__name__)


def open_to_read(data_dir: Path) -> Database:
    """Changes nothing. If the database cannot be opened, what its backups hold is read in its place."""
    with suppress(Damaged), connections.closed_on_error(connections.look_at(data_dir / FILE)) as database:
        if connections.format_of(database) == VERSION:
            database.rows("PRAGMA query_only = ON")
            return database
        database.close()
    with salvage_of(data_dir) as salvage:
        memory = connections.in_memory(data_dir / FILE)
        if not salvage.fill(memory).from_backup and (faults := salvage.sources[0].faults):
            _raise_unless_new(data_dir, faults[0], memory)
    memory.rows("PRAGMA query_only = ON")
    memory.written = False
    return memory


def _raise_unless_new(data_dir: Path, fault: Damaged, memory: Database) -> None:
    if not (memory.value("SELECT 1 FROM seals") or connections.is_blank(data_dir / FILE)):
        memory.close()
        raise fault


def open_to_write(data_dir: Path) -> Database:
    """Makes a database only where there has never been one. On a bad card, a copy stands in for it."""
    try:
        return _connect(data_dir)
    except NotSaved:
        stand_in = open_to_read(data_dir)
        stand_in.reopen = partial(_connect, data_dir)
        return stand_in


def _connect(data_dir: Path) -> Database:
    path = data_dir / FILE
    if connections.is_blank(path):
        if folder.backups(data_dir):
            raise Damaged(path, "it is missing or empty")
        connections.create(path).close()
    # Looked at read-only first, because merely closing a writable connection can change the file.
    with closing(connections.look_at(path)) as database:
        if (version := connections.format_of(database)) == VERSION:
            check_against_mirror(data_dir, database)
    if version < VERSION:
        _upgrade(data_dir, version)
    return connections.connect(path)


def _upgrade(data_dir: Path, version: int) -> None:
    """The new file is built beside the old one, which is whole until the moment that it is replaced."""
    path = data_dir / FILE
    connections.check_room(data_dir, 3 * path.stat().st_size)
    with folder.draft_of(path) as draft:
        with Salvage() as salvage, closing(connections.create(draft)) as upgraded:
            faults = salvage.add(path).faults
            if (lost := salvage.fill(upgraded).lost) or faults:
                raise faults[0] if faults else Damaged(path, "it cannot be read", lost[0])
        folder.keep_before_upgrade(data_dir, version)
        if (data_dir / folder.MIRROR).exists():  # The box has been back to the older version since.
            folder.set_aside(data_dir)
        folder.install(data_dir, draft, unrelated=True)


def salvage_of(
    data_dir: Path, database: Database | None = None, suspect: Item | None = None, *, thorough: bool = False
) -> Salvage:
    """The database and its backups. An open connection can still read a file that has been deleted."""
    salvage = Salvage(suspect, thorough=thorough)
    own = salvage.add(data_dir / FILE, database)
    if own.version in (0, VERSION) and (data_dir / folder.MIRROR).exists():
        salvage.add_backups([data_dir / folder.MIRROR])
        salvage.open_next_backup()
    salvage.add_backups(folder.old_backups(data_dir))
    return salvage


def mend(data_dir: Path, cause: Damaged, database: Database | None = None) -> tuple[Database, Findings]:
    """Closes the database, sets its files aside whole, and gives a sound one with all that could be saved."""
    _log.error("Setting the database aside, since it is damaged (%s).", cause.detail)
    mended = connections.in_memory(data_dir / FILE)
    with salvage_of(data_dir, database, cause.item) as salvage:
        findings, version = salvage.fill(mended), salvage.sources[0].version
    if database:
        database.close()
    for sentence in findings.sentences():
        _log.error("%s", sentence)
    mended.reopen = _installer(data_dir, mended, [cause.detail, *findings.sentences()], version)
    try:
        mended.become(mended.reopen())
    except NotSaved as error:
        _log.warning("%s", error)
    return mended, findings


def _installer(data_dir: Path, mended: Database, notes: list[str], version: int) -> Callable[[], Database]:
    """What puts a mended database on the card. It can be tried again until the card lets it."""
    size = mended.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    asides: list[Path | None] = []
    assert isinstance(size, int)

    def install() -> Database:
        with explained(data_dir):
            data_dir.mkdir(parents=True, exist_ok=True)
        connections.check_room(data_dir, 2 * size)
        with folder.draft_of(data_dir / FILE) as draft:
            folder.save_as(mended, draft)
            if not asides:
                asides.append(aside := folder.set_aside(data_dir))
                if aside:
                    (aside / "damage.txt").write_text("\n".join([*notes, ""]), "utf-8", "replace")
            folder.install(data_dir, draft, unrelated=0 < version < VERSION)
        return connections.connect(data_dir / FILE)

    return install
