"""Byte streams that are counted as they are read, and the limits on them."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

from nwp_builder.core.errors import NwpError

MIB = 1 << 20
HEAD_BYTES = 16 << 10
DEEPEST_NESTING = 5
FREE_EXPANSION = 128 * MIB
EXPANSION_RATIO = 100
LARGEST_DOCUMENT = 100 * MIB

Stream = io.BufferedReader


class UnreadableError(NwpError):
    """One file cannot be read. The text is the reason, and the other files are still read."""


class ExpansionError(NwpError):
    """The file on disk unpacks to too much, so that all the rest of it is given up."""


class Allowance:
    """How much one file on disk may unpack to, at all levels of nesting together."""

    def __init__(self, size: int = 0) -> None:
        """The size of a pipe is not known, and counts as what has been read from it."""
        self._size = size
        self.packed = 0
        self.unpacked = 0

    def earn(self, size: int) -> None:
        self.packed += size

    def spend(self, size: int) -> None:
        self.check(size)
        self.unpacked += size

    def check(self, size: int) -> None:
        if self.unpacked + size > FREE_EXPANSION + EXPANSION_RATIO * (self._size or self.packed):
            raise ExpansionError(
                f"it unpacks to over {EXPANSION_RATIO} times its size;"
                " unpack it yourself if you trust it"
            )


class _Metered(io.RawIOBase):
    def __init__(self, source: io.BufferedIOBase, count: Callable[[int], None], on_disk: bool):
        self._source = source
        self._count = count
        self._on_disk = on_disk

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self._source.readinto(buffer)
        self._count(size)
        return size

    def seekable(self) -> bool:
        return self._on_disk

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._source.seek(offset, whence) if self._on_disk else super().seek(offset, whence)


def metered(source: Any, count: Callable[[int], None], on_disk: bool = False) -> Stream:
    """Any buffered binary file as a stream whose first `peek` gives a whole head."""
    return io.BufferedReader(_Metered(source, count, on_disk), HEAD_BYTES)


@contextmanager
def random_access(stream: Stream) -> Iterator[IO[bytes]]:
    """The stream itself if it can seek, or else a nameless copy."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy, MIB)
        copy.seek(0)
        yield copy


def whole_document(stream: Stream) -> bytes:
    data = stream.read(LARGEST_DOCUMENT + 1)
    check_document_size(len(data))
    return data


def check_document_size(size: int) -> None:
    """For what a parser must hold in memory all at once."""
    if size > LARGEST_DOCUMENT:
        raise UnreadableError(f"it is a single document of over {LARGEST_DOCUMENT // MIB} MiB")
