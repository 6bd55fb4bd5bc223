import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from nwp_desktop import Kind, NwpError, Predictor
from nwp_desktop.engine.learning import profile as profile_module
from nwp_desktop.engine.learning.profile_file import ProfileError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "private" / "profile.db"


@pytest.fixture
def predictor(path):
    with Predictor(profile=path) as predictor:
        yield predictor


def words(predictor, text):
    return [offer.word for offer in predictor.suggest(text)]


def after_restart(path, text):
    with Predictor(profile=path) as predictor:
        return words(predictor, text)


def on_disk(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir()).lower()


def test_a_phrase_is_learned_and_outlives_a_restart(predictor, path):
    assert "purple" not in words(predictor, "Please water the ")
    for _ in range(3):
        predictor.learn("Please water the purple ferns.")
    assert words(predictor, "Please water the ")[0] == "purple"
    assert after_restart(path, "Please water the ")[0] == "purple"


def test_an_unknown_word_must_recur_or_be_added(predictor, path):
    predictor.learn("It is becuase of Zorvath.")
    assert "becuase" not in words(predictor, "It is becu") + after_restart(path, "It is becu")
    assert not predictor.knows("Zorvath")
    predictor.learn("Ask Zorvath.")
    predictor.profile.add("qUibnix")
    assert after_restart(path, "to zorv")[0] == "Zorvath"
    assert after_restart(path, "to quibn")[0] == "qUibnix"
    assert after_restart(path, "to Zrovath")[0] == "Zorvath"
    assert predictor.knows("Zorvath")


def test_the_open_document_is_offered_but_not_stored(predictor, path):
    assert words(predictor, "We met Zorvath. Then zor")[0] == "Zorvath"
    predictor.set_document("The good ship Quibnix sailed.")
    assert words(predictor, "The good ship ")[0] == "Quibnix"
    predictor.set_document("")
    assert "Quibnix" not in words(predictor, "The good ship Qui")
    assert b"zorvath" not in on_disk(path)
    assert b"quibnix" not in on_disk(path)


def test_without_a_profile_nothing_is_learned():
    with Predictor() as predictor:
        predictor.learn("Zorvath and Zorvath.")
        assert "Zorvath" not in words(predictor, "Zorvath and Zorv")


def test_recent_words_count_for_more(predictor, path):
    predictor.learn("Feed the old donkey. " * 20)
    predictor.learn("and so on " * 70_000)
    predictor.learn("Feed the old alpaca. " * 15)
    assert after_restart(path, "Feed the old ")[:2] == ["alpaca", "donkey"]


def test_the_text_before_is_not_stored(predictor, path):
    predictor.learn("ferns today.", before="He likes Zorvath ")
    predictor.learn("kestrel", before="The password is ")
    assert b"zorvath" not in on_disk(path)
    assert [word.spelling for word in predictor.profile.words()] == ["ferns", "today"]


@pytest.mark.parametrize(
    ("secret", "piece"),
    [
        ("4111 1111 1111 1111", "4111"),
        ("kestrel@mail.example", "kestrel"),
        ("https://kestrel.example/a", "kestrel"),
        ("kestrel7", "kestrel"),
        ("Kestrel-2931", "kestrel"),
        ("kestrel#Moon", "kestrel"),
        ("keStrelMoOn", "kestrel"),
        ("password: kestrel", "kestrel"),
        ("my password is kestrel", "kestrel"),
        ("221 Kestrel Hill Road", "kestrel"),
        ("Password:\nswordfishy", "swordfishy"),
        ("**Password:** kestrel", "kestrel"),
        ('"password": "kestrel"', "kestrel"),
        ("My password for the bank is kestrel", "kestrel"),
        ("my passphrase is correct horse battery staple", "staple"),
        ("Fluffykins#", "fluffykins"),
        ("xKqzwv", "xkqzwv"),
        ("42 Zorbington Crescent", "zorbington"),
        ("42 ZORBINGTON ROAD", "zorbington"),
        ("~/zorbsecret", "zorbsecret"),
    ],
)
def test_secrets_are_never_stored(predictor, path, secret, piece):
    predictor.learn(f"Write down {secret}. We need it tomorrow. " * 3)
    assert b"tomorrow" in on_disk(path)
    assert piece.encode() not in on_disk(path)


def test_swearing_is_not_offered_back_unless_added(predictor):
    predictor.learn("This is bullshit. " * 5)
    assert "bullshit" not in words(predictor, "This is bullsh")
    predictor.profile.add("bullshit")
    assert "bullshit" in words(predictor, "This is bullsh")


