import sqlite3
from contextlib import closing

import pytest


@pytest.fixture(scope="session")
def ngrams():
    """ngrams(path) gives {text: (count, log10 probability)}, read through the file's view."""

    def read(path):
        with closing(sqlite3.connect(path)) as database:
            sql = "SELECT ltrim(context || ' ' || word), count, log10_probability FROM ngram_text"
            return {text: (count, score) for text, count, score in database.execute(sql)}

    return read
