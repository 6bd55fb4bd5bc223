"""Each language's rules, on small databases."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nwp_builder.core import detection
from nwp_builder.core import language as language_module
from nwp_builder.core.language import Language, shipped_languages
from nwp_desktop import Predictor
from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.suggestion import Kind
from nwp_resources import LANGUAGES

FRENCH = """Une belle écriture. Une grande université. Elle aime l'eau. Elle aime l'eau froide.
Elle aime la maison. C'est une maison. Il voit l'Europe. Je viens aujourd'hui.
"""


def words(predictor, text, count=5):
    return [suggestion.word for suggestion in predictor.suggest(text, count)]


@pytest.fixture(scope="module")
def french(build_model):
    with Predictor(build_model(FRENCH, language="fr")) as predictor:
        yield predictor


@pytest.mark.parametrize(
    ("text", "word", "replaces"),
    [
        ("Il voit l'écri", "l'écriture", "l'écri"),
        ("Il voit l’ecri", "l’écriture", "l’ecri"),
        ("Il va jusqu'un", "jusqu'une", "jusqu'un"),
        ("Elle aime ", "l'eau", ""),
        ("C’est vrai. Elle aime l", "l’eau", "l"),
        ("Il voit l'E", "l'Europe", "l'E"),
        ("C", "C'est", "C"),
        ("L'ÉCRI", "L'ÉCRITURE", "L'ÉCRI"),
        ("Elle aime l'eau ", "froide", ""),
        ("Je viens aujourd'", "aujourd'hui", "aujourd'"),
    ],
)
def test_an_elided_word_is_offered_with_the_next(french, text, word, replaces):
    first = french.suggest(text)[0]
    assert (first.word, first.replaces) == (word, replaces)


@pytest.mark.parametrize("text", ["", "Elle aime ", "Elle aime l", "Elle aime l'"])
def test_an_elision_is_never_bare_or_before_a_consonant(french, text):
    offered = words(french, text, 20)
    assert any("'" in word for word in offered)
    assert not [word for word in offered if re.match("[lc]'($|[^aeéiouh])", word.lower())]


def test_a_missing_apostrophe_and_a_slip_after_one_are_corrected(french):
    assert (french.suggest("Cest")[0].word, french.suggest("Cest")[0].kind) == (
        "C'est",
        "correction",
    )
    assert french.corrections("Elle aime leau")[0].word == "l'eau"
    assert french.corrections("Il voit l'univresité")[0].word == "l'université"


def test_a_known_word_is_known_after_an_elision(french):
    assert all(map(french.knows, ["l'université", "D’écriture", "qu'elle"]))
    assert not any(map(french.knows, ["l'univresité", "l'maison", "x'eau"]))


def test_italian_elides_too(build_model):
    text = "Una grande università. Un bicchiere dell'acqua."
    with Predictor(build_model(text, language="it")) as predictor:
        assert words(predictor, "Un bicchiere dell'")[0] == "dell'acqua"
        assert words(predictor, "Parla dell'univ")[0] == "dell'università"


def test_a_database_that_holds_elisions_whole_still_predicts_them(build_model, tmp_path):
    # A language without elisions is tokenized as French was in the first release.
    path = shutil.copy(build_model(FRENCH, language="und"), tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE meta SET value = '\"fr\"' WHERE name = 'language'")
    with Predictor(path) as predictor:
        assert words(predictor, "Elle aime ")[0] == words(predictor, "Elle aime l'e")[0] == "l'eau"
        assert predictor.suggest("Elle aime l'eau ")[0].context.endswith("eau")
        assert words(predictor, "Elle aime l'eau ")[0] == "froide"
        assert words(predictor, "Il voit l'écri")[0] == "l'écriture"


def test_shorthand_is_offered_as_written(build_model):
    notes = "Patient c/o pain.\nCheck U&Es today.\nAsk whether he or she came.\n" * 3
    with Predictor(build_model(notes, language="en")) as predictor:
        assert words(predictor, "Patient ")[0] == words(predictor, "Patient c/")[0] == "c/o"
        assert words(predictor, "Check ")[0] == words(predictor, "Check u&")[0] == "U&Es"
        assert "she" in words(predictor, "Ask whether he/", 20)
        assert predictor.knows("s/he")


@pytest.mark.parametrize(
    ("tag", "text", "starts"),
    [
        ("en", "See fig. ", False),
        ("de", "Er kam am 3. ", False),
        ("de", "Er kam 2020. ", True),
        ("de", "Er sagte: »", True),
        ("sv", "Det sa hon. ", True),
        ("tr", "Geldin sen. ", True),
        ("es", "Hola. ¿", True),
        ("es", "Hola, ¿", False),
        ("es", "—¡", True),
        ("fr", "Il dit : « ", True),
        ("fr", "« Oui ! » ", True),
        ("en", "- ", False),
    ],
)
def test_where_a_sentence_starts(tag, text, starts):
    assert read_caret(text, Language.of(tag)).starts_sentence == starts


def test_greek_capitals_and_the_catalan_middle_dot(build_model):
    with Predictor(build_model("Ο δρόμος είναι μακρύς.")) as predictor:
        assert words(predictor, "ΔΡΟ")[0] == "ΔΡΟΜΟΣ"
    with Predictor(build_model("Ve el meu col·lega.", language="ca")) as predictor:
        assert {words(predictor, text)[0] for text in ("el co", "el col·", "el col·le")} == {
            "col·lega"
        }


def test_awkward_words_and_addresses(french):
    assert not french.knows("a" + "\u0301\u0323" * 50_000)
    assert not french.knows("\ud800")
    assert french.suggest("anna@example.") == french.suggest("https://example.org/un") == []


def test_a_language_is_added_with_the_data_that_the_manual_shows(
    build_model, tmp_path, monkeypatch, request
):
    page = Path(__file__).parents[2] / "docs/programmers/adding-a-language.md"
    [rules] = re.findall("```toml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    folder = shutil.copytree(LANGUAGES / "nl", tmp_path / "nl").with_name("oc")
    folder.mkdir()
    text = "Parla amb sa sòrre de l'ostal e de la vila, mas es pas lo meteis jorn.\n"
    (folder / "language.toml").write_text(rules, "utf-8")
    (folder / "common-words.txt").write_text("de la e lo es pas amb sa mas l", "utf-8")
    monkeypatch.setattr(language_module, "LANGUAGES", tmp_path)
    detection._word_weights.cache_clear()
    request.addfinalizer(detection._word_weights.cache_clear)

    shutil.copy(build_model(text + "Una bèla escòla.\n"), folder / "model.db")

    assert [language.name for language in shipped_languages()] == ["Occitan"]
    assert detection.plain_language(text) is Language.of("oc_FR").nearest_shipped()
    with Predictor(language="oc") as predictor:
        assert predictor.mixture.language.code == "oc"
        first = predictor.suggest("Parla de l'esc")[0]
        assert (first.word, first.kind) == ("l'escòla", Kind.COMPLETION)
        assert not read_caret("Parla amb lo Sr. ", predictor.language).starts_sentence