def test_a_blocked_word_stays_blocked(predictor, path):
    assert "OK" in [word.upper() for word in words(predictor, "Is that o")]
    predictor.block("OK")
    predictor.learn("Is that OK? " * 5)
    for offers in (words(predictor, "Is that o"), after_restart(path, "Is that o")):
        assert len(offers) == 5
        assert "OK" not in [word.upper() for word in offers]
    predictor.profile.unblock("ok")
    assert words(predictor, "Is that o")[0].upper() == "OK"


def test_forgotten_means_gone_from_the_disk(predictor, path, made_up_text):
    for seed in range(5):
        predictor.learn(made_up_text(300, seed=seed) + "We asked Zorvath about it.")
    assert b"zorvath" in on_disk(path)
    predictor.forget("ZORVATH")
    assert b"zorvath" not in on_disk(path)
    assert b"asked" in on_disk(path)
    assert "Zorvath" not in words(predictor, "We asked Zorv")


def test_erasing_leaves_nothing(predictor, path):
    predictor.learn("Zorvath waves.")
    predictor.block("quibnix")
    predictor.profile.define("addr", "Kestrel House")
    predictor.profile.erase()
    assert not [word for word in (b"zorvath", b"quibnix", b"kestrel") if word in on_disk(path)]


def test_an_abbreviation_is_the_first_chip(predictor):
    predictor.profile.define("addr", "1 Long Road\nNorthtown")
    first, second = predictor.suggest("Send it to addr", 2)
    assert (first.word, first.kind) == ("1 Long Road\nNorthtown", Kind.ABBREVIATION)
    assert (first.replaces, second.word) == ("addr", "address")


def test_words_travel_through_export_and_import(predictor, tmp_path):
    predictor.profile.add("Zorvath")
    predictor.block("moist")
    predictor.profile.define("ty", "Thank you")
    predictor.profile.export_to(tmp_path / "words.json")
    (tmp_path / "list.txt").write_text("Café\r\n\r\nquibnix\r\n", "cp1252")
    with Predictor(profile=tmp_path / "other.db") as other:
        assert other.profile.import_from(tmp_path / "words.json") == 3
        assert other.profile.import_from(tmp_path / "list.txt") == 2
        assert [word.spelling for word in other.profile.words()] == ["Café", "quibnix", "Zorvath"]
        assert other.profile.blocked() == ["moist"]
        assert other.profile.abbreviations() == {"ty": "Thank you"}


def test_a_teachers_list_is_imported_as_a_word_processor_saved_it(predictor, tmp_path):
    lines = ["1. Energy", "2) Sedimentary zorvite", "•\tGreat Fire of London", "Tudor / pH"]
    lines.append("Erosion: the wearing away of rock by wind")
    (tmp_path / "list.txt").write_text("\r\n".join(lines), "utf-16")
    assert predictor.profile.import_from(tmp_path / "list.txt") == 6
    words = {word.spelling: word for word in predictor.profile.words()}
    assert {"energy", "erosion", "pH", "sedimentary", "Tudor", "zorvite"} <= words.keys()
    assert not {"Great", "Fire", "of", "wearing"} & words.keys()
    assert all(word.added and not word.seen for word in words.values())
    assert "zorvite" in [offer.word for offer in predictor.suggest("It is sedimentary ")]
    assert predictor.suggest("We sat by the fir")[0].word.islower()
    assert "fire" in [offer.word for offer in predictor.suggest("We sat by the fir")]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Plants use fotosin", "photosynthesis"),
        ("It is absorbed by klorofil", "chlorophyll"),
        ("There are tiny holes called stomarta", "stomata"),
        ("It is in the mezofil", "mesophyll"),
    ],
)
def test_an_added_word_comes_first_when_spelled_by_ear(predictor, text, meant):
    predictor.profile.add("photosynthesis", "chlorophyll", "stomata", "mesophyll")
    assert predictor.suggest(text)[0].word == meant


@pytest.mark.parametrize(
    ("lines", "spelling"),
    [
        ("Lava|Magma|Zorvite", "zorvite"),
        ("Lava|Magma|Alfred Zorvite", "Zorvite"),
        ("Sarah|Oliver|Zorvite", "Zorvite"),
    ],
)
def test_an_unknown_word_of_a_list_is_a_name_only_among_names(predictor, tmp_path, lines, spelling):
    (tmp_path / "list.txt").write_text(lines.replace("|", "\n"))
    predictor.profile.import_from(tmp_path / "list.txt")
    assert predictor.profile.words()[-1].spelling == spelling


def test_a_capital_that_a_list_chose_is_kept(predictor, tmp_path):
    (tmp_path / "list.txt").write_text("Hope\nvolcano\n")
    predictor.profile.import_from(tmp_path / "list.txt")
    assert [word.spelling for word in predictor.profile.words()] == ["Hope", "volcano"]


