"""The spelling indexes of the databases in use, built when first needed."""

import threading
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from nwp_builder.core.model_format import ROOT_SHORTLIST_LENGTH
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling import search
from nwp_desktop.engine.spelling.accents import AccentIndex
from nwp_desktop.engine.spelling.search import CONTEXT_POWER, Search

if TYPE_CHECKING:
    from nwp_desktop.engine.spelling.speller import Speller

_ACCENTED = 20
_LIKELIEST = 0.5


class Corrector:
    """Finds the words that may be meant by some letters, with the likelihood of each slip."""

    def __init__(self, mixture: Mixture) -> None:
        self._mixture = mixture
        self._warming = threading.Lock()
        self._near = lru_cache(2048)(self._find_near)

    def warm_up(self, slips: bool) -> None:
        """While this runs on one thread, typing finds nothing on the others instead of waiting."""
        with self._warming:
            _ = self._accents
            if slips:
                self.speller.warm_up()

    def close(self) -> None:
        self._near.cache_clear()
        if speller := vars(self).pop("speller", None):
            speller.close()
        vars(self).pop("_chances", None)

    def accented(self, prefix: str) -> list[str]:
        return [] if self._warming.locked() else self._accents.starting(prefix, _ACCENTED)

    def near(
        self,
        typed: str,
        others: Sequence[str],
        how: Search = search.UNLIKELY_START,
        needed: float = 0,
    ) -> dict[str, float]:
        """For a word that is being typed. `others` are searched as well as the databases.

        Words that cannot hope to score as much as `needed`, in any context, are left out."""
        if self._warming.locked():
            return {}
        rows = self._near(typed, how)
        found = {word: likelihood for prospect, word, likelihood in rows if prospect >= needed}
        return found | self.near_among(typed, others, is_finished=False) if others else found

    def near_among(
        self, typed: str, words: Sequence[str], is_finished: bool = True
    ) -> dict[str, float]:
        """For words from elsewhere than the databases, such as the writer's own."""
        near = self.speller.nearest_among(typed, words, is_finished)
        return self.speller.weigh(typed, near, is_finished)

    def near_finished(self, typed: str, is_known: bool) -> dict[str, float]:
        """For a finished word. If it is not known, even the databases' rarest words are tried."""
        from nwp_desktop.engine.spelling.speller import nearest_in_letters

        words = self.speller.nearest(typed, search.REAL_WORD if is_known else search.NON_WORD)
        if not is_known:
            for model in self._mixture.models:
                words += nearest_in_letters(typed, model.words_starting(typed[:2]))
        return self.speller.weigh(typed, dict.fromkeys(words), is_finished=True)

    def weigh(self, typed: str, words: Iterable[str]) -> dict[str, float]:
        """The likelihood of typing this as the whole of each word."""
        return {} if self._warming.locked() else self.speller.weigh(typed, words, is_finished=True)

    def _find_near(self, typed: str, how: Search) -> list[tuple[float, str, float]]:
        """Each word with the best score that it can hope for, and its likelihood."""
        speller, rows = self.speller, []
        for word, likelihood in speller.weigh(typed, speller.nearest(typed, how), False).items():
            likelihood = min(likelihood * speller.benefit(typed, word, how), _LIKELIEST)
            rows.append((likelihood * speller.chances[word] ** CONTEXT_POWER, word, likelihood))
        return rows

    @cached_property
    def _chances(self) -> dict[str, float]:
        models, weights = self._mixture.models, self._mixture.weights
        if len(models) == 1:
            return models[0].commonest(ROOT_SHORTLIST_LENGTH)
        chances: dict[str, float] = {}
        for model, weight in zip(models, weights, strict=True):
            for word, chance in model.commonest(ROOT_SHORTLIST_LENGTH).items():
                chances[word] = chances.get(word, 0) + weight * chance
        return {word: chances[word] for word in sorted(chances, key=lambda word: -chances[word])}

    @cached_property
    def _accents(self) -> AccentIndex:
        return AccentIndex(self._chances)

    @cached_property
    def speller(self) -> Speller:
        from nwp_desktop.engine.spelling.rules import rules_of
        from nwp_desktop.engine.spelling.speller import Speller

        return Speller(self._chances, rules_of(self._mixture.language))
