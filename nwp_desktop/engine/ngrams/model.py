"""Finds the likeliest words after a context in one model."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.model_format import COST_SCALE, ROOT
from nwp_builder.core.tokens import FIRST_WORD, MARKS, letters_only
from nwp_desktop.engine.ngrams.model_file import ModelFile
from nwp_desktop.engine.prefixes import prefix_range
from nwp_desktop.engine.turns import in_turns

Context = tuple[str, ...]
"""The folded tokens before a word, oldest first."""
Found = dict[str, tuple[float, int]]
"""For each folded word: its probability, and how many tokens of the context matched."""

_MARK_IDS = {mark: number for number, mark in enumerate(MARKS)}
_ROUNDING = 8
"""The most by which rounding can make a sum of costs differ from the same cost stored whole."""
_NEVER = 1 << 60

_Links = Sequence[tuple[int, int]]
"""The contexts that match, from the empty one to the longest: each one's base, and the back-off
cost of reaching it from the longest."""
_Scored = tuple[int, int, int]
"""A word's cost, its id, and how many tokens of the context matched."""


class Entry(NamedTuple):
    """What a model knows of one word, whatever its context."""

    spelling: str
    """In its usual letter case."""
    capital: float
    """How often it begins with a capital inside a sentence."""
    frequency: float
    """Its share of the text that the model was built from."""


class Cases(NamedTuple):
    """The words whose letter case changes after one word. Each maps folded words to spellings.

    docs/programmers/database-format.md says when each applies."""

    after_small: dict[str, str]
    after_capital: dict[str, str]
    after_opening: dict[str, str]
    names: dict[str, str]


