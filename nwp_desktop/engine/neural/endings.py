"""Guesses which word a few tokens begin, from how common the shipped database's words are.

Reading a branch takes milliseconds, and mostly confirms the obvious: " the" is nearly always
"the", and " steth" is "stethoscope". These guesses leave the network the doubtful branches.
"""

from functools import lru_cache
from typing import NamedTuple

from nwp_builder.core.tokens import fold
from nwp_desktop.engine.neural.context import Branch
from nwp_desktop.engine.neural.lexicon import Lexicon
from nwp_desktop.engine.ngrams.model import Model
from nwp_resources import ENGLISH_MODEL

UNLISTED = 2e-7
"""The frequency allowed for the words below a branch that the database lacks."""
UNUSUAL_CASE = 0.05
"""Any word is sometimes written with a capital, and any name without."""
LEAST_DOUBT = 0.01
LEAST_DOUBT_OF_A_NAME = 0.1
"""The database lacks most names, so " New" may begin "Newmont" more often than it knows."""


class Guess(NamedTuple):
    """What a branch spells, and the words that it may lead to."""

    spelling: str
    folded: str
    shares: dict[str, float]
    """Each folded word's share of the branch's probability, largest first."""
    doubt: float
    """The share that is left when the likeliest word has had its own."""

    def written(self, word: str) -> str:
        """A folded word that begins so, in the branch's letter case."""
        rest = word[len(self.folded) :]
        is_shouted = len(self.spelling) > 1 and self.spelling.isupper()
        return self.spelling + (rest.upper() if is_shouted else rest)


class Endings:
    """`guess` is cached, since the same branches come up word after word."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._model = Model(ENGLISH_MODEL)
        self.guess = lru_cache(16384)(self._guess)

    def _guess(self, branch: Branch) -> Guess:
        text = self._lexicon.decode(branch)
        spelling = text.removeprefix(" ").replace("’", "'")
        start = Guess(spelling, fold(spelling), {}, 1)
        gap = " " * text.startswith(" ")
        weights = {}
        for word in self._model.words_starting(start.folded) if spelling else ():
            tokens = self._lexicon.encode(gap + start.written(word))
            if tuple(tokens[: len(branch)]) == branch and (entry := self._model.entry(word)):
                case = entry.capital if spelling[0].isupper() else 1 - entry.capital
                weights[word] = entry.frequency * (case + UNUSUAL_CASE)
        total = sum(weights.values()) + UNLISTED
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        shares = {word: weights[word] / total for word in ranked}
        least = LEAST_DOUBT if spelling.islower() else LEAST_DOUBT_OF_A_NAME
        return start._replace(shares=shares, doubt=max(1 - max(shares.values(), default=0), least))
