import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_desktop import Kind, Suggestion
from nwp_desktop.engine.composer.interface import Choice
from nwp_desktop.engine.composer.spacing import PendingSpace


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
        *[("‸", f"[ready]{key}", f"ready {key}‸") for key in 'a5("'],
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


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("[well]-known", "well-known"),
        ("[and]/or", "and/or"),
        ("[well]—then", "well—then"),
        ("[well]- then", "well - then"),
        ("[well]-- then", "well -- then"),
        ("[well]–[then]", "well–then "),
        ("well –[then]", "well – then "),
        ("[is] -5", "is -5"),
        ("**very [important]**", "**very important**"),
        ("[very]**[important]**and", "very **important** and"),
        ("*a* [so]*big", "*a* so *big"),
        ("* [item]*one", "* item *one"),
        ("**so *very [big]*[thing]**.", "**so *very big* thing**."),
        ("_[this]_,`[that]`", "_this_, `that`"),
        ("[said]'hello'", "said 'hello'"),
        ("[said]'stop'", "said 'stop'"),
        ("[was]'really", "was 'really"),
        ("[said]'[hello]' [again]", "said 'hello' again "),
        ("[the]'90s [were]'fun", "the '90s were 'fun"),
        ("[the]’90s", "the ’90s"),
        ("[dog]'s", "dog's"),
        ("[dog]’s bone", "dog’s bone"),
        ("[DOG]'S", "DOG'S"),
        ("[we]'ll [go]", "we'll go "),
        ("[dogs]' bones", "dogs' bones"),
        ("[goin]' home", "goin' home"),
        ("'the [dog]'s [bone]'.", "'the dog's bone'."),
        ("‘it’s [fine]’", "‘it’s fine’"),
        ("[much].i", "much. i"),
        ("[much]. i", "much. i"),
        ("[much].[I]", "much. I "),
        ("[much]...but", "much... but"),
        ("[what]?!no", "what?! no"),
        ("[then],3", "then, 3"),
        ('[said],"[hello]."then', 'said, "hello." then'),
        ('a 5" [nail]"', 'a 5" nail "'),
        ("([this]).so", "(this). so"),
        ("[much].\nso", "much.\nso"),
        ("[report].pdf ", "report.pdf "),
        ("[much].come", "much. come"),
        ("[https]://", "https://"),
    ],
)
def test_punctuation_comes_out_as_a_careful_typist_leaves_it(typist, script, expected):
    assert typist().type(script) == expected + "‸"


@pytest.mark.parametrize(
    ("language", "script", "expected"),
    [
        ("de", "„guten [Abend]“", "„guten Abend“"),
        ("de", "„[Hallo]“[sagte]", "„Hallo“ sagte "),
        ("de", "[sagte]»[Hallo]«.", "sagte »Hallo«."),
        ("de", "[sagte]“Hi", "sagte “Hi"),
        ("en", "[said]“[hello]”", "said “hello”"),
        ("es", "«buenos [días]»", "«buenos días»"),
        ("es", "[hola],¿[qué]?", "hola, ¿qué?"),
        ("fr", "[dit]«[bonjour]»[puis]", "dit « bonjour » puis "),
        ("fr", "« [prêt]?!»", "« prêt ?! »"),
        ("fr", "[prêt]?oui", "prêt ? oui"),
        ("it", "[dell']acqua", "dell'acqua"),
        ("fr", "[jusqu]'ici", "jusqu'ici"),
        ("tr", "[Ankara]'ya", "Ankara'ya"),
    ],
)
def test_each_language_has_its_own_quotes_and_spacing(typist, language, script, expected):
    assert typist(language=language).type(script) == expected + "‸"


@given(
    st.text("as1.,?-'\"*()“”«» \n", min_size=1, max_size=15), st.sampled_from(["en", "fr", "de"])
)
def test_the_keys_after_a_chip_are_all_kept_and_only_one_space_moves(keys, language):
    pending, text = PendingSpace("a word", Language.of(language), True), "a word "
    for key in keys:
        text = text + key if pending.is_settled else pending.press(key).applied(text, "")[0]
    assert text.replace(" ", "") == "aword" + keys.replace(" ", "")
    assert "  " in keys or "  " not in text


def test_words_before_the_chip_get_their_capitals_in_the_same_change(typist):
    writer = typist("I live in new yo‸")
    york = Suggestion("York", 0.9, Kind.COMPLETION, "", "yo", recased="New ")
    writer.make(writer.composer.take(Choice(york)))
    assert writer.marked == "I live in New York ‸"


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


@pytest.mark.parametrize(
    ("keys", "expected"), [("so", "**very much** so‸"), (".", "**very much**.‸")]
)
def test_a_chips_space_moves_behind_the_stars_that_are_stepped_over(typist, keys, expected):
    writer = typist("**‸**")
    assert writer.type("[very]mu[much]") == "**very much ‸**"
    writer.make(writer.composer.step_over("**"))
    assert writer.type(keys) == expected


def test_a_chip_for_a_word_that_was_already_bold_adds_no_space(typist):
    assert typist("**ver‸** so").type("[very]") == "**very‸** so"
