"""profile.db and words.json were written by the release whose profiles are in format 1."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nwp_builder.core.language import Language
from nwp_desktop import Predictor
from nwp_desktop.engine.learning import upgrade
from nwp_desktop.engine.learning.profile_file import ProfileError

HERE = Path(__file__).parent
SECRETS = ["swordfishy", "marmaladey", "battery", "staple", "xkqzwv", "zorbington"]
GERMAN = "Das ist ein Haus. Ich gehe heute nach Hause und habe keine Zeit. Der Garten ist mein.\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(HERE / "profile.db", tmp_path / "data"))


@pytest.fixture
def german(build_model, monkeypatch):
    """A small model that stands in for the shipped German one."""

    class Shipped:
        model = build_model(GERMAN * 3, language="de")

        def same_as(self, other):
            return other.code == "de"

    monkeypatch.setattr(upgrade, "described_languages", lambda: [Shipped(), Language.of("en")])
    return Shipped.model


def words(predictor, text):
    return [offer.word for offer in predictor.suggest(text)]


def rows(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def test_words_phrases_and_lists_survive(path):
    before = dict(rows(path, "SELECT spelling, seen FROM words"))
    for _ in range(2):
        with Predictor(profile=path) as predictor:
            assert words(predictor, "Please water the ")[0] == "purple"
            assert words(predictor, "We asked ")[0] == "Zorvath"
            assert words(predictor, "to quibn")[0] == "Quibnix"
            assert predictor.profile.blocked() == ["moist"]
            assert predictor.profile.abbreviations() == {"ty": "Thank you,\nand goodbye"}
            after = {word.spelling: word.seen for word in predictor.profile.words()}
            assert after.items() <= before.items()
            lost = {word.lower() for word in before.keys() - after.keys()}
            assert lost <= {*SECRETS, "correct", "for", "work", "crescent"}
    assert rows(path, "PRAGMA user_version") == [(2,)]


def test_secrets_leave_the_disk(path):
    assert all(secret.encode() in path.read_bytes().lower() for secret in SECRETS)
    with Predictor(profile=path) as predictor:
        stored = b"".join(file.read_bytes() for file in path.parent.iterdir()).lower()
        assert [secret for secret in SECRETS if secret.encode() in stored] == []
        assert "horse" not in words(predictor, "My passphrase for work is correct ")[:1]
        assert words(predictor, "The bank is ")[0] == "closed"


def test_a_slip_that_was_learned_is_marked_again(path):
    with Predictor(profile=path) as predictor:
        assert "volkano" not in words(predictor, "about the volk")
        assert not predictor.knows("volkano")


@pytest.mark.parametrize("english_first", [True, False])
def test_each_language_gets_its_own_words_and_both_get_the_names(path, german, english_first):
    def check_english():
        with Predictor(profile=path) as predictor:
            assert not {"Das", "Ich"} & set(words(predictor, ""))
            assert words(predictor, "The plants may ")[0] == "die"
            assert words(predictor, "to Zorv")[0] == "Zorvath"

    def check_german():
        with Predictor(german, path) as predictor:
            assert words(predictor, "Das ist mein ")[0] == "Garten"
            assert words(predictor, "Ich gehe heute mit ")[0] == "Zorvath"
            assert "purple" not in words(predictor, "pur")

    for check in (check_english, check_german)[:: 1 if english_first else -1]:
        check()


def test_a_migration_that_fails_leaves_the_old_format(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE words SET spelling = CAST(x'ff' AS TEXT) WHERE word = 'ferns'")
    before = path.read_bytes()
    with pytest.raises(ProfileError, match="damaged"):
        Predictor(profile=path)
    assert path.read_bytes() == before


def test_an_exported_word_list_is_imported(tmp_path):
    with Predictor(profile=tmp_path / "profile.db") as predictor:
        assert predictor.profile.import_from(HERE / "words.json") == 20
        assert words(predictor, "to zorv")[0] == "Zorvath"
        assert predictor.profile.blocked() == ["moist"]
        assert predictor.profile.abbreviations() == {"ty": "Thank you,\nand goodbye"}
