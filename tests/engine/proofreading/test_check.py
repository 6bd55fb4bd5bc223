import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_desktop import Mistake, Predictor


@pytest.fixture(scope="module")
def english():
    with Predictor() as predictor:
        yield predictor


@pytest.fixture(scope="module")
def ngrams():
    with Predictor(ngrams_only=True) as predictor:
        yield predictor


def firsts(predictor, text):
    return {text[m.start : m.end]: "".join(m.words[:1]) for m in predictor.check(text)}


CASES = [
    ("Their are two", "Their", "There"),
    ("i no that", "no", "know"),
    ("wen it rains", "wen", "when"),
    ("alot", "alot", "a lot"),
    ("ofthe", "ofthe", "of the"),
    ("in side", "in side", "inside"),
    ("some times", "some times", "sometimes"),
    ("it is very bangerus", "bangerus", "dangerous"),
    ("a mountain that irups", "irups", "erupts"),
    ("Vesoovius", "Vesoovius", "Vesuvius"),
    ("and buyed", "buyed", "bought"),
    ("two childs", "childs", "children"),
    ("the the", "the the", "the"),
]
OF_THE_SAME_KINDS = [
    ("They lost there way in the fog.", "there", "their"),
    ("I think your going to like it.", "your", "you're"),
    ("It was much to late for that.", "to", "too"),
    ("You should of told me.", "of", "have"),
    ("Thank you verymuch.", "verymuch", "very much"),
    ("He did it all by him self.", "him self", "himself"),
    ("I don t mind.", "don t", "don't"),
    ("She was dusy all day.", "dusy", "busy"),
    ("We saw a big elefant at the zoo.", "elefant", "elephant"),
    ("Yesterday he catched a fish.", "catched", "caught"),
    ("She teached us to swim.", "teached", "taught"),
    ("I brush my tooths every day.", "tooths", "teeth"),
    ("I went to to the shop.", "to to", "to"),
    ("The king lived in a big cassel on a hill.", "cassel", "castle"),
]


@pytest.mark.parametrize(("text", "typed", "meant"), CASES + OF_THE_SAME_KINDS)
def test_a_mistake_is_marked_with_what_was_meant(english, text, typed, meant):
    assert firsts(english, text) == {typed: meant}


@pytest.mark.parametrize(("text", "typed", "meant"), CASES)
def test_the_ngrams_alone_mark_them_too(ngrams, text, typed, meant):
    [mistake] = ngrams.check(text)
    assert text[mistake.start : mistake.end] == typed
    assert meant in mistake.words


def test_no_far_fetched_word_fills_up_the_offers(english):
    [mistake] = english.check("Many Sientists are here.")
    assert mistake.words[0] == "Scientists"
    assert "Zionists" not in mistake.words


def test_unknown_words_and_doubtful_real_words_are_told_apart(english):
    doubtful, unknown = english.check("Their are two peeple here.")
    assert (doubtful.start, doubtful.end, doubtful.is_unknown) == (0, 5, False)
    assert (unknown.start, unknown.end, unknown.is_unknown) == (14, 20, True)
    assert english.check("the zxqjvkwq") == [Mistake(4, 12, (), True)]


@pytest.mark.parametrize(
    "text",
    [
        "There are two of them inside, and I know that their dog is with them.",
        "She had had enough, and said that that was the end of it.",
        "We went to the",
        "She is our #1 fan.",
        "My friend Oyelaran lives in Little Wrexby with Mrs Thackwray.",
        "See https://exampel.org/teh/page or write to annna@exampel.org about teh_file.txt.",
        "# A **very** _good_ day\n- [x] read [the book](https://exampel.org/bok)\n> **un**kind",
        "Run `pritn(teh)` first.\n```\nteh cde\n```\nThen stop.",
        "The NHSX team met on the 3rd, with two iPods and #frendz.",
        "",
    ],
)
def test_right_words_names_addresses_and_marks_are_left_alone(english, text):
    assert english.check(text) == []


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Becuase it is late.", "Because"),
        ("I AM LATE BECUASE OF THE BUS", "BECAUSE"),
        ("See you on wensday.", "Wednesday"),
        ("It’s true, and I didnt go.", "didn’t"),
        ("Alot of people came.", "A lot"),
        ("The the dog barked.", "The"),
        ("It is **realy** good.", "really"),
    ],
)
def test_a_correction_has_the_writers_case_and_apostrophe(english, text, meant):
    assert list(firsts(english, text).values()) == [meant]


