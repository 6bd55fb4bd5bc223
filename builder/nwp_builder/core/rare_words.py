"""The rightly spelled words that are too rare for a language's model, and must not be underlined.

They are only ever looked up, so the file holds just a checksum of each: four bytes, big-endian, in
order. Among 200,000 words, a misspelling passes for one of them once in 20,000 times.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path

RARE_WORDS_FILE = "rare-words.bin"
_WIDTH = 4


class RareWords:
    """`folded_word in rare_words`. With no file, it is empty."""

    def __init__(self, path: Path | None) -> None:
        self._data = path.read_bytes() if path else b""

    def __contains__(self, word: str) -> bool:
        checksum, starts = _checksum(word), range(0, len(self._data), _WIDTH)
        place = bisect_left(starts, checksum, key=self._checksum_at)
        return self._checksum_at(place * _WIDTH) == checksum

    def _checksum_at(self, start: int) -> bytes:
        return self._data[start : start + _WIDTH]


def write_rare_words(path: Path, folded_words: Iterable[str]) -> None:
    path.write_bytes(b"".join(sorted(set(map(_checksum, folded_words)))))


def _checksum(word: str) -> bytes:
    return zlib.crc32(word.encode()).to_bytes(_WIDTH)
