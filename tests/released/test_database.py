"""ferry.db was built by the first release from six copies of five sentences about a ferry, with
`--order 3 --held-out 0.2 --refit`. The expected figures are what that release gave."""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nwp_builder.sources.options import ReadOptions
from nwp_builder.tables.exporting import export
from nwp_desktop import Predictor
from nwp_desktop.engine.info import model_info
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.training import build_database

FERRY = Path(__file__).with_name("ferry.db")


@pytest.mark.parametrize(
    ("text", "word", "probability"),
    [
        ("We take the ", "ferry", 0.82167),
        ("the ferry to Port ", "Ellen", 0.93886),
        ("warm sc", "scones", 0.51027),
        ("Mo", "Morag", 0.15410),
    ],
)
def test_it_suggests_as_it_did(text, word, probability):
    with Predictor(FERRY) as predictor:
        first = predictor.suggest(text)[0]
    assert (first.word, first.probability) == (word, pytest.approx(probability, abs=1e-5))


def test_its_scores_and_weight_are_read():
    assert model_info(FERRY)["held_out"]["shipped"]["perplexity"] == 1125.7
    with closing(Model(FERRY)) as model:
        assert (model.meta.mix_weight, model.meta.has_cases) == (0.636, False)
        assert model.meta.held_out.mixed.saved == 74.67


@pytest.mark.parametrize("weight", [0.02, 0.98])
def test_the_least_and_greatest_weights_that_it_wrote_are_accepted(tmp_path, weight):
    path = shutil.copy(FERRY, tmp_path / "a.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE meta SET value = ? WHERE name = 'mix_weight'", [str(weight)])
    with Predictor([path, None]) as predictor:
        assert predictor.mixture.models[0].meta.mix_weight == weight
        assert "Morag" in [offer.word for offer in predictor.suggest("Mora")]


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("a.tsv", "d9a74d4842769dc402ea015789c6f95a4e977fe9"),
        ("a.arpa", "9fcc5b3d160ff16d6229810e57b3cc0df7863581"),
    ],
)
def test_it_exports_the_same_bytes(tmp_path, name, digest):
    export(FERRY, tmp_path / name)
    assert hashlib.sha1((tmp_path / name).read_bytes()).hexdigest() == digest


def test_the_language_may_be_given_as_an_option_of_reading(tmp_path):
    (tmp_path / "text.txt").write_text("The ferry leaves at nine, and it is never late.")
    built = build_database(
        [tmp_path / "text.txt"], tmp_path / "a.db", reading=ReadOptions(language="tr")
    )
    assert built["language"] == "tr"
