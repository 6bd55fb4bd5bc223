"""Stage 3. In: each token with the tokens before it. Out: those rows, in shards that fit in memory.

Rows are dealt by the last word of their context, so a context, its back-off chain and its
continuation counts lie together. A word too common for one shard is dealt again by the word before
it; its shards are then a group, and share only their bigrams. The plan depends on the text alone,
never on the memory budget or the number of workers.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nwp_builder.core.tokens import BOUNDARY_ID
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.spill import Spill, Stored

SHARD_ROWS = 400_000
MOST_SHARDS = 8000
_PIECE_ROWS = 32_768


class Rows(NamedTuple):
    """The rows of one shard, in the order of their sources."""

    tokens: Ints
    """One n-gram of the highest order to a row, oldest token first."""
    weights: Floats | None
    """What each row is worth; None if all are worth 1."""
    sources: Ints | None
    """The number of each row's source, if that was asked for."""


class Batch(NamedTuple):
    """The rows of one block, sorted by shard."""

    tokens: Stored
    source: int
    weight: float
    edges: Ints
    """Where each shard's rows begin."""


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
        self.batches: list[Batch] = []
        self._spill = spill
        self._first_shard = np.empty(len(frequencies), np.uint16)
        self._ways = np.empty(len(frequencies), np.int32)
        running = np.concatenate([[0], np.cumsum(frequencies)])
        size = max(SHARD_ROWS, int(running[-1]) // MOST_SHARDS)
        start = 0
        while start < len(frequencies):
            stop = max(start + 1, int(np.searchsorted(running, running[start] + size, "right")) - 1)
            ways = max(1, -(-int(running[stop] - running[start]) // size))
            group = range(len(self.plan), len(self.plan) + ways)
            self._first_shard[start:stop], self._ways[start:stop] = group.start, ways
            self.plan += [Shard(number, range(start, stop), group) for number in group]
            start = stop

    def deal(self, tokens: Ints, source: int, weight: float) -> Batch:
        """Safe on any thread. The caller adds the result to `batches`, in a fixed order."""
        padded = np.concatenate(
            [np.full(self.order - 1, BOUNDARY_ID, np.int32), tokens], dtype=np.int32
        )
        back = [padded[self.order - 1 - n : len(padded) - n] for n in range(self.order)]
        second = back[2] if self.order > 2 else back[0]
        # The narrower the type, the fewer passes NumPy's radix sort makes.
        shard = np.empty(len(tokens), np.min_scalar_type(len(self.plan)))
        for piece in _pieces(len(tokens)):
            last = back[1][piece].astype(np.intp)
            shard[piece] = self._first_shard.take(last) + second[piece] % self._ways.take(last)
        order = np.argsort(shard, kind="stable")
        edges = np.searchsorted(shard.take(order), np.arange(len(self.plan) + 1, dtype=shard.dtype))
        # Each row is one item of a view whose items overlap, so that one pass gathers whole rows.
        row = np.dtype((np.void, 4 * self.order))
        rows = np.ndarray(len(tokens), row, padded, strides=4)
        # Indexing reads the view where it lies, while `take` would first copy it out in full.
        dealt = rows[order].view(np.int32).reshape(-1, self.order)
        return Batch(self._spill.put(dealt), source, weight, edges)

    def load(self, shard: Shard, with_sources: bool) -> Rows:
        spans = [batch.edges[shard.number : shard.number + 2].tolist() for batch in self.batches]
        sizes = [stop - start for start, stop in spans]
        tokens = np.empty((sum(sizes), self.order), np.int32)
        filled = 0
        for batch, (start, _), size in zip(self.batches, spans, sizes, strict=True):
            if size:
                batch.tokens.read_rows(start, tokens[filled : filled + size])
                filled += size
        weights = [batch.weight for batch in self.batches]
        sources = [batch.source for batch in self.batches]
        return Rows(
            tokens,
            np.repeat(weights, sizes) if with_sources or set(weights) - {1} else None,
            np.repeat(sources, sizes) if with_sources else None,
        )


def _pieces(size: int) -> list[slice]:
    """Runs short enough to stay in the processor's cache."""
    return [slice(start, start + _PIECE_ROWS) for start in range(0, size, _PIECE_ROWS)]
