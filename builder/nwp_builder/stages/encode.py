"""Stage 1. In: sources. Out: blocks of numbers, one for each token as it was spelled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from nwp_builder.core.detection import SAMPLE_CHARACTERS, likeliest_language
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY_ID, MARKS, QUOTE
from nwp_builder.options import BuildOptions, Progress, Source
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source, source_size
from nwp_builder.stages.arrays import Ints, Mask
from nwp_builder.stages.lexer import ChunkLexer
from nwp_builder.stages.numbering import Numbering, fingerprints
from nwp_builder.stages.parallel import Threads, ordered_map
from nwp_builder.stages.redact import Suspects, find_suspects, last_lines, without_secrets
from nwp_builder.stages.sample import Sampler
from nwp_builder.stages.spill import Spill, Stored
from nwp_builder.stages.utf8 import Utf8, chunks_of, utf8_of

OPENING_IDS = [BOUNDARY_ID, MARKS.index(QUOTE)]
"""After these marks a capital says nothing about the word."""
BLOCK_CHARACTERS = 8_000_000
_BYTES_FOR_LANGUAGE = 4_000_000
_BYTES_PER_CHUNK = 60
_BLOCKS_AHEAD = 2


class Block(NamedTuple):
    """A stretch of one source, as the numbers of its spellings."""

    tokens: Stored
    """Whole sentences, each ending in a boundary."""
    source: int
    weight: float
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
    """As many of the held-out lines as are scored, in random order."""
    skipped: list[tuple[str, str]] = field(default_factory=list)


class _Prose(NamedTuple):
    parts: list[bytes]
    source: int
    before: str
    """The lines of the same source that come just before."""


class _Text(NamedTuple):
    utf8: Utf8
    source: int
    held_out: bool


class _Chunks(NamedTuple):
    """A text as the numbers of its chunks."""

    numbers: Ints
    new: Any
    """The chunks that were numbered for this text, which follow those `known` before."""
    known: int
    text: _Text


def encode(
    sources: Sequence[Source],
    options: BuildOptions,
    reading: ReadOptions,
    spill: Spill,
    progress: Progress,
) -> Corpus:
    corpus = Corpus(sources)
    corpus.language, prose = _find_language(
        _read(corpus, reading, progress), options.language or reading.language
    )
    _fill(corpus, prose, options, spill)
    pa.default_memory_pool().release_unused()
    return corpus


def _fill(corpus: Corpus, prose: Iterator[_Prose], options: BuildOptions, spill: Spill) -> None:
    lexer = ChunkLexer(corpus.language, options.letters_only)
    numberer = _ChunkNumberer((options.memory << 20) // 8 // _BYTES_PER_CHUNK)
    sampler = Sampler(options)

    def drawn(searched: Iterator[tuple[_Prose, Suspects]]) -> Iterator[_Text]:
        for batch, suspects in searched:
            # Secrets go before lines are drawn, which could part a password from its announcement.
            used, held = sampler.split(without_secrets(suspects, batch.before.count("\n")))
            texts = _Text(used, batch.source, False), _Text(held, batch.source, True)
            yield from (text for text in texts if len(text.utf8))

    def stored(work: tuple[_Chunks, Any]) -> Block:
        chunks, packed = work
        tokens = utf8_of(packed.take(chunks.numbers)).view(np.int32)
        is_empty_sentence = tokens == BOUNDARY_ID
        is_empty_sentence[1:] &= tokens[:-1] == BOUNDARY_ID
        utf8, source, held_out = chunks.text
        is_end = utf8 == ord("\n")
        lines = int(np.count_nonzero(is_end[1:] > is_end[:-1]))
        weight = corpus.sources[source].weight
        return Block(spill.put(tokens[~is_empty_sentence]), source, weight, held_out, lines)

    # The steps that are written in Python stay on this thread, as two such threads slow each other.
    with Threads(1) as other:
        texts = drawn(other.map(_searched, prose, buffersize=_BLOCKS_AHEAD))
        numbered = other.map(numberer.number, texts, buffersize=_BLOCKS_AHEAD)
        lexed = ((chunks, lexer.lex(chunks.new, chunks.known)) for chunks in numbered)
        corpus.blocks = list(ordered_map(stored, lexed, 1))
    corpus.spellings = lexer.spellings()
    corpus.held_out = sampler.lines_to_score()


def _read(corpus: Corpus, reading: ReadOptions, progress: Progress) -> Iterator[_Prose]:
    """The sources' prose, in large batches."""
    total = sum(source_size(str(source.path), reading) for source in corpus.sources)
    done = 0

    def advanced(size: int) -> None:
        nonlocal done
        done += size
        progress("Reading", done, total)

    def skipped(name: str, reason: str) -> None:
        corpus.skipped.append((name, reason))

    for number, source in enumerate(corpus.sources):
        batch, size, ending = _Prose([], number, ""), 0, ""
        for part in read_source(str(source.path), reading, skipped, advanced):
            batch.parts.append(part.encode())
            ending = last_lines(ending, part)
            if (size := size + len(part)) >= BLOCK_CHARACTERS:
                yield batch
                batch, size = _Prose([], number, ending), 0
        if size:
            yield batch


def _find_language(
    prose: Iterator[_Prose], chosen: str | None
) -> tuple[Language, Iterator[_Prose]]:
    """The chosen language or that of the first few megabytes, and all of the prose."""
    if chosen:
        return Language.of(chosen), prose
    first, size = [], 0
    for batch in prose:
        first.append(batch)
        if (size := size + sum(map(len, batch.parts))) >= _BYTES_FOR_LANGUAGE:
            break
    # Each part gives a share of the sample that matches its share of the text.
    step = size // (10 * SAMPLE_CHARACTERS) + 1
    lines = (line for batch in first for part in batch.parts for line in part.split(b"\n")[::step])
    return likeliest_language(b"\n".join(lines).decode()), chain(first, prose)


def _searched(prose: _Prose) -> tuple[_Prose, Suspects]:
    text = np.frombuffer(b"".join([prose.before.encode(), *prose.parts]), np.uint8)
    prose.parts.clear()
    return prose, find_suspects(text)


class _ChunkNumberer:
    """Numbers the distinct chunks, and starts afresh when they would take too much memory."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._numbering = Numbering()

    def number(self, text: _Text) -> _Chunks:
        if len(self._numbering) > self._most:
            self._numbering = Numbering()
        known, chunks = len(self._numbering), chunks_of(text.utf8)
        numbers, new = self._numbering.add(fingerprints(chunks))
        return _Chunks(numbers, chunks.take(new), known, text)


def opens_sentence(tokens: Ints) -> Mask:
    """Which tokens of a block stand first in a sentence or a quotation."""
    boundary, quote = OPENING_IDS
    opens: Mask = (tokens == boundary) | (tokens == quote)
    return np.roll(opens, 1)
