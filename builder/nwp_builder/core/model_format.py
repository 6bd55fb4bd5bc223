"""What a model file is. docs/programmers/database-format.md describes it for other programs."""

import json
import sqlite3
import struct
from pathlib import Path

import msgspec

from nwp_builder.core.errors import ModelError
from nwp_builder.core.metadata import Metadata

APPLICATION_ID = int.from_bytes(b"nwpM")
VERSION = 1
COST_SCALE = 10_000
"""A probability p is stored as the whole number -log10(p) * COST_SCALE, its cost."""
ROOT = 0
"""The id of the empty context, whose n-grams are the single words."""
SHORTLIST_LENGTH = 48
ROOT_SHORTLIST_LENGTH = 50_000
"""Long, because spelling correction searches it."""
SHORTLIST_ENTRY = struct.Struct("<ii")
"""A cost and a word id."""

# One integer key, not two columns, makes each table a rowid tree: the fastest to fill and to scan.
_SCHEMA = """
PRAGMA application_id = {application_id};
PRAGMA user_version = {version};
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE words (
    id INTEGER PRIMARY KEY,  -- the marks, then the words in order of `folded`
    folded TEXT NOT NULL,
    spelling TEXT,           -- the usual letter case, where it differs
    capital INTEGER          -- cost of a capital first letter inside a sentence
);
CREATE TABLE contexts (
    key INTEGER PRIMARY KEY, -- (id of this context less its oldest word) * {size} + that word
    id INTEGER,
    backoff INTEGER,         -- cost of passing to the shorter context
    total INTEGER DEFAULT 0  -- cost of the sum of all scores after this context
);
CREATE TABLE ngrams (
    key INTEGER PRIMARY KEY, -- context id * {size} + word id
    count INTEGER,
    cost INTEGER             -- -log10(probability) * {scale}
);
CREATE TABLE shortlists (context INTEGER PRIMARY KEY, entries BLOB NOT NULL);
CREATE TABLE cases (
    word INTEGER PRIMARY KEY,     -- the rest are spellings that follow it, with spaces between
    after_small TEXT NOT NULL,    -- where it has no capital
    after_capital TEXT NOT NULL,  -- where it has one inside a sentence
    after_opening TEXT NOT NULL,  -- where it opens a sentence or is all in capitals
    names TEXT NOT NULL           -- those that make a name with it
);
CREATE VIEW context_text AS
    WITH RECURSIVE path (id, length, text, backoff) AS (
        SELECT 0, 0, '', 0
        UNION ALL
        SELECT contexts.id, length + 1, rtrim(folded || ' ' || text), contexts.backoff
        FROM path
        CROSS JOIN contexts ON key BETWEEN path.id * {size} AND (path.id + 1) * {size} - 1
        CROSS JOIN words ON words.id = key % {size}
    )
    SELECT id, length, text AS context, -backoff / {scale}.0 AS log10_backoff FROM path;
CREATE VIEW ngram_text AS
    SELECT length + 1 AS n, context, folded AS word, count, -cost / {scale}.0 AS log10_probability
    FROM context_text AS path
    CROSS JOIN ngrams ON key BETWEEN path.id * {size} AND (path.id + 1) * {size} - 1
    CROSS JOIN words ON words.id = key % {size};
"""
READ_ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""What reading a damaged file raises. The second comes from a message that quotes the damage."""
_REBUILD = "Build or copy it again, or reinstall nwp if it is the shipped one."


def schema(size: int) -> str:
    """The SQL that starts a model with this many rows in `words`."""
    return _SCHEMA.format(
        application_id=APPLICATION_ID, version=VERSION, size=size, scale=COST_SCALE
    )


def is_model(path: Path) -> bool:
    """Whether the file begins as one of our models does, of any version, whole or not."""
    return _header(path)[68:72] == APPLICATION_ID.to_bytes(4)


def check_replaceable(output: Path) -> None:
    if output.exists() and not is_model(output):
        raise ModelError(f"{output} exists and is not an nwp database. Choose another name.")


def open_model(path: Path) -> tuple[sqlite3.Connection, Metadata]:
    """A read-only connection and the metadata."""
    if not path.exists():
        raise ModelError(f"{path} does not exist. Check the name, or make it with `nwp build`.")
    if not is_model(path):
        raise ModelError(f"{path} is not an nwp database. `nwp build` makes one from text.")
    header = _header(path).ljust(100, b"\0")
    if int.from_bytes(header[60:64]) > VERSION:
        raise ModelError(f"{path} was made by a newer nwp. Upgrade nwp to use it.")
    if path.stat().st_size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]):
        raise ModelError(f"{path} is truncated: its end is missing. {_REBUILD}")
    try:
        # Models are replaced, never edited, so SQLite need not lock or watch the file.
        connection = sqlite3.connect(
            f"{file_address(path)}?mode=ro&immutable=1", uri=True, check_same_thread=False
        )
    except sqlite3.Error as error:
        raise damaged(path, error) from error
    try:
        connection.execute("PRAGMA trusted_schema = OFF")
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        if {"meta", "words", "contexts", "ngrams", "shortlists"} - {name for (name,) in tables}:
            raise ValueError("a table is missing")
        return connection, msgspec.convert(stored_metadata(connection), Metadata)
    except msgspec.ValidationError as error:
        connection.close()
        raise damaged(path, f"some statistics are damaged or missing: {error}") from error
    except (sqlite3.Error, ValueError) as error:
        connection.close()
        raise damaged(path, error) from error


def stored_metadata(connection: sqlite3.Connection) -> dict[str, object]:
    """The `meta` table as plain JSON values, with any names that `Metadata` does not have."""
    rows = connection.execute("SELECT name, ifnull(CAST(value AS TEXT), '') FROM meta")
    return {name: json.loads(value) for name, value in rows}


def damaged(path: Path, error: Exception | str) -> ModelError:
    return ModelError(f"{path} is damaged ({error}). {_REBUILD}")


def file_address(path: Path) -> str:
    """The path as a URI, which SQLite can open even if a folder's name is not UTF-8."""
    # Path.as_uri would load Python's whole HTTP client. With every byte escaped, the host of a
    # Windows share stays in the path, where SQLite needs it.
    return "file:%" + bytes(path.resolve()).hex("%")


def _header(path: Path) -> bytes:
    if not path.is_file():
        return b""
    try:
        with path.open("rb") as file:
            return file.read(100)
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}.") from error
