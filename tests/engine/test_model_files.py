import random
import shutil
import sqlite3
import sys
from contextlib import closing, suppress

import pytest

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import ModelError, NwpError
from nwp_builder.tables.exporting import export
from nwp_desktop import Predictor
from nwp_desktop.engine import library
from nwp_desktop.engine.ngrams.model import Model
from nwp_resources import BLOCK_LIST, ENGLISH_MODEL


@pytest.fixture
def model(tmp_path, build_model, made_up_text):
    # These signs have a meaning in SQLite's URIs. Windows forbids the question mark.
    name = "a b#c%20é.db" if sys.platform == "win32" else "a b#c?%20é.db"
    return shutil.copy(build_model(made_up_text(500)), tmp_path / name)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "does not exist.*nwp build"),
        (lambda path: path.write_text("hello"), "not an nwp database.*nwp build"),
        (lambda path: path.write_bytes(b""), "not an nwp database"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not an nwp database"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer nwp. Upgrade"),
        (lambda path: path.write_bytes(path.read_bytes()[:-10]), "truncated.*again"),
        (lambda path: run_sql(path, "DROP TABLE ngrams"), "damaged.*again"),
        (lambda path: run_sql(path, "DELETE FROM meta"), "damaged"),
        (lambda path: run_sql(path, "DELETE FROM words WHERE id = 20"), "damaged"),
    ],
)
def test_an_unusable_file_gets_a_cause_and_a_cure(model, spoil, message):
    Predictor(model).close()
    spoil(model)
    with pytest.raises(ModelError, match=message):
        Predictor(model)


def test_random_damage_gives_suggestions_or_a_message(model, made_up_text):
    whole, text, refused = model.read_bytes(), made_up_text(3), 0
    for seed in range(150):
        rng, data = random.Random(seed), bytearray(whole)
        for _ in range(30):
            data[rng.randrange(100, len(data))] = rng.randrange(256)
        model.write_bytes(data)
        refused += 1
        with suppress(ModelError), Predictor(model) as predictor:
            for caret in range(0, len(text), 2):
                predictor.suggest(text[:caret])
            refused -= 1
    assert 0 < refused < 150


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE ngrams SET cost = 'x'",
        "UPDATE ngrams SET cost = NULL",
        "UPDATE ngrams SET cost = -99999999",
        "UPDATE contexts SET backoff = x'00'",
        "UPDATE contexts SET id = 1 << 62",
    ],
)
def test_an_impossible_value_is_damage(model, sql):
    run_sql(model, sql)
    with pytest.raises(ModelError, match="damaged"), Predictor(model) as predictor:
        predictor.suggest("")


def test_random_damage_gives_an_export_or_a_message(model, tmp_path):
    whole, refused = model.read_bytes(), 0
    for seed in range(60):
        rng, data = random.Random(seed), bytearray(whole)
        data[rng.randrange(100, len(data))] ^= 1 << rng.randrange(8)
        model.write_bytes(data)
        try:
            export(model, tmp_path / ("a.tsv" if seed % 2 else "a.arpa"))
        except ModelError:
            refused += 1
    assert 0 < refused < 60


def test_a_bug_is_not_reported_as_damage(model):
    opened = Model(model)
    with pytest.raises(TypeError):
        opened.best(None, "", 5)
    with pytest.raises(TypeError):
        opened.look_up((), [7])
    opened.close()


def test_the_shipped_model_is_small_and_holds_no_blocked_word():
    assert ENGLISH_MODEL.stat().st_size <= 48 << 20
    with closing(sqlite3.connect(f"{ENGLISH_MODEL.as_uri()}?immutable=1", uri=True)) as database:
        words = {word for (word,) in database.execute("SELECT folded FROM words")}
    block_list = BlockList(BLOCK_LIST)
    assert not [word for word in words if word in block_list]
    assert {"gay", "lesbian", "jewish", "breast", "vagina", "disabled"} <= words
    assert not {"recieve", "becuase", "definately", "dont", "teh", "alot"} & words


def test_the_library_lists_renames_and_removes(model):
    shutil.copy(model, library.new_path("Notes"))
    library.new_path("Broken").write_text("no")
    library.rename("Notes", "Ward notes")
    listed = [(entry.name, bool(entry.problem)) for entry in library.entries()]
    assert listed == [(library.SHIPPED, False), ("Broken", True), ("Ward notes", False)]
    library.remove("Broken")
    assert len(library.entries()) == 2
    for name in ("", "../up", "ward NOTES", "english", "NUL", "end."):
        with pytest.raises(NwpError):
            library.new_path(name)
    with pytest.raises(NwpError):
        library.remove(library.SHIPPED)
