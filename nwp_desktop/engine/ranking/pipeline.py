"""Runs all four stages of the ranking, asking for more words while some are withheld."""

from collections.abc import Sequence
from functools import partial

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.joining import Joiner
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ranking.casing import Capitals
from nwp_desktop.engine.ranking.decency import Decency
from nwp_desktop.engine.ranking.gather import Gatherer
from nwp_desktop.engine.ranking.present import Presenter
from nwp_desktop.engine.ranking.ranker import Ranker
from nwp_desktop.engine.ranking.rescore import Rescorer, applying, rescore
from nwp_desktop.engine.suggestion import Suggestion

_DEEPEST_WHEN_STRICT = 20
"""Where few words may be offered, a search for more would rank the whole vocabulary."""


class Pipeline:
    """Turns a caret into suggestions. Each rescorer refines what the one before it gave."""

    def __init__(
        self,
        mixture: Mixture,
        personal: PersonalModel,
        gatherer: Gatherer,
        decency: Decency,
        rescorers: Sequence[Rescorer],
    ) -> None:
        self.language = mixture.language
        self._mixture = mixture
        self._general = [rescorer for rescorer in rescorers if rescorer is not personal]
        capitals = Capitals(mixture, personal)
        self._ranker = Ranker(gatherer, rescorers, capitals)
        self._presenter = Presenter(mixture, personal, rescorers, capitals, decency)
        self._joiner = Joiner(mixture, mixture.language)
        self._decency = decency

    def suggest(self, caret: Caret, count: int, capitals: bool) -> list[Suggestion]:
        return self._joiner.suggest(partial(self._words, capitals), caret, count, capitals)

    def corrections(self, caret: Caret, count: int) -> list[Suggestion]:
        """What may have been meant by the finished word at the caret."""
        return self._joiner.corrections(self._corrected_words, caret, count)

    def general_chance(self, caret: Caret, word: str) -> float:
        """The folded word's probability here, without what has been learned from the writer."""
        found = self._mixture.look_up(caret.context, [word])
        chance, _ = rescore(caret, [word], found, applying(self._general, caret)).get(word, (0, 0))
        return chance

    def _words(self, capitals: bool, caret: Caret, count: int) -> list[Suggestion]:
        depth = count + bool(caret.typed)
        while True:
            ranked, is_all = self._ranker.rank(caret, depth)
            offers = self._presenter.present(ranked, caret, count, capitals)
            if is_all or len(offers) == count:
                return offers
            if depth >= _DEEPEST_WHEN_STRICT and self._decency.is_strict(caret):
                return offers
            depth *= 4

    def _corrected_words(self, caret: Caret, count: int) -> list[Suggestion]:
        return self._presenter.present(self._ranker.corrections(caret), caret, count, False)
