"""Finds words whose start differs from what was typed only in accents."""

import heapq
import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from nwp_desktop.engine.prefixes import prefix_range

# Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and the Devanagari nukta.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655\u093c]")
_BARE_LETTERS = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "œ": "oe", "ß": "ss"})


def bare(word: str) -> str:
    """The folded word as it is typed without accents."""
    if word.isascii():
        return word
    return _ACCENTS.sub("", normalize("NFD", word)).translate(_BARE_LETTERS)


def adds_accents(typed: str, word: str) -> bool:
    """Whether `typed` is the word with all its accents left off."""
    return typed != word and typed == bare(word)


class AccentIndex:
    """The accented words of a vocabulary, sorted by how they are typed without accents."""

    def __init__(self, words: Iterable[str]) -> None:
        """`words` come commonest first."""
        entries = (
            (bare(word), rank, word) for rank, word in enumerate(words) if not word.isascii()
        )
        self._entries = sorted(entry for entry in entries if entry[0] != entry[2])
        self._keys = [key for key, _, _ in self._entries]
        self.starting = lru_cache(1024)(self._find_starting)

    def _find_starting(self, prefix: str, count: int) -> list[str]:
        """The commonest words that begin like `prefix` only once all accents are off."""
        low, high = prefix_range(self._keys, bare(prefix))
        others = (entry for entry in self._entries[low:high] if not entry[2].startswith(prefix))
        found = heapq.nsmallest(count, others, key=lambda entry: entry[1])
        return [word for _, _, word in found]
