"""Holds arrays between stages: in memory up to a budget, then in a nameless file."""

import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


class Spill:
    def __init__(self, folder: Path, budget: int) -> None:
        # Beside the output, since the system's temporary folder is often memory itself.
        self._file = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()
        self._room = budget
        self._end = 0
        self._kept: dict[int, NDArray[np.uint8]] = {}

    def put(self, array: NDArray[Any]) -> "Stored":
        data = np.ascontiguousarray(array).reshape(-1).view(np.uint8)
        with self._lock:
            start = self._end
            self._end += len(data) + 1
            if len(data) <= self._room:
                self._room -= len(data)
                self._kept[start] = data
            else:
                self._file.seek(start)
                while len(data):
                    data = data[self._file.write(data.data) :]
        return Stored(self, start, array.shape, array.dtype)

    def read(self, start: int, offset: int, into: NDArray[Any]) -> None:
        data = into.reshape(-1).view(np.uint8)
        if start in self._kept:
            data[:] = self._kept[start][offset : offset + len(data)]
            return
        with self._lock:
            self._file.seek(start + offset)
            while len(data):
                if not (size := self._file.readinto(data.data)):
                    raise OSError("the scratch file was cut short")
                data = data[size:]

    def close(self) -> None:
        self._kept.clear()
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@dataclass(frozen=True)
class Stored:
    spill: Spill
    start: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    def load(self) -> NDArray[Any]:
        array = np.empty(self.shape, self.dtype)
        self.read_rows(0, array)
        return array

    def read_rows(self, first: int, into: NDArray[Any]) -> None:
        self.spill.read(self.start, first * into.strides[0], into)
