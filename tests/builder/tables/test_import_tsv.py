import bz2
import codecs
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_builder.core.errors import NwpError
from nwp_builder.options import METHODS
from nwp_builder.tables.exporting import export
from nwp_builder.tables.importing import is_table

ROWS = [("red fox", 1200), ("red café", 30), ("the red fox", 7), ("fox", 1234567), ("I don't", 2)]


def table(form="{words}\t{count}\n", gap=" "):
    return "".join(
        form.format(words=words.replace(" ", gap), count=count, rank=rank)
        for rank, (words, count) in enumerate(ROWS, 1)
    )


def count_ngrams(sentences, orders):
    padded = [["<s>", *sentence.split(), "</s>"] for sentence in sentences]
    counts = Counter(
        " ".join(words[start : start + n])
        for words in padded
        for n in orders
        for start in range(len(words) - n + 1)
    )
    return "".join(f"{gram}\t{count}\n" for gram, count in counts.items())


@pytest.mark.parametrize(
    "options",
    [
        {"order": 4},
        {"order": 1},
        {"order": 2, "max_words": 30},
        {"order": 3, "min_count": 2, "min_context": 5},
        {"order": 4, "max_ngrams": 700, "max_per_context": 3},
    ],
    ids=str,
)
@pytest.mark.parametrize("method", METHODS)
def test_a_full_table_gives_the_model_that_its_text_does(
    build_model, database, imported, sentences, method, options
):
    from_text = database(build_model("\n".join(sentences), method=method, **options))
    from_table = imported(count_ngrams(sentences, (1, 2, 3, 4)), method=method, **options)
    assert from_table.counts == from_text.counts
    assert (from_table.logs, from_table.backoffs) == (from_text.logs, from_text.backoffs)


def test_the_highest_order_alone_implies_the_others(imported, sentences):
    full = imported(count_ngrams(sentences, (1, 2, 3)))
    assert imported(count_ngrams(sentences, (3,))).logs == full.logs


def test_an_exported_table_comes_back_as_the_same_model(build_model, database, imported, tmp_path):
    text = 'Then I saw London, "a well-known place". We paid 250 (in all) for it; I saw it.\n' * 3
    model = database(build_model(text))
    export(model.path, tmp_path / "out.tsv.gz")
    again = imported((tmp_path / "out.tsv.gz").read_bytes(), "again.tsv.gz")
    assert (again.logs, again.counts, again.spellings) == (
        model.logs,
        model.counts,
        model.spellings,
    )


@pytest.mark.parametrize("method", METHODS)
def test_counts_decide_the_ranking_in_a_table_with_gaps(imported, method):
    model = imported("the\t100\nthe dog\t2\nthe cat\t8\nsat on mats\t1\n", method=method, k=0.1)
    assert model.best_after("the") == "cat"
    assert model.best_after("sat", "on") == "mats"


def test_what_a_table_leaves_out_goes_to_the_shorter_context(imported):
    words = "".join(f"word{letter}\t100\n" for letter in "abcdefghijklmnopqrstuvwxyz")
    model = imported(words + "worda wordb\t20\n", method="add-k", k=0)
    assert 10 ** model.score("worda", "wordb") == pytest.approx(0.2, abs=1e-4)


def test_repeats_and_case_variants_add_up_and_blocked_words_go(imported, tmp_path):
    (tmp_path / "list.txt").write_text("hen\n")
    rows = "to Rome\t3\nTo Rome\t2\nto Rome\t1\nto hen\t9\nto x@y.org\t9\nto nowhere\t0\n"
    model = imported(rows, block_list=tmp_path / "list.txt")
    assert model.counts == {"<unk>": 18, "to": 24, "rome": 6, "to rome": 6}
    assert model.spellings["rome"] == "Rome"


