"""Mixes what the writer has written with what the databases say."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from nwp_desktop.engine.learning.passage import LONGEST_CONTEXT
from nwp_desktop.engine.learning.tally import Memory
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context, Found


class Trust(NamedTuple):
    """A context's counts take the share most * n / (n + per_word * distinct + prior)."""

    most: float
    per_word: float
    prior: float
    discount: float
    """Taken from each count, since a word seen once may have been chance."""


class Habit(NamedTuple):
    """A word that the writer uses more than the databases expect gains in every context: its odds
    grow by ((count + prior) / (expected + prior)) ** power."""

    power: float
    prior: float
    """For a word of `_USUAL` frequency."""


class Reliance(NamedTuple):
    habit: Habit
    trusts: tuple[Trust, Trust, Trust, Trust]
    """For contexts of 0 to 3 tokens."""


# Fitted to keep the right word among five chips; docs/results.md names the text.
NEARBY = Reliance(
    Habit(0.43, 0.16),
    (
        Trust(0.19, 36, 465, 0.28),
        Trust(0.77, 1.7, 8.1, 0.75),
        Trust(0.77, 1.3, 5.7, 0.21),
        Trust(0.8, 0.72, 6.7, 0.12),
    ),
)
DOCUMENT = Reliance(
    Habit(0.17, 0.36),
    (
        Trust(0.16, 31, 73, 0.7),
        Trust(0.71, 9.6, 3.9, 0.79),
        Trust(0.67, 11, 5.8, 0.75),
        Trust(0.7, 2.2, 1.5, 0.4),  # Set, not fitted: one sighting in an opened file must count.
    ),
)
PROFILE = Reliance(
    Habit(0.37, 0.64),
    (
        Trust(0.13, 21, 50_000, 0.8),
        Trust(0.97, 16, 1.5, 0.71),
        Trust(0.84, 8.6, 1.8, 0.75),
        Trust(0.69, 2.2, 14, 0.64),
    ),
)
FRESH = Habit(1, 0.27)
# A rare word that comes once is likely to come again, while a common one says little. So a habit's
# prior grows, and the worth of a count with no context shrinks, by these powers of frequency.
_PRIOR_POWER = 0.67
_WORTH_POWER = -0.37
_USUAL = 1e-4
_RAREST = 1e-7


class _Layer(NamedTuple):
    memory: Memory
    context: str
    matched: int
    per_count: float
    """The probability that one count gives a word."""
    discount: float
    total: float
    habit: Habit


class Layers:
    """Longer contexts and earlier memories take their share first; the databases get the rest."""

    def __init__(
        self,
        mixture: Mixture,
        context: Context,
        memories: Collection[tuple[Memory, Reliance]],
        fresh: Mapping[str, float],
    ) -> None:
        """`fresh` counts the last words written, the latest for most."""
        self._mixture = mixture
        # Having just written a word makes it likely soon, but not twice running.
        self._just_written = context[-1]
        self._fresh = (*FRESH, sum(fresh.values()), fresh)
        self._layers: list[_Layer] = []
        self._left = 1.0
        for length in range(min(len(context), LONGEST_CONTEXT), -1, -1):
            key = " ".join(context[len(context) - length :])
            for memory, (habit, trusts) in memories:
                total, distinct = memory.extent(key)
                if total > 0:
                    most, per_word, prior, discount = trusts[length]
                    share = self._left * most / (total + per_word * distinct + prior)
                    self._layers.append(_Layer(memory, key, length, share, discount, total, habit))
                    self._left -= share * max(total - discount * distinct, 0)

    def best(self, prefix: str, count: int) -> list[str]:
        """Candidates, in no order. Common words with no prefix are left to the databases."""
        return [
            word
            for layer in self._layers
            if prefix or layer.context
            for word in layer.memory.best(layer.context, prefix, count)
        ]

    def mix(self, words: Collection[str], general: Found) -> Found:
        """`general` is what the databases say of those of the words that they have."""
        tables = [(layer, layer.memory.counts(layer.context, words)) for layer in self._layers]
        habits = [
            (*layer.habit, layer.total, counts) for layer, counts in tables if not layer.context
        ]
        habits.append(self._fresh)
        mixed: Found = {}
        frequencies = {}
        for word, (chance, matched) in general.items():
            entry = self._mixture.entry(word)
            frequency = frequencies[word] = max(entry.frequency if entry else 0, _RAREST)
            scale, raised = (frequency / _USUAL) ** _PRIOR_POWER, chance
            for power, prior, total, counts in habits if word != self._just_written else ():
                prior *= scale
                raised *= ((counts.get(word, 0) + prior) / (total * frequency + prior)) ** power
            mixed[word] = (self._left * raised / (raised + max(1 - chance, _RAREST)), matched)
        for layer, counts in tables:
            for word in words:
                if (count := counts.get(word)) and (layer.context or word != self._just_written):
                    chance, matched = mixed.get(word, (0.0, 0))
                    gain = max(count - layer.discount, 0) * layer.per_count
                    if not layer.context:
                        gain *= (frequencies.get(word, _RAREST) / _USUAL) ** _WORTH_POWER
                    mixed[word] = (min(chance + gain, 1), max(matched, layer.matched))
        return mixed
