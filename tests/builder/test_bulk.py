import sqlite3
from contextlib import closing

import numpy as np
import pytest

from nwp_builder.stages import bulk


@pytest.mark.parametrize("backlog", [0, 48])
@pytest.mark.parametrize("highest", [1000, 1 << 60])
def test_rows_of_any_width_arrive_as_they_were(tmp_path, monkeypatch, backlog, highest):
    monkeypatch.setattr(bulk, "_BACKLOG", backlog)
    path = tmp_path / "a.db"
    path.touch()
    rows = np.random.default_rng(0).integers(-highest, highest, (60, 3))
    with bulk.scratch_database(path) as database:
        database.execute("CREATE TABLE numbers (a, b, c, d DEFAULT 7)")
        for part in np.split(rows, 3):
            database.insert("numbers", a=part[:, 0], b=part[:, 1], c=part[:, 2], d=None)
    with closing(sqlite3.connect(path)) as connection:
        found = connection.execute("SELECT * FROM numbers").fetchall()
    assert found == [(*row, 7) for row in rows.tolist()]
