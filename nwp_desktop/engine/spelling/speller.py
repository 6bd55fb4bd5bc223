"""Finds the words of a vocabulary that lie near a misspelling."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nwp_desktop.engine.ngrams.model import starting_with
from nwp_desktop.engine.spelling import slips
from nwp_desktop.engine.spelling.rules import Relation, SpellingRules
from nwp_desktop.engine.spelling.slips import SHORTEST_START, Features, Shape
from nwp_desktop.engine.spelling.vocabulary import Shelf, first_letter, shelve

CONTEXT_POWER = 0.6
"""Context can lift a rare word far more than a common one. So before the context is read, a word's
prospects go by this power of its probability."""
_PER_EDIT = 0.08
"""A rough likelihood, for choosing which words get the full, slower, measure."""
_SAME_SOUND = 6
"""How much that rough likelihood gains when the word also sounds the same."""
_ALPHABET = 28
_COMMONEST = 1500

_Group = tuple[Iterable[str], float]
"""Words, and about how many edits away they are."""


class Search(Enum):
    """How hard to look. The value is the number of words that get the full measure."""

    QUICK = 8
    """For letters that make sense as they are: near, common words only."""
    WIDE = 22
    """For letters that begin no likely word."""
    REAL_WORD = 14
    """For a finished word that is in the vocabulary."""
    NON_WORD = 60
    """For a finished word that is not."""

    @property
    def is_finished(self) -> bool:
        return self in (Search.REAL_WORD, Search.NON_WORD)


class Speller:
    """Searches a vocabulary by letters, sounds and word forms. Threads may share it."""

    def __init__(self, chances: Mapping[str, float], rules: SpellingRules) -> None:
        """`chances` gives each word's probability with no context, commonest first."""
        self.chances = chances
        self._rules = rules
        self._shelves = shelve(chances, rules)
        self._empty = Shelf([], chances, rules)
        by_size = sorted(self._shelves, key=lambda letter: -len(self._shelves[letter].words))
        self._alphabet = by_size[:_ALPHABET]
        self._commonest = list(islice(chances, _COMMONEST))
        self._shape = lru_cache(8192)(self._find_shape)
        self._relatives = lru_cache(8)(lambda typed: rules.relatives(typed, chances))
        self._sound_shelves = lru_cache(64)(self._find_sound_shelves)

    def warm_up(self) -> None:
        for shelf in self._shelves.values():
            _ = shelf.sounds, shelf.sorted_sounds

    def close(self) -> None:
        """Frees the index now; its caches refer back to it, so it would wait for a collection."""
        vars(self).clear()

    def weigh(self, typed: str, words: Iterable[str], is_finished: bool) -> dict[str, float]:
        """The likelihood of typing this when meaning each word."""
        explained = self.explain(typed, words, is_finished)
        return {word: slips.likelihood(explanations) for word, explanations in explained}

    def explain(
        self, typed: str, words: Iterable[str], is_finished: bool
    ) -> Iterator[tuple[str, list[Features]]]:
        """Each word, with the features of each way in which it may have led to these letters."""
        shape, relatives = self._shape(typed), self._relatives(typed)
        for word in words:
            meant = self._shape(word)
            explanations = [slips.as_whole(shape, meant, self._rules)]
            if not is_finished and (start := slips.as_start(shape, meant)):
                explanations.append(start)
            if word in relatives:
                explanations.append(slips.as_relative(shape, meant, relatives[word]))
            yield word, explanations

    def relation(self, typed: str, word: str) -> Relation | None:
        return self._relatives(typed).get(word)

    def nearest(self, typed: str, search: Search) -> list[str]:
        """The words that are worth weighing. Those that begin with `typed` are left out unless it
        is finished, since they are completions."""
        chances, rough = self.chances, dict[str, float]()
        same_sound = self._same_sound(typed)
        for words, edits in self._neighbours(typed, search, same_sound):
            share = _PER_EDIT**edits
            for word in words:
                if share > rough.get(word, 0):
                    rough[word] = share
        for word in same_sound:
            rough[word] *= _SAME_SOUND
        rough.pop(typed, None)
        is_finished = search.is_finished
        prospects = [
            (share * chances[word] ** CONTEXT_POWER, word)
            for word, share in rough.items()
            if is_finished or not word.startswith(typed)
        ]
        return [word for _, word in sorted(prospects, reverse=True)[: search.value]]

    def _neighbours(self, typed: str, search: Search, same_sound: list[str]) -> Iterator[_Group]:
        size, shelf = len(typed), self._shelf(first_letter(typed))
        is_wide = search in (Search.WIDE, Search.NON_WORD)
        yield same_sound, 2
        yield self._relatives(typed), 0.3
        yield self._first_letter_slips(typed), 1.5
        reach = 1 + (size > 2 and search != Search.QUICK) + (size > 5 and is_wide)
        words = shelf.about(size, only_common=not is_wide)
        for word, edits, _ in within(typed, words, reach, 2 * search.value):
            yield (word,), edits
        if size >= SHORTEST_START and not search.is_finished:
            found = within(typed, shelf.starts(size), 1, 2 * search.value)
            yield [shelf.common[place] for _, edits, place in found if edits], 1.7
        if not is_wide:
            return
        sound = self._shape(typed).sound
        if sound and search == Search.NON_WORD:
            for other in self._sound_shelves(first_letter(typed)):
                keys = within(sound, other.sounds, 1, search.value)
                yield [word for key, _, _ in keys for word in other.by_sound[key][:4]], 2.7
            yield [word for word, _, _ in within(typed, self._commonest, 2, search.value)], 2.7
        elif sound:
            keys = within(sound, shelf.sounds[: _COMMONEST // 3], 1, search.value)
            yield [word for key, _, _ in keys for word in shelf.by_sound[key][:2]], 2.7
            if size >= SHORTEST_START and len(sound) > 2:
                begun = starting_with(shelf.sorted_sounds, sound)[: 2 * search.value]
                yield [shelf.by_sound[key][0] for key in begun], 2

    def _same_sound(self, typed: str) -> list[str]:
        sound, shelves = self._shape(typed).sound, self._sound_shelves(first_letter(typed))
        return [word for shelf in shelves for word in shelf.by_sound.get(sound, ())]

    def _first_letter_slips(self, typed: str) -> list[str]:
        """The words with that letter changed, missing, extra or swapped."""
        rest = typed[1:]
        words = [letter + end for end in (rest, typed) for letter in self._alphabet]
        return list(
            filter(self.chances.__contains__, [*words, rest, rest[:1] + typed[0] + rest[1:]])
        )

    def _shelf(self, letter: str) -> Shelf:
        return self._shelves.get(letter, self._empty)

    def _find_sound_shelves(self, letter: str) -> list[Shelf]:
        return list(map(self._shelf, [letter, *self._rules.first_letters(letter)]))

    def _find_shape(self, word: str) -> Shape:
        return slips.shape_of(word, self.chances.get(word, 0), self._rules)


def within(typed: str, words: Sequence[str], edits: int, most: int) -> list[tuple[str, int, int]]:
    """The nearest words, each with its distance and its place. Of equals, the earlier is kept."""
    return process.extract(typed, words, scorer=OSA.distance, score_cutoff=edits, limit=most)
