"""In: the sections of an ARPA file. Out: a model with the same probabilities.

Tokens that are one to us, such as "The" and "the", are merged: as words their probabilities add up,
and as contexts the one with the most n-grams stands for all.
"""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from nwp_builder.core.metadata import Recipe, SourceSummary
from nwp_builder.core.tokens import BOUNDARY, BOUNDARY_ID, UNKNOWN_ID
from nwp_builder.options import BuildOptions, Progress
from nwp_builder.stages.arrays import Floats, Ints, Mask
from nwp_builder.stages.smooth import NEVER
from nwp_builder.stages.vocabulary import choose_vocabulary
from nwp_builder.stages.write import Table, compact, costs, model_writer
from nwp_builder.tables.lattice import Order, complete, number_rows
from nwp_builder.tables.read_arpa import ArpaSection
from nwp_builder.tables.text import SENTENCE_END, Tokens

_ROUNDING = 1.001
_NEARLY_ONE = 0.02


def model_from_probabilities(
    path: Path,
    tokens: Tokens,
    sections: list[ArpaSection],
    options: BuildOptions,
    source: SourceSummary,
    progress: Progress,
) -> None:
    progress("Sorting", 0, 0)
    rows, logs, _ = sections[0]
    language = tokens.language(options.language, rows[:, 0], 10**logs)
    spellings, spelling_of = tokens.spellings(language)
    frequency = np.bincount(spelling_of[rows[:, 0]], 10**logs, len(spellings)).astype(float)
    whole = replace(options, max_ngrams=0, max_words=0, letters_only=False)
    vocabulary = choose_vocabulary(spellings, frequency, frequency, language, whole)
    id_of = vocabulary.id_of_spelling[spelling_of]
    is_start, is_end = tokens.named(BOUNDARY), tokens.named(SENTENCE_END)
    sections[1:] = [_usable(section, id_of, is_start, is_end) for section in sections[1:]]
    orders = complete([id_of[section.rows] for section in sections], len(vocabulary))

    words = sections[0].rows[:, 0]
    unigrams = np.bincount(id_of[words], 10**logs * ~is_start[words], len(vocabulary)).astype(float)
    unigrams[UNKNOWN_ID] = max(unigrams[UNKNOWN_ID], NEVER)
    scores, totals, tables = unigrams, np.array([unigrams.sum()]), []
    is_interpolated, errors = True, [np.abs(totals - 1)]
    for n, (below, order) in enumerate(pairwise(orders), 1):
        listed, backoffs = _merged(sections[n - 1], sections[n], below, order)
        is_listed = listed > 0
        shorter = scores[order.suffix]
        backed_off = backoffs[order.prefix] * shorter
        scores = np.where(is_listed, listed, backed_off)
        is_interpolated &= bool((scores * _ROUNDING >= backed_off).all())
        totals = backoffs * totals[below.suffix]
        totals += np.bincount(order.prefix, scores - backed_off, len(totals))
        grams = order.by_context(is_listed)
        errors.append(np.abs(totals[order.prefix[grams]] - 1))
        contexts = below.suffix, below.rows[:, 0], costs(backoffs), costs(totals)
        ngrams = order.prefix[grams], order.rows[grams, -1], None, costs(scores[grams])
        tables.append(Table(*contexts, *ngrams))
    sections.clear()
    orders.clear()

    # Blocked words leave a gap in a few contexts, but mere scores are off in most.
    is_normalized = bool(np.median(np.concatenate(errors)) < _NEARLY_ONE)
    if is_normalized:
        tables = [table._replace(total=None) for table in tables]
    progress("Writing", 0, 0)
    with model_writer(path, vocabulary, len(tables) + 1) as writer:
        writer.add_unigrams(unigrams > 0, None, np.minimum(unigrams, 1))
        if tables:
            everything = [np.ones(len(table.word), bool) for table in tables]
            writer.add_shard(compact(tables, everything, keep_first=False))
        recipe = Recipe(
            method="arpa",
            interpolated=is_interpolated,
            normalized=is_normalized,
            letters_only=False,
            settings={"block_list": options.block_list and options.block_list.name},
            sources=[source],
        )
        writer.finish(recipe)


def _usable(section: ArpaSection, id_of: Ints, is_start: Mask, is_end: Mask) -> ArpaSection:
    """The n-grams that lie within a sentence and hold no unknown or blocked word."""
    ids = id_of[section.rows]
    unusable = (ids == UNKNOWN_ID).any(axis=1) | (ids[:, 1:-1] == BOUNDARY_ID).any(axis=1)
    unusable |= is_end[section.rows[:, 0]] | is_start[section.rows[:, -1]]
    return ArpaSection._make(column[~unusable] for column in section)


def _merged(
    contexts: ArpaSection, grams: ArpaSection, below: Order, order: Order
) -> tuple[Floats, Floats]:
    """The probability of each of `order`, 0 if not listed, and the back-off weights of `below`."""
    split = len(grams.rows)
    count, variant = number_rows(np.concatenate([grams.rows[:, :-1], contexts.rows]))
    rank = np.bincount(variant[:split], minlength=count)[variant] << 32 | variant
    place = np.concatenate([order.prefix[order.places], below.places])
    best = np.zeros(len(below.rows), np.int64)
    np.maximum.at(best, place, rank)
    is_heard, stands_for_all = np.split(rank == best[place], [split])

    listed = np.bincount(order.places, 10**grams.log_probabilities * is_heard, len(order.rows))
    backoffs = np.ones(len(below.rows))
    backoffs[below.places[stands_for_all]] = 10 ** contexts.log_backoffs[stands_for_all]
    return np.minimum(listed, 1.0), backoffs
