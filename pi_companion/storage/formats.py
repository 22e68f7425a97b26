"""The database's tables, and how to tell a file's format.

A new kind of item, or a new field with a default, needs no new format. A new format must change the tables,
because they tell a file's format when its header is damaged.
"""

from pathlib import Path

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.storage.database import Damaged, Database

VERSION = 3
_APPLICATION_ID = 0x50694370
_HIGHEST_FORMAT = 999
_SCHEMA = (
    "CREATE TABLE origin (id TEXT NOT NULL)",
    "CREATE TABLE items (kind, key, revision, rank, attached, crc, value, PRIMARY KEY (kind, key))",
    "CREATE TABLE attachments (kind, key, data, PRIMARY KEY (kind, key))",
    "CREATE INDEX items_by_revision ON items (revision)",
    "CREATE INDEX items_by_rank ON items (kind, rank)",
)
_FORMAT_1 = frozenset(("games", "lines", "tokens", "boards", "settings"))
_OLD_FORMATS = {_FORMAT_1: 1, _FORMAT_1 | {"seals"}: 2}


class TooNew(UserError):
    def __init__(self, path: Path) -> None:
        text = N_(
            "{path}: was saved by a newer Pi Companion, and has not been touched. Update this one first."
        )
        super().__init__(text.filled(path=path))


def make_tables(database: Database) -> None:
    """Each new database has a random origin, which only its own automatic backup shares."""
    with database.writing():
        if not database.value("SELECT count(*) FROM sqlite_master"):
            for statement in _SCHEMA:
                database.write(statement)
            database.write("INSERT INTO origin VALUES (hex(randomblob(8)))")
            database.write(f"PRAGMA application_id = {_APPLICATION_ID}")
            database.write(f"PRAGMA user_version = {VERSION}")


def origin_of(database: Database) -> str:
    if not isinstance(origin := database.value("SELECT id FROM origin"), str):
        raise Damaged(database.path, "it has lost its origin")
    return origin


def format_of_tables(database: Database) -> int | None:
    rows = database.rows("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    if {sql for _, _, sql in rows} == set(_SCHEMA):
        return VERSION
    return _OLD_FORMATS.get(frozenset(str(name) for kind, name, _ in rows if kind == "table"))


def format_of(database: Database) -> int:
    """Raises unless the header and the tables agree. If they are one bit apart, that bit has flipped."""
    claimed, tables = database.value("PRAGMA user_version"), format_of_tables(database)
    if database.value("PRAGMA application_id") != _APPLICATION_ID or not isinstance(claimed, int):
        raise Damaged(database.path, "it is not a Pi Companion database")
    if VERSION < claimed <= _HIGHEST_FORMAT and not (tables and (claimed ^ tables).bit_count() == 1):
        raise TooNew(database.path)
    if claimed != tables:
        raise Damaged(database.path, f"its header says format {claimed}, and its tables do not")
    return claimed
