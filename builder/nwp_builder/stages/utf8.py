"""Cuts text into lines and chunks where it lies in memory, which is far quicker than splitting."""

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from nwp_builder.stages.arrays import Mask

Utf8 = NDArray[np.uint8]
"""Whole lines of text, each ending in a newline."""


def utf8_of(strings: Any) -> Utf8:
    """The strings of an Arrow array, end to end."""
    _, offsets, data = strings.buffers()
    start, stop = np.frombuffer(offsets, np.int32)[[strings.offset, strings.offset + len(strings)]]
    return np.frombuffer(data or b"", np.uint8)[start:stop]


def lines_of(text: Utf8) -> Any:
    """An Arrow array of the lines, each with its newline."""
    return _cut_after(text, text == ord("\n"))


def chunks_of(text: Utf8) -> Any:
    """An Arrow array of the chunks, each with the one white space that ends it."""
    return _cut_after(
        text, (text == ord(" ")) | (text - np.uint8(ord("\t")) <= ord("\r") - ord("\t"))
    )


def _cut_after(text: Utf8, is_end: Mask) -> Any:
    ends = np.flatnonzero(is_end)
    offsets = np.zeros(len(ends) + 1, np.int32)
    np.add(ends, 1, out=offsets[1:], casting="unsafe")
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(text)]
    return pa.Array.from_buffers(pa.string(), len(ends), buffers)
