import gzip
import lzma
import sqlite3
from contextlib import closing

import pytest

from nwp_builder.core.errors import NwpError
from nwp_builder.options import METHODS
from nwp_builder.tables.exporting import export

PRUNINGS = [{}, {"max_ngrams": 700}, {"max_per_context": 1}, {"order": 1}, {"order": 6}]


def parse_arpa(path):
    head, *sections, end = path.read_text(encoding="utf-8").split("\n\n")
    assert end == "\\end\\\n"
    entries = {}
    for order, section in enumerate(sections, 1):
        heading, *lines = section.split("\n")
        assert heading == f"\\{order}-grams:"
        assert head.split("\n")[order] == f"ngram {order}={len(lines)}"
        for log, words, *backoff in (line.split("\t") for line in lines):
            assert tuple(words.split()) not in entries
            entries[tuple(words.split())] = (float(log), float(backoff[0]) if backoff else 0)
    return entries


def arpa_score(entries, words):
    if words in entries:
        return entries[words][0]
    if len(words) == 1:
        return entries["<unk>",][0]
    return entries.get(words[:-1], (0, 0))[1] + arpa_score(entries, words[1:])


@pytest.mark.parametrize("pruning", PRUNINGS, ids=str)
@pytest.mark.parametrize("method", METHODS)
def test_arpa_is_closed_and_scores_as_the_model_does(
    build_model, database, imported, sentences, tmp_path, method, pruning
):
    model = database(build_model("\n".join(sentences[:800]), method=method, **pruning))
    export(model.path, tmp_path / "out.arpa")
    entries = parse_arpa(tmp_path / "out.arpa")
    assert all(gram[1:] in entries and gram[:-1] in entries for gram in entries if gram[1:])
    again = imported((tmp_path / "out.arpa").read_bytes(), "again.arpa")
    for sentence in sentences[760:]:
        words = ("<s>", *sentence.split(), "</s>")
        scores = [arpa_score(entries, words[:end]) for end in range(2, len(words) + 1)]
        assert scores == pytest.approx(model.sentence_scores(sentence), abs=1e-6)
        assert scores == pytest.approx(again.sentence_scores(sentence), abs=1e-6)
    assert again.meta["normalized"] == (model.meta["normalized"] or pruning == {"order": 1})


def test_tsv_lists_each_order_commonest_first_in_the_usual_case(build_model, tmp_path):
    export(build_model("see Paris\nsee Paris\nsee", order=2), tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text().splitlines() == [
        "</s>\t3",
        "see\t3",
        "Paris\t2",
        "<s> see\t3",
        "Paris </s>\t2",
        "see Paris\t2",
        "see </s>\t1",
    ]


def test_a_spreadsheet_finds_no_formula_or_quoting_in_a_tsv(build_model, imported, tmp_path):
    export(build_model('a well-known "=SUM(x)" +b @c -d said "yes"'), tmp_path / "out.tsv")
    text = (tmp_path / "out.tsv").read_text(encoding="utf-8")
    assert not [line for line in text.splitlines() if line[0] in "=+-@" or '"' in line]
    assert {"well - known", 'said " yes'} <= set(imported(text).counts)


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("xz", lzma)])
def test_output_is_compressed_when_its_name_says_so(build_model, tmp_path, suffix, module):
    model = build_model("red fox runs")
    export(model, tmp_path / "plain.arpa")
    export(model, tmp_path / f"packed.ARPA.{suffix}")
    packed = (tmp_path / f"packed.ARPA.{suffix}").read_bytes()
    assert module.decompress(packed) == (tmp_path / "plain.arpa").read_bytes()


def test_a_failed_export_leaves_the_old_file_and_nothing_else(build_model, imported, tmp_path):
    export(build_model("red fox runs"), tmp_path / "table.arpa")
    model = imported((tmp_path / "table.arpa").read_bytes(), "table.arpa").path
    (tmp_path / "old.tsv").write_text("kept")
    before = sorted(tmp_path.iterdir())
    with pytest.raises(NwpError, match="no counts"):
        export(model, tmp_path / "old.tsv")
    with pytest.raises(NwpError, match=r"\.arpa or \.tsv"):
        export(model, tmp_path / "out.txt")
    with pytest.raises(NwpError, match="not an nwp database"):
        export(tmp_path / "old.tsv", tmp_path / "out.arpa")
    with pytest.raises(NwpError, match="Cannot write"):
        export(model, tmp_path / "missing" / "out.arpa")
    assert sorted(tmp_path.iterdir()) == before
    assert (tmp_path / "old.tsv").read_text() == "kept"


def test_a_database_is_never_overwritten(build_model, tmp_path):
    model = build_model("red fox runs").rename(tmp_path / "model.tsv")
    with pytest.raises(NwpError, match="is a database"):
        export(model, model)


@pytest.mark.parametrize(
    "damage", ["DELETE FROM contexts", "DELETE FROM words", "UPDATE ngrams SET cost = 'x'"]
)
def test_a_damaged_model_is_named_as_such(build_model, tmp_path, damage):
    model = build_model("red fox runs")
    with closing(sqlite3.connect(model)) as connection, connection:
        connection.execute(damage)
    with pytest.raises(NwpError, match="damaged"):
        export(model, tmp_path / "out.arpa")
