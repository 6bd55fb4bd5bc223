"""Turns tokens into the network's input, and its states into the scores of tokens."""

from collections.abc import Sequence

import numpy as np

from nwp_desktop.engine.network.matrix import Bytes, Floats

_PIECE = 400_000
"""BLAS multiplies so many weights on one thread. Further threads would spin between keys."""


class Embeddings:
    """The network was trained so that exp(logit) is itself a probability, with no sum to divide
    by. The first `common` tokens are scored at each new word, so their rows are kept as floats."""

    def __init__(self, rows: Bytes, scales: Floats, bias: Floats, common: int) -> None:
        self._rows, self._scales, self._bias = rows, scales, bias
        floats = rows[:common] * scales[:common, None]
        self._pieces = np.array_split(floats, floats.size // _PIECE + 1)

    def embed(self, ids: Sequence[int]) -> Floats:
        return np.asarray(self._rows.take(ids, 0) * self._scales.take(ids)[:, None])

    def logits(self, state: Floats, ids: Sequence[int]) -> Floats:
        """The log-probability of each token after one state, or after a state of its own."""
        products = np.vecdot(self._rows.take(ids, 0).astype(np.float32), state)
        return np.asarray(products * self._scales.take(ids) + self._bias.take(ids))

    def common_logits(self, state: Floats) -> Floats:
        logits: Floats = np.concatenate([piece.dot(state) for piece in self._pieces])
        logits += self._bias[: len(logits)]
        return logits

    def run_logits(self, state: Floats, ids: slice) -> Floats:
        logits: Floats = self._rows[ids].astype(np.float32).dot(state)
        logits *= self._scales[ids]
        logits += self._bias[ids]
        return logits

    def few_logits(self, state: Floats, ids: list[int]) -> list[float]:
        """For a few tokens, Python's arithmetic is quicker than further calls to NumPy."""
        scale, bias = self._scales.item, self._bias.item
        products = self._rows.take(ids, 0).dot(state).tolist()
        return [product * scale(at) + bias(at) for at, product in zip(ids, products, strict=True)]
