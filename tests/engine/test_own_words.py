"""Which of the writer's words are vouched for, in which language, and how they go again."""

import random
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_desktop import NwpError, Predictor
from nwp_desktop.engine.learning.profile_file import ProfileError
from nwp_desktop.engine.learning.text import TextIndexer


@pytest.fixture
def path(tmp_path):
    return tmp_path / "private" / "profile.db"


@pytest.fixture
def predictor(path):
    with Predictor(profile=path, ngrams_only=True) as predictor:
        yield predictor


def words(predictor, text):
    return [offer.word for offer in predictor.suggest(text)]


def stored(predictor):
    return {word.spelling for word in predictor.profile.words()}


def on_disk(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir()).lower()


def test_a_slip_stays_marked_and_unoffered_until_it_is_added(predictor, tmp_path):
    slips = [
        "volkano",
        "becuase",
        "freind",
        "nesesary",
        "elefant",
        "clorofil",
        "Febuary",
        "Wensday",
    ]
    slips += ["vesoovius", "irups"]
    text = "".join(f"I saw the {slip} today. " for slip in slips) * 20
    predictor.learn(text)
    predictor.set_document(text)
    for slip in slips:
        assert not predictor.knows(slip)
        for typed in ("", slip[:4], slip[:-1]):
            assert slip not in words(predictor, f"I saw the {slip}. I saw the {typed}")
    for text in ("volk", "I saw the volk", "the volka", "the volkano"):
        assert words(predictor, text)[0].lower() == "volcano"
    predictor.profile.export_to(str(tmp_path / "words.json"))
    assert "volkano" not in (tmp_path / "words.json").read_text()
    predictor.profile.add("volkano")
    assert predictor.knows("volkano")
    assert words(predictor, "I saw the volk")[0] == "volkano"


def test_names_and_jargon_are_learned(predictor):
    own = ["Siobhan", "Tadhg", "Jonty", "Nkechi", "bisoprolol", "apixaban", "frobnicate"]
    predictor.learn("".join(f"We need {word} today. " for word in own) * 2)
    for word in own:
        assert predictor.knows(word)
        assert word in words(predictor, f"We need {word[:3]}")


def test_the_unknown_words_can_be_listed(predictor):
    predictor.learn("We saw a volkano with Zorvath and Quibnix.")
    predictor.profile.add("Quibnix")
    assert [w.spelling for w in predictor.profile.words() if w.is_unknown] == ["volkano", "Zorvath"]


def test_a_name_used_through_the_document_is_known():
    with Predictor() as predictor:
        predictor.set_document("Zorvath came. We like Zorvath, but not Quibnix or blargh blargh.")
        assert predictor.knows("Zorvath")
        assert predictor.knows("Zorvath's")
        assert not any(map(predictor.knows, ["Quibnix", "blargh"]))


def test_a_secret_in_the_document_is_not_offered(predictor):
    text = "Password:\nswordfishy\nThe wifi password is marzipan. "
    predictor.set_document(text * 3)
    assert "swordfishy" not in words(predictor, text + "Password:\nsword")
    assert "marzipan" not in words(predictor, text + "The wifi password is ")


def test_the_end_of_a_long_text_stays_recent(predictor):
    predictor.learn("We walked to the shop. " * 400 + "I tried marzipan.")
    assert "marzipan" in words(predictor, "Then the ma")


def test_what_is_learned_belongs_to_its_language(path, build_model):
    german = build_model("Der Hund ist hier.", language="de")
    with Predictor(german, path) as predictor:
        predictor.learn("Das ist gut. Ich bin hier. " * 30)
    with Predictor(profile=path, language="en-GB") as predictor:
        assert not {"Das", "Ich"} & set(words(predictor, "") + words(predictor, "Ic"))
        predictor.learn("Ask Zorvath. " * 2)
    with Predictor(profile=path, language="en-US") as predictor:
        assert words(predictor, "Ask zorv")[0] == "Zorvath"
    with Predictor(german, path) as predictor:
        assert {"Das", "Ich"} <= set(words(predictor, "")[:3])


FORMS = "We met Zorblax and Zorblax's dog, two Zorblaxes and d'Zorblax. " * 3


@pytest.mark.parametrize("form", ["Zorblax", "zorblax’s", " ZORBLAX, "])
def test_forgetting_takes_every_form(predictor, path, form):
    predictor.learn(FORMS)
    predictor.forget(form)
    assert b"zorblax" not in on_disk(path)
    assert "dog" in stored(predictor)


