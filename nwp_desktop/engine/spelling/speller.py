"""Finds the words of a vocabulary that lie near a misspelling."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from math import exp, log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nwp_desktop.engine.prefixes import prefix_range
from nwp_desktop.engine.spelling import slips
from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.spelling.edit_index import EditIndex, WordSet, first_places
from nwp_desktop.engine.spelling.rules import Relation, SpellingRules
from nwp_desktop.engine.spelling.search import CONTEXT_POWER, NON_WORD, Search
from nwp_desktop.engine.spelling.slips import SHORTEST_START, Features, Shape
from nwp_desktop.engine.turns import in_turns

_COMMON_WORDS = 10_000
_MOST_OTHERS = 8
_FEWEST_SOUNDS_IN_A_START = 3
_AT_ONCE = 50

# Rough costs, as negative log-likelihoods, for choosing which words get the full, slower, measure.
_PER_EDIT = 2.2
_PER_SOUND = 1.2
_MISSING_LETTER = -1.0
"""Letters are left out more often than added or changed."""
_MISTYPED_START = 5.0
_RELATIVE = 1.0


class _Shelf:
    """Some words, commonest first. Each index is built when first needed."""

    def __init__(self, words: list[str], rules: SpellingRules) -> None:
        self._words = words
        self._rules = rules

    @cached_property
    def letters(self) -> EditIndex:
        return EditIndex([bare(word).replace("'", "") for word in in_turns(self._words, _AT_ONCE)])

    @cached_property
    def sounds(self) -> EditIndex:
        return EditIndex(list(map(self._rules.sound, in_turns(self._words, _AT_ONCE))))

    def first(self, words: WordSet, count: int) -> list[str]:
        return [self._words[place] for place in first_places(words, len(self._words), count)]


class Speller:
    """Searches a vocabulary by letters, sounds and word forms. Threads may share it."""

    def __init__(self, chances: Mapping[str, float], rules: SpellingRules) -> None:
        """`chances` gives each word's probability with no context, commonest first."""
        self.chances = chances
        self._rules = rules
        by_letter = defaultdict(list)
        for word in in_turns(chances, _AT_ONCE):
            by_letter[word[0] if word < "\x80" else bare(word)[:1]].append(word)
        self._shelves = {letter: _Shelf(words, rules) for letter, words in by_letter.items()}
        self._common = _Shelf(list(islice(chances, _COMMON_WORDS)), rules)
        self._shape = lru_cache(8192)(self._find_shape)
        self._sound = lru_cache(8192)(rules.sound)
        self._by_sound = lru_cache(2)(self._sort_by_sound)
        self._relatives = lru_cache(8)(lambda typed: rules.relatives(typed, chances))

    def warm_up(self) -> None:
        for shelf in self._shelves.values():
            _ = shelf.letters, shelf.sounds
        _ = self._common.letters

    def close(self) -> None:
        """Frees the index now; its caches refer back to it, so it would wait for a collection."""
        vars(self).clear()

    def weigh(self, typed: str, words: Iterable[str], is_finished: bool) -> dict[str, float]:
        """The likelihood of typing this when meaning each word."""
        explained = self.explain(typed, words, is_finished)
        return {word: slips.likelihood(explanations) for word, explanations in explained}

    def as_unknown(self, typed: str) -> dict[str, float]:
        """The words near a finished one, weighed as if the vocabulary did not have it."""
        shape = self._shape(typed)._replace(rarity=1)
        return {
            word: slips.likelihood([slips.as_whole(shape, self._shape(word), self._rules)])
            for word in self.nearest(typed, NON_WORD)
        }

    def explain(
        self, typed: str, words: Iterable[str], is_finished: bool
    ) -> Iterator[tuple[str, list[Features]]]:
        """Each word, with the features of each way in which it may have led to these letters."""
        shape, relatives = self._shape(typed), self._relatives(typed)
        for word in in_turns(words):
            meant = self._shape(word)
            explanations = [slips.as_whole(shape, meant, self._rules)]
            if not is_finished and (start := slips.as_start(shape, meant)):
                explanations.append(start)
            if word in relatives:
                explanations.append(slips.as_relative(shape, meant, relatives[word]))
            yield word, explanations

    def relation(self, typed: str, word: str) -> Relation | None:
        return self._relatives(typed).get(word)

    def benefit(self, typed: str, word: str, search: Search) -> float:
        """The factor for a correction on the chips. In a language that asks for caution, letters
        that are a word get the benefit of the doubt instead."""
        is_cautious = self._rules.caution and typed in self.chances
        if is_cautious and self.relation(typed, word) != Relation.CONFUSED:
            return exp(-self._rules.caution)
        return search.benefit

    def nearest(self, typed: str, search: Search) -> list[str]:
        """The words that are worth weighing. Those that begin with `typed` are left out unless it
        is finished, since they are completions."""
        shape = self._shape(typed)
        letters, size = shape.letters, len(shape.letters)
        sounds, starts = self._neighbours(shape, search)
        costs = dict.fromkeys(starts, _MISTYPED_START)
        for word, sound_edits in sounds.items():
            edits = OSA.distance(letters, word if word.isascii() else bare(word))
            if edits > 2 and not sound_edits:
                edits = min(edits, OSA.distance(shape.by_ear, self._shape(word).by_ear) + 1)
            cost = _PER_EDIT * edits + _PER_SOUND * sound_edits
            if len(word) > size:
                cost += _MISSING_LETTER * (len(word) - size)
            if word not in costs or cost < _MISTYPED_START:
                costs[word] = cost
        costs |= dict.fromkeys(self._relatives(typed), _RELATIVE)
        costs.pop(typed, None)
        chances, is_finished = self.chances, search.is_finished
        ranked = sorted(
            (cost - CONTEXT_POWER * log(chances[word]), word)
            for word, cost in costs.items()
            if is_finished or not word.startswith(typed)
        )
        return [word for _, word in ranked[: search.words]]

    def nearest_among(self, typed: str, words: Sequence[str], is_finished: bool) -> list[str]:
        """For the writer's own words, which have no index: near in letters, or alike in sound."""
        sound, (sounds, by_sound) = self._shape(typed).sound, self._by_sound(tuple(words))
        low, high = prefix_range(sounds, sound)
        may_go_on = not is_finished and len(sound) >= _FEWEST_SOUNDS_IN_A_START
        alike = by_sound[low : high if may_go_on else bisect_right(sounds, sound)] if sound else []
        near = dict.fromkeys([*nearest_in_letters(typed, words), *alike[:_MOST_OTHERS]])
        return [
            word for word in near if (word != typed if is_finished else not word.startswith(typed))
        ]

    def _sort_by_sound(self, words: tuple[str, ...]) -> tuple[list[str], list[str]]:
        pairs = sorted((self._sound(word), word) for word in words)
        return [sound for sound, _ in pairs], [word for _, word in pairs]

    def _neighbours(self, typed: Shape, search: Search) -> tuple[dict[str, float], list[str]]:
        """The near words, each with about how many edits its sound is away, and the words that
        begin nearly as typed. Later entries know the sound better, and replace earlier ones."""
        letters, count = typed.letters, search.words
        reach = min(search.reach, 1 + (len(letters) > 2) + (len(letters) > 5))
        has_start = len(letters) >= SHORTEST_START and not search.is_finished
        near: dict[str, float] = {}
        starts: list[str] = []
        own = self._shelves.get(letters[0])
        # Of the rarer words, only those with the right first letter are tried.
        if search.is_wide and own:
            searches = [(self._common, min(reach, 1 + search.is_finished)), (own, reach)]
        else:
            searches = [(self._common, reach)]
        for shelf, edits in searches:
            whole, start = shelf.letters.search(letters, edits)
            for words in whole:
                near |= dict.fromkeys(shelf.first(words, count), 1.5)
            if has_start:
                starts += shelf.first(start[1] ^ start[0], count // 2)
        for letter in (letters[0], *self._rules.first_letters(letters[0])) if typed.sound else ():
            if (other := self._shelves.get(letter)) is None:
                continue
            if search.is_wide and (other is own or search.reach > 2):
                whole, _ = other.sounds.search(typed.sound, 1)
                near |= dict.fromkeys(other.first(whole[1], count), 1)
            begun, same = other.sounds.equal(typed.sound)
            if search.is_wide and has_start and len(typed.sound) > 2 + (other is not own):
                starts += other.first(begun, count // 3)
            near |= dict.fromkeys(other.first(same, count if other is own else count // 3), 0)
        return near, starts

    def _find_shape(self, word: str) -> Shape:
        return slips.shape_of(word, self.chances.get(word, 0), self._rules)


def nearest_in_letters(typed: str, words: Sequence[str]) -> list[str]:
    """For a list of words that has no index."""
    reach = 1 + (len(typed) > 3) + (len(typed) > 7)
    found = process.extract(
        typed, words, scorer=OSA.distance, score_cutoff=reach, limit=_MOST_OTHERS
    )
    return [word for word, _, _ in found if word != typed]
