"""Loads the network's file, and turns one of its states into the probabilities of words."""

import zipfile
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.errors import ModelError
from nwp_builder.core.network_format import HEAD_WIDTH, LINE
from nwp_builder.core.tokens import MARKS, UNKNOWN
from nwp_desktop.engine.prefixes import prefix_range

Floats = NDArray[np.float32]
_FIRST_WORD = len(MARKS) + 1
_BLOCK = 1024
"""The rows multiplied at once. For more, NumPy's BLAS starts threads that spin between keys."""
_COMMON = 6 * _BLOCK
"""So many of the commonest words are scored at each new word, and the rest only when asked for."""


class Layer(NamedTuple):
    """One layer's weights. Each matrix is indexed by input, then output."""

    shift: Floats
    attend: Floats
    merge: Floats
    expand: Floats
    contract: NDArray[np.int8]
    """This stays as bytes, since few of its rows are needed at a time."""
    contract_scale: Floats


class Weights:
    """The network's numbers. They never change, so all threads and predictors share them.

    The network was trained so that exp(logit) is itself a probability, with no sum to divide by.
    """

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                self.tokens: list[str] = arrays["vocabulary"].tobytes().decode().split(" ")
                self.window = int(arrays["window"])
                self.gain: Floats = arrays["gain"]
                self._bias: Floats = arrays["bias"]
                # The embeddings stay as bytes, since few of them are needed at a time.
                self._embeddings: NDArray[np.int8] = arrays["embeddings"]
                self._scales: Floats = arrays["embeddings.scale"][:, 0]
                self.layers = _layers(arrays)
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise ModelError(f"{path} is damaged ({error}). Reinstall nwp.") from error
        self.ids = {token: number for number, token in enumerate(self.tokens)}
        self.unknown, self.line = self.ids[UNKNOWN], self.ids[LINE]
        words = self.tokens[_FIRST_WORD:]
        self._common_words, self._rare_words = sorted(words[:_COMMON]), sorted(words[_COMMON:])
        common, self._rare_ids = (
            np.array([self.ids[word] for word in part], np.intp)
            for part in (self._common_words, self._rare_words)
        )
        self.common_places = {word: place for place, word in enumerate(self._common_words)}
        self._common_bias = self._bias[common]
        rows = np.zeros((_COMMON, len(self.gain)), np.float32)
        np.multiply(self._embeddings[common], self._scales[common, None], out=rows[: len(common)])
        self._common_rows = rows.reshape(-1, _BLOCK, len(self.gain))

    def embed(self, ids: Sequence[int] | NDArray[np.intp]) -> Floats:
        return np.asarray(self._embeddings.take(ids, 0) * self._scales.take(ids)[:, None])

    def logits(self, state: Floats, ids: Sequence[int] | NDArray[np.intp]) -> Floats:
        """The log-probability of each token after one state, or after a state of its own."""
        products = np.vecdot(self._embeddings.take(ids, 0).astype(np.float32), state)
        return np.asarray(products * self._scales.take(ids) + self._bias.take(ids))

    def common_probabilities(self, state: Floats) -> Floats:
        """Those of the common words, in alphabetical order."""
        logits = (self._common_rows @ state).ravel()[: len(self._common_bias)]
        return np.asarray(np.exp(logits + self._common_bias))

    def best_common(self, probabilities: Floats, prefix: str, count: int) -> list[str]:
        low, high = prefix_range(self._common_words, prefix)
        return [self._common_words[low + at] for at in _highest(probabilities[low:high], count)]

    def best_rare(self, state: Floats, prefix: str, count: int) -> list[str]:
        low, high = prefix_range(self._rare_words, prefix)
        if high - low <= count:
            return self._rare_words[low:high]
        logits = self.logits(state, self._rare_ids[low:high])
        return [self._rare_words[low + at] for at in _highest(logits, count)]


load_weights = lru_cache(1)(Weights)


def _layers(arrays: Mapping[str, NDArray[Any]]) -> list[Layer]:
    attend, merge, expand = (
        np.multiply(arrays[name], arrays[f"{name}.scale"]).mT
        for name in ("attend", "merge", "expand")
    )
    # Scaling the queries' weights once saves scaling the queries of each token.
    attend[:, :, : merge.shape[-1]] *= HEAD_WIDTH**-0.5
    contract = np.ascontiguousarray(arrays["contract"].mT), arrays["contract.scale"][:, :, 0]
    return list(map(Layer, arrays["shift"], attend, merge, expand, *contract))


def _highest(values: Floats, count: int) -> Sequence[int]:
    """The places of the highest values, in no order."""
    if len(values) <= count:
        return range(len(values))
    places: list[int] = values.argpartition(-count)[-count:].tolist()
    return places
