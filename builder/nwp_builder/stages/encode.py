"""Stage 1. In: sources. Out: blocks of numbers, one for each token as it was spelled."""

import heapq
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.detection import SAMPLE_CHARACTERS, likeliest_language
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, QUOTE, UNKNOWN
from nwp_builder.options import BuildOptions, Progress, Source
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source, source_size
from nwp_builder.stages.arrays import Ints, Mask
from nwp_builder.stages.lexer import ChunkLexer
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.redact import without_secrets
from nwp_builder.stages.spill import Spill, Stored

BOUNDARY_ID = MARKS.index(BOUNDARY)
UNKNOWN_ID = MARKS.index(UNKNOWN)
OPENING_IDS = [BOUNDARY_ID, MARKS.index(QUOTE)]
"""After these marks a capital says nothing about the word."""
BLOCK_CHARACTERS = 12_000_000
HELD_OUT_LINES = 2000
_CHARACTERS_FOR_LANGUAGE = 4_000_000
_BYTES_PER_CHUNK = 60
_BLOCKS_AT_ONCE = 3


class Block(NamedTuple):
    """A stretch of one source, as the numbers of its spellings."""

    tokens: Stored
    """Whole sentences, each ending in a boundary."""
    source: int
    held_out: bool
    lines: int


@dataclass
class Corpus:
    """All the text of a build, once it has been read."""

    sources: Sequence[Source]
    language: Language = field(default_factory=Language.of)
    spellings: Any = None
    """An Arrow array: what each number stands for. It begins with MARKS."""
    blocks: list[Block] = field(default_factory=list)
    held_out: list[str] = field(default_factory=list)
    """A random selection of the held-out lines, in random order."""
    skipped: list[tuple[str, str]] = field(default_factory=list)


class _Text(NamedTuple):
    parts: list[str]
    source: int
    held_out: bool


def encode(
    sources: Sequence[Source],
    options: BuildOptions,
    reading: ReadOptions,
    spill: Spill,
    progress: Progress,
) -> Corpus:
    corpus = Corpus(sources)
    corpus.language, prose = _find_language(_texts(corpus, options, reading, progress), options)
    most_chunks = (options.memory << 20) // 8 // _BYTES_PER_CHUNK
    lexer = ChunkLexer(corpus.language, options.letters_only, most_chunks)
    workers = options.settled(0).workers

    def tokenized() -> Iterator[tuple[_Text, int, Any, Any]]:
        texts = ordered_map(_distinct_chunks, prose, workers, _BLOCKS_AT_ONCE)
        while batch := list(islice(texts, _BLOCKS_AT_ONCE)):
            numbers = lexer.numbers([chunks.dictionary for _, _, chunks in batch])
            for (text, lines, chunks), packed in zip(batch, numbers, strict=True):
                yield text, lines, packed, chunks.indices

    def stored(work: tuple[_Text, int, Any, Any]) -> Block:
        text, lines, packed, indices = work
        _, ends, data = packed.take(indices).buffers()
        size = np.frombuffer(ends, np.int32)[len(indices)] // 4
        tokens = np.frombuffer(data, np.int32, size)
        is_empty_sentence = tokens == BOUNDARY_ID
        is_empty_sentence[1:] &= tokens[:-1] == BOUNDARY_ID
        return Block(spill.put(tokens[~is_empty_sentence]), text.source, text.held_out, lines)

    corpus.blocks = list(ordered_map(stored, tokenized(), 1, _BLOCKS_AT_ONCE))
    corpus.spellings = lexer.finish()
    pa.default_memory_pool().release_unused()
    return corpus


def _find_language(
    texts: Iterator[_Text], options: BuildOptions
) -> tuple[Language, Iterator[_Text]]:
    """The chosen language or that of the first few megabytes, and all of the texts."""
    if options.language:
        return Language.of(options.language), texts
    first, size = [], 0
    for text in texts:
        first.append(text)
        if (size := size + sum(map(len, text.parts))) >= _CHARACTERS_FOR_LANGUAGE:
            break
    # Each part gives a share of the sample that matches its share of the text.
    step = size // (10 * SAMPLE_CHARACTERS) + 1
    lines = (line for text in first for part in text.parts for line in part.split("\n")[::step])
    return likeliest_language("\n".join(lines)), chain(first, texts)


def _distinct_chunks(text: _Text) -> tuple[_Text, int, Any]:
    parts = pa.array(text.parts, pa.string())
    text.parts.clear()
    ends = np.frombuffer(
        parts.buffers()[2], np.uint8, pc.sum(pc.binary_length(parts)).as_py()
    ) == ord("\n")
    lines = int(np.count_nonzero(ends[1:] > ends[:-1]))
    # A lone full stop is the chunk that ends a sentence.
    chunks = pc.ascii_split_whitespace(pc.replace_substring(parts, "\n", " . "))
    return text, lines, chunks.flatten().dictionary_encode()


def _texts(
    corpus: Corpus, options: BuildOptions, reading: ReadOptions, progress: Progress
) -> Iterator[_Text]:
    """The sources' prose, less what the sample leaves out, in large batches."""
    total = sum(source_size(str(source.path), reading) for source in corpus.sources)
    done = 0

    def advanced(size: int) -> None:
        nonlocal done
        done += size
        progress("Reading", done, total)

    def skipped(name: str, reason: str) -> None:
        corpus.skipped.append((name, reason))

    sampler = _Sampler(options)
    for number, source in enumerate(corpus.sources):
        batches: dict[bool, list[str]] = {False: [], True: []}
        sizes = dict.fromkeys(batches, 0)
        blocks = read_source(str(source.path), reading, skipped, advanced)
        # Secrets go before lines are drawn, which could part a password from its announcement.
        for block in without_secrets(blocks, options.settled(0).workers):
            for held_out, part in sampler.split(block):
                if part and not part.isspace():
                    batches[held_out].append(part)
                    sizes[held_out] += len(part)
                if sizes[held_out] >= BLOCK_CHARACTERS:
                    yield _Text(batches[held_out], number, held_out)
                    batches[held_out], sizes[held_out] = [], 0
        yield from (_Text(parts, number, held) for held, parts in batches.items() if parts)
    corpus.held_out = [line for _, line in sampler.held_out]


class _Sampler:
    """Draws one seeded number for each line: that decides its use."""

    def __init__(self, options: BuildOptions) -> None:
        self._draw = random.Random(options.seed).random
        self._held_below = options.sample * options.held_out
        self._used_below = options.sample
        self.held_out: list[tuple[float, str]] = []

    def split(self, block: str) -> list[tuple[bool, str]]:
        if self._used_below == 1 and not self._held_below:
            return [(False, block)]
        drawn = [(self._draw(), line) for line in block.split("\n") if line]
        held = [pair for pair in drawn if pair[0] < self._held_below]
        used = [line for draw, line in drawn if self._held_below <= draw < self._used_below]
        self.held_out = heapq.nsmallest(HELD_OUT_LINES, self.held_out + held)
        return [(False, "\n".join([*used, ""])), (True, "".join(f"{line}\n" for _, line in held))]


def opens_sentence(tokens: Ints) -> Mask:
    """Which tokens of a block stand first in a sentence or a quotation."""
    boundary, quote = OPENING_IDS
    opens: Mask = (tokens == boundary) | (tokens == quote)
    return np.roll(opens, 1)


def source_name(source: Source) -> str:
    """Without its folder, so that a shared database does not tell where its maker keeps files."""
    name = "standard input" if source.path == "-" else Path(source.path).resolve().name
    return name.encode(errors="replace").decode()
