"""KENLM_BIN is the folder that holds KenLM's lmplz, build_binary and query."""

import os
import subprocess
from pathlib import Path

import pytest

from nwp_builder.options import METHODS
from nwp_builder.tables.exporting import export

pytestmark = pytest.mark.skipif(not os.environ.get("KENLM_BIN"), reason="KENLM_BIN is not set")


def kenlm(tool, *arguments, lines=()):
    command = [Path(os.environ["KENLM_BIN"], tool), *arguments]
    text = "".join(f"{line}\n" for line in lines)
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def assert_same_scores(theirs, ours, sentences):
    results = kenlm("query", theirs, lines=sentences).splitlines()
    for sentence, result in zip(sentences, results, strict=False):
        scores = [float(word.split()[-1]) for word in result.split("\t")[:-1]]
        assert scores == pytest.approx(ours.sentence_scores(sentence), abs=3e-4)
    assert len(results) > len(sentences)


@pytest.mark.parametrize(
    "pruning",
    [{}, {"max_ngrams": 700}, {"max_per_context": 1}, {"order": 1}, {"order": 6, "min_count": 9}],
    ids=str,
)
@pytest.mark.parametrize("method", METHODS)
def test_kenlm_loads_our_arpa(build_model, database, sentences, tmp_path, method, pruning):
    model = database(build_model("\n".join(sentences[:800]), method=method, **pruning))
    export(model.path, tmp_path / "ours.arpa")
    kenlm("build_binary", "trie", tmp_path / "ours.arpa", tmp_path / "ours.bin")
    for name in ("ours.arpa", "ours.bin"):
        assert_same_scores(tmp_path / name, model, [*sentences[700:], "bala unheard balo"])


@pytest.mark.parametrize("flags", ["-o 2", "-o 4", "-o 6", "-o 4 --prune 0 1 2"])
def test_we_load_kenlms_arpa(imported, sentences, tmp_path, flags):
    arpa = kenlm(
        "lmplz",
        *flags.split(),
        "-S50M",
        "-T",
        tmp_path,
        "--discount_fallback",
        lines=sentences[:800],
    )
    model = imported(arpa, "theirs.arpa")
    assert model.meta["normalized"]
    assert_same_scores(tmp_path / "theirs.arpa", model, [*sentences[700:], "bala unheard balo"])
