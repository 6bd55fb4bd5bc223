"""Gives each distinct string a number, for many millions of strings.

A string is known by a 64-bit fingerprint, as in KenLM's vocabulary. Among five million strings,
the chance that any two share one is under one in a million. Arrow cannot add to a hash table that
it has made, and a Python dict is far slower, so the table is an array.
"""

from itertools import count
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from nwp_builder.stages.arrays import Ints, run_edges
from nwp_builder.stages.utf8 import offsets_of, utf8_of

Fingerprints = NDArray[np.uint64]
_EMPTY = -1
_ODD = np.uint64(0x9E3779B97F4A7C15)
_FIRST_BYTES = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_LONG = 64
"""Strings of more bytes than this are rare, and are hashed one at a time."""


def fingerprints(strings: Any) -> Fingerprints:
    """`strings` is an Arrow array in which none is empty or ends in a NUL."""
    offsets = offsets_of(strings)
    starts, sizes = np.subtract(offsets[:-1], offsets[0], dtype=np.intp), np.diff(offsets)
    text = np.concatenate([utf8_of(strings), np.zeros(8, np.uint8)])
    eights = np.ndarray(len(text) - 7, "<u8", text, strides=1)
    found: Fingerprints = eights[starts]
    found &= _FIRST_BYTES.take(sizes, mode="clip")
    found *= _ODD
    longer = np.flatnonzero(sizes > 8)
    for done in range(8, _LONG, 8):
        if not len(longer):
            break
        left = sizes.take(longer) - done
        more = eights[starts.take(longer) + done] & _FIRST_BYTES.take(left, mode="clip")
        mixed = found.take(longer)
        mixed = (mixed ^ mixed >> 32) * _ODD
        found[longer] = (mixed ^ mixed >> 29 ^ more) * _ODD
        longer = longer[left > 8]
    found.view(np.int64)[longer] = list(map(hash, strings.take(longer).to_pylist()))
    return found


class Numbering:
    """Numbers fingerprints in the order in which they first come.

    It is laid out like a Python dict: the keys in order, and a sparse table of their numbers."""

    def __init__(self) -> None:
        self._size = 0
        self._keys: Fingerprints = np.zeros(0, np.uint64)
        self._make_room(0)

    def __len__(self) -> int:
        return self._size

    def find(self, keys: Fingerprints) -> Ints:
        """Each key's number, or -1 if it has none."""
        numbers = self._table.take(self._slots(keys, 0))
        astray = np.flatnonzero(self._keys.take(numbers) != keys)
        for step in count(1):
            astray = astray[numbers.take(astray) != _EMPTY]
            if not len(astray):
                break
            wanted = keys.take(astray)
            numbers[astray] = found = self._table.take(self._slots(wanted, step))
            astray = astray[self._keys.take(found) != wanted]
        return numbers

    def add(self, keys: Fingerprints) -> tuple[Ints, Ints]:
        """Each key's number, and the places in `keys` where new numbers were given."""
        numbers = self.find(keys)
        missing = np.flatnonzero(numbers == _EMPTY)
        new = pa.array(keys.take(missing)).dictionary_encode()
        places, start = new.indices.to_numpy(), self._size
        numbers[missing] = start + places
        if start + len(new.dictionary) > len(self._keys):
            self._make_room(start + len(new.dictionary))
        self._size += len(new.dictionary)
        self._keys[start : self._size] = new.dictionary.to_numpy()
        self._enter(np.arange(start, self._size))
        # New keys are numbered as they come, so the highest number rises at each one's first place.
        return numbers, missing.take(run_edges(np.maximum.accumulate(places))[:-1])

    def _make_room(self, size: int) -> None:
        self._bits = size.bit_length() + 2
        self._keys = np.resize(self._keys, 1 << size.bit_length())
        self._table = np.full(1 << self._bits, _EMPTY, np.int32)
        self._enter(np.arange(self._size))

    def _enter(self, numbers: Ints) -> None:
        # The last to be written to a slot gets it. Early keys are the common ones, so they go last.
        numbers, step = numbers[::-1], 0
        while len(numbers):
            slots = self._slots(self._keys.take(numbers), step)
            is_free = self._table.take(slots) == _EMPTY
            self._table[slots[is_free]] = numbers[is_free]
            numbers, step = numbers[self._table.take(slots) != numbers], step + 1

    def _slots(self, keys: Fingerprints, step: int) -> Ints:
        """Where to look for each key after `step` other keys were found in its way."""
        if step:
            keys = keys + np.uint64(step << 64 - self._bits)
        return (keys >> 64 - self._bits).view(np.int64)
