"""Stage 1. In: sources. Out: blocks of numbers, one for each token as it was spelled."""

import heapq
import random
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.options import BuildOptions, Progress, Source
from nwp_builder.parallel import ordered_map
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source, source_size
from nwp_builder.spill import Spill, Stored
from nwp_builder.tokens import BOUNDARY, MARKS, UNKNOWN, letters_only, tokenize

BOUNDARY_ID = MARKS.index(BOUNDARY)
UNKNOWN_ID = MARKS.index(UNKNOWN)
BLOCK_CHARACTERS = 12_000_000
MOST_SPELLINGS = 5_000_000
"""Spellings first met after this many count as unknown words."""
HELD_OUT_LINES = 2000
_BYTES_PER_CACHED_CHUNK = 160


class Block(NamedTuple):
    tokens: Stored
    """Whole sentences, each ending in a boundary."""
    source: int
    held_out: bool
    lines: int


@dataclass
class Corpus:
    sources: Sequence[Source]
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


class _SpellingIds(dict[str, int]):
    def __missing__(self, spelling: str) -> int:
        if len(self) >= MOST_SPELLINGS:
            return UNKNOWN_ID
        self[spelling] = number = len(self)
        return number


class _ChunkIds(dict[str, bytes]):
    """A chunk's token numbers as bytes, so that Arrow can lay them end to end."""

    def __init__(self, clean: bool) -> None:
        self.spellings = _SpellingIds({mark: number for number, mark in enumerate(MARKS)})
        self._number = self.spellings.__getitem__
        self._clean = clean

    def __missing__(self, chunk: str) -> bytes:
        tokens = letters_only(tokenize(chunk)) if self._clean else tokenize(chunk)
        self[chunk] = packed = array("i", map(self._number, tokens)).tobytes()
        return packed


def encode(
    sources: Sequence[Source],
    options: BuildOptions,
    reading: ReadOptions,
    spill: Spill,
    progress: Progress,
) -> Corpus:
    corpus = Corpus(sources)
    chunk_ids = _ChunkIds(options.letters_only)
    most_chunks = (options.memory << 20) // 4 // _BYTES_PER_CACHED_CHUNK

    def tokenized() -> Iterator[tuple[_Text, int, Any, Any]]:
        texts = _texts(corpus, options, reading, progress)
        for text, lines, chunks in ordered_map(_distinct_chunks, texts, 1):
            if len(chunk_ids) > most_chunks:
                chunk_ids.clear()
            packed = list(map(chunk_ids.__getitem__, chunks.dictionary.to_pylist()))
            yield text, lines, pa.array(packed, pa.binary()), chunks.indices

    def stored(work: tuple[_Text, int, Any, Any]) -> Block:
        text, lines, packed, indices = work
        _, ends, data = packed.take(indices).buffers()
        size = np.frombuffer(ends, np.int32)[len(indices)] // 4
        tokens = np.frombuffer(data, np.int32, size)
        is_empty_sentence = tokens == BOUNDARY_ID
        is_empty_sentence[1:] &= tokens[:-1] == BOUNDARY_ID
        return Block(spill.put(tokens[~is_empty_sentence]), text.source, text.held_out, lines)

    corpus.blocks = list(ordered_map(stored, tokenized(), 1))
    chunk_ids.clear()
    corpus.spellings = pa.array(list(chunk_ids.spellings), pa.string())
    pa.default_memory_pool().release_unused()
    return corpus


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
        for block in read_source(str(source.path), reading, skipped, advanced):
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


def source_name(source: Source) -> str:
    """Without its folder, so that a shared database does not tell where its maker keeps files."""
    name = "standard input" if source.path == "-" else Path(source.path).resolve().name
    return name.encode(errors="replace").decode()
