"""Finds the words that begin with some letters, in a sorted list."""

from bisect import bisect_left
from collections.abc import Sequence

_LAST_LETTER = "\U0010ffff"


def prefix_range(words: Sequence[str], prefix: str, start: int = 0) -> tuple[int, int]:
    """The place of the first such word from `start` on, and the place after the last."""
    if not prefix:
        return start, len(words)
    low = bisect_left(words, prefix, start)
    return low, bisect_left(words, prefix + _LAST_LETTER, low)


def starting_with(words: list[str], prefix: str) -> list[str]:
    low, high = prefix_range(words, prefix)
    return words[low:high]
