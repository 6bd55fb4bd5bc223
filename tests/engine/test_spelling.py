import pytest

from nwp_desktop import Kind, Predictor
from nwp_desktop.engine.composer.steadiness import keep_leader


@pytest.fixture(scope="module")
def english():
    with Predictor() as predictor:
        yield predictor


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("recie", "receive"),
        ("I dont", "don't"),
        ("on the fone", "phone"),
        ("it is nesesary", "necessary"),
        ("good enuf", "enough"),
        ("see you tommor", "tomorrow"),
        ("in hte", "the"),
        ("my frend", "friend"),
        ("Becuase", "Because"),
    ],
)
def test_what_was_meant_is_offered_as_a_correction(english, text, meant):
    assert (meant, Kind.CORRECTION) in [(o.word, o.kind) for o in english.suggest(text, 3)]


@pytest.mark.parametrize("text", ["On the fone", "I lost my fone"])
def test_a_word_spelled_by_ear_beats_a_commoner_near_miss(english, text):
    assert english.suggest(text)[0].word == "phone"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("We went on a trane", "train"),
        ("The sky is bloo", "blue"),
        ("There is not enough lite", "light"),
        ("We did kemistry", "chemistry"),
        ("It was very funee", "funny"),
        ("The lion was in a caij", "cage"),
        ("The king lived in a cassel", "castle"),
    ],
)
def test_another_spelling_of_the_same_sound_leads_to_the_word(english, text, meant):
    assert english.suggest(text)[0].word == meant


def test_context_chooses_among_corrections(english):
    assert english.suggest("a piece of pape")[0].word == "paper"
    assert english.suggest("a glass of watre")[0].word == "water"
    assert english.suggest("a glass of wein")[0].word == "wine"
    assert english.suggest("I hope we wein")[0].word != "wine"


@pytest.mark.parametrize("before", ["", "and ", "I think ", "it is one of ", "we went to the "])
def test_typing_on_into_the_first_chip_keeps_it_first(english, before):
    for letter in "abcdefghijklmnopqrstuvwy":
        leader = english.suggest(before + letter)[0]
        first = leader.word
        for length in range(2, len(first)):
            offers = english.suggest(before + letter + first[1:length])
            assert keep_leader(leader, offers)[0].word == first


def test_a_finished_word_can_be_checked_and_corrected(english):
    assert all(map(english.knows, ["Garden", "didn’t", "gardener's"]))
    assert not english.knows("becuase")
    assert english.corrections("It is becuase")[0].word == "because"
    assert english.corrections("It is a goverment")[0].replaces == "goverment"


def test_other_languages_get_edit_distance_but_not_english_sounds(build_model):
    with Predictor(build_model("die Philosophie der Straße. привет мир", language="de")) as german:
        assert german.suggest("die Philsoophie")[0].word == "Philosophie"
        assert german.suggest("пирвет")[0].word == "привет"
        assert german.suggest("die Filosofy") == []


def test_spelling_can_be_turned_off():
    with Predictor(spelling=False) as predictor:
        assert predictor.suggest("nesesary") == []