SAVED = {
    "crlf": table("{words}\t{count}\r\n"),
    "cr": table("{words}\t{count}\r"),
    "bom": codecs.BOM_UTF8 + table().encode(),
    "utf-16": table().encode("utf-16"),
    "windows-1252": table().encode("cp1252"),
    "bzip2": bz2.compress(table().encode()),
    "header": "ngram\tcount\n" + table(),
    "titles": "Counts for 2024\t\nMade\t2024-05-01\n\t\nPhrase\tHäufigkeit\n" + table(),
    "title alone": "My counts\t\n\t\n" + table(),
    "repeated header": "ngram\tcount\n" + table("{words}\t{count}\nngram\tcount\n"),
    "empty rows and columns": table("\t{words}\t{count}\t\t\n\t\t\t\t\n\n"),
    "padded": table(" {words}\u00a0\t {count} \n", gap="  "),
    "quoted": '"ngram"\t"count"\n' + table('"{words}"\t"{count}"\n'),
    "commas": table('{words},"{count:,}"\n'),
    "semicolons": "sep=;\n" + table("{words};{count},00\n"),
    "spaces": table("{words} {count}\n"),
    "uniq -c": table("{count:7} {words}\n"),
    "thousands": table("{words}\t{count:,}\n"),
    "thousands with stops": table("{words}\t{count:,}\n").replace(",", "."),
    "thousands with spaces": table("{words}\t{count:,}\n").replace(",", "\u202f"),
    "decimals": table("{words}\t{count:,.2f}\n"),
    "exponents": table("{words}\t{count:E}\n"),
    "word columns": table(gap="\t"),
    "count first": table("{count}\t{words}\n", gap="\t"),
    "more columns": "rank\tfreq\tngram\tnote\n" + table("{rank}\t{count}\t{words}\tok\n"),
    "total": table() + f"Total\t{sum(count for _, count in ROWS)}\n",
    "curly apostrophe": table().replace("'", "’"),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_it_gives_the_same_model(imported, form):
    clean = imported(table())
    assert (clean.counts["red fox"], clean.counts["fox"]) == (1200, 1234567)
    assert imported(SAVED[form]).counts == clean.counts


def test_a_quotation_mark_is_a_token_whether_or_not_a_spreadsheet_quoted_it(imported):
    expected = imported("<quote> yes <quote>\t2\nsaid <quote>\t3\n").counts
    assert imported('" yes "\t2\nsaid "\t3\n').counts == expected
    assert imported('""" yes """\t2\n"said """\t3\n').counts == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a b\t1\n\nc d\tmany\n", "line 3: .* not a whole number"),
        ("a b\t-1\n", "line 1: .* not a whole number"),
        ("a b\t1\nc d\t0.25\n", "line 2: .* not a whole number"),
        ("a b\t1\nc d\n", "line 2: .* has no count"),
        ("a b\t1\n\t4\n", "line 2: .* no words"),
        ("a b\t1\na b c d e f g\t1\n", "line 2: .* more than 6 words"),
        ("a b\t1\nc\t" + "9" * 19, "line 2: .* takes the counts past"),
        ("1\ta b\t5\n2\tc d\t4\n", "line 1: several columns hold numbers"),
        ("Just some prose.\n", "line 1: no row of an n-gram"),
        ("a b\t1\n" * 400_000 + "c\t?\n", "line 400001: "),
        ("a b\t0\n", "no n-gram"),
        ("a b\tn/a\nc d\t2\n", "line 1: .* not a whole number"),
        ("ngram\tcount\na b\t\nc d\t2\n", "line 2: .* has no count"),
        ('"a\nb"\t1\nc d\t2\n', "line 1: .* has no count"),
    ],
    ids=range(14),
)
def test_errors_name_the_line(imported, content, message):
    with pytest.raises(NwpError, match=message):
        imported(content)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.TSV", "", True),
        ("a.arpa.gz", "", True),
        ("counts.txt", table(), True),
        ("counts.csv", table("{words},{count}\n"), True),
        ("notes.txt", "see you at 5\nroom 12\n", False),
        ("notes.txt", "Dear Ann,\nthe scores:\nBob\t3\nThat is all.\n", False),
        ("numbered.txt", "1\tHello there.\n2\tSee you soon.\n3\tThank you.\n", False),
        ("messages.csv", "id,text\n1,see you\n2,thank you\n3,on my way\n", False),
        ("empty.txt", "", False),
    ],
)
def test_tables_are_told_from_text(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content, encoding="utf-8")
    assert is_table(tmp_path / name) is expected
    assert not is_table(tmp_path)


WORD = st.sampled_from(["a", "b", "B", "<s>", "</s>", "<unk>", ".", '"', ",", "7", "x-y", "é"])
COUNTED = st.builds("{}\t{}".format, st.lists(WORD, max_size=6).map(" ".join), st.integers(0, 9))
JUNK = st.text('ab1,.;"\t\0 -e\u00a0\x1c\x85²', max_size=9) | st.text(max_size=5)


@settings(max_examples=300)
@given(st.lists(COUNTED | COUNTED | JUNK, min_size=1, max_size=6))
def test_any_lines_give_a_sound_model_or_a_message(imported, lines):
    try:
        model = imported("\n".join(lines))
    except NwpError as error:
        assert re.search(r"line \d+|no words|no n-gram|empty", str(error))
    else:
        words = [gram[0] for gram in model.logs if len(gram) == 1]
        for context in {gram[:-1] for gram in model.logs}:
            total = sum(10 ** model.score(*context, word) for word in words)
            assert total == pytest.approx(1, abs=1e-3)


@given(st.binary(max_size=200), st.sampled_from([b"", b"\x1f\x8b\x08", b"\xff\xfe", b"PK\x03\x04"]))
def test_no_bytes_upset_the_test_for_a_table(tmp_path, data, start):
    (tmp_path / "a.txt").write_bytes(start + data)
    assert not is_table(tmp_path / "a.txt") or b"\t" in data
