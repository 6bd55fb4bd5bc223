import pytest

from nwp_builder.core.language import Language
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.text.search import TextSearch
from nwp_desktop.editor.text.words import is_only_typed_on, sentence_at

LINES = ["Cat, catalog", "", "the cat’s cat"]


def test_case_and_whole_words_narrow_a_search():
    searches = (
        TextSearch("cat"),
        TextSearch("cat", match_case=True),
        TextSearch("cat", whole_words=True),
    )
    assert [search.count(LINES) for search in searches] == [4, 3, 2]


def test_either_apostrophe_finds_the_other():
    assert TextSearch("cat's").count(LINES) == 1


def test_a_search_goes_round_the_end():
    assert TextSearch("cat").find(LINES, Point(2, 11)) == ((0, 0), (0, 3))
    assert TextSearch("cat").find(LINES, Point(0, 0), backward=True) == ((2, 10), (2, 13))
    assert TextSearch("dog").find(LINES, Point(0, 0)) is None


def test_signs_in_either_field_are_plain_text():
    assert list(TextSearch("(a.*)").replaced(["ab", "(a.*)"], r"\1 \n")) == [(1, r"\1 \n", 1)]


@pytest.mark.parametrize(
    ("marked", "sentence"),
    [
        ("It rained. We met Dr. Lee ‸today. Then we left.", "We met Dr. Lee today."),
        ("It rained. We left.‸", "We left."),
        ("It rained. We left. ‸", "We left."),
        ("It rained. ‸We left.", "We left."),
        ("It rained. We le‸", "We le"),
        ("‸It rained. We left.", "It rained."),
        ("‸", ""),
    ],
)
def test_the_sentence_at_the_caret(marked, sentence):
    assert sentence_at(marked.replace("‸", ""), marked.index("‸"), Language.of("en")) == sentence


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("one two three", " end", True),
        ("one", " end", False),
        ("one two", "", False),
        ("one two" + " more" * 300, " end", False),
    ],
)
def test_a_document_need_not_be_read_again_for_a_few_more_words(before, after, expected):
    assert is_only_typed_on(("one two", " end"), (before, after)) is expected
