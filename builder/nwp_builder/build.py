"""Builds a model file from text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from nwp_builder.arrays import Ints
from nwp_builder.atomic import replacing, writing_to
from nwp_builder.blocklist import BlockList
from nwp_builder.encode import BOUNDARY_ID, Block, Corpus, encode, source_name
from nwp_builder.errors import NwpError
from nwp_builder.estimate import estimate
from nwp_builder.model_format import check_replaceable
from nwp_builder.options import BuildOptions, Progress, Source, no_progress
from nwp_builder.parallel import ordered_map
from nwp_builder.shard import Batch, Shards
from nwp_builder.sources.options import ReadOptions
from nwp_builder.spill import Spill
from nwp_builder.tokens import MARKS, QUOTE
from nwp_builder.vocabulary import FIRST_WORD, choose_vocabulary
from nwp_builder.write import add_facts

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
                    progress("Scoring", 0, 0)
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
    size = len(corpus.spellings)
    workers = options.settled(0).workers

    def tally(block: Block) -> tuple[Block, Ints, Ints]:
        tokens = block.tokens.load()
        opens = (tokens == BOUNDARY_ID) | (tokens == MARKS.index(QUOTE))
        first_words = tokens[np.roll(opens, 1)]
        return block, np.bincount(tokens, minlength=size), np.bincount(first_words, minlength=size)

    seen, mid_sentence, worth = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    sources: list[dict[str, Any]] = [
        {"name": source_name(source), "weight": source.weight, "lines": 0, "words": 0}
        for source in corpus.sources
    ]
    for block, counts, first_counts in ordered_map(tally, blocks, workers):
        seen += counts
        mid_sentence += counts - first_counts
        worth += counts * corpus.sources[block.source].weight
        sources[block.source]["lines"] += block.lines
        sources[block.source]["words"] += int(counts[FIRST_WORD:].sum())
    vocabulary = choose_vocabulary(corpus.spellings, worth, mid_sentence, options)

    def deal(shards: Shards) -> None:
        def dealt(block: Block) -> Batch:
            tokens = vocabulary.id_of_spelling.take(block.tokens.load())
            return shards.deal_text(tokens, corpus.sources[block.source].weight)

        for batch in ordered_map(dealt, blocks, workers):
            shards.batches.append(batch)
            progress("Sorting", len(shards.batches), len(blocks))

    facts = {"sources": sources, "words": sum(source["words"] for source in sources)}
    word_counts = vocabulary.totals(seen).astype(np.int64)
    estimate(
        path, vocabulary, word_counts, vocabulary.totals(worth), deal, options, facts, progress
    )


def _why_no_words(corpus: Corpus, options: BuildOptions) -> str:
    lines = ["There are no words in the text to build from."]
    if options.sample < 1 or options.held_out:
        lines.append("Try a larger --sample or a smaller --held-out.")
    lines += [f"Skipped {name}: {reason}" for name, reason in corpus.skipped[:20]]
    return "\n".join(lines)
