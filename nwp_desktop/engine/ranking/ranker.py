"""Runs the first three stages of the ranking."""

from collections.abc import Sequence
from itertools import takewhile

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.model import Found
from nwp_desktop.engine.ranking.casing import Capitals
from nwp_desktop.engine.ranking.gather import Gatherer
from nwp_desktop.engine.ranking.order import Candidate, order
from nwp_desktop.engine.ranking.rescore import Rescorer, applying, rescore

_NAME_WITHOUT_CAPITAL = 0.5
"""The likelihood that a writer who misspells a name also leaves off its capital."""


class Ranker:
    """Ranks folded words. How they are written, and which are withheld, is the Presenter's job."""

    def __init__(
        self, gatherer: Gatherer, rescorers: Sequence[Rescorer], capitals: Capitals
    ) -> None:
        self._gatherer = gatherer
        self._rescorers = rescorers
        self._capitals = capitals

    def rank(self, caret: Caret, count: int) -> tuple[list[Candidate], bool]:
        """Ranks candidates, best first. The flag is true when the models have no more to give."""
        rescorers = applying(self._rescorers, caret)
        words, found, slips, accented, is_all = self._gatherer.for_typing(caret, count, rescorers)
        if caret.looks_like_name:
            blind = list(takewhile(lambda rescorer: not rescorer.sees_capitals, rescorers))
            found = self._as_names(rescore(caret, words, found, blind))
            rescorers = rescorers[len(blind) :]
        found = rescore(caret, words, found, rescorers)
        ranked = order(found, caret.prefix, slips, accented)
        if slips and caret.typed.islower():
            ranked = self._with_names_lowered(ranked, count)
        return ranked, is_all

    def corrections(self, caret: Caret) -> list[Candidate]:
        """Ranks the words that may have been meant by the finished word at the caret."""
        rescorers = applying(self._rescorers, caret)
        gathered = self._gatherer.for_finished_word(caret, rescorers)
        found = rescore(caret, gathered.words, gathered.found, rescorers)
        return order(found, None, gathered.slips, ())

    def _as_names(self, found: Found) -> Found:
        """A capital typed inside a sentence is evidence for the words that usually have one."""
        likelihood = self._capitals.likelihood
        return {word: (row[0] * likelihood(word), row[1]) for word, row in found.items()}

    def _with_names_lowered(self, ranked: list[Candidate], count: int) -> list[Candidate]:
        """Small letters count against a name as a correction. Only the best few are looked up."""
        for place, candidate in enumerate(ranked[:count]):
            if candidate.is_slip:
                loss = (1 - _NAME_WITHOUT_CAPITAL) * self._capitals.usual_share(candidate.word)
                ranked[place] = candidate._replace(score=candidate.score * (1 - loss))
        return sorted(ranked, key=lambda candidate: -candidate.score)
