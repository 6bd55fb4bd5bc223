"""Work shared among threads. NumPy, Arrow and SQLite all release the interpreter lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


@contextmanager
def threads(count: int) -> Iterator[Executor]:
    """A pool that drops the work it has not begun when the block ends."""
    pool = ThreadPoolExecutor(count)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def submit(pool: Executor, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
    try:
        return pool.submit(function, *arguments)
    except RuntimeError as error:  # How Python says that a thread's stack does not fit.
        raise MemoryError from error


def map_ahead(
    pool: Executor, function: Callable[[Item], Result], items: Iterable[Item], ahead: int
) -> Iterator[Result]:
    """Like `Executor.map`, but it reads only a few items ahead, which bounds memory."""
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(submit(pool, function, item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int
) -> Iterator[Result]:
    """The same, on a pool of its own."""
    with threads(workers) as pool:
        yield from map_ahead(pool, function, items, workers + 1)
