"""`word-classes.bin`: every rightly spelled word of a language, and how its kinds of word combine.

It lists more words than the model does, so that a rare one is not underlined. Words are only ever
looked up, so the file has just a checksum of each. Among 400,000 words, a misspelling passes for
one of them once in 10,000 times.

The file has, in order: for each distance back to a word of the context, a square table of signed
bytes, with a row for that word's class; the sorted, little-endian CRC-32 of each folded word; and
each word's class, as a byte.
"""

import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Mapping
from pathlib import Path

WORD_CLASSES_FILE = "word-classes.bin"
CLASSES = 256
DISTANCES = 3
AFFINITY_SCALE = 16
"""An affinity is the natural log of how much likelier a context makes a class, times this."""
_TABLE_BYTES = DISTANCES * CLASSES * CLASSES


class WordClasses:
    """Looks up a word's class, and the affinity of one class for another that follows it."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        count = (len(data) - _TABLE_BYTES) // 5
        self._tables = memoryview(data[:_TABLE_BYTES]).cast("b")
        self._checksums = _little_endian(array("I", data[_TABLE_BYTES:-count]))
        self._classes = data[-count:]

    def class_of(self, word: str) -> int | None:
        """None if the folded word is not listed."""
        checksum = _checksum(word)
        place = bisect_left(self._checksums, checksum, hi=len(self._checksums) - 1)
        return self._classes[place] if self._checksums[place] == checksum else None

    def affinities(self, earlier: int, distance: int) -> memoryview:
        """The affinity for each class, `distance` words after a word of the class `earlier`."""
        start = ((distance - 1) * CLASSES + earlier) * CLASSES
        return self._tables[start : start + CLASSES]


def write_word_classes(path: Path, classes: Mapping[str, int], tables: bytes) -> None:
    """Where two words share a checksum, the earlier one's class is kept."""
    by_checksum = {_checksum(word): classes[word] for word in reversed(list(classes))}
    checksums = sorted(by_checksum)
    numbers = bytes(by_checksum[checksum] for checksum in checksums)
    path.write_bytes(tables + _little_endian(array("I", checksums)).tobytes() + numbers)


def _checksum(word: str) -> int:
    return zlib.crc32(word.encode())


def _little_endian(numbers: array[int]) -> array[int]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
