"""Runs the network on NumPy. `nwp_builder.network.model` has the same sums, for training."""

from collections.abc import Sequence
from contextlib import nullcontext

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.network_format import HEAD_WIDTH, NORM_EPSILON, attention_slopes
from nwp_desktop.engine.network.matrix import FEW_ROWS, Floats
from nwp_desktop.engine.network.threads import one_thread
from nwp_desktop.engine.network.weights import Weights
from nwp_desktop.engine.turns import give_way

MOST_AT_ONCE = 128
"""The most tokens that one call may read."""
_HIDDEN = np.float32(-1e4)


class Transformer:
    """Reads tokens and remembers them, so that a further token costs one step. For one thread.

    A state is the vector from which `Weights` scores the token that comes next.
    """

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.ids: list[int] = []
        """The tokens that it remembers, oldest first."""
        layers, width = len(weights.layers), len(weights.gain)
        self._kept = weights.window + MOST_AT_ONCE
        slots = self._kept + 2 * MOST_AT_ONCE
        self._slopes = np.array(attention_slopes(width // HEAD_WIDTH), np.float32)[:, None, None]
        # Each array has a slot for each token. The last slot of `_inputs` stays zero, and stands
        # for the token before the first.
        self._inputs = np.zeros((layers, slots + 1, width), np.float32)
        self._memory = np.zeros((layers, 2, len(self._slopes), slots, HEAD_WIDTH), np.float32)
        self.states: Floats = np.zeros((slots, width), np.float32)
        """The state after each token of `ids`. Later calls overwrite it."""

    def rewind(self, length: int) -> None:
        """Forgets all but the first `length` tokens."""
        del self.ids[length:]

    def read(self, ids: Sequence[int]) -> None:
        """Adds tokens to `self.ids`, from which it may first drop some that are out of sight."""
        if len(self.ids) + len(ids) > self._kept + MOST_AT_ONCE:
            self._slide()
        start, stop = len(self.ids), len(self.ids) + len(ids)
        first = max(0, start - self._weights.window + 1)
        places = np.arange(start, stop)
        distance = places[:, None] - np.arange(first, stop)
        self.states[start:stop] = self._forward(ids, places - 1, distance, first)
        self.ids += ids

    def branch(self, branches: Sequence[tuple[int, Sequence[int]]]) -> Floats:
        """The states after other tokens, which are not remembered: a row for each token in turn.

        Each branch says how many tokens of `self.ids` it follows, and has its own tokens.
        """
        end = len(self.ids)
        sizes = [len(ids) for _, ids in branches]
        starts = np.repeat([start for start, _ in branches], sizes)
        owners = np.repeat(np.arange(len(branches)), sizes)
        offsets = np.concatenate([np.arange(size) for size in sizes])
        first = max(0, int(starts.min()) - self._weights.window + 1)
        trunk, places = np.arange(first, end), starts + offsets
        to_trunk = np.where(trunk < starts[:, None], places[:, None] - trunk, -1)
        to_branches = np.where(owners[:, None] == owners, offsets[:, None] - offsets, -1)
        previous = np.where(offsets > 0, end + np.arange(len(places)), starts) - 1
        ids = [token for _, tokens in branches for token in tokens]
        return self._forward(ids, previous, np.hstack([to_trunk, to_branches]), first)

    def _forward(
        self, ids: Sequence[int], previous: NDArray[np.intp], distance: NDArray[np.intp], first: int
    ) -> Floats:
        """Runs tokens in the slots after `self.ids`. `previous` has the slot of the token before
        each. `distance` says how far back each slot from `first` on is; negative hides it."""
        with one_thread() if len(ids) > FEW_ROWS else nullcontext():
            return self._run_layers(ids, previous, distance, first)

    def _run_layers(
        self, ids: Sequence[int], previous: NDArray[np.intp], distance: NDArray[np.intp], first: int
    ) -> Floats:
        count, start = len(ids), len(self.ids)
        stop = start + count
        is_seen = (distance >= 0) & (distance < self._weights.window)
        penalty = np.where(is_seen, -self._slopes * distance.astype(np.float32), _HIDDEN)
        state = _normalized(self._weights.embed(ids))
        for layer, inputs, memory in zip(
            self._weights.layers, self._inputs, self._memory, strict=True
        ):
            give_way()
            inputs[start:stop] = normalized = _normalized(state)
            mixed = normalized + layer.shift * inputs.take(previous, 0)
            heads = layer.attend.apply(mixed).reshape(count, 3, -1, HEAD_WIDTH)
            heads = heads.transpose(1, 2, 0, 3)
            memory[:, :, start:stop] = heads[1:]
            scores = heads[0] @ memory[0, :, first:stop].mT
            scores += penalty
            scores -= np.maximum.reduce(scores, -1, keepdims=True)
            np.exp(scores, out=scores)
            seen = scores @ memory[1, :, first:stop]
            seen /= np.add.reduce(scores, -1, keepdims=True)
            state += layer.merge.apply(seen.transpose(1, 0, 2).reshape(count, -1))
            hidden = np.maximum(layer.expand.apply(_normalized(state)), 0)
            state += layer.contract.apply_to_sparse(np.square(hidden))
        return _normalized(state) * self._weights.gain

    def _slide(self) -> None:
        kept = slice(len(self.ids) - self._kept, len(self.ids))
        self._inputs[:, : self._kept] = self._inputs[:, kept]
        self._memory[:, :, :, : self._kept] = self._memory[:, :, :, kept]
        self.states[: self._kept] = self.states[kept]
        self.ids = self.ids[kept]


def _normalized(values: Floats) -> Floats:
    size = values.shape[-1]
    # One row is the usual case, and Python's arithmetic on one number is quicker than NumPy's.
    squares = np.vecdot(values, values)
    sums = squares.item() if len(values) == 1 else squares[:, None]
    normalized: Floats = values * (sums / size + NORM_EPSILON) ** -0.5
    return normalized
