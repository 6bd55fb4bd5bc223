"""Reads the rows of one model file.

Every row is checked here, as it leaves SQLite. So damage is reported as damage, and an exception
in the code that uses the rows is a bug.
"""

import sqlite3
import threading
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple

from nwp_builder.core.errors import ModelError
from nwp_builder.core.model_format import (
    READ_ERRORS,
    SHORTLIST_ENTRY,
    damaged,
    open_model,
)
from nwp_builder.core.tokens import FIRST_WORD

_BATCH = 64
_MOST_KEPT = 4096
_MOST_CONTEXTS = 1 << 36
_HIGHEST_COST = 1 << 40
_WHOLE_NUMBERS = frozenset([int]).issuperset
_COLUMNS = {"cost": "cost", "count": "ifnull(count, 0)"}


class WordRow(NamedTuple):
    """What the file says of one word by itself."""

    spelling: str | None
    capital_cost: int
    seen: int | None
    cost: int


class ModelFile:
    """An open model. A context is named by its base, which is the key of its first n-gram."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # Two threads that run one cached statement at once could get each other's rows.
        self._lock = threading.Lock()
        # Most long contexts list only a few words. Once read, those serve each letter that follows.
        self._whole: dict[int, list[tuple[int, int]]] = {}
        self._database, self.meta = open_model(path)
        try:
            self.words = self._read_words()
            self.size = len(self.words)
            shortlisted = self._numbers("SELECT context FROM shortlists")
            self._shortlisted = {context * self.size for (context,) in shortlisted}
        except BaseException:
            self._database.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def damaged(self, cause: Exception | str = "a row holds an impossible value") -> ModelError:
        return damaged(self._path, cause)

    def longer_context(self, base: int, word: int) -> tuple[int, int, int] | None:
        """The base, back-off cost and total cost of a context with one older word added."""
        rows = self._numbers("SELECT id, backoff, total FROM contexts WHERE key = ?", base + word)
        if not rows:
            return None
        number, backoff, total = rows[0]
        if not 0 < number < _MOST_CONTEXTS or abs(backoff) > _HIGHEST_COST:
            raise self.damaged()
        return number * self.size, backoff, total

    def ngrams(
        self, column: Literal["cost", "count"], base: int, ids: list[int]
    ) -> list[tuple[int, int]]:
        """The id, and the cost or count, of each of the words that the context lists."""
        rows = []
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            rows += self._numbers(_select_words(column, len(batch)), base, *batch)
        return rows

    def best_words(self, base: int, low: int, high: int, depth: int) -> list[tuple[int, int]]:
        """The cost and id of a context's best words in a range of ids."""
        if (whole := self._whole.get(base)) is not None:
            return [row for row in whole if low <= row[1] < high][:depth]
        is_unlimited = high - low == self.size - FIRST_WORD
        if is_unlimited and base in self._shortlisted:
            length = depth * SHORTLIST_ENTRY.size
            sql = "SELECT substr(entries, 1, ?) FROM shortlists WHERE context = ?"
            for (entries,) in self._query(sql, length, base // self.size):
                if isinstance(entries, bytes) and len(entries) == length:
                    return self._in_range(list(SHORTLIST_ENTRY.iter_unpack(entries)), low, high)
        sql = "SELECT cost, key - ? FROM ngrams WHERE key >= ? AND key < ? ORDER BY cost LIMIT ?"
        rows = self._in_range(self._numbers(sql, base, base + low, base + high, depth), low, high)
        if is_unlimited and len(rows) < depth:
            if len(self._whole) > _MOST_KEPT:
                self._whole.clear()
            self._whole[base] = rows
        return rows

    def best_names(
        self, base: int, low: int, high: int, depth: int, cost_limit: int
    ) -> list[tuple[int, int]]:
        """Like `best_words`, with the cost of a capital added."""
        sql = (
            "SELECT cost + capital, id FROM ngrams CROSS JOIN words ON id = key - ?"
            " WHERE key >= ? AND key < ? AND cost < ? ORDER BY 1 LIMIT ?"
        )
        rows = self._numbers(sql, base, base + low, base + high, cost_limit, depth)
        return self._in_range(rows, low, high)

    def word(self, number: int) -> WordRow:
        sql = "SELECT spelling, capital, count, cost FROM words, ngrams WHERE id = ?1 AND key = ?1"
        match self._query(sql, number):
            case [(str() | None, int(), int() | None, int()) as row]:
                return WordRow._make(row)
        raise self.damaged()

    def cases(self, previous: int) -> tuple[str, ...]:
        """A word's row in the `cases` table, less its id; empty if it has none."""
        if not self.meta.has_cases:
            return ()
        sql = "SELECT after_small, after_capital, after_opening, names FROM cases WHERE word = ?"
        row = tuple(chain.from_iterable(self._query(sql, previous)[:1]))
        if not all(isinstance(value, str) for value in row):
            raise self.damaged()
        return row

    def _read_words(self) -> list[str]:
        [(text,)] = self._query("SELECT ifnull(group_concat(folded, ' '), '') FROM words")
        words: list[str] = text.split(" ")
        if len(words) != self.meta.vocabulary + FIRST_WORD or not all(words):
            raise self.damaged("words are missing")
        return words

    def _in_range(self, rows: list[tuple[int, int]], low: int, high: int) -> list[tuple[int, int]]:
        for cost, word in rows:
            if not (low <= word < high and -_HIGHEST_COST < cost < _HIGHEST_COST):
                raise self.damaged()
        return rows

    def _numbers(self, sql: str, *values: int) -> list[Any]:
        rows = self._query(sql, *values)
        if rows and not _WHOLE_NUMBERS(map(type, chain.from_iterable(rows))):
            raise self.damaged()
        return rows

    def _query(self, sql: str, *values: int) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(sql, values).fetchall()
        except sqlite3.ProgrammingError:
            raise  # Such as the use of a closed model, which is no fault of the file.
        except READ_ERRORS as error:
            raise self.damaged(error) from error


@lru_cache(2 * _BATCH)
def _select_words(column: str, count: int) -> str:
    wanted = ", ".join(f"(?{number})" for number in range(2, count + 2))
    return (
        f"SELECT column1, {_COLUMNS[column]} FROM (VALUES {wanted})"
        " CROSS JOIN ngrams ON key = ?1 + column1"
    )
