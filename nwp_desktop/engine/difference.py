"""Where two versions of a text differ."""

from bisect import bisect_left


def shared_start(one: str, other: str) -> int:
    """How many characters both begin with. Bisecting leaves the comparing to C."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: not other.startswith(one[:length]))


def difference(old: str, new: str) -> tuple[int, int, str]:
    """The start and end of the part of `old` that differs, and what `new` has there."""
    head = shared_start(old, new)
    tail = shared_start(old[head:][::-1], new[head:][::-1])
    return head, len(old) - tail, new[head : len(new) - tail]
