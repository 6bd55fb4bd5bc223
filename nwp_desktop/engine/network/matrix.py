"""Multiplies by the network's matrices, which stay in memory as bytes.

As floats, they would push everything else out of the processor's cache at each word. So each matrix
is cut into pieces, and a piece becomes floats only while it is in use. A piece is also too small
for NumPy's BLAS to start threads, which would spin between keys.
"""

import threading
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Bytes = NDArray[np.int8]

FEW_ROWS = 6
"""For so few rows, BLAS takes longer to repack a matrix than to multiply them one by one."""
_CACHE_LINE = 64


class _Scratch(threading.local):
    """Each thread's room for one piece. It stays in the cache, and its alignment suits BLAS."""

    floats: Floats = np.empty((0, 0), np.float32)

    def shaped_like(self, piece: Bytes) -> Floats:
        # Few pieces are tall, and keeping room for them would hold megabytes.
        if len(piece) > piece.shape[1]:
            return np.empty(piece.shape, np.float32)
        if len(self.floats) < len(piece) or self.floats.shape[1] != piece.shape[1]:
            room = np.empty(piece.nbytes * 4 + _CACHE_LINE, np.uint8)
            start = -room.ctypes.data % _CACHE_LINE
            self.floats = np.ndarray(piece.shape, np.float32, room, start)
        return self.floats[: len(piece)]


_scratch = _Scratch()


class Matrix(NamedTuple):
    """Each piece is indexed by input and then output. `scale` has a factor for each output."""

    pieces: list[Bytes]
    scale: Floats

    @classmethod
    def of(cls, weights: Bytes, scale: Floats, outputs_in_piece: int) -> Self:
        """`weights` has a row for each output, as the file has."""
        starts = range(0, len(weights), outputs_in_piece)
        return cls([weights[at : at + outputs_in_piece].T.copy() for at in starts], scale.ravel())

    def apply(self, rows: Floats) -> Floats:
        return self._product(rows, self.pieces)

    def apply_to_sparse(self, rows: Floats) -> Floats:
        """Quicker for rows that are mostly zeros, since those inputs' weights are never read."""
        (used,) = np.logical_or.reduce(rows).nonzero()
        return self._product(rows.take(used, 1), [piece.take(used, 0) for piece in self.pieces])

    def _product(self, rows: Floats, pieces: list[Bytes]) -> Floats:
        multiply = np.vecmat if 1 < len(rows) <= FEW_ROWS else np.ndarray.dot
        floats, products = _scratch.shaped_like(pieces[0]), []
        for piece in pieces:
            floats[...] = piece
            products.append(multiply(rows, floats))
        result: Floats = np.concatenate(products, -1) if products[1:] else products[0]
        result *= self.scale
        return result