def test_forgetting_a_hyphenated_word_keeps_its_ordinary_parts(predictor, path):
    predictor.learn("Ask Zorb-Quux about the Blorf-like thing.")
    predictor.forget("Zorb-Quux")
    predictor.forget("Blorf-like")
    assert stored(predictor) == {"ask", "about", "the", "like", "thing"}


def test_blocking_takes_every_form_but_no_other_word(predictor):
    predictor.learn(FORMS + "Ask Zorb-Quux. Ask Zorb-Quux.")
    predictor.profile.block("Zorblax", "can", "Zorb-Quux")
    assert not [w for w in [*words(predictor, "We met Zorb"), *stored(predictor)] if "Zorb" in w]
    assert "can't" in words(predictor, "I ca")
    with pytest.raises(NwpError, match="not one word"):
        predictor.block("well-known")


def test_a_blocked_name_is_not_stored(predictor):
    predictor.block("Zorblax")
    predictor.learn(FORMS)
    predictor.profile.unblock("Zorblax")
    assert not [word for word in stored(predictor) if "Zorb" in word]


@pytest.mark.parametrize("typed", ["Irmakoz", "irmakoz"])
def test_a_word_is_forgotten_in_every_language(path, build_model, typed):
    with Predictor(build_model("Bu bir ev.", language="tr"), path) as predictor:
        predictor.learn("Bu Irmakoz ve Irmakoz'un evi.")
    with Predictor(profile=path) as predictor:
        predictor.forget(typed)
        assert b"rmakoz" not in on_disk(path)


def test_half_characters_work_or_get_a_message(predictor, tmp_path):
    odd = "caf\ud83d"
    predictor.learn(f"A {odd} here. {odd}", before=odd)
    predictor.set_document(odd)
    assert not predictor.knows(odd)
    predictor.suggest(odd)
    predictor.profile.unblock(odd)
    predictor.profile.undefine(odd)
    predictor.forget(odd)
    for change in (
        predictor.block,
        predictor.profile.add,
        lambda t: predictor.profile.define("a", t),
    ):
        with pytest.raises(NwpError):
            change(odd)


def use_everything(path, model):
    with Predictor(model, path, spelling=False) as predictor:
        for text in ("", "red ", "red fox ", "z", "Ask Z", "ty"):
            predictor.suggest(text)
        predictor.knows("zorvath")
        profile = predictor.profile
        profile.words(), profile.blocked(), profile.abbreviations()
        predictor.learn("Ask Zorvath about the red fox.")
        predictor.forget("fox")


@pytest.mark.parametrize("is_released", [False, True])
def test_flipped_bits_give_a_profile_error_or_nothing(path, build_model, request, is_released):
    model = build_model("red fox runs")
    with Predictor(model, path) as predictor:
        predictor.learn("Ask Zorvath about the red fox. " * 2)
        predictor.block("moist")
        predictor.profile.define("ty", "Thank you")
    source = request.config.rootpath / "tests/released/profile.db" if is_released else path
    whole, rng = source.read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(whole) if byte]
    for number in range(60):
        data = bytearray(whole)
        for place in rng.sample(used, 3):
            data[place] ^= 1 << rng.randrange(8)
        (damaged := path.with_name(f"{number}.db")).write_bytes(data)
        with suppress(ProfileError):
            use_everything(damaged, model)
        assert damaged.stat().st_size


@pytest.mark.parametrize(
    "damage", ["word = CAST(x'ff' AS TEXT)", "word = x'61'", "weight = 'a'", "weight = -1"]
)
def test_a_damaged_row_is_reported_and_the_file_kept(path, damage):
    with Predictor(profile=path) as predictor:
        predictor.learn("Zorvath")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE grams SET {damage}")
    before = path.read_bytes()
    with pytest.raises(ProfileError, match="it is damaged"):
        Predictor(profile=path)
    assert path.read_bytes() == before


@given(st.lists(st.sampled_from(["a", "b", "c,", "d.", "\n", "x@y", "(a", "7"])).map(" ".join))
def test_the_stored_ngrams_are_those_that_a_text_answers_with(text):
    indexed = TextIndexer(Language.of("en"), lambda _: True).read(text)
    grams = {}
    for context, word, count in indexed.ngrams():
        grams.setdefault(tuple(context.split()), Counter())[word] = count
    assert all(indexed.followers(context).weights == grams[context] for context in grams)


def test_a_slip_that_the_downloaded_model_copies_is_not_offered(predictor):
    text = "We saw a volkano. We climbed the "
    predictor.downloaded.receive(predictor.question(text), {"volkano": 0.5, "Zorvath": 0.3})
    offered = words(predictor, text)
    assert "Zorvath" in offered
    assert "volkano" not in offered
