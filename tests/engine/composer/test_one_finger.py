import pytest

from nwp_desktop import Predictor
from nwp_desktop.engine.composer.composer import Composer
from nwp_desktop.engine.composer.interface import Preferences, Replacement
from nwp_resources import ENGLISH_MODEL


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("it rained. we ran! did you? yes\nso", "It rained. We ran! Did you? Yes\nSo"),
        ("[So].we", "So. We"),
        ('he said, "no." (really)', 'He said, "No." (Really)'),
        ("so i think i'm in, as i, too, ski ", "So I think I'm in, as I, too, ski "),
        (
            "see example.org or a.txt, e.g. this (i) i.e. now",
            "See example.org or a.txt, e.g. this (i) i.e. now",
        ),
        ("ask Dr. de Vries", "Ask Dr. de Vries"),
        ("[Read].pdf", "Read.pdf"),
    ],
)
def test_typed_letters_get_their_capitals(typist, script, expected):
    assert typist(capitalize_typed=True).type(script) == expected + "‸"


def test_capitals_follow_the_language_and_are_off_unless_asked_for(typist):
    assert typist(language="tr", capitalize_typed=True).type("iyi") == "İyi‸"
    assert typist(language="it", capitalize_typed=True).type("con i cani") == "Con i cani‸"
    assert typist().type("so i ran. we") == "so i ran. we‸"


def test_a_capital_that_is_taken_back_is_not_forced_again(typist):
    writer = typist("Yes. ‸", capitalize_typed=True)
    writer.type("i")
    writer.make(Replacement(1, 0, ""))
    assert writer.type("iPhone") == "Yes. iPhone‸"


def test_words_that_were_passed_over_give_way_until_the_next_word(typist):
    writer = typist(count=1, skip_passed=True, phrases=False)
    offered = []
    for keys in ("The ", "p", "ro"):
        for key in keys:
            writer.type(key)
            words = writer.words
        offered += words
    assert offered == ["project", "program", "project"]
    writer.type("x. The p")
    assert writer.words == ["project"]


@pytest.mark.parametrize(
    ("text", "word"), [("it is very impor", "important"), ("I went home bec", "because")]
)
def test_a_passed_word_that_the_letters_point_to_is_first(text, word):
    with Predictor(ENGLISH_MODEL) as predictor:
        composer = Composer(predictor, Preferences(skip_passed=True))
        for key in text:
            composer.press(key)
            offered = composer.offer()
    assert offered[0].suggestion.word == word


@pytest.mark.parametrize("after", ["", " more", "more"])
@pytest.mark.parametrize(
    ("before", "keys"),
    [
        ("It is ", "2000"),
        ("It is ", "5 m"),
        ("It is ", "3.5"),
        ("It is ", "4%"),
        ("The pro", "42x"),
    ],
)
def test_a_number_comes_back_when_its_first_digit_took_a_chip(typist, before, keys, after):
    writer = typist(f"‸{after}", digits_take=True)
    writer.type(before)
    writer.make(writer.composer.take(writer.composer.offer()[0], digit=keys[0]))
    assert keys[0] not in writer.marked
    assert writer.type(keys[1:]) == f"{before}{keys}‸{after}"
    assert writer.composer.authorship.given == writer.composer.presses == 0


@pytest.mark.parametrize("keys", [" 2", ". 2", "is 2"])
def test_a_word_that_a_digit_completed_stays(typist, keys):
    writer = typist(digits_take=True)
    writer.type("The proj")
    writer.make(writer.composer.take(writer.composer.offer()[0], digit="1"))
    assert writer.type(keys).startswith("The project")


@pytest.mark.parametrize("number", ["3", "3.", "12:", "£", "4/"])
def test_no_chips_get_in_the_way_of_a_number_when_digits_take_them(typist, number):
    writer = typist(digits_take=True)
    writer.type(f"It is {number}")
    assert writer.words == []
    writer.type("0 ")
    assert writer.words
