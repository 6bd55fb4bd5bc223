import codecs
import gzip
import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_builder.core.errors import NwpError
from nwp_builder.tables.importing import import_table, is_table

ARPA = """\\data\\
ngram 1=6
ngram 2=3
ngram 3=1

\\1-grams:
-99\t<s>\t-0.3
-0.7\t</s>
-2\t<unk>
-0.6\tred\t-0.4
-0.5\tfox\t-0.1
-0.65\tcafé

\\2-grams:
-0.2\t<s> red\t-0.25
-0.15\tred fox
-0.35\tfox </s>

\\3-grams:
-0.05\t<s> red fox

\\end\\
"""


def arpa(*sections):
    counts = "".join(f"ngram {n}={len(lines)}\n" for n, lines in enumerate(sections, 1))
    body = "".join(
        f"\\{n}-grams:\n" + "\n".join([*lines, ""]) for n, lines in enumerate(sections, 1)
    )
    return f"\\data\\\n{counts}{body}\\end\\\n"


def test_probabilities_and_back_off_weights_are_kept(imported):
    model = imported(ARPA, "a.arpa", order=2, max_words=1)
    assert model.sentence_scores("red fox") == [-0.2, -0.05, -0.35]
    assert model.score("<s>", "red", "café") == pytest.approx(-0.25 - 0.4 - 0.65)
    assert model.meta["ngrams"] == [5, 3, 1]
    assert set(model.counts.values()) == {None}


@pytest.mark.parametrize(
    "saved",
    [
        ARPA.replace("\n", "\r\n").encode(),
        ARPA.replace("\t", "  ").replace("\n", " \n").encode(),
        ARPA.replace("\n\n", "\n").rstrip().encode(),
        ARPA.replace("ngram 1=6", "ngram  1=    6").replace("-99", "-inf").encode(),
        ("Made by a toolkit.\n\\notes\n\n" + ARPA + "trailer").encode(),
        codecs.BOM_UTF8 + ARPA.encode(),
        ARPA.encode("utf-16"),
        ARPA.encode("cp1252"),
        re.sub("red|fox|café|<.*?>", lambda word: word[0].upper(), ARPA).encode(),
        gzip.compress(ARPA.encode()),
    ],
    ids=range(10),
)
def test_every_way_of_saving_it_gives_the_same_model(imported, tmp_path, saved):
    clean, other = imported(ARPA, "a.arpa"), imported(saved, "model.lm")
    assert (other.logs, other.backoffs) == (clean.logs, clean.backoffs)
    assert other.spellings == clean.spellings
    assert is_table(tmp_path / "model.lm")


def test_case_variants_become_one_word(imported):
    unigrams = ["-1 The -0.9", "-0.5 the -0.2", "-1 London", "-3 london", "-1 cat", "-1 </s>"]
    bigrams = ["-0.1 The cat", "-0.6 the cat", "-1 the London", "-1 the london"]
    model = imported(arpa(unigrams, bigrams), "a.arpa")
    assert model.score("the") == pytest.approx(math.log10(0.1 + 10**-0.5), abs=1e-4)
    assert model.score("the", "london") == pytest.approx(math.log10(0.2), abs=1e-4)
    assert (model.score("the", "cat"), model.backoffs["the",]) == (-0.6, -0.2)
    assert (model.spellings["london"], model.spellings["the"]) == ("London", None)


def test_blocked_words_and_addresses_are_left_out(imported, tmp_path):
    (tmp_path / "list.txt").write_text("fox\n")
    table = ARPA.replace("café", "ann@example.org")
    model = imported(table, "a.arpa", block_list=tmp_path / "list.txt")
    assert set(model.logs) == {("<s>",), ("<unk>",), ("red",), ("<s>", "red")}


def test_an_ngram_may_lack_its_prefix_and_suffix(imported):
    model = imported(arpa(["-0.5 a", "-0.5 b -0.2", "-0.5 c"], [], ["-0.1 a b c"]), "a.arpa")
    assert model.score("a", "b", "c") == -0.1
    assert model.score("b", "c") == pytest.approx(-0.7)


def test_a_token_may_hold_what_only_unicode_calls_a_line_break(imported):
    assert imported(ARPA.replace("café", "a\u2028b\fc"), "a.arpa").score("red", "fox") == -0.15


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ngram 2=3", "ngram two", "line 3: expected 'ngram 2=COUNT'"),
        ("ngram 2=3", "ngram 2=4", "line 19: 3 2-grams end here, but 4 were declared"),
        ("ngram 2=3", "ngram 2=99999999999", "line 3: a table can have at most"),
        ("-0.6\tred", "x\tred", "line 10: .* does not start with a log probability"),
        ("-0.6\tred", "nan\tred", "line 10: .* log probability"),
        ("-0.6\tred", "0.6\tred", "line 10: .* log probability"),
        ("\tred fox", "\tred", "line 16: .* a 2-gram"),
        ("\tred fox", "\tred fox runs", "line 16: .* a word too many"),
        ("\tred fox", "\tred hen", "line 16: .* not among the 1-grams"),
        ("\\3-grams:", "\\4-grams:", r"line 19: expected \\3-grams:"),
        ("\\end\\", "", "line 20: the file is cut short"),
        ("\\data\\", "data", "not an ARPA file"),
        (ARPA, "\n", "empty"),
    ],
    ids=range(13),
)
def test_errors_name_the_line_and_leave_nothing(imported, tmp_path, old, new, message):
    with pytest.raises(NwpError, match=message):
        imported(ARPA.replace(old, new), "a.arpa")
    assert [path.name for path in tmp_path.iterdir()] == ["a.arpa"]


def test_missing_and_damaged_files_and_foreign_outputs_are_refused(imported, tmp_path):
    with pytest.raises(NwpError, match="No such file"):
        import_table(tmp_path / "none.arpa", tmp_path / "out.db")
    with pytest.raises(NwpError, match="cut short"):
        imported(gzip.compress(ARPA.encode())[:-20], "a.arpa.gz")
    (tmp_path / "imported.db").write_text("a letter")
    with pytest.raises(NwpError, match="not an nwp database"):
        imported(ARPA, "a.arpa")
    assert (tmp_path / "imported.db").read_text() == "a letter"


PIECES = re.split(r"(\s)", ARPA)
ODD = [
    "",
    "\n",
    "\t",
    "\\",
    "\\end\\",
    "-inf",
    "inf",
    "98",
    "-1e999",
    "0",
    "<s>",
    "</s>",
    ".",
    "RED",
]


@settings(max_examples=300)
@given(
    st.dictionaries(
        st.integers(0, len(PIECES) // 2).map(lambda place: 2 * place),
        st.sampled_from(ODD + PIECES) | st.text(max_size=4),
        max_size=3,
    )
)
def test_any_damage_gives_a_model_or_a_message(imported, changes):
    table = "".join(changes.get(place, piece) for place, piece in enumerate(PIECES))
    try:
        model = imported(table, "a.arpa")
    except NwpError as error:
        assert re.search(r"line \d+|not an ARPA file|no words", str(error))
    else:
        assert all(-100 < log <= 0 for log in model.logs.values())
