"""Holds arrays between stages: in memory up to a budget, then in nameless files."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from io import RawIOBase
from itertools import cycle
from pathlib import Path
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.atomic import nameless_file

Bytes = NDArray[np.uint8]
_FILES = 4
"""Writes to one file wait for each other, so threads take turns among several."""


@dataclass(frozen=True)
class Stored:
    """A flat array that was put in a Spill, and can be read back."""

    size: int
    dtype: np.dtype[Any]
    read: Callable[[int, Bytes], None]
    """Fills a buffer, from an offset."""

    def load(self) -> NDArray[Any]:
        array = np.empty(self.size, self.dtype)
        self.read_rows(0, array)
        return array

    def read_rows(self, first: int, into: NDArray[Any]) -> None:
        self.read(first * into.itemsize, into.view(np.uint8))


class Spill(ExitStack):
    """A store of arrays that lasts until it is closed."""

    def __init__(self, folder: Path, budget: int) -> None:
        super().__init__()
        # Beside the output, since the system's temporary folder is often memory itself.
        self._files = cycle(
            [_File(self.enter_context(nameless_file(folder))) for _ in range(_FILES)]
        )
        self._lock = threading.Lock()
        self._room = budget

    def put(self, array: NDArray[Any]) -> Stored:
        data = np.ascontiguousarray(array).view(np.uint8)
        with self._lock:
            if len(data) <= self._room:
                self._room -= len(data)
                return Stored(len(array), array.dtype, partial(_copy, data))
            file = next(self._files)
        return Stored(len(array), array.dtype, partial(file.read, file.append(data)))


class _File:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = cast("RawIOBase", file)
        self._lock = threading.Lock()

    def append(self, data: Bytes) -> int:
        with self._lock:
            start = self._file.seek(0, 2)
            while len(data):
                data = data[self._file.write(data.data) :]
        return start

    def read(self, start: int, offset: int, into: Bytes) -> None:
        with self._lock:
            self._file.seek(start + offset)
            while len(into):
                if not (size := self._file.readinto(into.data)):
                    raise OSError("the scratch file was cut short")
                into = into[size:]


def _copy(data: Bytes, offset: int, into: Bytes) -> None:
    into[:] = data[offset : offset + len(into)]
