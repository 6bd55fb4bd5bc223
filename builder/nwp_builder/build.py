"""Builds a model file from text."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event

import numpy as np

from nwp_builder.core.atomic import real_path, replacing, scratch_file, writing_to
from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import Verdict
from nwp_builder.core.model_format import check_replaceable
from nwp_builder.core.tokens import FIRST_WORD
from nwp_builder.options import LARGE_TEXT, BuildOptions, Judge, Progress, Source, no_progress
from nwp_builder.sources.options import ReadOptions
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.cases import find_cases
from nwp_builder.stages.count import count
from nwp_builder.stages.encode import Block, Corpus, encode
from nwp_builder.stages.estimate import Statistics, estimate
from nwp_builder.stages.lexicon import Lexicon
from nwp_builder.stages.names import remove_names
from nwp_builder.stages.parallel import Threads
from nwp_builder.stages.shard import Shards
from nwp_builder.stages.spill import Spill
from nwp_builder.stages.tally import tally_spellings
from nwp_builder.stages.vocabulary import choose_vocabulary
from nwp_builder.stages.write import add_verdict, model_writer


def build(
    sources: Sequence[Source | Path | str],
    output: Path | str,
    options: BuildOptions | None = None,
    reading: ReadOptions | None = None,
    progress: Progress = no_progress,
    judge: Judge | None = None,
) -> list[tuple[str, str]]:
    """Returns the name of each file that could not be read, and why."""
    output, options, reading = Path(output), options or BuildOptions(), reading or ReadOptions()
    weighted = [source if isinstance(source, Source) else Source(source) for source in sources]
    if options.min_sources > max(len(weighted), 1):
        raise NwpError(
            f"--min-sources {options.min_sources} needs that many sources."
            " Name the files one by one: a folder counts as one source."
        )
    check_replaceable(output)
    BlockList(options.block_list)  # A bad list should fail now, not after the reading.
    with writing_to(output), Spill(real_path(output).parent, options.spill_bytes) as spill:
        corpus = encode(weighted, options, reading, spill, progress)
        if options.no_names:
            remove_names(corpus, options, spill)
        training = [block for block in corpus.blocks if not block.held_out]
        if len(training) == len(corpus.blocks) or not _has_words(training):
            judge = None
        with replacing(output) as scratch:
            blocks = corpus.blocks if options.refit else training
            make = partial(_make, scratch, corpus, blocks, options)
            if judge and options.refit:
                score = partial(
                    _try_out, scratch.parent, corpus, training, options, progress, judge
                )
                if _size(blocks) <= LARGE_TEXT:
                    verdict = _side_by_side(score, make, progress)
                else:  # Two large builds at once would take twice the memory.
                    verdict = score()
                    make(progress)
            else:
                make(progress)
                verdict = judge(scratch, corpus.held_out) if judge else None
            if verdict:
                add_verdict(scratch, verdict)
    return corpus.skipped


def _try_out(
    folder: Path,
    corpus: Corpus,
    training: list[Block],
    options: BuildOptions,
    progress: Progress,
    judge: Judge,
) -> Verdict | None:
    """Scores a model that is made without the held-out lines, and is then thrown away."""
    with scratch_file(folder) as trial:
        _make(trial, corpus, training, options, progress, only_for=corpus.held_out)
        return judge(trial, corpus.held_out)


def _side_by_side(
    score: Callable[[], Verdict | None], refit: Callable[[Progress], None], progress: Progress
) -> Verdict | None:
    """Refits on another thread. Its progress is passed on from this one, after the scoring."""
    reports: SimpleQueue[tuple[str, int, int] | None] = SimpleQueue()
    stop = Event()

    def report(stage: str, done: int, total: int) -> None:
        if stop.is_set():
            raise CancelledError
        reports.put((stage, done, total))

    with Threads(1) as pool:
        try:
            refitting = pool.submit(refit, report)
            refitting.add_done_callback(lambda _: reports.put(None))
            verdict = score()
            while step := reports.get():
                progress(*step)
            refitting.result()
        finally:
            stop.set()
    return verdict


def _size(blocks: list[Block]) -> int:
    return sum(block.tokens.size for block in blocks)


def _has_words(blocks: list[Block]) -> bool:
    return any((block.tokens.load() >= FIRST_WORD).any() for block in blocks)


def _make(
    path: Path,
    corpus: Corpus,
    blocks: list[Block],
    options: BuildOptions,
    progress: Progress,
    only_for: list[str] | None = None,
) -> None:
    """With `only_for`, the contexts that these lines cannot ask about are left out of the file."""
    if not _has_words(blocks):
        raise NwpError(_why_no_words(corpus, options))
    options = options.settled(_size(blocks))
    tally = tally_spellings(corpus, blocks, options.workers)
    lexicon = Lexicon(options.lexicon, corpus.language) if options.lexicon else None
    spellings, frequency = corpus.spellings, tally.worth
    inside: Ints | Floats = tally.mid_sentence
    if lexicon:
        spellings, frequency, inside = lexicon.restrict(spellings, frequency, inside)
    vocabulary = choose_vocabulary(spellings, frequency, inside, corpus.language, options)
    # A lexicon adds spellings that the text does not have.
    in_text = vocabulary.id_of_spelling[: len(corpus.spellings)]
    vocabulary = replace(vocabulary, id_of_spelling=in_text)
    seen, worth = vocabulary.totals(tally.seen).astype(np.int64), vocabulary.totals(tally.worth)

    with (
        model_writer(path, vocabulary, options.order) as writer,
        Spill(path.parent, options.spill_bytes) as row_spill,
        Spill(path.parent, options.spill_bytes) as spill,
        Threads(1) as aside,
    ):
        counts = cases = None
        if options.order > 1:
            shards = Shards(seen, options.order, row_spill)
            shards.fill(blocks, in_text, options.workers, progress)
            counts = count(shards, len(vocabulary), options, spill, progress)
            aside.submit(row_spill.close)  # The system is slow to free large files.
            if not options.letters_only:
                cases = aside.submit(
                    find_cases, corpus.spellings, blocks, vocabulary, counts, options
                )
        statistics = Statistics(vocabulary, seen, worth, counts, tally.sources, cases, lexicon)
        asked = None if only_for is None else vocabulary.found_in(only_for)
        estimate(writer, statistics, options, progress, asked)


def _why_no_words(corpus: Corpus, options: BuildOptions) -> str:
    lines = ["There are no words in the text to build from."]
    if options.sample < 1 or (options.held_out and not options.refit):
        lines.append("Try a larger --sample or a smaller --held-out.")
    lines += [f"Skipped {name}: {reason}" for name, reason in corpus.skipped[:20]]
    return "\n".join(lines)
