"""In: a table of counts. Out: a model, by the same smoothing and pruning as text.

A full table gives just what its text would. Where a table leaves n-grams out, each count is raised
to what the longer n-grams imply, and occurrences that none of them explains are taken to be
n-grams seen once.
"""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from nwp_builder.core.language import Language
from nwp_builder.core.metadata import SourceSummary
from nwp_builder.core.tokens import BOUNDARY, BOUNDARY_ID, FIRST_WORD, UNKNOWN_ID
from nwp_builder.options import BuildOptions, Progress
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.count import Counted, Counts
from nwp_builder.stages.encode import OPENING_IDS
from nwp_builder.stages.estimate import Statistics, estimate
from nwp_builder.stages.spill import Spill
from nwp_builder.stages.vocabulary import Vocabulary, choose_vocabulary
from nwp_builder.stages.write import model_writer
from nwp_builder.tables.lattice import Order, complete
from nwp_builder.tables.read_tsv import CountSection
from nwp_builder.tables.text import Tokens


def model_from_counts(
    path: Path,
    tokens: Tokens,
    sections: list[CountSection],
    options: BuildOptions,
    source: SourceSummary,
    progress: Progress,
) -> None:
    progress("Sorting", 0, 0)
    language = tokens.language(options.language, sections[0].rows[:, -1], sections[0].counts)
    spellings, spelling_of = tokens.spellings(language, options.letters_only)
    # A sentence's start and its end are one token to us, and must not both be counted.
    words = sections[0]
    sections[0] = words._replace(counts=words.counts * ~tokens.named(BOUNDARY)[words.rows[:, 0]])
    sections[:] = [_within_sentences(spelling_of[rows], counts) for rows, counts in sections]
    vocabulary = _vocabulary(spellings, sections, language, options)
    orders = complete([vocabulary.id_of_spelling[rows] for rows, _ in sections], len(vocabulary))
    seen = _implied_counts(orders, [section.counts for section in sections])
    sections.clear()

    del orders[options.order :]
    options = replace(options.settled(int(seen[0].sum())), order=len(orders))
    size = int(seen[0][FIRST_WORD:].sum())
    sources = [SourceSummary(source.name, source.weight, source.lines, size)]
    with Spill(path.parent, options.spill_bytes) as spill:
        counts = _counts(orders, seen, options, spill) if orders[1:] else None
        orders.clear()
        statistics = Statistics(vocabulary, seen[0], seen[0].astype(float), counts, sources)
        with model_writer(path, vocabulary, options.order) as writer:
            estimate(writer, statistics, options, progress)


def _within_sentences(rows: Ints, counts: Ints) -> CountSection:
    is_boundary = rows == BOUNDARY_ID
    inside = is_boundary.all(axis=1) if rows.shape[1] == 2 else is_boundary[:, 1:-1].any(axis=1)
    return CountSection(rows[~inside], counts[~inside])


def _vocabulary(
    spellings: Any, sections: list[CountSection], language: Language, options: BuildOptions
) -> Vocabulary:
    """A word is as frequent as the most that any one column of the table says."""
    size = len(spellings)
    frequency, first = np.zeros(size), np.zeros(size)
    for rows, counts in sections:
        for column in rows.T:
            frequency = np.maximum(frequency, np.bincount(column, counts, size))
        if rows.shape[1] > 1:
            opens = np.isin(rows[:, 0], OPENING_IDS)
            first = np.maximum(first, np.bincount(rows[opens, 1], counts[opens], size))
    return choose_vocabulary(spellings, frequency, frequency - first, language, options)


def _sums(places: Ints, values: Ints, size: int) -> Ints:
    return np.bincount(places, values, size).astype(np.int64)


def _implied_counts(orders: list[Order], given: list[Ints]) -> list[Ints]:
    seen = [_sums(o.places, counts, len(o.rows)) for o, counts in zip(orders, given, strict=True)]
    for n in reversed(range(1, len(orders))):
        for link in (orders[n].prefix, orders[n].suffix):
            seen[n - 1] = np.maximum(seen[n - 1], _sums(link, seen[n], len(seen[n - 1])))
    return seen


def _adjusted(orders: list[Order], seen: list[Ints], n: int) -> Ints:
    """Kneser-Ney's count of the different words that come before each n-gram."""
    if n + 1 == len(orders):
        return seen[n]
    suffix, size = orders[n + 1].suffix, len(seen[n])
    return np.asarray(seen[n] - _sums(suffix, seen[n + 1] - 1, size))


def _counts(orders: list[Order], seen: list[Ints], options: BuildOptions, spill: Spill) -> Counts:
    continuations = _adjusted(orders, seen, 0)
    counts_of_counts = np.zeros((len(orders) + 1, 6), np.int64)
    stored = []
    for n, (below, order) in enumerate(pairwise(orders), 1):
        adjusted = _adjusted(orders, seen, n) if options.method == "kneser-ney" else seen[n]
        counts_of_counts[n + 1] = np.bincount(np.minimum(adjusted, 5), minlength=6)
        total = np.bincount(order.prefix, adjusted, len(below.rows)) + _unlisted(order, seen, n)
        kept = (seen[n] >= (options.min_count or 1)) & (order.rows != UNKNOWN_ID).all(axis=1)
        if options.method == "backoff":
            kept &= seen[n - 1][order.prefix] >= options.min_context
        grams = order.by_context(kept)
        contexts = [below.suffix, below.rows[:, 0], total]
        columns = [order.prefix, order.rows[:, -1], seen[n], adjusted]
        stored.append([spill.put(array) for array in contexts + [c[grams] for c in columns]])
    shard = Counted(stored, shares_bigrams=False)
    return Counts(continuations, continuations.astype(float), counts_of_counts, [shard])


def _unlisted(order: Order, seen: list[Ints], n: int) -> Floats:
    """How often each context is followed by words that the table leaves out."""
    missing = seen[n - 1] - _sums(order.prefix, seen[n], len(seen[n - 1]))
    # Whatever was left out is rarer than what was listed, even the commonest of words.
    rarest = seen[n - 1].copy()
    np.minimum.at(rarest, order.prefix, seen[n])
    return np.asarray(np.minimum(missing, rarest * (seen[0].sum() / seen[0].max() / 2)))
