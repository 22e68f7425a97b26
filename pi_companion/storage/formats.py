"""One step for each format of the database. What a released step does never changes: add another.

Each step changes the tables, because they tell a file's format when its header is damaged.
"""

import json
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import msgspec

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.storage.database import Damaged, Database, Row

_APPLICATION_ID = 0x50694370
_HIGHEST_FORMAT = 999
_TwoDeep = dict[str, dict[str, str]]


def _format_1(database: Database) -> None:
    database.run_script("""
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, seats TEXT NOT NULL, house TEXT NOT NULL,
        names TEXT NOT NULL, started TEXT NOT NULL, status TEXT NOT NULL, winner TEXT,
        sequence INTEGER NOT NULL, board TEXT
    );
    CREATE INDEX games_by_sequence ON games (sequence);
    CREATE INDEX unfinished_games ON games (sequence) WHERE status != 'over';
    CREATE TABLE lines (
        game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE tokens (
        uid TEXT NOT NULL, game TEXT NOT NULL, line TEXT NOT NULL, PRIMARY KEY (uid, game)
    ) WITHOUT ROWID;
    CREATE TABLE boards (
        name TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL, photo BLOB
    );
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """)


def _format_2(database: Database) -> None:
    """A game holds its own characters and tags, each preference has a row, and `seals` holds checksums."""
    database.run_script("""
    ALTER TABLE games ADD COLUMN labels TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE games ADD COLUMN follows INTEGER;
    CREATE TABLE seals (
        kind TEXT NOT NULL, key NOT NULL, revision INTEGER NOT NULL, length INTEGER NOT NULL,
        head INTEGER NOT NULL, body INTEGER NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (kind, key)
    ) WITHOUT ROWID;
    CREATE INDEX seals_by_revision ON seals (revision);
    """)
    # A setting that cannot be read stays as it is, to be found and named when the items are checked.
    with suppress(ValueError):
        for name, value in msgspec.json.decode(_setting(database, "preferences"), type=dict).items():
            database.write("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, json.dumps(value))
        database.write("DELETE FROM settings WHERE key = 'preferences'")
    for game_id, game in database.rows("SELECT id, game FROM games WHERE status != 'over'"):
        with suppress(ValueError):
            characters = msgspec.json.decode(_setting(database, "characters"), type=_TwoDeep)
            labels = json.dumps({"characters": characters.get(str(game), {})})
            database.write("UPDATE games SET labels = ? WHERE id = ?", labels, game_id)
        with suppress(ValueError):
            known = msgspec.json.decode(_setting(database, f"lookalikes.{game_id}"), type=_TwoDeep)
            for first, lines in known.items():
                _note_tags(database, game_id, first[:-1], lines)
    database.write("DELETE FROM settings WHERE key LIKE 'lookalikes.%'")


def _setting(database: Database, key: str) -> str:
    return str(database.value("SELECT value FROM settings WHERE key = ?", key) or "{}")


def _note_tags(database: Database, game_id: object, sort: str, known: dict[str, str]) -> None:
    """`known` gave the line that each token stood for. The tags of that sort's other leaves were unknown."""
    tags = {line: token.rpartition(" ")[2] for token, line in known.items()}
    for line in (f"{sort}{number}" for number in range(1, 6)):
        if known.get(line) != line:
            noted = f"{line} tag {tags.get(line, 'none')}"
            database.write("UPDATE lines SET line = ? WHERE game = ? AND line = ?", noted, game_id, line)


def _format_3(database: Database) -> None:
    """A game has a summary. Each new database has a random origin, which only its own backup shares."""
    database.run_script("""
    ALTER TABLE games ADD COLUMN summary TEXT;
    CREATE TABLE origin (id TEXT NOT NULL);
    INSERT INTO origin VALUES (hex(randomblob(8)));
    """)


_STEPS = (_format_1, _format_2, _format_3)
VERSION = len(_STEPS)


class TooNew(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            N_(
                "{path}: was saved by a newer Pi Companion, and has not been touched. Update this one first.",
                path=path,
            )
        )


def migrate(database: Database, start: int, end: int = VERSION) -> None:
    with database.writing():
        for step in _STEPS[start:end]:
            step(database)
        database.write(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.write(f"PRAGMA user_version = {end}")


def schema(database: Database) -> tuple[Row, ...]:
    rows = database.rows("SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name")
    return tuple((*row[:3], "".join(str(row[3]).split())) for row in rows)


@cache
def _formats() -> dict[tuple[Row, ...], int]:
    formats = {}
    with closing(Database(Path(), sqlite3.connect(":memory:", isolation_level=None))) as database:
        for version in range(1, VERSION + 1):
            migrate(database, version - 1, version)
            formats[schema(database)] = version
    return formats


def format_of_tables(database: Database) -> int | None:
    return _formats().get(schema(database))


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


def origin_of(database: Database) -> str:
    if not isinstance(origin := database.value("SELECT id FROM origin"), str):
        raise Damaged(database.path, "it has lost its origin")
    return origin
