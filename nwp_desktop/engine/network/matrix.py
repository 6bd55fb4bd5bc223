"""Multiplies by the network's matrices, which stay in memory as bytes.

As floats, they would push everything else out of the processor's cache at each word. So each matrix
is cut into pieces, and a piece becomes floats only while it is in use. A piece is also too small
for NumPy's BLAS to start threads, which would spin between keys.
"""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Bytes = NDArray[np.int8]

FEW_ROWS = 6
"""For so few rows, BLAS takes longer to repack a matrix than to multiply them one by one."""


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
        stacked = rows[:, None] if 1 < len(rows) <= FEW_ROWS else rows
        products = [stacked @ piece.astype(np.float32) for piece in self.pieces]
        return np.concatenate(products, -1).reshape(len(rows), -1) * self.scale

    def apply_to_sparse(self, rows: Floats) -> Floats:
        """Quicker for rows that are mostly zeros, since those inputs' weights are never read."""
        (used,) = np.logical_or.reduce(rows).nonzero()
        needed = Matrix([piece.take(used, 0) for piece in self.pieces], self.scale)
        return needed.apply(rows.take(used, 1))
