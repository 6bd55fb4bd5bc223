"""Stage 3. In: each token with the tokens before it. Out: those rows, in shards that fit in memory.

Rows are dealt by the last word of their context, so a context, its back-off chain and its
continuation counts lie together. A word too common for one shard is dealt again by the word before
it; its shards are then a group, and share only their bigrams. The plan depends on the text alone,
never on the memory budget or the number of workers.
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from nwp_builder.core.tokens import BOUNDARY_ID
from nwp_builder.options import Progress
from nwp_builder.stages.arrays import Floats, Ints, pieces
from nwp_builder.stages.encode import Block
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.spill import Spill, Stored

SHARD_ROWS = 400_000
MOST_SHARDS = 8000
_SCRAMBLE = 40_503
_LAST_WORD_BITS = 14
"""A shard has so few last words that this many of their lowest bits tell them apart."""


class Rows(NamedTuple):
    """The rows of one shard, in the order of their sources."""

    columns: list[Ints]
    """The context's tokens from last to oldest, and then the word. The last word counts from the
    shard's first. Every token before the start of the sentence is a boundary."""
    weights: Floats | None
    """What each row is worth; None if all are worth 1."""
    sources: Ints | None
    """The number of each row's source, if that was asked for."""


class _Batch(NamedTuple):
    """The rows of one block, sorted by shard."""

    fields: list[Stored]
    edges: Ints
    """Where each shard's rows begin."""
    block: Block


@dataclass(frozen=True)
class Shard:
    """A share of the rows that is counted by itself."""

    number: int
    words: range
    """The last words of its contexts."""
    siblings: range
    """The numbers of the shards in its group, its own included."""


class Shards:
    """Plans the shards, deals rows to them, and loads each again."""

    def __init__(self, frequencies: Ints, order: int, spill: Spill) -> None:
        """`frequencies` tells about how many rows have each word as the last of their context."""
        self.order = order
        self.plan: list[Shard] = []
        self._batches: list[_Batch] = []
        self._spill = spill
        self._packing = _Packing([_LAST_WORD_BITS] + [len(frequencies).bit_length()] * (order - 1))
        self._first_shard = np.empty(len(frequencies), np.uint16)
        self._ways = np.empty(len(frequencies), np.int32)
        running = np.concatenate([[0], np.cumsum(frequencies)])
        size = max(SHARD_ROWS, int(running[-1]) // MOST_SHARDS)
        start = 0
        while start < len(frequencies):
            stop = max(start + 1, int(np.searchsorted(running, running[start] + size, "right")) - 1)
            stop = min(stop, start + (1 << _LAST_WORD_BITS))
            ways = max(1, -(-int(running[stop] - running[start]) // size))
            group = range(len(self.plan), len(self.plan) + ways)
            self._first_shard[start:stop], self._ways[start:stop] = group.start, ways
            self.plan += [Shard(number, range(start, stop), group) for number in group]
            start = stop

    def fill(self, blocks: list[Block], word_of: Ints, workers: int, progress: Progress) -> None:
        """`word_of` has the word for each number in the blocks."""
        for batch in ordered_map(partial(self._deal, word_of), blocks, workers):
            self._batches.append(batch)
            progress("Sorting", len(self._batches), len(blocks))

    def _deal(self, word_of: Ints, block: Block) -> _Batch:
        tokens = word_of.take(block.tokens.load())
        padded = np.concatenate([np.full(self.order - 1, BOUNDARY_ID, np.int32), tokens])
        fields = self._packing.fields(len(tokens))
        # The narrower the type, the fewer passes NumPy's radix sort makes.
        shard = np.empty(len(tokens), np.min_scalar_type(len(self.plan)))
        for piece in pieces(len(tokens)):
            word, *context = (padded[self.order - 1 - n :][piece] for n in range(self.order))
            last, second = context[0].astype(np.intp), [*context, word][1]
            # Scaling a 16-bit hash of the second word picks a shard faster than a division would.
            sibling = (second * _SCRAMBLE & 0xFFFF) * self._ways.take(last) >> 16
            shard[piece] = self._first_shard.take(last) + sibling
            for n in range(1, len(context)):
                context[n] = context[n] * (context[n - 1] != BOUNDARY_ID)  # A boundary's id is 0.
            context[0] = last & (1 << _LAST_WORD_BITS) - 1
            self._packing.pack([*context, word], [field[piece] for field in fields])
        order = np.argsort(shard, kind="stable")
        edges = np.searchsorted(
            shard, np.arange(len(self.plan) + 1, dtype=shard.dtype), sorter=order
        )
        return _Batch([self._spill.put(field.take(order)) for field in fields], edges, block)

    def load(self, shard: Shard, with_sources: bool) -> Rows:
        spans = [batch.edges[shard.number : shard.number + 2].tolist() for batch in self._batches]
        sizes = [stop - start for start, stop in spans]
        fields = self._packing.fields(sum(sizes))
        filled = 0
        for batch, (start, _), size in zip(self._batches, spans, sizes, strict=True):
            if size:
                for stored, field in zip(batch.fields, fields, strict=True):
                    stored.read_rows(start, field[filled : filled + size])
                filled += size
        columns = self._packing.unpack(fields)
        columns[0] -= shard.words.start
        columns[0] &= (1 << _LAST_WORD_BITS) - 1
        weights = [batch.block.weight for batch in self._batches]
        sources = [batch.block.source for batch in self._batches]
        return Rows(
            columns,
            np.repeat(weights, sizes) if with_sources or set(weights) - {1} else None,
            np.repeat(sources, sizes) if with_sources else None,
        )


class _Packing:
    """Puts columns of small numbers side by side in few bytes, since the rows go to disk."""

    def __init__(self, widths: list[int]) -> None:
        self._places: list[tuple[int, int, int]] = []
        """For each column, the field that holds it, its shift and its mask."""
        used = [0]
        for width in reversed(widths):
            if used[-1] + width > 63:
                used.append(0)
            self._places.insert(0, (len(used) - 1, used[-1], (1 << width) - 1))
            used[-1] += width
        self._types = [np.min_scalar_type(-(1 << bits)) for bits in used]

    def fields(self, rows: int) -> list[Ints]:
        return [np.zeros(rows, each) for each in self._types]

    def pack(self, columns: list[Ints], fields: list[Ints]) -> None:
        for column, (field, shift, _) in zip(columns, self._places, strict=True):
            fields[field] |= np.left_shift(column, shift, dtype=self._types[field])

    def unpack(self, fields: list[Ints]) -> list[Ints]:
        return [
            (fields[n] >> shift & mask).astype(np.int64, copy=False)
            for n, shift, mask in self._places
        ]
