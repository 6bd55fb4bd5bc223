"""The counts that the writer's text and the profile give for one context."""

from collections.abc import Mapping
from typing import Protocol

from nwp_desktop.engine.ngrams.model import Context, starting_with

_FEW = 16


class Followers:
    """The words that followed one context, each with a weight."""

    __slots__ = ("_alphabetical", "_best", "scale", "total", "weights")

    def __init__(self, weights: Mapping[str, float], scale: float = 1.0) -> None:
        self.weights = weights
        self.scale = scale
        """A weight times this is a count."""
        self.total = sum(weights.values()) * scale
        """The sum of the counts."""
        self._alphabetical: list[str] | None = None
        self._best: dict[str, list[str]] = {}

    def best(self, prefix: str, count: int) -> list[str]:
        """The commonest words that begin with `prefix`."""
        weights = self.weights
        if len(weights) <= count:
            return [word for word in weights if word.startswith(prefix)]
        words = self._best.get(prefix)
        if words is None:
            if self._alphabetical is None:
                self._alphabetical = sorted(weights)
            words = starting_with(self._alphabetical, prefix)
            words.sort(key=weights.__getitem__, reverse=True)
            if len(words) > _FEW:
                self._best[prefix] = words
        return words[:count]


class Memory(Protocol):
    """Some of the writer's text, as counts."""

    def followers(self, context: Context) -> Followers: ...
