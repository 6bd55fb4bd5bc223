"""What a profile file is, and how it is opened."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nwp_builder.core.errors import NwpError

APPLICATION_ID = int.from_bytes(b"nwpP")
VERSION = 1
HALF_LIFE = 200_000
"""Words after which a count is worth half. New counts grow instead, so old rows need no update."""
WRITE_WAIT = 2.0
"""Seconds to wait for another running copy."""

_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE IF NOT EXISTS state (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    clock INTEGER NOT NULL,    -- words learned so far
    grams INTEGER NOT NULL,    -- rows in grams
    revision INTEGER NOT NULL, -- rises when the lists that readers hold in memory change
    slips REAL NOT NULL        -- corrections taken and new non-words kept, weighted as grams are
);
INSERT OR IGNORE INTO state VALUES (1, 0, 0, 0, 0);
CREATE TABLE IF NOT EXISTS words (
    word TEXT PRIMARY KEY,
    spelling TEXT NOT NULL,
    seen INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0,  -- on purpose
    novel INTEGER NOT NULL DEFAULT 0   -- no database had it
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS own_words ON words (word) WHERE added OR (novel AND seen > 1);
CREATE TABLE IF NOT EXISTS grams (
    context TEXT, word TEXT, weight REAL NOT NULL, PRIMARY KEY (context, word)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS contexts (
    context TEXT PRIMARY KEY, weight REAL NOT NULL, words INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS blocked (word TEXT PRIMARY KEY, spelling TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS abbreviations (short TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS gram_added AFTER INSERT ON grams BEGIN
    INSERT INTO contexts VALUES (new.context, new.weight, 1)
        ON CONFLICT (context) DO UPDATE SET weight = weight + new.weight, words = words + 1;
    UPDATE state SET grams = grams + 1;
END;
CREATE TRIGGER IF NOT EXISTS gram_changed AFTER UPDATE ON grams BEGIN
    UPDATE contexts SET weight = weight + new.weight - old.weight WHERE context = new.context;
END;
CREATE TRIGGER IF NOT EXISTS gram_removed AFTER DELETE ON grams BEGIN
    UPDATE contexts SET weight = weight - old.weight, words = words - 1 WHERE context = old.context;
    DELETE FROM contexts WHERE context = old.context AND words = 0;
    UPDATE state SET grams = grams - 1;
END;
COMMIT;
"""


class ProfileError(NwpError):
    """The profile is damaged, locked, read-only or not ours. It is never replaced."""


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise failure(path, error) from error


def failure(path: Path, error: Exception) -> ProfileError:
    reason = getattr(error, "strerror", None) or error
    is_damage = type(error) is sqlite3.DatabaseError
    cure = " Move it away to start a new one." if is_damage else ""
    return ProfileError(f"The profile {path} cannot be used: {reason}. It was left as it is.{cure}")


def connect(path: Path, wait: float) -> sqlite3.Connection:
    """Makes the file if it is missing, readable by its owner alone."""
    with reporting(path):
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite gives its log files the same permissions.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        database = sqlite3.connect(path, wait, isolation_level=None, check_same_thread=False)
        try:
            _prepare(database, path)
        except BaseException:
            database.close()
            raise
        return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    [(application, version, tables)] = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if tables and application != APPLICATION_ID:
        raise ProfileError(f"{path} is not an nwp profile. It was left as it is.")
    if version > VERSION:
        raise ProfileError(f"The profile {path} was made by a newer nwp. Upgrade nwp to use it.")
    # Temporary tables stay in memory, or they would put the writer's words in other files.
    database.executescript(
        "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA synchronous = NORMAL;"
    )
    if not tables:
        database.executescript(f"PRAGMA journal_mode = WAL; {_SCHEMA}")
