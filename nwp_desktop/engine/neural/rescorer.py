"""Mixes the neural model's word probabilities with those of the n-grams and the profile."""

from collections.abc import Collection, Iterable

from nwp_builder.core.tokens import fold
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.neural.question import Opinion, Question
from nwp_desktop.engine.ngrams.model import Found

NGRAM_SHARE = 0.2
"""The share of the databases, the built-in network and the profile. The blend is a sum, not a
product, so that a personal word keeps its share when the model has never seen it."""
# The model can spell anything, misspellings included. Of the words that no database knows, those
# it is this sure of are mostly names and terms from the text.
SURE_ENOUGH = 0.01


class DownloadedRescorer:
    """The downloaded model's part in the ranking. It applies the last answer that it received,
    so the ranking is the same whether or not the caller waited for that answer."""

    def __init__(self) -> None:
        self._place: tuple[str, str] | None = None
        self._probabilities: dict[str, float] = {}
        self._spellings: dict[str, str] = {}

    def receive(self, question: Question, opinion: Opinion) -> None:
        self._place = question.before, question.typed
        self._probabilities, self._spellings = {}, {}
        for spelling, probability in opinion.items():
            word = fold(spelling)
            self._probabilities[word] = self._probabilities.get(word, 0) + probability
            self._spellings.setdefault(word, spelling)

    def clear(self) -> None:
        self._place = None

    def applies(self, caret: Caret) -> bool:
        return self._place == (caret.before, caret.typed) and bool(self._probabilities)

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        return self._probabilities

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        known = dict.fromkeys(self._probabilities, 0.0) | {w: row[0] for w, row in found.items()}
        blended = blend(known, self._probabilities).items()
        return {word: (chance, found.get(word, (0, 0))[1]) for word, chance in blended}

    def spelling(self, word: str) -> str | None:
        return self._spellings[word] if _is_vouched_for(word, self._probabilities) else None


def blend(ngram: dict[str, float], opinion: dict[str, float]) -> dict[str, float]:
    """P(word | before) for each word that is fit to offer.

    Both are keyed by folded word. ngram has every word of either side, with 0.0 for those that no
    database knows. A word that the opinion lacks was too unlikely for the model to score.
    """
    return {
        word: NGRAM_SHARE * known + (1 - NGRAM_SHARE) * opinion.get(word, 0.0)
        for word, known in ngram.items()
        if known or _is_vouched_for(word, opinion)
    }


def _is_vouched_for(word: str, opinion: dict[str, float]) -> bool:
    return opinion.get(word, 0.0) >= SURE_ENOUGH and not any(map(str.isnumeric, word))
