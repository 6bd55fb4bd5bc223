"""Fills SQLite tables from NumPy arrays.

APSW lets SQLite read an array in place. The standard module binds each value as a Python object,
which takes half as long again and holds the interpreter lock.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import apsw
import numpy as np

from nwp_builder.core.model_format import file_address
from nwp_builder.stages.arrays import Ints
from nwp_builder.stages.parallel import Threads

_SMALL = 1 << 15
_BACKLOG = 48
"""How many statements may wait for SQLite."""


class Filler:
    """Runs statements in order on a thread of its own, so that SQLite never waits for the next."""

    def __init__(self, database: apsw.Connection, thread: Executor) -> None:
        self._database = database
        self._thread = thread
        self._pending: deque[Future[apsw.Cursor]] = deque()

    def execute(self, sql: str, rows: Iterable[Sequence[Any]] = ((),)) -> None:
        """Runs the statement once for each row. A failure is raised by a later call."""
        self._pending.append(self._thread.submit(self._database.executemany, sql, rows))
        self.wait(_BACKLOG)

    def wait(self, until_left: int = 0) -> None:
        while len(self._pending) > until_left:
            self._pending.popleft().result()

    def insert(self, table: str, **columns: Ints | None) -> None:
        """Columns that are None take their default."""
        given = {name: values for name, values in columns.items() if values is not None}
        for fields, packed in _packed(list(given.values())):
            # OR FAIL spares SQLite the statement journal that a many-row insert would need.
            self.execute(
                f"INSERT OR FAIL INTO {table} ({', '.join(given)}) SELECT {fields} FROM carray(?)",
                [[apsw.carray(packed.data, flags=apsw.SQLITE_CARRAY_INT64)]],
            )


@contextmanager
def scratch_database(path: Path) -> Iterator[Filler]:
    """One transaction with no journal, for a file that is thrown away if anything fails."""
    flags = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_URI
    try:
        with (
            closing(apsw.Connection(file_address(path), flags=flags)) as database,
            Threads(1) as thread,
        ):
            filler = Filler(database, thread)
            database.pragma("journal_mode", "off")
            database.pragma("synchronous", "off")
            database.execute("BEGIN")
            yield filler
            filler.wait()
            database.execute("COMMIT")
    except (apsw.FullError, apsw.IOError, apsw.CantOpenError) as error:
        raise OSError(str(error)) from error


def _packed(columns: list[Ints]) -> Iterator[tuple[str, Ints]]:
    """SQLite takes one array, so each row becomes the bits of one number. Yields runs of rows
    whose ranges are narrow enough for that, each with the SQL that takes the columns out again."""
    if not (size := len(columns[0])):
        return
    # Each step in the SQL costs time, so small numbers are packed as they are.
    least = [0 if 0 <= (low := int(column.min())) < _SMALL else low for column in columns]
    widths = [(int(c.max()) - low).bit_length() for c, low in zip(columns, least, strict=True)]
    if sum(widths) > 63:
        for half in (slice(size // 2), slice(size // 2, size)):
            yield from _packed([column[half] for column in columns])
        return
    fields = []
    packed, shift = np.zeros(size, np.int64), 0
    for column, low, width in zip(columns, least, widths, strict=True):
        packed |= np.subtract(column, low, dtype=np.int64) << shift
        field = f"value >> {shift}" if shift else "value"
        shift += width
        field += f" & {(1 << width) - 1}" if shift < sum(widths) else ""
        fields.append(f"({field}) + {low}" if low else field)
    yield ", ".join(fields), packed
