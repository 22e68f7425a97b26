"""The sum of every game's tally, kept in a file so that the figures cost the same for any length of history.

Each game's own tally is kept too. When an undo or a rename changes a game, its old tally comes off the totals
and its new one goes on. All of it follows from the games, so a file with any fault is simply begun again.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgspec

from pi_companion import __version__
from pi_companion.history.tally import COLUMNS, Tally, tally
from pi_companion.referee.referee import IllegalMove
from pi_companion.storage import connections
from pi_companion.storage.database import Damaged, Database, Item, NotSaved, explained
from pi_companion.storage.folder import TALLIES
from pi_companion.storage.games import game_in
from pi_companion.storage.items import GAME, Seal
from pi_companion.storage.journal import Journal
from pi_companion.storage.replaying import replay

_BATCH = 25
#: The row of the totals. No game has this id.
_TOTALS = 0
#: A version that counts other things finds every checksum wrong.
_SALT = crc32(f"{__version__} {list(COLUMNS)}".encode())


class _Entry(NamedTuple):
    #: The game's seal when it was counted. For the totals, the newest seal that has been dealt with.
    seal: Seal | None = None
    tally: Tally = Tally()
    #: For the totals, the sum of the ids of the games in them. A row's checksum cannot show that it has gone.
    ids: int = 0


class Totals:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / TALLIES
        #: Takes the file's place when the card will not be written.
        self._in_memory: Database | None = None

    def tally(self) -> Tally:
        """Of the games that have been counted."""
        return self._read(_TOTALS).tally

    def is_current(self, journal: Journal, stop_at: Item | None = None) -> bool:
        """With `stop_at`, only the changes that came before that item's last need have been counted."""
        reached = self._read(_TOTALS).seal
        upcoming = (
            seal for seal in journal.items.since(reached.revision if reached else 0, 2) if seal != reached
        )
        following = next(upcoming, None)
        return following.item == stop_at if following else reached == journal.items.newest()

    def count_some(self, journal: Journal, stop_at: Item | None = None) -> Iterator[None]:
        """Counts the games that have changed, the longest ago first. It pauses after each move."""
        reached, newest = self._read(_TOTALS).seal, journal.items.newest()
        if reached and (newest is None or newest.version <= reached.version) and newest != reached:
            # The journal has gone back in time, so these totals may be of other games.
            self._begin_again()
            return
        counted = []
        for seal in journal.items.since(reached.revision if reached else 0, _BATCH):
            if seal == reached:
                continue
            if seal.item == stop_at:
                break
            share = Tally()
            if seal.kind == GAME and not seal.removed:
                # A game that no longer replays must not hide the others.
                with suppress(Damaged, ValueError, IllegalMove):
                    content = journal.items.content(seal.item)
                    for referee in replay(content):  # noqa: B007
                        yield
                    share = tally(referee, game_in(content.rows[0]).cast)
            counted.append(_Entry(seal, share))
        self._keep(counted, reached)

    def _read(self, key: int) -> _Entry:
        """A file that is missing counts as damaged, and so as empty."""
        try:
            if self._in_memory:
                return _entry(self._in_memory, key)
            with closing(connections.look_at(self._path)) as database:
                return _entry(database, key)
        except Damaged:
            return _Entry()

    def _keep(self, counted: list[_Entry], reached: Seal | None) -> None:
        try:
            if self._in_memory:
                _add(self._in_memory, counted, reached)
                return
            with explained(self._path):
                connections.create_shared(self._path)
            with closing(connections.connect(self._path, journal_mode="DELETE")) as database:
                _add(database, counted, reached)
        except Damaged:
            self._begin_again()
        except NotSaved:
            self._in_memory = connections.in_memory(self._path, version=0)
            with suppress(Damaged, NotSaved):
                self._in_memory.become(connections.copy_in_memory(self._path))

    def _begin_again(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
            self._in_memory = None
        except OSError:
            self._in_memory = connections.in_memory(self._path, version=0)


def _entry(database: Database, key: int) -> _Entry:
    match database.rows("SELECT entry, checksum FROM tallies WHERE game = ?", key):
        case []:
            return _Entry()
        case [(bytes(data), checksum)] if checksum == crc32(data, _SALT + key):
            return msgspec.msgpack.decode(data, type=_Entry)
    raise Damaged(database.path, "a checksum is wrong")


def _store(database: Database, key: int, entry: _Entry) -> None:
    data = msgspec.msgpack.encode(entry)
    database.write("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?)", key, data, crc32(data, _SALT + key))


def _add(database: Database, counted: list[_Entry], reached: Seal | None) -> None:
    with database.writing():
        database.write("CREATE TABLE IF NOT EXISTS tallies (game INTEGER PRIMARY KEY, entry, checksum)")
        totals = _entry(database, _TOTALS)
        if totals.seal != reached:  # The page and the box both count, and the other was quicker.
            return
        if database.value("SELECT total(game) FROM tallies") != totals.ids:
            raise Damaged(database.path, "a row has gone")
        for seal, share, _ in counted:
            _, summed, ids = totals
            if seal and seal.kind == GAME:
                before = _entry(database, game := int(seal.key))
                summed, ids = summed.changed(before.tally, share), ids if before.seal else ids + game
                _store(database, game, _Entry(seal, share))
            totals = _Entry(seal, summed, ids)
        _store(database, _TOTALS, totals)
