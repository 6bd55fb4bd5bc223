import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import WORD
from nwp_desktop.engine.composer.marks import Marks
from nwp_desktop.engine.proofreading.mistake import Mistake

ENGLISH = Language.of("en")


@pytest.fixture
def marks():
    return Marks(ENGLISH)


def shown(marks, marked, has_paused=False, check=True):
    """The marked words of a line, in which "no" is doubtful and "wen" is unknown."""
    line, caret = marked.replace("‸", ""), marked.find("‸")
    for _, sentence in marks.pieces(line) if check else ():
        words = (word for word in WORD.finditer(sentence) if word[0] in ("no", "wen"))
        marks.store(sentence, [Mistake(*word.span(), (), word[0] == "wen") for word in words])
    showing = marks.showing(0, line, caret if caret >= 0 else None, has_paused)
    return [line[mark.start : mark.end] for mark in showing]


@pytest.mark.parametrize(
    ("marked", "at_once", "after_a_pause"),
    [
        ("so wen‸", [], []),
        ("so wen ‸", ["wen"], ["wen"]),
        ("I no ‸", [], ["no"]),
        ("I no th‸", [], []),
        ("I no that it ‸", [], ["no"]),
        ("I no that it is ‸", ["no"], ["no"]),
        ("I no.‸", ["no"], ["no"]),
        ("I ‸no that", [], ["no"]),
        ("I no", ["no"], ["no"]),
    ],
)
def test_a_mistake_is_marked_once_enough_has_followed_it(marks, marked, at_once, after_a_pause):
    assert shown(marks, marked) == at_once
    assert shown(marks, marked, has_paused=True) == after_a_pause


def test_marks_stay_on_their_words_while_the_sentence_waits_to_be_checked(marks):
    assert shown(marks, "so wen I no ‸", has_paused=True) == ["wen", "no"]
    assert shown(marks, "so wen I no t‸", check=False) == ["wen", "no"]
    assert shown(marks, "And ‸so wen I no t", check=False) == ["wen", "no"]
    assert shown(marks, "And so went‸ I no t", check=False) == ["no"]


def test_an_edit_leaves_the_other_pieces_of_a_long_paragraph_checked(marks):
    line = "We came to see Dr. Lee. " * 40
    shown(marks, line)
    pieces = [text for _, text in marks.pieces(line + "It rained.")]
    assert [marks.is_checked(text) for text in pieces] == [True, False]
    assert pieces[0].endswith("Lee.")


def test_ignoring_covers_an_unknown_word_everywhere_and_a_real_one_in_its_place(marks):
    line = "wen I no it"
    marks.ignore(line, Mistake(0, 3, (), is_unknown=True))
    marks.ignore(line, Mistake(6, 8, (), is_unknown=False))
    assert shown(marks, "And I no it wen you no me") == ["no"]


@given(st.lists(st.sampled_from(["a", "b.", "Mr.", "“c!”", " ", "\u00a0", "x" * 400]), max_size=20))
def test_the_pieces_of_a_line_hold_all_of_its_text(parts):
    line = "".join(parts)
    pieces = Marks(ENGLISH).pieces(line)
    assert all(line.startswith(text, start) for start, text in pieces)
    assert [word for _, text in pieces for word in text.split()] == line.split()
