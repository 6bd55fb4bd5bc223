"""Work shared among threads. NumPy, Arrow and SQLite all release the interpreter lock."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import override


class Threads(ThreadPoolExecutor):
    """A pool that drops the work it has not begun when its block ends."""

    @override
    def submit[**Arguments, Result](
        self,
        function: Callable[Arguments, Result],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Future[Result]:
        try:
            return super().submit(function, *arguments, **options)
        except RuntimeError as error:  # How Python says that a thread's stack does not fit.
            raise MemoryError from error

    @override
    def __exit__(self, *_: object) -> None:
        self.shutdown(cancel_futures=True)


def ordered_map[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], workers: int
) -> Iterator[Result]:
    """Maps on a pool of its own. It reads only a few items ahead, which bounds memory."""
    with Threads(workers) as pool:
        yield from pool.map(function, items, buffersize=workers + 1)
