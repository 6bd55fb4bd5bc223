"""The databases' words, arranged for finding those near a misspelling."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.spelling.rules import SpellingRules

_COMMON_CHANCE = 2e-6
"""A word at least this likely is common. About 15,000 English words are."""
_PER_SOUND = 12


class Shelf:
    """The words with one first letter, commonest first. Each index is built when first needed."""

    def __init__(self, words: list[str], chances: Mapping[str, float], rules: SpellingRules):
        self.words = words
        self.common = [word for word in words if chances[word] >= _COMMON_CHANCE]
        self._rules = rules
        self._about: dict[tuple[int, bool], list[str]] = {}
        self._starts: dict[int, list[str]] = {}

    def about(self, size: int, only_common: bool) -> list[str]:
        """The words that are near enough to this length to be meant."""
        if (size, only_common) not in self._about:
            words, longer = (self.common, 2) if only_common else (self.words, 2 + (size > 5))
            sizes = range(size - 1 - (size > 4), size + longer + 1)
            self._about[size, only_common] = [word for word in words if len(word) in sizes]
        return self._about[size, only_common]

    def starts(self, size: int) -> list[str]:
        """The first letters of each common word."""
        if size not in self._starts:
            shared: dict[str, str] = {}
            starts = (word[:size] for word in self.common)
            self._starts[size] = [shared.setdefault(start, start) for start in starts]
        return self._starts[size]

    @cached_property
    def by_sound(self) -> dict[str, tuple[str, ...]]:
        """The commonest words for each sound, with the commonest sounds first."""
        found = defaultdict(list)
        for word in self.words:
            found[self._rules.sound(word)].append(word)
        return {sound: tuple(words[:_PER_SOUND]) for sound, words in found.items() if sound}

    @cached_property
    def sounds(self) -> list[str]:
        return list(self.by_sound)

    @cached_property
    def sorted_sounds(self) -> list[str]:
        return sorted(self.by_sound)


def shelve(chances: Mapping[str, float], rules: SpellingRules) -> dict[str, Shelf]:
    """A shelf for each first letter, without its accent. `chances` has the commonest word first."""
    by_letter = defaultdict(list)
    for word in chances:
        by_letter[word[0] if word[0] < "\x80" else first_letter(word)].append(word)
    return {letter: Shelf(words, chances, rules) for letter, words in by_letter.items()}


def first_letter(word: str) -> str:
    return bare(word[0])[:1]
