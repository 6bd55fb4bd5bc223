"""The language models that say how well a reading fits its context, as natural logarithms."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from nwp_builder.core.tokens import BOUNDARY
from nwp_desktop.engine.agreement import Agreement
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context, Found
from nwp_desktop.engine.turns import give_way

_UNLISTED = -10.0
_PER_LETTER = -1.6
"""The log-probability of a word that no database has is the first, and this for each letter."""
_LEAST = 1e-30
_CONTEXT = 3


class NgramJudge:
    """The databases, at their usual weights, which do not follow the caret."""

    def __init__(self, mixture: Mixture, agreement: Agreement) -> None:
        self._mixture = mixture
        self._agreement = agreement
        self._score = lru_cache(8192)(lambda context, word: self._scores(context, [word])[0])

    def close(self) -> None:
        self._score.cache_clear()

    def alone(self, token: str) -> float:
        """With no context."""
        return self._score((), token)

    def choices(self, before: Sequence[str], tokens: Sequence[str]) -> list[float]:
        """The score of each of the tokens as the next one."""
        return self._scores(_context(before), tokens)

    def run(self, before: Sequence[str], tokens: Sequence[str]) -> list[float]:
        """The score of each of the tokens as they follow one another."""
        context, scores = _context(before), []
        for token in tokens:
            scores.append(self._score(context, token))
            context = (token,) if token == BOUNDARY else (*context, token)[-_CONTEXT:]
        return scores

    def _scores(self, context: Context, tokens: Sequence[str]) -> list[float]:
        give_way()
        found: Found = {}
        for model, weight in zip(self._mixture.models, self._mixture.weights, strict=True):
            for token, (chance, matched) in model.look_up(context, tokens).items():
                so_far, longest = found.get(token, (0.0, 0))
                found[token] = (so_far + weight * chance, max(longest, matched))
        if context:
            found = self._agreement.rescore(Caret("", "", "", context, False), tokens, found)
        return [
            log(found[token][0] or _LEAST) if token in found else _unlisted(token)
            for token in tokens
        ]


def _unlisted(token: str) -> float:
    return _UNLISTED + _PER_LETTER * min(max(len(token), 4), 12)


def _context(before: Sequence[str]) -> Context:
    context = tuple(before[-_CONTEXT:])
    while BOUNDARY in context[1:]:
        context = context[1:]
    return context