def test_offsets_count_code_points_across_lines_and_long_paragraphs(english):
    text = "😀 Hello.\r\n\r\n" + "We walked to the old house becuase it was near. " * 40
    assert [text[m.start : m.end] for m in english.check(text)] == ["becuase"] * 40


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("We played on the bich all day.", "bitch"),
        ("He put on his shitr.", "shit"),
        ("I like to watch pron.", "porn"),
        ("He tried to kiss her.", "kill"),
        ("He pulled out a bun.", "gun"),
    ],
)
def test_an_innocent_word_gets_no_indecent_correction(english, text, never):
    assert never not in [word for mistake in english.check(text) for word in mistake.words]


def test_a_grim_word_that_is_plainly_meant_is_offered(english):
    assert firsts(english, "The king was kiled in the battle.") == {"kiled": "killed"}


def test_the_writers_words_are_known_offered_and_blocked(tmp_path):
    with Predictor(profile=tmp_path / "profile.db", ngrams_only=True) as predictor:
        assert set(firsts(predictor, "a snorfle, wen it rains")) == {"snorfle", "wen"}
        predictor.profile.add("snorfle")
        predictor.profile.add("wen")
        predictor.block("because")
        assert predictor.check("a snorfle, wen it rains") == []
        predictor.suggest("")
        assert firsts(predictor, "a snorffle") == {"snorffle": "snorfle"}
        [mistake] = predictor.check("I left becuase it rained")
        assert "because" not in mistake.words


def test_corrections_follow_the_regional_spelling():
    with Predictor(language="en-GB", ngrams_only=True) as british:
        assert firsts(british, "my favrite color") == {"favrite": "favourite"}
    with Predictor(language="en-GB", ngrams_only=True, mark_other_spelling=True) as strict:
        assert firsts(strict, "the color of Pearl Harbor") == {"color": "colour"}


def test_checking_and_typing_on_two_threads_do_not_disturb_each_other(english):
    text = "Their are two peeple in side, and i no that thay buyed alot. " * 5
    typed = [text[:end] for end in range(60)]
    expected, found = english.check(text), []
    offers = [[offer.word for offer in english.suggest(each)] for each in typed]
    worker = threading.Thread(target=lambda: found.extend(english.check(text) for _ in range(5)))
    worker.start()
    while True:
        assert [[offer.word for offer in english.suggest(each)] for each in typed] == offers
        if not worker.is_alive():
            break
    assert found == [expected] * 5


PIECES = ["the", "teh", "in", "side", "I", "l'", "’", " ", " ", " ", "\n", ".", "`", "*", "é", "İ"]


@given(st.one_of(st.text(), st.lists(st.sampled_from([*PIECES, "\ud800"])).map("".join)))
def test_marks_are_in_order_and_each_offer_changes_the_text(english, text):
    end = 0
    for mistake in english.check(text):
        assert end <= mistake.start < mistake.end <= len(text)
        assert text[mistake.start : mistake.end] not in mistake.words
        assert len(set(mistake.words)) == len(mistake.words) <= 5
        end = mistake.end


def test_the_chips_follow_the_same_rule(ngrams):
    def chips(predictor, text):
        return [offer.word for offer in predictor.suggest(text)]

    assert "killed" in chips(ngrams, "The king was kild")
    assert "killed" not in chips(ngrams, "The king was kind")
    assert "bitch" not in chips(ngrams, "She is a bich")
    with Predictor(ngrams_only=True, school=True) as school:
        assert "killed" not in chips(school, "The king was kild")


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        ("Tengo que llevarla al medico.", "medico", "médico"),
        ("No se si podre llegar a tiempo.", "podre", "podré"),
    ],
)
def test_a_missing_accent_that_leaves_a_real_word_is_found(text, typed, meant):
    with Predictor(language="es") as spanish:
        assert (typed, meant) in [(text[m.start : m.end], m.words[0]) for m in spanish.check(text)]


def test_the_other_regions_spelling_is_not_doubted():
    with Predictor(language="en-GB") as british:
        assert british.check("My favourite color is gray and I realize that.") == []
