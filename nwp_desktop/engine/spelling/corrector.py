"""The spelling indexes of the databases in use, built when first needed."""

import threading
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from nwp_builder.core.model_format import ROOT_SHORTLIST_LENGTH
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.accents import AccentIndex

if TYPE_CHECKING:
    from nwp_desktop.engine.spelling.speller import Speller

_ACCENTED = 30


class Corrector:
    def __init__(self, mixture: Mixture) -> None:
        self._mixture = mixture
        self._warming = threading.Lock()

    def warm_up(self, slips: bool) -> None:
        """While this runs on one thread, the others find nothing instead of waiting."""
        with self._warming:
            _ = self._accents, slips and self._speller

    def close(self) -> None:
        if speller := vars(self).pop("_speller", None):
            speller.close()

    def accented(self, prefix: str) -> list[str]:
        return [] if self._warming.locked() else self._accents.starting(prefix, _ACCENTED)

    def near(self, typed: str, others: Sequence[str]) -> dict[str, float]:
        """Words that may be meant, each with the likelihood of the slip. `others` are searched
        as well as the databases' common words."""
        if self._warming.locked():
            return {}
        found = self._speller.near(typed)
        return found | self._speller.near_among(typed, others) if others else found

    def weigh(self, typed: str, words: Iterable[str]) -> dict[str, float]:
        """The likelihood of typing this as the whole of each word."""
        return {} if self._warming.locked() else self._speller.weigh(typed, words, finished=True)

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
    def _speller(self) -> "Speller":
        from nwp_desktop.engine.spelling.speller import Speller

        return Speller(self._chances, self._mixture.language.sound_alike)
