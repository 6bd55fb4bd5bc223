import pytest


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
def test_a_chip_leaves_the_right_spaces(typist, marked, word, expected):
    assert typist(marked).type(f"[{word}]") == expected


def test_no_space_is_added_when_that_is_turned_off(typist):
    assert typist("very m‸", auto_space=False).type("[much]") == "very much‸"


@pytest.mark.parametrize(
    ("marked", "script", "expected"),
    [
        *[("‸", f"[ready]{key}", f"ready{key}‸") for key in ".,?!;:)’\n"],
        *[("‸", f"[ready]{key}", f"ready {key}‸") for key in 'a5("-'],
        ('"‸', '[ready]"', '"ready"‸'),
        ("‸", "[ready] ", "ready ‸"),
        ("‸", "[ready] ?", "ready ?‸"),
        ("‸ now", "[ready] ", "ready ‸now"),
        ("‸ now", "[ready]?", "ready ?‸now"),
        ("‸.", "[ready] ", "ready ‸."),
    ],
)
def test_the_next_key_tidies_only_the_chips_own_space(typist, marked, script, expected):
    assert typist(marked).type(script) == expected


def test_french_keeps_its_space_before_a_question_mark(typist):
    assert typist(language="fr-FR").type("[prêt]?") == "prêt ?‸"
    assert typist(language="fr-FR").type("[prêt].") == "prêt.‸"


def test_a_space_stays_once_the_caret_has_been_elsewhere(typist):
    writer = typist()
    writer.type("[ready]")
    writer.move(-1)
    writer.move(1)
    assert writer.type(".") == "ready .‸"


@pytest.mark.parametrize(
    ("marked", "script", "expected"),
    [
        ("We are ‸late", "ver[very]", "We are very ‸late"),
        ("the ‸cher's desk", "tea[teachers]", "the teachers ‸desk"),
    ],
)
def test_a_word_typed_in_front_of_another_does_not_swallow_it(typist, marked, script, expected):
    assert typist(marked).type(script) == expected


def test_tab_indents_until_the_line_has_text(typist):
    takes = [typist(before).composer.tab_takes for before in ("", "\t", "a\n  ", "a ")]
    assert takes == [False, False, False, True]
