"""Runs stages 5 to 7: from counts, of a text or from a table, to a model file."""

from concurrent.futures import Future
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from nwp_builder.core.metadata import Recipe, SourceSummary
from nwp_builder.core.tokens import FIRST_WORD
from nwp_builder.options import BuildOptions, Progress
from nwp_builder.stages.arrays import Floats, Ints, Mask
from nwp_builder.stages.cases import CaseRow
from nwp_builder.stages.count import Counts
from nwp_builder.stages.lexicon import Lexicon
from nwp_builder.stages.prune import Pruner
from nwp_builder.stages.smooth import Smoother
from nwp_builder.stages.vocabulary import Vocabulary
from nwp_builder.stages.write import ModelWriter, Table, compact, costs


class Statistics(NamedTuple):
    """All that was counted in a text or read from a table."""

    vocabulary: Vocabulary
    seen: Ints
    """Each word's count."""
    worth: Floats
    """`seen`, weighted by source."""
    counts: Counts | None
    """The n-grams of order 2 and up."""
    sources: list[SourceSummary]
    cases: Future[list[CaseRow]] | None = None
    """Not needed until the end, so it can be found while the n-grams are written."""
    lexicon: Lexicon | None = None


def estimate(
    writer: ModelWriter,
    statistics: Statistics,
    options: BuildOptions,
    progress: Progress,
    asked: Mask | None = None,
) -> None:
    """With `asked`, only the contexts that are made of those words are written."""
    vocabulary, seen, worth, counts, sources, cases, lexicon = statistics
    smoother = Smoother(seen, worth, counts, options)
    if lexicon:
        smoother.listed[FIRST_WORD:] = True
        smoother.unigrams = lexicon.blend(vocabulary.folded, smoother.unigrams)
    writer.add_unigrams(smoother.listed, seen, smoother.unigrams)
    if counts:
        _write_shards(writer, counts, smoother, options, progress, asked)
    recipe = Recipe(
        method=options.method,
        interpolated=options.method == "kneser-ney",
        normalized=smoother.normalized,
        letters_only=options.letters_only,
        settings=_settings(options),
        sources=sources,
    )
    writer.finish(recipe, cases.result() if cases else None)


def _write_shards(
    writer: ModelWriter,
    counts: Counts,
    smoother: Smoother,
    options: BuildOptions,
    progress: Progress,
    asked: Mask | None,
) -> None:
    pruner = Pruner(counts, smoother, options, progress)
    shards = counts.shards

    for number, shard in enumerate(shards):
        levels = shard.load()
        kept = pruner.kept(levels)
        tables = [
            Table(
                level.parent,
                level.oldest,
                costs(scores.backoff),
                None if smoother.normalized else costs(scores.total),
                level.context,
                level.word,
                level.seen,
                costs(scores.score),
            )
            for level, scores in zip(levels, smoother.smooth(levels, kept), strict=True)
        ]
        if asked is not None:
            is_asked = np.ones(1, bool)
            for level, keep in zip(levels, kept, strict=True):
                is_asked = is_asked.take(level.parent) & asked.take(level.oldest)
                keep &= is_asked.take(level.context)
        is_shared = any(each.shares_bigrams for each in shards[number : number + 2])
        writer.add_shard(compact(tables, kept, keep_first=is_shared), shard.shares_bigrams)
        progress("Writing", number + 1, len(shards))


def _settings(options: BuildOptions) -> dict[str, Any]:
    """The options that had a bearing on the tables."""
    settings = asdict(options) | {"block_list": options.block_list and options.block_list.name}
    settings["dictionaries"] = [path.name for path in options.dictionaries]
    settings["lexicon"] = options.lexicon and options.lexicon.name
    owners = {"factor": "stupid-backoff", "k": "add-k", "min_context": "backoff"}
    unused = {"workers", "memory", *(name for name in owners if owners[name] != options.method)}
    return {name: value for name, value in settings.items() if name not in unused}
