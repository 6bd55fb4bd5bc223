"""Loads the network's file."""

import zipfile
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.errors import ModelError
from nwp_builder.core.network_format import HEAD_WIDTH, LINE, MATRICES
from nwp_builder.core.tokens import MARKS, UNKNOWN
from nwp_desktop.engine.network.embeddings import Embeddings
from nwp_desktop.engine.network.matrix import Floats, Matrix

_BANDS = (len(MARKS) + 1, 2048, 6144)
"""The first id of the words that are scored when none, one and two letters have been typed."""
_UNSCORED_PER_UNCOMMON = 1.75
"""The later bands are about so many times as likely as the rarer half of the first band, plus as
likely as the unknown token."""


class Layer(NamedTuple):
    """One layer's weights."""

    shift: Floats
    attend: Matrix
    merge: Matrix
    expand: Matrix
    contract: Matrix


class Weights:
    """The network's numbers. They never change, so all threads and predictors share them."""

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                tokens = arrays["vocabulary"].tobytes().decode().split(" ")
                # Sorting each band puts the words with one prefix together in memory.
                order = [*range(_BANDS[0])]
                edges = [*pairwise([*_BANDS, len(tokens)])]
                for low, high in edges:
                    order += sorted(range(len(tokens))[low:high], key=tokens.__getitem__)
                self.tokens: list[str] = [tokens[at] for at in order]
                self.window = int(arrays["window"])
                self.gain: Floats = arrays["gain"]
                rows, scales, bias = (
                    arrays[name].take(order, 0)
                    for name in ("embeddings", "embeddings.scale", "bias")
                )
                self.embeddings = Embeddings(rows, scales[:, 0], bias, _BANDS[1])
                self.layers = _layers(arrays)
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise ModelError(f"{path} is damaged ({error}). Reinstall nwp.") from error
        self.ids = {token: number for number, token in enumerate(self.tokens)}
        self.unknown, self.line = self.ids[UNKNOWN], self.ids[LINE]
        self.bands = [(low, self.tokens[low:high]) for low, high in edges]
        """Each band's first id and its words, which are in alphabetical order."""
        is_uncommon = np.array(order[: _BANDS[1]]) >= _BANDS[1] // 2
        self.stands_for: Floats = (1 + _UNSCORED_PER_UNCOMMON * is_uncommon).astype(np.float32)
        """The factors by which the scores of the common tokens add up to about those of all."""
        self.stands_for[self.unknown] += 1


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
