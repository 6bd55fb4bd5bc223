"""Finds the words of a vocabulary that lie near a misspelling."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nwp_desktop.engine.ngrams.model import starting_with
from nwp_desktop.engine.spelling.slips import SHORTEST_START, Shape, likelihood, shape_of, sound_of

_WEIGHED = 45
"""So many of the nearest words get the full, slower, measure of likelihood."""
_KEPT = 24
_PER_EDIT = 0.04
"""A rough likelihood, for choosing which words to weigh."""
_COMMON_STARTS = 1500
_VOWELS = "aeiou"


class Speller:
    def __init__(self, chances: Mapping[str, float], english: bool) -> None:
        """`chances` gives each word's probability with no context, commonest first."""
        self._chances = chances
        self._sound = sound_of if english else lambda _: ""
        self._by_letter: defaultdict[str, list[str]] = defaultdict(list)
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)
        for word in chances:
            self._by_letter[word[0]].append(word)
            if english:
                self._by_sound[sound_of(word)].append(word)
        self._sounds = sorted(self._by_sound)
        self.shape = lru_cache(8192)(self._find_shape)
        self._starts = lru_cache(96)(self._find_starts)
        self._about = lru_cache(512)(self._find_about)
        self._sounds_about = lru_cache(256)(self._find_sounds_about)
        self.near = lru_cache(2048)(self._find_near)

    def close(self) -> None:
        """Frees the index now; its caches refer back to it, so it would wait for a collection."""
        vars(self).clear()

    def weigh(self, typed: str, words: Iterable[str], finished: bool = False) -> dict[str, float]:
        """The likelihood of typing this when meaning each word."""
        shape, shape_of_word = self.shape(typed), self.shape
        return {word: likelihood(shape, shape_of_word(word), finished) for word in words}

    def near_among(self, typed: str, words: Sequence[str]) -> dict[str, float]:
        """Like `near`, for a short list of words from elsewhere."""
        found = [word for word, _, _ in _within(typed, words, 1 + (len(typed) > 3))]
        return self.weigh(typed, [word for word in found[:_KEPT] if not word.startswith(typed)])

    def _find_near(self, typed: str) -> dict[str, float]:
        """Words that do not begin with `typed`, each with its likelihood."""
        chances, rough = self._chances, dict[str, float]()
        for words, edits in self._neighbours(typed):
            share = _PER_EDIT**edits
            for word in words:
                if share * chances[word] > rough.get(word, 0) and not word.startswith(typed):
                    rough[word] = share * chances[word]
        weighed = self.weigh(typed, sorted(rough, key=rough.__getitem__)[-_WEIGHED:])
        # Context can lift a rare word far more than a common one.
        best = heapq.nlargest(_KEPT, weighed, key=lambda word: weighed[word] * chances[word] ** 0.7)
        return {word: weighed[word] for word in best}

    def _neighbours(self, typed: str) -> Iterable[tuple[Sequence[str], float]]:
        """Groups of words, each with about how many edits away it is."""
        size, same_letter = len(typed), self._by_letter.get(typed[0], [])
        reach = 1 + (size > 2) + (size > 6)
        found = _within(typed, self._about(typed[0], size, reach), reach)
        for edits, group in groupby(found, itemgetter(1)):
            yield [word for word, _, _ in islice(group, _WEIGHED)], edits
        # Slips in the first letter: changed, missing, extra or swapped.
        yield self._with_first_letter(typed[1:]), 1.5
        yield self._with_first_letter(typed), 1
        yield [w for w in (typed[1:], typed[1] + typed[0] + typed[2:]) if w in self._chances], 1
        if size >= SHORTEST_START:
            found = _within(typed, self._starts(typed[0], size), 1)
            yield [same_letter[place] for _, _, place in found], 2
        if sound := self._sound(typed):
            yield self._by_sound.get(sound, [])[:_KEPT], 0.5
            if typed[0] in _VOWELS:
                # Metaphone keeps a first vowel, which is as easy to get wrong as any other.
                for vowel in _VOWELS.upper():
                    yield self._by_sound.get(vowel + sound[1:], [])[:3], 1.5
            found = _within(sound, self._sounds_about(sound[0], len(sound)), 1)
            yield [word for key, _, _ in found for word in self._by_sound[key][:3]], 2.5
            if size >= SHORTEST_START and len(sound) > 2:
                keys = starting_with(self._sounds, sound)[:_WEIGHED]
                yield [word for key in keys for word in self._by_sound[key][:2]], 2

    def _with_first_letter(self, rest: str) -> list[str]:
        return [letter + rest for letter in self._by_letter if letter + rest in self._chances]

    def _find_shape(self, word: str) -> Shape:
        return shape_of(word, self._sound(word), self._chances.get(word, 0))

    def _find_starts(self, letter: str, size: int) -> list[str]:
        return [word[:size] for word in self._by_letter.get(letter, [])[:_COMMON_STARTS]]

    def _find_about(self, letter: str, size: int, reach: int) -> list[str]:
        """The words with this first letter whose length leaves them in reach."""
        return [word for word in self._by_letter.get(letter, []) if abs(len(word) - size) <= reach]

    def _find_sounds_about(self, letter: str, size: int) -> list[str]:
        return [key for key in starting_with(self._sounds, letter) if abs(len(key) - size) <= 1]


def _within(typed: str, words: Sequence[str], edits: int) -> list[tuple[str, int, int]]:
    return process.extract(typed, words, scorer=OSA.distance, score_cutoff=edits, limit=None)
