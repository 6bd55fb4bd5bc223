"""Stage 5. In: counts. Out: a score for each n-gram and a back-off weight for each context.

Every method reduces to those two numbers: a word scores what the longest context that lists it
says, times the back-off weights of the longer contexts that do not.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nwp_builder.core.tokens import UNKNOWN_ID
from nwp_builder.options import BuildOptions
from nwp_builder.stages.arrays import Floats, Ints, Mask, run_edges
from nwp_builder.stages.count import Counts, Level

NEVER = 1e-30
"""Stands for probability 0, so that words which a method rules out can still fill the list."""
FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])


class Scores(NamedTuple):
    """The numbers for one level."""

    score: Floats
    """Of each n-gram; one that is not kept has what backing off gives it."""
    shorter: Floats
    """Of the same word after the context without its oldest word."""
    backoff: Floats
    total: Floats
    """Of all words after each context: 1 if the scores are true probabilities."""


def discounts(counts_of_counts: Ints) -> Floats:
    """For adjusted counts 0, 1, 2 and 3 or more: Chen and Goodman (1998), equation 26."""
    n = counts_of_counts[:5].astype(float)
    if n[1:4].all():
        k = np.arange(1, 4)
        found = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[2:5] / n[1:4]
        if ((found > 0) & (found < k)).all():
            return np.concatenate([[0], found])
    # Too little text, or too repetitive, to estimate them.
    return FALLBACK_DISCOUNTS


class Smoother:
    """Turns counts into scores by the chosen method."""

    def __init__(self, seen: Ints, worth: Floats, counts: Counts | None, options: BuildOptions):
        """`seen` and `worth` are each word's count, plain and weighted."""
        self._options = options
        self.normalized = options.method in ("kneser-ney", "add-k")
        self.listed = seen > 0
        """The tokens that have a probability: those seen, and the unknown word."""
        self.listed[UNKNOWN_ID] = True
        self._choices = int(self.listed.sum())
        self._size = len(seen)
        self._discounts = [discounts(row) for row in counts.counts_of_counts] if counts else []
        if options.method == "kneser-ney":
            adjusted = counts.continuations if counts else seen
            mass = counts.continuation_mass if counts else worth
            discount = discounts(np.bincount(np.minimum(adjusted, 5), minlength=6))
            own = _discounted(adjusted, mass, discount) / mass.sum()
            unigrams = own + (1 - own.sum()) / self._choices
        else:
            k = options.k if options.method == "add-k" else 0
            unigrams = (worth + k) / (worth.sum() + k * self._choices)
        self.unigrams: Floats = np.maximum(unigrams * self.listed, NEVER)

    def smooth(self, levels: list[Level], kept: Sequence[Mask] | None = None) -> list[Scores]:
        """What is not kept passes its share to the back-off weight."""
        scores: list[Scores] = []
        for depth, level in enumerate(levels):
            if depth:
                shorter = scores[-1].score.take(self._suffixes(level, levels[depth - 1]))
                shorter_total = scores[-1].total.take(level.parent)
            else:
                shorter, shorter_total = self.unigrams.take(level.word), np.ones(len(level.total))
            keep = np.ones(len(level.word), bool) if kept is None else kept[depth]
            scores.append(self._level(level, depth + 2, keep, shorter, shorter_total))
        return scores

    def _suffixes(self, level: Level, below: Level) -> Ints:
        keys = below.context.astype(np.int64) * self._size + below.word
        wanted = level.parent.take(level.context).astype(np.int64) * self._size + level.word
        return np.asarray(np.searchsorted(keys, wanted))

    def _level(
        self, level: Level, order: int, keep: Mask, shorter: Floats, shorter_total: Floats
    ) -> Scores:
        options, context, size = self._options, level.context.astype(np.intp), len(level.total)

        def kept_sum(values: Floats) -> Floats:
            return np.bincount(context, values * keep, size).astype(float, copy=False)

        seen_total = level.total.take(context)
        if options.method == "kneser-ney":
            own = _discounted(level.adjusted, level.mass, self._discounts[order]) / seen_total
            backoff = 1 - kept_sum(own)
            return Scores(
                own * keep + backoff.take(context) * shorter, shorter, backoff, shorter_total
            )

        k = options.k if options.method == "add-k" else 0
        own = (level.mass + k) / (seen_total + k * self._choices)
        listed, unlisted = kept_sum(own), np.maximum(shorter_total - kept_sum(shorter), 0)
        if options.method == "add-k":
            # Katz's weight: unlisted words share the leftover in the shorter context's ratio.
            has_leftover = (listed < 1 - 1e-12) & (unlisted > 0)
            backoff = np.divide(1 - listed, unlisted, np.full(size, NEVER), where=has_leftover)
        elif options.method == "stupid-backoff":
            # Brants et al. (2007), "Large Language Models in Machine Translation", equation 5.
            backoff = np.where(listed > 0, options.factor, 1.0)
        else:
            # No score passes 1, so this puts every word of a shorter context below this one's.
            edges = run_edges(context)[:-1]
            backoff = np.ones(size)
            backoff[context[edges]] = np.minimum.reduceat(np.where(keep, own / 2, 1), edges)
        score = np.where(keep, own, backoff.take(context) * shorter)
        return Scores(score, shorter, backoff, listed + backoff * unlisted)


def _discounted(adjusted: Ints, mass: Floats | Ints, discount: Floats) -> Floats:
    """Weights scale the discount too, so only their ratios matter."""
    lost = discount.take(np.minimum(adjusted, 3)) / np.maximum(adjusted, 1)
    return np.asarray(mass * (1 - lost))
