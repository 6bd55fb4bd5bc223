"""Lets a key press have the interpreter to itself.

Python runs one thread at a time, and busy threads change over hundreds of times during one key.
So a key takes twice as long beside any background work.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from itertools import batched

_KEY_SECONDS = 0.01
_held_until, _holder = 0.0, 0


def hold_background() -> None:
    """Has the other threads wait for about as long as this one needs to answer a key."""
    global _held_until, _holder
    _held_until, _holder = time.perf_counter() + _KEY_SECONDS, threading.get_ident()


def give_way() -> None:
    """Waits while a key is being answered. Slow work calls this between its small steps, at
    places where it holds no lock that a key needs."""
    if (left := _held_until - time.perf_counter()) > 0 and threading.get_ident() != _holder:
        time.sleep(left)


def in_turns[T](steps: Iterable[T], at_once: int = 1) -> Iterator[T]:
    """Gives way before each of the steps, or before so many of them if they are tiny."""
    for batch in batched(steps, at_once, strict=False):
        give_way()
        yield from batch
