"""The counts that the writer's text and the profile give for one context."""

from collections.abc import Mapping
from typing import Protocol

from nwp_desktop.engine.ngrams.model import Context
from nwp_desktop.engine.prefixes import starting_with

_FEW = 30
"""So many words are quicker to go through than to index."""


class Followers:
    """The words that followed one context, each with a weight."""

    __slots__ = ("_alphabetical", "_best", "scale", "total", "weights")

    def __init__(self, weights: Mapping[str, float], scale: float = 1.0) -> None:
        self.weights = weights
        self.scale = scale
        """A weight times this is a count."""
        self.total = sum(weights.values()) * scale
        """The sum of the counts."""
        self._alphabetical: list[str] = []
        self._best: dict[str, list[str]] = {}

    def faded(self, factor: float) -> Followers:
        """The same words with smaller counts. The two share their index."""
        faded = Followers({}, self.scale * factor)
        faded.weights, faded.total = self.weights, self.total * factor
        faded._alphabetical, faded._best = self._alphabetical, self._best
        return faded

    def best(self, prefix: str, count: int) -> list[str]:
        """The commonest words that begin with `prefix`."""
        weights = self.weights
        if len(weights) <= _FEW:
            matching = [word for word in weights if word.startswith(prefix)]
            return sorted(matching, key=weights.__getitem__, reverse=True)[:count]
        words = self._best.get(prefix)
        if words is None:
            if not self._alphabetical:
                self._alphabetical += sorted(weights)
            words = starting_with(self._alphabetical, prefix)
            words.sort(key=weights.__getitem__, reverse=True)
            if len(words) > _FEW:
                self._best[prefix] = words
        return words[:count]


class Memory(Protocol):
    """Some of the writer's text, as counts."""

    def followers(self, context: Context) -> Followers: ...
