"""Lets the share of the writer's own databases follow what is being written now.

A database of ward notes should lead inside a note and keep quiet in an e-mail. So several shares
compete, and each recent word favours those that predicted it better: the fixed-share algorithm of
Herbster and Warmuth (1998), "Tracking the Best Expert".
"""

from functools import lru_cache
from math import sumprod

from nwp_desktop.engine.caret import Caret, words_in_context
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context

_RECENT_CHARACTERS = 240
_OTHER_SHARES = (0.01, 0.9)
"""The shares that compete with the usual one: for another kind of text, and for the very same."""
_PRIOR = (0.4, 0.45, 0.15)
"""The belief in the usual share and in those two, before any word is read."""
_SWITCH = 0.02
"""The chance that the kind of text changes at any one word."""


class Balance:
    """Sets a mixture's own share from the words before the caret."""

    def __init__(self, mixture: Mixture) -> None:
        self._mixture = mixture
        self._before: str | None = None
        self._probabilities = lru_cache(1024)(self._find_probabilities)

    def follow(self, caret: Caret) -> None:
        mixture = self._mixture
        if mixture.is_fixed or caret.before == self._before:
            return
        self._before = caret.before
        shares, beliefs = (mixture.usual_own_share, *_OTHER_SHARES), list(_PRIOR)
        lines = caret.before[-_RECENT_CHARACTERS:].splitlines()
        for context, word in words_in_context(lines, mixture.language):
            own, shipped = self._probabilities(context, word)
            fits = [b * (s * own + (1 - s) * shipped) for b, s in zip(beliefs, shares, strict=True)]
            if total := sum(fits):
                beliefs = [
                    (1 - _SWITCH) * fit / total + _SWITCH * prior
                    for fit, prior in zip(fits, _PRIOR, strict=True)
                ]
        mixture.give_own_share(sumprod(beliefs, shares))

    def _find_probabilities(self, context: Context, word: str) -> tuple[float, float]:
        """The word's probability in the writer's own databases together, and in the shipped one."""
        mixture, own, shipped = self._mixture, 0.0, 0.0
        for model, weight in zip(mixture.models, mixture.weights, strict=True):
            probability, _ = model.look_up(context, [word]).get(word, (0.0, 0))
            if model is mixture.shipped:
                shipped = probability
            else:
                own += probability * weight / mixture.usual_own_share
        return own, shipped
