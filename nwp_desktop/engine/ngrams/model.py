"""Lookup in one model file."""

import sqlite3
from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.model_format import (
    COST_SCALE,
    ROOT,
    SHORTLIST_ENTRY,
    damaged,
    open_model,
)
from nwp_builder.core.tokens import MARKS, letters_only

Context = tuple[str, ...]
"""The folded tokens before a word, oldest first."""
Found = dict[str, tuple[float, int]]
"""For each folded word: its probability, and how many tokens of the context matched."""

LAST_LETTER = "\U0010ffff"
_FIRST_WORD = len(MARKS)
_MARK_IDS = {mark: number for number, mark in enumerate(MARKS)}
_ROUNDING = 8
"""The most by which rounding can make a sum of costs differ from the same cost stored whole."""
_DAMAGE = (sqlite3.Error, TypeError, LookupError, ValueError, ArithmeticError, AttributeError)
_BATCH = 64
_NEVER = 1 << 60


class Entry(NamedTuple):
    spelling: str
    """In its usual letter case."""
    capital: float
    """How often it begins with a capital inside a sentence."""
    frequency: float
    """Its share of the text that the model was built from."""


class _Chain(NamedTuple):
    links: tuple[tuple[int, int], ...]
    """From the empty context to the longest match: its first key, and the cost to reach it."""
    total: int


