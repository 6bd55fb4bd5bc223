"""N-gram counts of a short text, in memory only."""

import heapq
from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from nwp_desktop.engine.learning.passage import Passage
from nwp_desktop.engine.ngrams.model import starting_with


class Memory(Protocol):
    """Counts of the words that followed each context."""

    def extent(self, context: str) -> tuple[float, int]:
        """The sum of the counts, and how many words have one."""

    def best(self, context: str, prefix: str, count: int) -> Iterable[str]: ...

    def counts(self, context: str, words: Collection[str]) -> Mapping[str, float]:
        """May hold other words too."""


class Tally:
    def __init__(self, passages: Iterable[Passage] = ()) -> None:
        self.spellings: dict[str, str] = {}
        self.words: list[str] = []
        self._followers: dict[str, dict[str, int]] = {}
        for passage in passages:
            self.spellings |= passage.spellings
            self.words += passage.words
            for (context, word), count in passage.grams.items():
                followers = self._followers.setdefault(context, {})
                followers[word] = followers.get(word, 0) + count
        self._alphabetical = sorted(self.spellings)

    def extent(self, context: str) -> tuple[float, int]:
        followers = self._followers.get(context)
        return (sum(followers.values()), len(followers)) if followers else (0, 0)

    def best(self, context: str, prefix: str, count: int) -> Iterable[str]:
        followers = self._followers[context]
        if context:
            words = [word for word in followers if word.startswith(prefix)]
        else:
            words = starting_with(self._alphabetical, prefix)
        return heapq.nlargest(count, words, key=followers.__getitem__)

    def counts(self, context: str, words: Collection[str]) -> Mapping[str, float]:
        return self._followers[context]
