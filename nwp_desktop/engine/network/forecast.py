"""The probabilities of words, from one state of the network."""

from collections.abc import Iterable, Sequence
from math import exp

import numpy as np

from nwp_desktop.engine.network.matrix import Floats
from nwp_desktop.engine.network.weights import Weights
from nwp_desktop.engine.prefixes import prefix_range

_LEAST_TOTAL = 0.8
"""A lower estimate of the sum usually means that a word that has not been scored is very likely."""
_SHORT_RUN = 16
"""Python sorts so few words sooner than NumPy picks out the best of them."""


class Forecast:
    """What the network expects of the next word. Each letter of that word reuses it.

    Scoring every word would take longer than reading a token. So only the commonest are scored at
    first, with those that the text has just used. Each letter typed opens a band of rarer words.
    """

    def __init__(self, weights: Weights, state: Floats, recent: Sequence[int] = ()) -> None:
        self._weights = weights
        self._state = state
        # Zero stands for a word that has not been scored.
        self._scores = np.zeros(len(weights.tokens), np.float32)
        logits = weights.embeddings.common_logits(state)
        common = np.exp(logits, out=self._scores[: len(logits)])
        self._recent = self._score_rare(
            {weights.tokens[at]: at for at in recent if at >= len(logits)}
        )
        self._opened = {""}
        # Training keeps the sum near 1, and this estimate of it removes much of what is left.
        total = float(common.dot(weights.stands_for)) + sum(self._recent.values())
        self._total = max(total, _LEAST_TOTAL)
        self.unknown = common.item(weights.unknown) / self._total
        """The probability of all the words that the network does not have, together."""

    def best(self, prefix: str, count: int) -> list[str]:
        """The likeliest words that begin with `prefix`, of those that are scored by then."""
        found = {word: score for word, score in self._recent.items() if word.startswith(prefix)}
        for letters, (first, words) in enumerate(self._weights.bands[: len(prefix) + 1]):
            low, high = prefix_range(words, prefix)
            if low < high:
                if prefix[:letters] not in self._opened:
                    self._open(prefix[:letters], first, words)
                scores = self._scores[first + low : first + high]
                if high - low <= max(count, _SHORT_RUN):
                    found.update(zip(words[low:high], scores.tolist(), strict=True))
                else:
                    for at in scores.argpartition(-count)[-count:].tolist():
                        found[words[low + at]] = scores.item(at)
        return sorted(found, key=found.__getitem__, reverse=True)[:count]

    def probabilities(self, words: Iterable[str]) -> dict[str, float]:
        """Of those of the words that the network has."""
        id_of, score_of, total = self._weights.ids.get, self._scores.item, self._total
        found, unscored = {}, {}
        for word in words:
            if (number := id_of(word)) is not None:
                if score := score_of(number) or self._recent.get(word):
                    found[word] = score / total
                else:
                    unscored[word] = number
        for word, score in self._score_rare(unscored).items():
            found[word] = score / total
        return found

    def _open(self, prefix: str, first: int, words: list[str]) -> None:
        low, high = prefix_range(words, prefix)
        ids = slice(first + low, first + high)
        np.exp(self._weights.embeddings.run_logits(self._state, ids), out=self._scores[ids])
        self._opened.add(prefix)

    def _score_rare(self, ids: dict[str, int]) -> dict[str, float]:
        if not ids:
            return {}
        logits = self._weights.embeddings.few_logits(self._state, [*ids.values()])
        return dict(zip(ids, map(exp, logits), strict=True))
