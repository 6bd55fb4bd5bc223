import json
import random
import sqlite3
from contextlib import closing

import pytest

from nwp_builder.options import BuildOptions
from nwp_builder.tables.importing import import_table


class Database:
    """A model file as its SQL views show it, scored by the plain back-off rule."""

    def __init__(self, path):
        self.path = path
        with closing(sqlite3.connect(path)) as connection:
            rows = connection.execute("SELECT * FROM ngram_text").fetchall()
            contexts = connection.execute("SELECT context, log10_backoff FROM context_text")
            self.backoffs = {tuple(context.split()): log for context, log in contexts if log}
            self.spellings = dict(connection.execute("SELECT folded, spelling FROM words"))
            meta = connection.execute("SELECT name, value FROM meta")
            self.meta = {name: json.loads(value) for name, value in meta}
        self.logs = {(*context.split(), word): log for _, context, word, _, log in rows}
        self.counts = {f"{context} {word}".strip(): count for _, context, word, count, _ in rows}

    def score(self, *words):
        if words[-1:] not in self.logs:
            words = (*words[:-1], "<unk>")
        if words in self.logs:
            return self.logs[words]
        return self.backoffs.get(words[:-1], 0) + self.score(*words[1:])

    def sentence_scores(self, sentence):
        words = ["<s>", *sentence.split(), "<s>"]
        return [self.score(*words[:end]) for end in range(2, len(words) + 1)]

    def best_after(self, *context):
        words = [gram[0] for gram in self.logs if len(gram) == 1 and gram[0].isalpha()]
        return max(words, key=lambda word: self.score(*context, word))


@pytest.fixture
def database():
    return Database


@pytest.fixture
def imported(tmp_path):
    def import_from(content, name="table.tsv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        import_table(path, tmp_path / "imported.db", BuildOptions(**options))
        return Database(tmp_path / "imported.db")

    return import_from


@pytest.fixture(scope="session")
def sentences():
    """Seeded sentences in which each word depends on the one before, with a long tail."""
    draw = random.Random(7)
    words = [a + b + c for a in "bdgklmpr" for b in "aeiou" for c in ("la", "mo", "ri", "vu", "ze")]
    words[3] = ","

    def sentence():
        place, chosen = 0, []
        for _ in range(draw.randint(1, 9)):
            place = (3 * place + int(draw.paretovariate(0.8))) % len(words) % draw.choice((20, 999))
            chosen.append(words[place])
        return " ".join(chosen)

    return [sentence() for _ in range(900)]
