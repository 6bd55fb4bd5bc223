"""Reads the rows of one model file.

Every row is checked here, as it leaves SQLite. So damage is reported as damage, and an exception
in the code that uses the rows is a bug.
"""

import sqlite3
import threading
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from nwp_builder.core.errors import ModelError
from nwp_builder.core.model_format import (
    READ_ERRORS,
    ROOT,
    SHORTLIST_ENTRY,
    damaged,
    open_model,
)
from nwp_builder.core.tokens import FIRST_WORD

_BATCH = 64
_FEW_WORDS = 24
"""A context that lists fewer words is read whole, and then serves each letter that follows."""
_MOST_KEPT = 1024
_MOST_CONTEXTS = 1 << 36
_HIGHEST_COST = 1 << 40
_WHOLE_NUMBERS = frozenset([int]).issuperset

# SQLite compiles a statement again at each run if its limit is a bare parameter.
_BEST_IN_RANGE = "key >= ?1 + ?2 AND key < ?1 + ?3 ORDER BY 1 LIMIT ?4 + 0"
_BEST_WORDS = f"SELECT cost, key - ?1 FROM ngrams WHERE {_BEST_IN_RANGE}"
_BEST_NAMES = (
    "SELECT cost + capital, id FROM ngrams CROSS JOIN words ON id = key - ?1"
    f" WHERE cost < ?5 AND {_BEST_IN_RANGE}"
)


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
        self._whole: dict[int, list[tuple[int, int]]] = {}
        self._word_costs: dict[int, int] = {}
        self._database, self.meta = open_model(path)
        try:
            self._cursor = self._database.cursor()
            # One lasting transaction spares each query from opening its own.
            self._query("BEGIN")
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
        self._whole.clear()
        self._word_costs.clear()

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

    def costs(self, base: int, ids: list[int]) -> list[tuple[int, int]]:
        """The id and cost of each of the words that the context lists."""
        if base == ROOT:
            known = self._word_costs
            if missing := [word for word in ids if word not in known]:
                known.update(self._ngrams("cost", base, missing))
        elif (whole := self._whole.get(base)) is not None:
            known = {word: cost for cost, word in whole}
        else:
            return self._ngrams("cost", base, ids)
        return [(word, known[word]) for word in ids if word in known]

    def counts(self, ids: list[int]) -> dict[int, int]:
        """How often each of the words was seen."""
        seen = dict(self._ngrams("ifnull(count, 0)", ROOT, ids))
        if len(seen) < len(ids):
            raise self.damaged("words are missing")
        return seen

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
        limit = max(depth, _FEW_WORDS) if is_unlimited else depth
        rows = self._in_range(self._numbers(_BEST_WORDS, base, low, high, limit), low, high)
        if is_unlimited and len(rows) < limit:
            if len(self._whole) > _MOST_KEPT:
                self._whole.clear()
            self._whole[base] = rows
        return rows[:depth]

    def best_names(
        self, base: int, low: int, high: int, depth: int, cost_limit: int
    ) -> list[tuple[int, int]]:
        """Like `best_words`, with the cost of a capital added."""
        rows = self._numbers(_BEST_NAMES, base, low, high, depth, cost_limit)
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

    def _ngrams(self, column: str, base: int, ids: list[int]) -> list[tuple[int, int]]:
        rows = []
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            rows += self._numbers(_select_words(column, len(batch)), base, *batch)
        return rows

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
                return self._cursor.execute(sql, values).fetchall()
        except sqlite3.ProgrammingError:
            raise  # Such as the use of a closed model, which is no fault of the file.
        except READ_ERRORS as error:
            raise self.damaged(error) from error


@lru_cache(2 * _BATCH)
def _select_words(column: str, count: int) -> str:
    wanted = ", ".join(f"(?{number})" for number in range(2, count + 2))
    return (
        f"SELECT column1, {column} FROM (VALUES {wanted}) CROSS JOIN ngrams ON key = ?1 + column1"
    )
