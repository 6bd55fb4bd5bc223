"""What a profile file is, and how it is opened and read."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec

from nwp_builder.core.errors import NwpError
from nwp_desktop.engine.difference import shared_start

APPLICATION_ID = int.from_bytes(b"nwpP")
VERSION = 2
HALF_LIFE = 200_000
"""Words after which a count is worth half. New counts grow instead, so old rows need no update."""
WRITE_WAIT = 2.0
"""Seconds to wait for another running copy."""

# SQLite does not check the values that it reads, so a damaged row is caught by these types.
Text = Annotated[str, msgspec.Meta(min_length=1)]
Weight = Annotated[float, msgspec.Meta(ge=0, le=1e290)]
Clock = Annotated[int, msgspec.Meta(ge=0, le=900 * HALF_LIFE)]

SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
    """CREATE TABLE state (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    clock INTEGER NOT NULL,    -- words learned so far
    grams INTEGER NOT NULL,    -- at least the number of rows in grams
    revision INTEGER NOT NULL, -- rises with every change
    lists INTEGER NOT NULL,    -- rises when own words, blocked words or abbreviations change
    removals INTEGER NOT NULL, -- rises when rows of grams are deleted
    slips REAL NOT NULL        -- corrections taken and new non-words kept, weighted as grams are
)""",
    "INSERT INTO state VALUES (1, 0, 0, 0, 0, 0, 0)",
    """CREATE TABLE claims (
    language TEXT PRIMARY KEY -- has taken its share of the rows from format 1
) WITHOUT ROWID""",
    """CREATE TABLE words (
    language TEXT,                     -- a code with no region; empty for rows from format 1
    word TEXT,                         -- folded
    spelling TEXT NOT NULL,
    seen INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0,  -- on purpose
    novel INTEGER NOT NULL DEFAULT 0,  -- no database had it
    PRIMARY KEY (language, word)
) WITHOUT ROWID""",
    "CREATE INDEX own_words ON words (language, word) WHERE added OR (novel AND seen > 1)",
    """CREATE TABLE grams (
    language TEXT,
    context TEXT,              -- up to three folded tokens, with spaces between them
    word TEXT,
    weight REAL NOT NULL,
    revision INTEGER NOT NULL, -- when it last changed, so that a reader can fetch only what is new
    PRIMARY KEY (language, context, word)
) WITHOUT ROWID""",
    """CREATE TABLE IF NOT EXISTS blocked (
    word TEXT PRIMARY KEY, spelling TEXT NOT NULL
) WITHOUT ROWID""",
    """CREATE TABLE IF NOT EXISTS abbreviations (
    short TEXT PRIMARY KEY, text TEXT NOT NULL
) WITHOUT ROWID""",
)
# Bad UTF-8 in a table's definition reaches Python inside SQLite's own error message.
_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, msgspec.ValidationError)


class ProfileError(NwpError):
    """The profile is damaged, locked, read-only or not ours. It is never replaced."""


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise _failure(path, error) from error


def _failure(path: Path, error: Exception) -> ProfileError:
    reason, cure = getattr(error, "strerror", None) or error, ""
    # The message about undecodable text quotes that text, which is the writer's own.
    if (
        type(error) is sqlite3.DatabaseError
        or isinstance(error, ValueError)
        or "UTF-8" in str(error)
    ):
        reason, cure = "it is damaged", " Move it away to start a new one."
    return ProfileError(f"The profile {path} cannot be used: {reason}. It was left as it is.{cure}")


class ProfileFile:
    """One connection to a profile. The file is made if missing, readable by its owner alone."""

    def __init__(self, path: Path, wait: float) -> None:
        self.path = path
        # Two threads that run one statement on a connection could get each other's rows.
        self._lock = threading.RLock()
        with reporting(path):
            if not path.exists():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                # SQLite gives its log files the same permissions.
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
            self.database = sqlite3.connect(
                path, timeout=wait, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self.database.close()

    def read[Rows](self, shape: type[Rows], sql: str, *values: object) -> Rows:
        """The rows of a query, checked against a type such as `list[tuple[Text, Weight]]`."""
        try:
            with self._lock:
                return msgspec.convert(self.database.execute(sql, values).fetchall(), shape)
        except _FAULTS as error:
            raise _failure(self.path, error) from error

    def version(self) -> int:
        """The file's format; 0 if the file is empty."""
        [(application, version, tables)] = self.read(
            tuple[tuple[int, int, int]],
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version",
        )
        if tables and (application != APPLICATION_ID or version < 1):
            raise ProfileError(f"{self.path} is not an nwp profile. It was left as it is.")
        if version > VERSION:
            raise ProfileError(
                f"The profile {self.path} was made by a newer nwp. Upgrade nwp to use it."
            )
        return version if tables else 0

    def worth_now(self) -> float:
        """The weight of one count that is learned now."""
        [(clock,)] = self.read(tuple[tuple[Clock]], "SELECT clock FROM state")
        return float(2 ** (clock / HALF_LIFE))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Joins the open transaction, if there is one."""
        with self._lock, reporting(self.path):
            if self.database.in_transaction:
                yield self.database
                return
            self.database.execute("BEGIN IMMEDIATE")
            with self.database:
                yield self.database

    def delete_words(self, words: set[str]) -> None:
        """Deletes the folded words, and every phrase that holds one, from every language."""
        with self.transaction() as database:
            database.create_function("holds", 1, lambda text: not words.isdisjoint(text.split()))
            # The forms of one word begin alike, which lets SQLite skip most rows without Python.
            first, last = min(words, default=""), max(words, default="")
            hint = first[: shared_start(first, last)]
            database.execute(
                "DELETE FROM grams WHERE (instr(word, ?1) AND holds(word))"
                " OR (instr(context, ?1) AND holds(context))",
                [hint],
            )
            database.execute("DELETE FROM words WHERE holds(word)")
            database.execute("UPDATE state SET removals = removals + 1")

    def scrub(self) -> bool:
        """Secure deletion misses copies that page splits left behind, and those in the log, so
        this rewrites the file. It returns False if another reader kept the log from emptying."""
        with self._lock, reporting(self.path):
            self.database.execute("VACUUM")
            [(busy, _, _)] = self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    def _prepare(self) -> None:
        is_empty = not self.version()
        with reporting(self.path):
            # Temporary tables stay in memory, or they would put the writer's words in other files.
            self.database.executescript(
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8000"
            )
            if is_empty:
                self.database.execute("PRAGMA journal_mode = WAL")
                with self.transaction() as database:
                    # Another running copy may have made the tables meanwhile.
                    for statement in () if self.version() else SCHEMA:
                        database.execute(statement)
