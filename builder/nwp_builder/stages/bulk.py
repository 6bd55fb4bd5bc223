"""Fills SQLite tables from NumPy arrays.

APSW lets SQLite read an array in place. The standard module binds each value as a Python object,
which takes half as long again and holds the interpreter lock.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import apsw
import numpy as np

from nwp_builder.core.model_format import file_address
from nwp_builder.stages.arrays import Ints


@contextmanager
def scratch_database(path: Path) -> Iterator[apsw.Connection]:
    """One transaction with no journal, for a file that is thrown away if anything fails."""
    flags = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_URI
    try:
        with closing(apsw.Connection(file_address(path), flags=flags)) as database:
            database.pragma("journal_mode", "off")
            database.pragma("synchronous", "off")
            database.execute("BEGIN")
            yield database
            database.execute("COMMIT")
    except (apsw.FullError, apsw.IOError, apsw.CantOpenError) as error:
        raise OSError(str(error)) from error


def insert(database: apsw.Connection, table: str, **columns: Ints | None) -> None:
    """Columns that are None take their default."""
    given = {name: values for name, values in columns.items() if values is not None}
    fields = ", ".join(["(value >> ? & ?) + ?"] * len(given))
    # OR FAIL spares SQLite the statement journal that a many-row insert would need.
    sql = f"INSERT OR FAIL INTO {table} ({', '.join(given)}) SELECT {fields} FROM carray(?)"
    for layout, packed in _packed(list(given.values())):
        database.execute(sql, (*layout, apsw.carray(packed.data, flags=apsw.SQLITE_CARRAY_INT64)))


def _packed(columns: list[Ints]) -> Iterator[tuple[list[int], Ints]]:
    """SQLite takes one array, so each row becomes the bits of one number. Yields runs of rows
    whose ranges are narrow enough for that, each with its columns' shift, mask and least value."""
    if not (size := len(columns[0])):
        return
    least = [int(column.min()) for column in columns]
    widths = [(int(c.max()) - low).bit_length() for c, low in zip(columns, least, strict=True)]
    if sum(widths) > 63:
        for half in (slice(size // 2), slice(size // 2, size)):
            yield from _packed([column[half] for column in columns])
        return
    layout: list[int] = []
    packed, shift = np.zeros(size, np.int64), 0
    for column, low, width in zip(columns, least, widths, strict=True):
        packed |= np.subtract(column, low, dtype=np.int64) << shift
        layout += [shift, (1 << width) - 1, low]
        shift += width
    yield layout, packed