class Model:
    """One database of n-grams, open for looking words up."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = ModelFile(path)
        self.meta = self._file.meta
        self.language = Language.of(self.meta.language)
        self._words = self._file.words
        self._size = self._file.size
        self._interpolated = self.meta.interpolated
        self._id = lru_cache(8192)(self._find_id)
        self._range = lru_cache(1024)(self._find_range)
        self._match = lru_cache(64)(self._match_context)
        self._longer_context = lru_cache(4096)(self._file.longer_context)
        self._best_words = lru_cache(4096)(self._file.best_words)
        self._best_names = lru_cache(2048)(self._file.best_names)
        self.entry = lru_cache(8192)(self._find_entry)
        self.cases = lru_cache(1024)(self._find_cases)

    def close(self) -> None:
        self._file.close()
        # The caches refer back to this object, so they would wait for a full collection.
        for cache in (self._id, self._best_words, self._best_names, self.entry, self.cases):
            cache.cache_clear()
        self._words = self._file.words = []

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._id(word) is not None

    def best(self, context: Context, prefix: str, count: int) -> Found:
        """The likeliest words that begin with `prefix`, best first."""
        low, high = self._range(prefix)
        if low == high:
            return {}
        links, total = self._match(context)
        return self._found(self._best(links, low, high, min(count, high - low)), total)

    def best_with_capital(self, context: Context, prefix: str, count: int) -> set[str]:
        """The likeliest words to be typed with a capital inside a sentence."""
        low, high = self._range(prefix)
        links, _ = self._match(context)
        costs: dict[int, int] = {}
        for matched, (_, backoff_cost) in enumerate(links):
            # Only a word that beats the shorter contexts' best needs its capital looked up.
            is_full = len(costs) >= count
            limit = sorted(costs.values())[count - 1] - backoff_cost if is_full else _NEVER
            for cost, word in self._own_names(links[matched:], low, high, count, limit):
                costs[word] = cost + backoff_cost
        return {self._words[word] for word in sorted(costs, key=costs.__getitem__)[:count]}

    def look_up(self, context: Context, words: Collection[str]) -> Found:
        """Those of the words, or marks, that the model has."""
        links, total = self._match(context)
        ids = [number for number in map(self._id, words) if number is not None]
        return self._found(self._costs(links, ids).values(), total)

    def words_starting(self, prefix: str) -> list[str]:
        """All of the folded words that begin with `prefix`, in alphabetical order."""
        return self._words[slice(*self._range(prefix))]

    def commonest(self, count: int) -> dict[str, float]:
        """Like `best` with no context, but quick for very many words. Ties come in any order."""
        count = min(count, self._size - FIRST_WORD)
        rows = in_turns(self._file.best_words(ROOT, FIRST_WORD, self._size, count), 500)
        try:
            return {self._words[word]: 10 ** (-cost / COST_SCALE) for cost, word in rows}
        except OverflowError as error:
            raise self._file.damaged() from error

    def _found(self, scored: Iterable[_Scored], total: int) -> Found:
        words = self._words
        try:
            return {
                words[word]: (10 ** ((total - cost) / COST_SCALE), matched)
                for cost, word, matched in scored
            }
        except OverflowError as error:
            raise self._file.damaged() from error

    def _best(self, links: _Links, low: int, high: int, count: int) -> list[_Scored]:
        """Reads each context's best words, deeper until no unread word can make the list."""
        depth = count + 1
        while True:
            found = {}
            unread = _NEVER
            for matched, (base, backoff_cost) in enumerate(links):
                rows = self._best_words(base, low, high, depth)
                for cost, word in rows:
                    found[word] = (cost + backoff_cost, word, matched)
                if len(rows) == depth:
                    unread = min(unread, rows[-1][0] + backoff_cost)
            # With interpolation a longer context only ever raises a word, so a word that it lists
            # but we did not read is behind `unread` whichever cost we hold for it.
            if not self._interpolated:
                found = self._costs(links, list(found))
            ranked = sorted(found.values())
            if unread == _NEVER:
                break
            if len(ranked) >= count and ranked[count - 1][0] < unread - _ROUNDING:
                break
            depth *= 4
        top = ranked[: count + 1]
        if len({row[0] for row in top}) < len(top):
            last = top[:count][-1][0]
            top = self._break_ties(links, [row for row in ranked if row[0] <= last])
        return top[:count]

    def _break_ties(self, links: _Links, ranked: list[_Scored]) -> list[_Scored]:
        """Orders equal words by each shorter context in turn, then by how often each was seen."""
        result = []
        for _, group in groupby(ranked, itemgetter(0)):
            tied = list(group)
            if len(tied) > 1:
                ids = [word for _, word, _ in tied]
                seen = self._file.counts(ids)
                tied.sort(key=lambda row: -seen[row[1]])
                for length in range(1, len(links)):
                    shorter = self._costs(links[:length], ids)
                    tied.sort(key=lambda row: shorter[row[1]][0])
            result += tied
        return result

    def _costs(self, links: _Links, ids: list[int]) -> dict[int, _Scored]:
        """Each word as the longest context that lists it scores it."""
        found = {}
        for matched in reversed(range(len(links))):
            base, backoff_cost = links[matched]
            if rows := self._file.costs(base, ids):
                for word, cost in rows:
                    found[word] = (cost + backoff_cost, word, matched)
                ids = [word for word in ids if word not in found]
        return found

    def _own_names(
        self, links: _Links, low: int, high: int, count: int, cost_limit: int
    ) -> list[tuple[int, int]]:
        """The first context's best names, less any that a longer context may have lowered."""
        depth = count
        while True:
            rows = self._best_names(links[0][0], low, high, depth, cost_limit)
            if self._interpolated:
                return rows
            listed = self._costs(links[1:], [word for _, word in rows])
            own = [row for row in rows if row[1] not in listed]
            if len(own) >= count or len(rows) < depth:
                return own
            depth *= 4

    def _match_context(self, context: Context) -> tuple[_Links, int]:
        """The contexts that match, and the cost of the sum of all scores after the longest."""
        context = self.language.rejoined(context, self)
        tokens = letters_only(list(context)) if self.meta.letters_only else context
        links, base, total = [(ROOT, 0)], ROOT, 0
        for token in tokens[::-1][: self.meta.order - 1]:
            word = self._id(token)
            if word is None or not (longer := self._longer_context(base, word)):
                break
            base, backoff, total = longer
            links = [(shorter, cost + backoff) for shorter, cost in links]
            links.append((base, 0))
        return links, total

    def _find_entry(self, word: str) -> Entry | None:
        if (number := self._id(word)) is None:
            return None
        spelling, capital_cost, seen, cost = self._file.word(number)
        try:
            # An imported ARPA file has no counts.
            words = self.meta.words
            frequency = seen / words if seen and words else 10 ** (-cost / COST_SCALE)
            return Entry(spelling or word, 10 ** (-capital_cost / COST_SCALE), frequency)
        except OverflowError as error:
            raise self._file.damaged() from error

    def _find_cases(self, previous: str) -> Cases | None:
        number = self._id(previous)
        if number is None or not (row := self._file.cases(number)):
            return None
        fold = self.language.fold
        return Cases._make(
            dict(zip(fold(text).split(), text.split(), strict=False)) for text in row
        )

    def _find_id(self, token: str) -> int | None:
        place = bisect_left(self._words, token, FIRST_WORD)
        return place if place < self._size and self._words[place] == token else _MARK_IDS.get(token)

    def _find_range(self, prefix: str) -> tuple[int, int]:
        return prefix_range(self._words, prefix, FIRST_WORD)