@pytest.mark.parametrize(
    "text", ["fine\nthis line is a whole sentence\n", '{"nwp_words": 1, "words": "x"}', "{"]
)
def test_a_bad_import_changes_nothing(predictor, tmp_path, text):
    (tmp_path / "bad").write_text(text)
    with pytest.raises(NwpError):
        predictor.profile.import_from(tmp_path / "bad")
    assert predictor.profile.words() == []


def test_the_profile_is_bounded_and_keeps_what_matters(predictor, path, monkeypatch, made_up_text):
    monkeypatch.setattr(profile_module, "MOST_GRAMS", 1000)
    predictor.profile.add("Zorvath")
    for seed in range(10):
        predictor.learn(made_up_text(100, seed=seed) + "Water the purple ferns. " * 3)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM grams").fetchone()[0] <= 1000
    assert after_restart(path, "Water the ")[0] == "purple"
    assert after_restart(path, "zorv")[0] == "Zorvath"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_the_files_are_private(predictor, path):
    predictor.learn("Hello there.")
    assert {file.stat().st_mode & 0o077 for file in (path.parent, *path.parent.iterdir())} == {0}


def test_what_was_learned_survives_a_kill(path):
    script = (
        "import sys, nwp_desktop; p = nwp_desktop.Predictor(profile=sys.argv[1])\n"
        "p.learn('Ask Zorvath. ' * 2); print(flush=True)\n"
        "while True: p.learn('And more words.')"
    )
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        child.kill()
    assert after_restart(path, "Ask zorv")[0] == "Zorvath"


def test_two_copies_share_a_profile(predictor, path):
    with Predictor(profile=path) as other:
        predictor.learn("Ask Zorvath.")
        other.learn("Ask Zorvath.")
        assert words(predictor, "Ask zorv")[0] == "Zorvath"


def test_a_locked_profile_still_suggests(predictor, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert words(predictor, "Thank you very ")[0] == "much"
        with pytest.raises(ProfileError, match="locked"):
            predictor.learn("Hello there.")
    predictor.learn("Hello there.")
    assert len(predictor.profile.words()) == 2


def test_a_damaged_or_foreign_profile_is_kept(tmp_path, build_model):
    (tmp_path / "junk.db").write_bytes(b"junk" * 500)
    for path in (tmp_path / "junk.db", build_model("red fox")):
        before = path.read_bytes()
        with pytest.raises(ProfileError, match="left as it is"):
            Predictor(profile=path)
        assert path.read_bytes() == before


def test_a_rare_word_just_used_comes_again_but_not_twice_running(predictor):
    assert "marzipan" not in words(predictor, "I tried it, and the ma")
    assert "marzipan" in words(predictor, "I tried marzipan, and the ma")
    predictor.learn("We asked Nadia. Then Nadia said that Nadia would ask.")
    assert "Nadia" not in words(predictor, "It is for Nadia ")


def test_a_word_fades_as_more_is_written(predictor):
    def chance(words_since):
        text = "marzipan " + "it is so. " * (words_since // 3) + "Some marz"
        return predictor.suggest(text)[0].probability

    assert chance(3) > chance(90) > chance(300)


def test_no_repetition_makes_a_probability_of_more_than_one(predictor):
    predictor.learn("Los Angeles. Pinot noir. Zorvath. " * 500)
    for text in ("", "Los ", "Pinot n", "Zorvath and Zorvath and z"):
        assert all(0 < offer.probability <= 1 for offer in predictor.suggest(text))


def correction_strength(predictor):
    """Against the same word as a completion, which leaves only the likelihood of the slip."""
    corrected, completed = (
        next(offer.probability for offer in predictor.suggest(text) if offer.word == "friend")
        for text in ("My frend", "My frien")
    )
    return corrected / completed


def test_corrections_step_back_for_a_good_speller_and_return_when_taken(predictor):
    stranger = correction_strength(predictor)
    predictor.learn("We walked to the shop and bought some bread. " * 500)
    assert correction_strength(predictor) < stranger / 4
    for text, meant in [("recie", "receive"), ("I dont", "don't"), ("good enuf", "enough")]:
        assert meant in words(predictor, text)[:3]
    for _ in range(200):
        predictor.profile.count_correction()
    assert correction_strength(predictor) == pytest.approx(stranger)


def test_corrections_stay_for_a_writer_who_keeps_misspellings(predictor, made_up_text):
    stranger = correction_strength(predictor)
    for line in made_up_text(200, words=400).splitlines():
        predictor.learn(f"We walked to the shop and {line}")
    assert correction_strength(predictor) == pytest.approx(stranger)
