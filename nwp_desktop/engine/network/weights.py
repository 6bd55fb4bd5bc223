"""Loads the network's file, and turns one of its states into the probabilities of words."""

import zipfile
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.errors import ModelError
from nwp_builder.core.network_format import HEAD_WIDTH, LINE, MATRICES
from nwp_builder.core.tokens import MARKS, UNKNOWN
from nwp_desktop.engine.network.matrix import Bytes, Floats, Matrix
from nwp_desktop.engine.prefixes import prefix_range

_FIRST_WORD = len(MARKS) + 1
_COMMON = 6144
"""So many of the commonest words are scored at each new word, and the rest only when asked for."""


class Layer(NamedTuple):
    """One layer's weights."""

    shift: Floats
    attend: Matrix
    merge: Matrix
    expand: Matrix
    contract: Matrix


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
                self._embeddings: Bytes = arrays["embeddings"]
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
        self._common = Matrix.of(self._embeddings[common], self._scales[common], len(self.gain))

    def embed(self, ids: Sequence[int] | NDArray[np.intp]) -> Floats:
        return np.asarray(self._embeddings.take(ids, 0) * self._scales.take(ids)[:, None])

    def logits(self, state: Floats, ids: Sequence[int] | NDArray[np.intp]) -> Floats:
        """The log-probability of each token after one state, or after a state of its own."""
        products = np.vecdot(self._embeddings.take(ids, 0).astype(np.float32), state)
        return np.asarray(products * self._scales.take(ids) + self._bias.take(ids))

    def common_probabilities(self, state: Floats) -> Floats:
        """Those of the common words, in alphabetical order."""
        return np.asarray(np.exp(self._common.apply(state[None])[0] + self._common_bias))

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
    width = len(arrays["gain"])
    matrices = (
        map(Matrix.of, arrays[name], arrays[f"{name}.scale"], repeat(width)) for name in MATRICES
    )
    layers = list(map(Layer, arrays["shift"], *matrices, strict=True))
    for layer in layers:
        # Scaling the queries' weights once saves scaling the queries of each token.
        layer.attend.scale[:width] *= HEAD_WIDTH**-0.5
    return layers


def _highest(values: Floats, count: int) -> Sequence[int]:
    """The places of the highest values, in no order."""
    if len(values) <= count:
        return range(len(values))
    places: list[int] = values.argpartition(-count)[-count:].tolist()
    return places
