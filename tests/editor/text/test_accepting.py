import pytest

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import typed_word
from nwp_desktop import Kind, Suggestion
from nwp_desktop.editor.text.accepting import Choice, Space, Tidy, accept, tab_indents, tidy


def accepted(marked, word, auto_space=True):
    before, _, after = marked.partition("‸")
    suggestion = Suggestion(word, 0.5, Kind.COMPLETION, "", typed_word(before))
    line = before + after
    start, end, text, space = accept(line, Choice(suggestion, len(before)), auto_space)
    caret = start + len(text) + (space is Space.PASSED)
    line = line[:start] + text + line[end:]
    return f"{line[:caret]}‸{line[caret:]}"


@pytest.mark.parametrize(
    ("marked", "word", "expected"),
    [
        ("‸", "The", "The ‸"),
        ("very m‸", "much", "very much ‸"),
        ("😀😀 hel‸", "hello", "😀😀 hello ‸"),
        ("tea‸cher's desk", "teachers", "teachers ‸desk"),
        ("to lond‸", "London", "to London ‸"),
        ("didn’‸", "didn’t", "didn’t ‸"),
        ("the ‸cat", "big", "the big ‸cat"),
        ('the ‸"cat"', "big", 'the big ‸"cat"'),
        ("is rea‸.", "ready", "is ready‸."),
        ('"is rea‸" he said', "ready", '"is ready‸" he said'),
        ("(is rea‸)", "ready", "(is ready‸)"),
        ("Hello,‸", "my", "Hello, my ‸"),
        ("It rained.‸", "We", "It rained. We ‸"),
        ('He said "‸', "hello", 'He said "hello ‸'),
        ('"Yes,"‸', "he", '"Yes," he ‸'),
        ("so **‸", "very", "so **very ‸"),
        ("(‸", "see", "(see ‸"),
        ("well-‸", "known", "well-known ‸"),
        ("fiv‸\u00a0kg", "five", "five‸\u00a0kg"),
        ("sig‸", "Yours,\nAnn\n", "Yours,\nAnn\n‸"),
    ],
)
def test_a_chip_leaves_the_right_spaces(marked, word, expected):
    assert accepted(marked, word) == expected


def test_no_space_is_added_when_that_is_turned_off():
    assert accepted("very m‸", "much", auto_space=False) == "very much‸"


@pytest.mark.parametrize(
    ("before", "key", "space", "expected"),
    [
        *[("ready ", key, Space.ADDED, Tidy.REMOVE_SPACE) for key in ".,?!;:)’\n"],
        *[("ready ", key, Space.ADDED, Tidy.NOTHING) for key in 'a5("-'],
        ('"ready ', '"', Space.ADDED, Tidy.REMOVE_SPACE),
        ("ready ", " ", Space.ADDED, Tidy.SKIP_KEY),
        ("ready ", " ", Space.PASSED, Tidy.SKIP_KEY),
        ("ready ", "?", Space.PASSED, Tidy.NOTHING),
        ("ready", " ", Space.NONE, Tidy.NOTHING),
    ],
)
def test_the_next_key_tidies_only_the_chips_own_space(before, key, space, expected):
    assert tidy(before, key, space, Language.of("en")) is expected


def test_french_keeps_its_space_before_a_question_mark():
    assert tidy("prêt ", "?", Space.ADDED, Language.of("fr-FR")) is Tidy.NOTHING
    assert tidy("prêt ", ".", Space.ADDED, Language.of("fr-FR")) is Tidy.REMOVE_SPACE


def test_tab_indents_until_the_line_has_text():
    assert [tab_indents(before) for before in ("", "\t", "  ", "a ")] == [True, True, True, False]
