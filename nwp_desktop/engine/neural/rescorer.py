"""Mixes the neural model's word probabilities with those of the n-grams and the profile."""

from collections.abc import Callable, Collection, Iterable

from nwp_builder.core.tokens import fold
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.neural.question import Opinion, Question
from nwp_desktop.engine.ngrams.model import Found

NGRAM_SHARE = 0.2
"""The share of the databases, the built-in network and the profile. The blend is a sum, not a
product, so that a personal word keeps its share when the model has never seen it."""
SURE_ENOUGH = 0.01
"""The model can spell anything, misspellings included. Of the words that no database knows, those
that it is this sure of are mostly names and terms from the text."""
BEGUN = 2
"""After so many letters, an unknown word may be offered with less."""
PLAUSIBLE, PLAUSIBLE_SHARE = 1e-6, 0.003
"""What it then needs, outright and as a share of the best word's probability, if it is no
misspelling. A word far behind the best is mostly a garbled form of it."""
RIVAL_NAME, RIVAL_NAME_SHARE = 1e-5, 0.1
"""The same for a name that looks like a misspelling, as "Alfonzo" does of "Alfonso"."""


class DownloadedRescorer:
    """The downloaded model's part in the ranking. It applies the last answer that it received,
    so the ranking is the same whether or not the caller waited for that answer."""

    sees_capitals = True

    def __init__(self, is_slip: Callable[[str, str], bool]) -> None:
        """`is_slip` judges a word that no database has, given folded and as it is written."""
        self._is_slip = is_slip
        self._place: tuple[str, str] | None = None
        self._probabilities: dict[str, float] = {}
        self._spellings: dict[str, str] = {}
        self._least = self._least_if_slip = SURE_ENOUGH

    def receive(self, question: Question, opinion: Opinion) -> None:
        self._place = question.before, question.typed
        self._spellings = {fold(spelling): spelling for spelling in opinion}
        self._probabilities = {word: opinion[each] for word, each in self._spellings.items()}

    def clear(self) -> None:
        self._place = None

    def applies(self, caret: Caret) -> bool:
        return self._place == (caret.before, caret.typed) and bool(self._probabilities)

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        return self._probabilities

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        is_begun = len(caret.typed) >= BEGUN
        is_name = is_begun and caret.looks_like_name
        self._least = self._needed(PLAUSIBLE, PLAUSIBLE_SHARE) if is_begun else SURE_ENOUGH
        self._least_if_slip = self._needed(RIVAL_NAME, RIVAL_NAME_SHARE) if is_name else SURE_ENOUGH
        known = dict.fromkeys(self._probabilities, 0.0) | {w: row[0] for w, row in found.items()}
        blended = blend(known, self._probabilities, self._least).items()
        return {word: (chance, found.get(word, (0, 0))[1]) for word, chance in blended}

    def spelling(self, word: str) -> str | None:
        if not _reaches(word, self._probabilities, self._least):
            return None
        spelling = self._spellings[word]
        is_clear = self._probabilities[word] >= self._least_if_slip
        return spelling if is_clear or not self._is_slip(word, spelling) else None

    def _needed(self, probability: float, share_of_best: float) -> float:
        return min(max(probability, share_of_best * max(self._probabilities.values())), SURE_ENOUGH)


def blend(
    ngram: dict[str, float], opinion: dict[str, float], least: float = SURE_ENOUGH
) -> dict[str, float]:
    """P(word | before) for each word that a database knows or that has `least` from the model.

    Both are keyed by folded word. ngram has every word of either side, with 0.0 for those that no
    database knows. A word that the opinion lacks was too unlikely for the model to score.
    """
    return {
        word: NGRAM_SHARE * known + (1 - NGRAM_SHARE) * opinion.get(word, 0.0)
        for word, known in ngram.items()
        if known or _reaches(word, opinion, least)
    }


def _reaches(word: str, opinion: dict[str, float], least: float) -> bool:
    """A number never does, since the model would make up dates, sums and telephone numbers."""
    return opinion.get(word, 0.0) >= least and not any(map(str.isnumeric, word))