class Model:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database, self.meta = open_model(path)
        self.language = Language.of(self.meta.language)
        self._longest: int = self.meta.order - 1
        self._interpolated: bool = self.meta.interpolated
        try:
            self._database.execute("PRAGMA cache_size = -8000")
            [(text,)] = self._query("SELECT group_concat(folded, ' ') FROM words")
            self._words: list[str] = text.split(" ")
            self._size = len(self._words)
            if self._size != self.meta.vocabulary + _FIRST_WORD or not all(self._words):
                raise ValueError("words are missing")
            shortlisted = self._query("SELECT context FROM shortlists")
            self._shortlisted = {context * self._size for (context,) in shortlisted}
        except _DAMAGE as error:
            self._database.close()
            raise damaged(path, error) from error
        self._chain = lru_cache(64)(self._find_chain)
        self._leaders = lru_cache(4096)(self._find_leaders)
        self._names = lru_cache(2048)(self._find_names)
        self.entry = lru_cache(8192)(self._find_entry)

    def close(self) -> None:
        self._database.close()
        # The caches refer back to this object, so they would wait for a full collection.
        self._leaders.cache_clear()
        self._names.cache_clear()
        self.entry.cache_clear()
        self._words = []

    def __contains__(self, word: str) -> bool:
        return self._id(word) is not None

    def best(self, context: Context, prefix: str, count: int) -> Found:
        """The likeliest words that begin with `prefix`, best first."""
        low, high = self._range(prefix)
        if low == high:
            return {}
        try:
            links, total = self._chain(context)
            words = self._words
            return {
                words[word]: (10 ** ((total - cost) / COST_SCALE), matched)
                for cost, word, matched in self._best(links, low, high, min(count, high - low))
            }
        except _DAMAGE as error:
            raise damaged(self.path, error) from error

    def best_with_capital(self, context: Context, prefix: str, count: int) -> set[str]:
        """The likeliest words to be typed with a capital inside a sentence."""
        low, high = self._range(prefix)
        costs: dict[int, int] = {}
        try:
            links = self._chain(context).links
            for matched, (_, toll) in enumerate(links):
                # The shorter contexts set a bar, so that few rows need their capital looked up.
                bar = sorted(costs.values())[count - 1] - toll if len(costs) >= count else _NEVER
                for cost, word in self._own_names(links[matched:], low, high, count, bar):
                    costs[word] = cost + toll
            return {self._words[word] for word in sorted(costs, key=costs.__getitem__)[:count]}
        except _DAMAGE as error:
            raise damaged(self.path, error) from error

    def look_up(self, context: Context, words: Collection[str]) -> Found:
        """Those of the words, or marks, that the model has."""
        try:
            links, total = self._chain(context)
            ids = [number for number in map(self._id, words) if number is not None]
            return {
                self._words[word]: (10 ** ((total - cost) / COST_SCALE), matched)
                for cost, word, matched in self._costs(links, ids).values()
            }
        except _DAMAGE as error:
            raise damaged(self.path, error) from error

    def commonest(self, count: int) -> dict[str, float]:
        """Like `best` with no context, but quick for very many words, and free with ties."""
        try:
            count = min(count, self._size - _FIRST_WORD)
            rows = self._find_leaders(ROOT, _FIRST_WORD, self._size, count)
            return {self._words[word]: 10 ** (-cost / COST_SCALE) for cost, word in rows}
        except _DAMAGE as error:
            raise damaged(self.path, error) from error

    def _best(
        self, links: Sequence[tuple[int, int]], low: int, high: int, count: int
    ) -> list[tuple[int, int, int]]:
        """Reads each context's best words, deeper until no unread word can make the list."""
        depth = count + 2
        while True:
            found = {}
            unread = _NEVER
            for matched, (base, toll) in enumerate(links):
                rows = self._leaders(base, low, high, depth)
                for cost, word in rows:
                    found[word] = (cost + toll, word, matched)
                if len(rows) == depth:
                    unread = min(unread, rows[-1][0] + toll)
            # With interpolation a longer context only ever raises a word, so a word that it lists
            # but we did not read is behind `unread` whichever cost we hold for it.
            if not self._interpolated:
                found = self._costs(links, list(found))
            ranked = sorted(found.values())
            if unread == _NEVER or ranked[count - 1][0] < unread - _ROUNDING:
                break
            depth *= 4
        top = ranked[: count + 1]
        if len({row[0] for row in top}) < len(top):
            last = top[:count][-1][0]
            top = self._break_ties(links, [row for row in ranked if row[0] <= last])
        return top[:count]

    def _break_ties(
        self, links: Sequence[tuple[int, int]], ranked: list[tuple[int, int, int]]
    ) -> list[tuple[int, int, int]]:
        """By each shorter context in turn, then by how often the word was seen."""
        result = []
        for _, group in groupby(ranked, itemgetter(0)):
            tied = list(group)
            if len(tied) > 1:
                ids = [word for _, word, _ in tied]
                seen = dict(self._rows("count", ROOT, ids))
                tied.sort(key=lambda row: -(seen.get(row[1]) or 0))
                for length in range(1, len(links)):
                    shorter = self._costs(links[:length], ids)
                    tied.sort(key=lambda row: shorter[row[1]][0])
            result += tied
        return result

    def _costs(
        self, links: Sequence[tuple[int, int]], ids: list[int]
    ) -> dict[int, tuple[int, int, int]]:
        found = {}
        for matched in reversed(range(len(links))):
            base, toll = links[matched]
            if rows := self._rows("cost", base, ids):
                for word, cost in rows:
                    found[word] = (cost + toll, word, matched)
                ids = [word for word in ids if word not in found]
        return found

    def _rows(self, column: str, base: int, ids: list[int]) -> list[Any]:
        rows = []
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            rows += self._query(_select_words(column, len(batch)), base, *batch)
        return rows

    def _own_names(
        self, links: Sequence[tuple[int, int]], low: int, high: int, count: int, bar: int
    ) -> list[tuple[int, int]]:
        """The first context's best names, less any that a longer context may have lowered."""
        depth = count
        while True:
            rows = self._names(links[0][0], low, high, depth, bar)
            if self._interpolated:
                return rows
            listed = self._costs(links[1:], [word for _, word in rows])
            own = [row for row in rows if row[1] not in listed]
            if len(own) >= count or len(rows) < depth:
                return own
            depth *= 4

    def _find_names(
        self, base: int, low: int, high: int, depth: int, bar: int
    ) -> list[tuple[int, int]]:
        """Like `_find_leaders`, with the cost of a capital added."""
        sql = (
            "SELECT cost + capital, id FROM ngrams CROSS JOIN words ON id = key - ?"
            " WHERE key >= ? AND key < ? AND cost < ? ORDER BY 1 LIMIT ?"
        )
        return self._query(sql, base, base + low, base + high, bar, depth)

    def _find_leaders(self, base: int, low: int, high: int, depth: int) -> list[tuple[int, int]]:
        """The cost and id of a context's best words in a range of ids."""
        if high - low == self._size - _FIRST_WORD and base in self._shortlisted:
            length = depth * SHORTLIST_ENTRY.size
            sql = "SELECT substr(entries, 1, ?) FROM shortlists WHERE context = ?"
            [(entries,)] = self._query(sql, length, base // self._size)
            if len(entries) == length:
                return list(SHORTLIST_ENTRY.iter_unpack(entries))
        sql = "SELECT cost, key - ? FROM ngrams WHERE key >= ? AND key < ? ORDER BY cost LIMIT ?"
        return self._query(sql, base, base + low, base + high, depth)

    def _find_chain(self, context: Context) -> _Chain:
        tokens = letters_only(list(context)) if self.meta.letters_only else context
        bases, backoffs, total = [ROOT], [], 0
        for token in tokens[::-1][: self._longest]:
            if (word := self._id(token)) is None:
                break
            sql = "SELECT id, backoff, total FROM contexts WHERE key = ?"
            if not (rows := self._query(sql, bases[-1] + word)):
                break
            [(number, backoff, total)] = rows
            bases.append(number * self._size)
            backoffs.append(backoff)
        return _Chain(tuple((base, sum(backoffs[n:])) for n, base in enumerate(bases)), total)

    def _find_entry(self, word: str) -> Entry | None:
        if (number := self._id(word)) is None:
            return None
        sql = "SELECT spelling, capital, count, cost FROM words, ngrams WHERE id = ?1 AND key = ?1"
        try:
            [(spelling, capital, seen, cost)] = self._query(sql, number)
            # An imported ARPA file has no counts.
            frequency = seen / self.meta.words if seen else 10 ** (-cost / COST_SCALE)
            return Entry(str(spelling or word), 10 ** (-capital / COST_SCALE), frequency)
        except _DAMAGE as error:
            raise damaged(self.path, error) from error

    def _range(self, prefix: str) -> tuple[int, int]:
        low = bisect_left(self._words, prefix, _FIRST_WORD)
        return low, bisect_left(self._words, prefix + LAST_LETTER, low)

    def _id(self, token: str) -> int | None:
        place = bisect_left(self._words, token, _FIRST_WORD)
        return place if place < self._size and self._words[place] == token else _MARK_IDS.get(token)

    def _query(self, sql: str, *values: int) -> list[Any]:
        return self._database.execute(sql, values).fetchall()


def starting_with(words: list[str], prefix: str) -> list[str]:
    """`words` are sorted."""
    return words[bisect_left(words, prefix) : bisect_left(words, prefix + LAST_LETTER)]


@lru_cache(2 * _BATCH)
def _select_words(column: str, count: int) -> str:
    wanted = ", ".join(f"(?{number})" for number in range(2, count + 2))
    return (
        f"SELECT column1, {column} FROM (VALUES {wanted}) CROSS JOIN ngrams ON key = ?1 + column1"
    )
