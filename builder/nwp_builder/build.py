"""Builds a model file from text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from nwp_builder.core.atomic import replacing, writing_to
from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import NwpError
from nwp_builder.core.model_format import check_replaceable
from nwp_builder.options import BuildOptions, Progress, Source, no_progress
from nwp_builder.sources.options import ReadOptions
from nwp_builder.stages.count import Counts, count
from nwp_builder.stages.encode import Block, Corpus, encode
from nwp_builder.stages.estimate import estimate
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.shard import Batch, Shards
from nwp_builder.stages.spill import Spill
from nwp_builder.stages.tally import tally_spellings
from nwp_builder.stages.vocabulary import FIRST_WORD, choose_vocabulary
from nwp_builder.stages.write import add_facts

Judge = Callable[[Path, list[str]], Mapping[str, Any]]
"""Given a model and lines that it has not seen, says what to record in it."""


class Built(NamedTuple):
    skipped: list[tuple[str, str]]
    """The name of each file that could not be read, and why."""


def build(
    sources: Sequence[Source | Path | str],
    output: Path | str,
    options: BuildOptions | None = None,
    reading: ReadOptions | None = None,
    progress: Progress = no_progress,
    judge: Judge | None = None,
) -> Built:
    output, options, reading = Path(output), options or BuildOptions(), reading or ReadOptions()
    reading = replace(reading, language=reading.language or options.language)
    weighted = [source if isinstance(source, Source) else Source(source) for source in sources]
    check_replaceable(output)
    BlockList(options.block_list)  # A bad list should fail now, not after the reading.
    with writing_to(output), Spill(output.resolve().parent, options.spill_bytes) as spill:
        corpus = encode(weighted, options, reading, spill, progress)
        training = [block for block in corpus.blocks if not block.held_out]
        with replacing(output) as scratch:
            verdict: Mapping[str, Any] = {}
            if options.refit and not _has_words(training):
                training = corpus.blocks
            _make(scratch, corpus, training, options, progress)
            if len(training) < len(corpus.blocks):
                if judge:
                    verdict = judge(scratch, corpus.held_out)
                if options.refit:
                    _make(scratch, corpus, corpus.blocks, options, progress)
            add_facts(scratch, verdict)
    return Built(corpus.skipped)


def _has_words(blocks: list[Block]) -> bool:
    return any((block.tokens.load() >= FIRST_WORD).any() for block in blocks)


def _make(
    path: Path, corpus: Corpus, blocks: list[Block], options: BuildOptions, progress: Progress
) -> None:
    if not _has_words(blocks):
        raise NwpError(_why_no_words(corpus, options))
    options = options.settled(sum(block.tokens.shape[0] for block in blocks))
    tally = tally_spellings(corpus, blocks, options.workers)
    vocabulary = choose_vocabulary(corpus.spellings, tally.worth, tally.mid_sentence, options)
    seen, worth = vocabulary.totals(tally.seen).astype(np.int64), vocabulary.totals(tally.worth)
    facts = {"sources": tally.sources, "words": sum(row["words"] for row in tally.sources)}

    def counted(spill: Spill) -> Counts:
        with Spill(path.parent, options.spill_bytes) as row_spill:
            shards = Shards(seen, options.order, row_spill)

            def dealt(block: Block) -> Batch:
                tokens = vocabulary.id_of_spelling.take(block.tokens.load())
                return shards.deal(tokens, corpus.sources[block.source].weight)

            for batch in ordered_map(dealt, blocks, options.workers):
                shards.batches.append(batch)
                progress("Sorting", len(shards.batches), len(blocks))
            return count(shards, len(vocabulary), options, spill, progress)

    with Spill(path.parent, options.spill_bytes) as spill:
        counts = counted(spill) if options.order > 1 else None
        estimate(path, vocabulary, seen, worth, counts, options, facts, progress)


def _why_no_words(corpus: Corpus, options: BuildOptions) -> str:
    lines = ["There are no words in the text to build from."]
    if options.sample < 1 or (options.held_out and not options.refit):
        lines.append("Try a larger --sample or a smaller --held-out.")
    lines += [f"Skipped {name}: {reason}" for name, reason in corpus.skipped[:20]]
    return "\n".join(lines)
