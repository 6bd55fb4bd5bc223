from unicodedata import normalize

import pytest

from nwp_desktop import Kind, Predictor


@pytest.fixture(scope="module")
def english():
    with Predictor() as predictor:
        yield predictor


@pytest.fixture(scope="module")
def ngrams():
    with Predictor(ngrams_only=True) as predictor:
        yield predictor


def words(predictor, text, count=5, **options):
    return [offer.word for offer in predictor.suggest(text, count, **options)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("May the force ", "be"),
        ("Thank you very m", "much"),
        ('"Thank you very ', "much"),
        ("**Thank you very ", "much"),
        ("didn'", "didn't"),
        ("didn’", "didn’t"),
        ("It’s odd that I didn", "didn’t"),
        ("so i", "I"),
        ("to lond", "London"),
        ("my iph", "iPhone"),
    ],
)
def test_the_shipped_model_puts_the_obvious_word_first(english, text, first):
    assert words(english, text)[0] == first


@pytest.mark.parametrize(
    ("typed", "word"), [("gar", "garden"), ("Gar", "Garden"), ("GAR", "GARDEN")]
)
def test_one_chip_takes_the_typed_case(ngrams, typed, word):
    assert [chip for chip in words(ngrams, typed) if chip.lower() == "garden"] == [word]


@pytest.mark.parametrize("text", ["", "It rained. ", "It rained!) ", "a line\n", 'She said, "'])
def test_a_sentence_starts_with_a_capital(english, text):
    assert all(word[0].isupper() for word in words(english, text))
    assert any(word.islower() for word in words(english, text, capitals=False))


@pytest.mark.parametrize("text", ["We met Dr. ", "about 3.5 ", "fruit, e.g. ", "well... "])
def test_a_dot_does_not_always_end_a_sentence(ngrams, text):
    assert any(word.islower() for word in words(ngrams, text, 30))


def test_unknown_words_and_no_words_fall_back_to_common_ones(ngrams):
    assert words(ngrams, "zxqv qqzzk ") == words(ngrams, "kkjjx ")
    assert {"and", "the"} & set(words(ngrams, "zxqv qqzzk "))
    assert words(ngrams, "") == words(ngrams, "   ") == words(ngrams, "😀 🎉 ")
    assert "I" in words(ngrams, "")


def test_a_suggestion_says_what_matched_and_what_it_replaces(english):
    first = english.suggest("Thank you very m")[0]
    assert (first.kind, first.replaces) == (Kind.COMPLETION, "m")
    assert first.context.endswith("you very")
    assert 0.5 < first.probability <= 1


def test_capitals_inside_a_sentence_point_to_names(english):
    assert "Nations" in words(english, "She works for the United ")
    assert words(english, "we drove to W")[0] == "Washington"
    assert "Washington" not in words(english, "we drove to w", 1)


def test_the_word_as_typed_is_not_offered_again(english):
    assert "garden" not in words(english, "the garden")


@pytest.mark.parametrize("language", ["tr", None])
def test_turkish_capitals_have_no_stray_dot(build_model, language):
    text = "Biz İzmir yolunda ışık gördük. Sıcak ışık ile İzmir kıyısı. Bu iş iyi."
    with Predictor(build_model(text, language=language)) as turkish:
        assert words(turkish, "iz")[0] == "İzmir"
        assert words(turkish, "Iş")[0] == "Işık"
        assert words(turkish, "İY")[0] == "İYİ"
        assert "İzmir" in words(turkish, "İzmir. ", 20)
        assert "İyi" in words(turkish, "İzmir. ", 20)


@pytest.mark.parametrize("built", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_combining_marks_stay_inside_words(build_model, built, typed):
    with Predictor(build_model(normalize(built, "किताब résumé"))) as predictor:
        assert sorted(words(predictor, "zz ")) == ["résumé", "किताब"]
        assert words(predictor, normalize(typed, "rés")) == ["résumé"]
        assert words(predictor, "कि") == ["किताब"]


def test_accents_may_be_left_off_but_an_exact_match_comes_first(build_model):
    text = "une école.\n" * 30 + "un ecolier.\n"
    with Predictor(build_model(text, language="fr")) as french:
        assert words(french, "une ecol") == ["ecolier", "école"]
        assert words(french, "une écol") == ["école", "ecolier"]


def test_each_word_keeps_the_case_it_has_inside_sentences(build_model):
    text = "Then we saw Paris. Then we left, and then paris won. We like Paris. Surely NASA knows."
    with Predictor(build_model(text)) as predictor:
        found = [words(predictor, f"zz {start}")[0] for start in ("th", "pa", "su", "na")]
        assert found == ["then", "Paris", "surely", "NASA"]


def test_a_likely_phrase_is_one_extra_chip(build_model):
    text = "we are looking forward to it.\n" * 20 + "we are looking forward to that.\n" * 20
    with Predictor(build_model(text + "so red.\nso blue.\nso green.\n")) as predictor:
        offers = predictor.suggest("we are loo")
        phrase = predictor.phrase("we are loo", offers)
        assert offers[0].word == "looking"
        assert phrase.word.startswith("looking forward to")
        assert (phrase.kind, phrase.replaces) == (Kind.PHRASE, "loo")
        assert predictor.phrase("so ", predictor.suggest("so ")) is None


def test_the_network_offers_a_phrase_between_words(english):
    text = "Thank you for your help. I look "
    assert english.phrase(text, english.suggest(text)).word.startswith("forward to")
    assert english.phrase("I went to ", english.suggest("I went to ")) is None


def test_a_phrase_of_the_writers_own_needs_to_be_a_habit(tmp_path):
    line, text = "Sent from the top of Zorb Hill Farm.\n", "Sent from the top of Zorb "
    with Predictor(profile=tmp_path / "profile.db") as predictor:
        predictor.learn(line)
        assert predictor.phrase(text, predictor.suggest(text)) is None
        predictor.learn(line * 20)
        assert predictor.phrase(text, predictor.suggest(text)).word == "Hill Farm"
