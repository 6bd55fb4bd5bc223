"""Stage 6. In: counted shards and a budget. Out: which n-grams stay."""

import numpy as np

from nwp_builder.core.tokens import BOUNDARY_ID, FIRST_WORD
from nwp_builder.options import BuildOptions, Progress
from nwp_builder.stages.arrays import Ints, Mask, run_edges
from nwp_builder.stages.count import Counted, Counts, Level
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.smooth import Scores, Smoother

LIKELY = 0.05
LIKELY_BONUS = 2.5
"""Only likely words are offered before a letter is typed, so those n-grams are worth more."""
MARK_SHARE = 0.05
"""An n-gram that predicts a mark is never shown; it only keeps the other probabilities honest."""
RARE_OPENER = 2e-5
"""A line in an editor may as well be a title or an item in a list. So below this probability,
words that open a sentence are the first to give way to plain word frequency."""
CHANCE_SIGHTINGS = 0.9
"""This much is taken off each count, since a rare n-gram seldom recurs in new text."""
CONTEXT_ROOM = 1.2
"""A context's own row is as large as this many n-grams. Its n-grams share that cost."""
_GRADE_SHIFT = 12
_GRADES = 1 << (31 - _GRADE_SHIFT)


class Pruner:
    """Chooses the most useful n-grams that fit the budget."""

    def __init__(
        self, counts: Counts, smoother: Smoother, options: BuildOptions, progress: Progress
    ) -> None:
        self._smoother = smoother
        self._per_context = options.max_per_context
        self._lowest_grade = 0
        budget = options.max_ngrams - int(smoother.listed.sum())
        if options.max_ngrams and sum(shard.size for shard in counts.shards) > budget:
            histogram = np.zeros(_GRADES, np.int64)
            graded = ordered_map(self._own_grades, counts.shards, options.workers)
            for done, grades in enumerate(graded, 1):
                np.add.at(histogram, grades, 1)
                progress("Pruning", done, len(counts.shards))
            at_least = np.cumsum(histogram[::-1])
            self._lowest_grade = _GRADES - int(np.searchsorted(at_least, budget, "right"))

    def kept(self, levels: list[Level]) -> list[Mask]:
        if not (self._lowest_grade or self._per_context):
            return [np.ones(len(level.word), bool) for level in levels]
        return [grades >= self._lowest_grade for grades in self._grades(levels)]

    def _own_grades(self, shard: Counted) -> Ints:
        grades = self._grades(shard.load())[shard.shares_bigrams :]
        joined = np.concatenate([np.empty(0, np.int32), *grades])
        return joined[joined >= 0]

    def _grades(self, levels: list[Level]) -> list[Ints]:
        """Usefulness as a whole number; -1 for what is not among the best of its context."""
        graded = []
        for level, scores in zip(levels, self._smoother.smooth(levels), strict=True):
            grades = _grade(level, scores)
            if self._per_context:
                grades[_ranks(level, scores) >= self._per_context] = -1
            graded.append(grades)
        return graded


def _grade(level: Level, scores: Scores) -> Ints:
    """The training text's loss of likelihood without the n-gram (Seymore and Rosenfeld, 1996)."""
    without = scores.backoff.take(level.context) * scores.shorter
    gain = np.abs(np.log(np.maximum(scores.score, 1e-300) / np.maximum(without, 1e-300)))
    usefulness = level.worth * (1 - CHANCE_SIGHTINGS / level.seen) * gain
    usefulness *= 1 + LIKELY_BONUS * np.minimum(scores.score / LIKELY, 1)
    usefulness[level.word < FIRST_WORD] *= MARK_SHARE
    opens = (level.oldest == BOUNDARY_ID).take(level.context)
    usefulness[opens & (scores.score < RARE_OPENER)] = 0
    together = np.bincount(level.context, usefulness).take(level.context)
    usefulness /= 1 + CONTEXT_ROOM * usefulness / np.maximum(together, 1e-300)
    # Small texts have long runs of equal values. A fixed jitter lets the budget cut through them.
    spread = level.word * 0.6180339887 + level.oldest.take(level.context) * 0.4142135624
    usefulness *= 1 + 0.02 * (spread - np.floor(spread))
    # Positive floats sort as their bits do.
    return np.asarray(usefulness.astype(np.float32).view(np.int32) >> _GRADE_SHIFT)


def _ranks(level: Level, scores: Scores) -> Ints:
    """Each n-gram's place in its context, with marks after all the words."""
    order = np.lexsort((-scores.shorter, -scores.score, level.word < FIRST_WORD, level.context))
    edges = run_edges(level.context)
    ranks = np.empty(len(order), np.int64)
    ranks[order] = np.arange(len(order)) - np.repeat(edges[:-1], np.diff(edges))
    return ranks
