"""Cuts text into lines and chunks where it lies in memory, which is far quicker than splitting."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from nwp_builder.stages.arrays import Ints, Mask, mask, pieces

Utf8 = NDArray[np.uint8]
"""Whole lines of text, each ending in a newline."""


def offsets_of(strings: Any) -> Ints:
    """Where each string of an Arrow array starts in its buffer, and then where the last ends."""
    return np.frombuffer(strings.buffers()[1], np.int32, len(strings) + 1, 4 * strings.offset)


def utf8_of(strings: Any) -> Utf8:
    """The strings of an Arrow array, end to end."""
    offsets = offsets_of(strings)
    return np.frombuffer(strings.buffers()[2] or b"", np.uint8)[offsets[0] : offsets[-1]]


def each_string(strings: Any) -> Iterator[Any]:
    """An Arrow array's strings, made a few at a time since Python's take much memory."""
    return chain.from_iterable(strings[piece].to_pylist() for piece in pieces(len(strings)))


def matches(strings: Any, pattern: str) -> Mask:
    """Which strings of an Arrow array hold a match of the RE2 pattern."""
    return mask(pc.match_substring_regex(strings, pattern))


def lines_of(text: Utf8) -> Any:
    """An Arrow array of the lines, each with its newline."""
    return cut(text, np.flatnonzero(text == ord("\n")) + 1)


def chunks_of(text: Utf8) -> Any:
    """An Arrow array of the chunks, each with the one space, tab or newline that ends it."""
    is_end = text == ord(" ")
    is_end |= text - np.uint8(ord("\t")) <= ord("\r") - ord("\t")
    ends = np.flatnonzero(is_end)
    ends += 1
    return cut(text, ends)


def cut(text: Utf8, ends: Ints) -> Any:
    """An Arrow array of the strings that end at these places."""
    offsets = np.concatenate([[0], ends], dtype=np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(text)]
    return pa.Array.from_buffers(pa.string(), len(ends), buffers)
