"""The other ways to read a word: as a slip, as two words, or as one with the next."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from math import log
from typing import NamedTuple

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.accents import adds_accents, bare
from nwp_desktop.engine.spelling.corrector import Corrector
from nwp_desktop.engine.spelling.rules import Relation, rules_of

_FAINTEST_SLIP = 1e-30
_ACCENTS_LEFT_OFF = 0.15
"""The least likelihood of that slip, in a language where accents are common."""
_COMMON_PART = {1: 5e-4, 2: 5e-5}
"""How likely a word of so few letters must be to count as one of two run together."""
_LEAST_PART = 1e-6


class Change(StrEnum):
    """What a reading does to the text, unless it puts a relative in the word's place."""

    RESPELL = "respell"
    MARKS = "marks_only"
    """Only accents or apostrophes change."""
    SPLIT = "split"
    JOIN = "join"
    DROP_REPEAT = "drop_repeat"


_SLIPS = {Change.SPLIT: -6.0, Change.JOIN: -3.0, Change.DROP_REPEAT: -3.0, Change.MARKS: -3.0}
"""The log-likelihoods by which readings are shortlisted. The fitted weights refine them."""


class Reading(NamedTuple):
    """What the writer may have meant at one place."""

    tokens: tuple[str, ...]
    covers: int
    """How many of the text's tokens it replaces."""
    kind: Change | Relation
    slip: float
    """The log-likelihood of writing the text when meaning this."""


class ReadingFinder:
    """Proposes readings. It goes by the letters alone, and leaves the context to the judges."""

    def __init__(self, mixture: Mixture, corrector: Corrector) -> None:
        self._mixture = mixture
        self._language = mixture.language
        self._corrector = corrector
        self._elisions = sorted(self._language.token_rules.elisions)
        self._rules = rules_of(self._language)
        self._of_word = lru_cache(2048)(self._find_of_word)

    def close(self) -> None:
        self._of_word.cache_clear()

    def of_word(self, word: str, is_known: bool, own_words: Sequence[str]) -> list[Reading]:
        """`own_words` are the writer's, for which an unknown word may be a slip."""
        readings = self._of_word(word, is_known)
        if is_known or not own_words:
            return readings
        return readings + self._slips(word, self._corrector.near_among(word, own_words))

    def of_pair(self, first: str, second: str) -> Iterator[Reading]:
        """For two words with a space between them."""
        if first == second and first not in self._rules.may_repeat:
            yield Reading((first,), 2, Change.DROP_REPEAT, _SLIPS[Change.DROP_REPEAT])
        chances = self._corrector.speller.chances
        for joined in (first + second, f"{first}'{second}"):
            if joined in chances:
                yield Reading((joined,), 2, Change.JOIN, _SLIPS[Change.JOIN])
        # Both "l eau" and "le eau" stand for "l'eau".
        for elided in self._elisions:
            if elided[:-1] in (first, first[:-1]) and self._follows_elision(second):
                yield Reading((elided, second), 2, Change.JOIN, _SLIPS[Change.JOIN])

    def _find_of_word(self, word: str, is_known: bool) -> list[Reading]:
        slips = self._slips(word, self._corrector.near_finished(word, is_known))
        if is_known and (caution := self._rules.caution):
            usual = (Change.MARKS, Relation.CONFUSED, Relation.MADE_REGULAR)
            slips = [r if r.kind in usual else r._replace(slip=r.slip - caution) for r in slips]
        return [*slips, *self._splits(word), *self._elided(word, is_known)]

    def _slips(self, word: str, likelihoods: dict[str, float]) -> list[Reading]:
        letters, readings = bare(word).replace("'", ""), []
        for meant, likelihood in likelihoods.items():
            if meant in self._mixture.hidden:
                continue
            if self._language.is_elided(meant) == self._language.is_elided(word):
                is_marks = bare(meant).replace("'", "") == letters
                relation = self._corrector.speller.relation(word, meant)
                kind = Change.MARKS if is_marks else relation or Change.RESPELL
                if not self._language.rare_accents and adds_accents(word, meant):
                    likelihood = max(likelihood, _ACCENTS_LEFT_OFF)
                readings.append(Reading((meant,), 1, kind, log(max(likelihood, _FAINTEST_SLIP))))
        return readings

    def _splits(self, word: str) -> Iterator[Reading]:
        chances = self._corrector.speller.chances
        for cut in range(1, len(word)):
            parts = word[:cut], word[cut:]
            if parts in self._rules.run_together:
                yield Reading(parts, 1, Relation.CONFUSED, 0.0)
            elif all(chances.get(p, 0) >= _COMMON_PART.get(len(p), _LEAST_PART) for p in parts):
                yield Reading(parts, 1, Change.SPLIT, _SLIPS[Change.SPLIT])

    def _elided(self, word: str, is_known: bool) -> Iterator[Reading]:
        """ "cest" may be "c'est", and "lecole" may be "l'école"."""
        for elided in self._elisions:
            rest = word.removeprefix(elided[:-1])
            if rest != word and self._follows_elision(rest):
                accented = () if is_known else self._corrector.accented(rest)
                for meant in dict.fromkeys([rest, *accented]):
                    if bare(meant) == bare(rest) and meant in self._mixture:
                        yield Reading((elided, meant), 1, Change.MARKS, _SLIPS[Change.MARKS])

    def _follows_elision(self, word: str) -> bool:
        return bool(word) and bare(word)[:1] in self._language.elides_before
