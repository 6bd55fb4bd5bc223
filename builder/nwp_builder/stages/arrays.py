"""The types of arrays, and grouping by sorting: the step that counting is made of."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
_PIECE = 65_536


def mask(flags: Any) -> Mask:
    """An Arrow array of booleans, as NumPy's."""
    return np.asarray(flags.to_numpy(zero_copy_only=False))


def pieces(size: int) -> list[slice]:
    """Cuts an array into runs that are short enough to stay in the processor's cache."""
    return [slice(start, min(start + _PIECE, size)) for start in range(0, size, _PIECE)]


def sort_with_order(keys: Ints) -> tuple[Ints, Ints]:
    """The non-negative int64 keys, sorted, and where each came from. `keys` is overwritten."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        order: Ints = np.argsort(keys, kind="stable")
        return keys[order], order
    # Sorting values that carry their own index is several times faster than argsort.
    keys <<= bits
    keys |= np.arange(len(keys))
    keys.sort()
    order = keys & ((1 << bits) - 1)
    keys >>= bits
    return keys, order


def run_edges(keys: Ints) -> Ints:
    """Where each run of equal keys starts, and then the length of `keys`."""
    changes = np.ones(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=changes[1:-1])
    return np.flatnonzero(changes)


def run_sums(values: NDArray[Any], edges: Ints) -> NDArray[Any]:
    if values.dtype.kind == "f":
        return np.add.reduceat(values, edges[:-1])
    running = np.zeros(len(values) + 1, np.int64)
    np.cumsum(values, out=running[1:])
    return np.diff(running.take(edges))


def number_runs(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys among sorted ones, and each key's place among them."""
    starts = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=starts[1:])
    places = starts.astype(np.int64)
    places[:1] = 0
    return keys.take(np.flatnonzero(starts)), places.cumsum(out=places)


def number_keys(keys: Ints) -> tuple[Ints, Ints]:
    """The same for keys in any order. `keys` is overwritten."""
    keys, order = sort_with_order(keys)
    distinct, places = number_runs(keys)
    keys[order] = places
    return distinct, keys
