"""Reads a profile while the writer types. With a write-ahead log it never waits for a change."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from nwp_desktop.engine.learning.profile_file import HALF_LIFE, connect, failure
from nwp_desktop.engine.ngrams.model import LAST_LETTER

_READ_WAIT = 0.05
"""Seconds. Only recovery after a crash, or another program's lock, makes a reader wait at all."""
_POOR_SPELLING = 0.03
"""A writer who slips in this share of words, or more, gets corrections at full strength."""
_WORDS_TO_JUDGE = 1000
_LEAST_SLIPPING = 0.1


class ProfileView:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = connect(path, _READ_WAIT)
        self._version = self._revision = -1
        self._scale = 1.0
        self.slipping = 1.0
        """How likely this writer is to slip, where 1 is a poor speller or a stranger."""
        self.own_words: dict[str, bool] = {}
        """Words that no database had but that recurred, and (True) those added on purpose."""
        self.blocked: frozenset[str] = frozenset()
        self.abbreviations: dict[str, str] = {}
        self.best = lru_cache(256)(self._find_best)

    def close(self) -> None:
        self._database.close()

    def refresh(self) -> None:
        """Takes in what this or another running copy has written."""
        [(version,)] = self._query("PRAGMA data_version")
        if version == self._version:
            return
        self.best.cache_clear()
        [(clock, revision, slips)] = self._query("SELECT clock, revision, slips FROM state")
        self._scale = 2 ** (-clock / HALF_LIFE)
        words, _ = self.extent("")
        rate = (slips * self._scale / _POOR_SPELLING + _WORDS_TO_JUDGE) / (words + _WORDS_TO_JUDGE)
        self.slipping = min(max(rate, _LEAST_SLIPPING), 1)
        if revision != self._revision:
            own = self._query("SELECT word, added FROM words WHERE added OR (novel AND seen > 1)")
            self.own_words = dict(own)
            self.blocked = frozenset(word for (word,) in self._query("SELECT word FROM blocked"))
            self.abbreviations = dict(self._query("SELECT short, text FROM abbreviations"))
        self._version, self._revision = version, revision

    def spelling(self, word: str) -> str | None:
        """None unless the word has recurred or was added."""
        rows = self._query(
            "SELECT spelling FROM words WHERE word = ? AND (added OR seen > 1)", word
        )
        return rows[0][0] if rows else None

    def extent(self, context: str) -> tuple[float, int]:
        rows = self._query("SELECT weight, words FROM contexts WHERE context = ?", context)
        return (rows[0][0] * self._scale, rows[0][1]) if rows else (0, 0)

    def counts(self, context: str, words: Collection[str]) -> Mapping[str, float]:
        sql = (
            "SELECT word, weight * ? FROM json_each(?)"
            " CROSS JOIN grams ON context = ? AND word = value"
        )
        return dict(self._query(sql, self._scale, json.dumps(list(words)), context))

    def _find_best(self, context: str, prefix: str, count: int) -> Iterable[str]:
        sql = (
            "SELECT word FROM grams WHERE context = ? AND word >= ? AND word < ?"
            " ORDER BY weight DESC LIMIT ?"
        )
        return [word for (word,) in self._query(sql, context, prefix, prefix + LAST_LETTER, count)]

    def _query(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise failure(self._path, error) from error
