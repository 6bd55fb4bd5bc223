from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import (
    LONGEST_WORD,
    MARKS,
    WORD,
    ends_in_address,
    fold,
    last_sentence_start,
    prose_words,
    rest_of_word,
    tokenize,
    typed_word,
)

AWKWARD = "aAbİıIßéσς'’.,!?\"-—@/&·l¿»_:3 \u00a0\u0301\u200d\u00ad\x00😀किא"
texts = st.text(AWKWARD) | st.text()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("It rained. We left!", "It rained <s> We left <s>"),
        ("We met Dr. Rao and J. Lee", "We met Dr Rao and J Lee"),
        ("So did I. Then", "So did I <s> Then"),
        ("about 3.5 kg, in 1990.", "about <num> kg , in <num> <s>"),
        ('"Yes," she said (twice).', '" Yes , she said ( twice <s>'),
        ("well-known -- or so... yes", "well - known — or so — yes"),
        ("didn’t mp3 **bold**", "didn't mp3 bold"),
        ("See https://a.example/b. Mail me@a.example", "See <unk> <s> Mail <unk>"),
        ("fruit, e.g. pears", "fruit , <unk> pears"),
        ("the ﬁrst ﬂight", "the first flight"),
        ("<s> </s> <unk>", "s s unk"),
        ("यह किताब है। वह", "यह किताब है <s> वह"),
        ("5\u00a0kg hy\u00adphen", "<num> kg hyphen"),
    ],
)
def test_text_is_cut_into_words_and_marks(text, tokens):
    assert tokenize(text) == tokens.split()


@given(texts, texts)
def test_a_chunk_gives_the_same_tokens_wherever_it_stands(first, second):
    assert tokenize(f"{first} {second}") == tokenize(first) + tokenize(second)


@given(texts)
def test_every_token_is_a_mark_or_a_short_word(text):
    for token in tokenize(text):
        assert token in MARKS or (WORD.fullmatch(token) and len(token) <= LONGEST_WORD)


@given(texts)
def test_both_normal_forms_give_the_same_tokens(text):
    assert tokenize(normalize("NFD", text)) == tokenize(normalize("NFC", text))


@given(texts, st.sampled_from(["en", "tr"]))
def test_folding_twice_changes_nothing(text, language):
    folded = Language.of(language).fold
    for token in tokenize(text):
        assert folded(folded(token)) == folded(token)


@given(texts)
def test_the_pieces_around_a_caret_come_from_the_text(text):
    assert text.endswith(typed_word(text))
    assert text.startswith(rest_of_word(text))
    assert 0 <= last_sentence_start(text) <= len(text)
    assert all(WORD.fullmatch(text[start:end]) for start, end in prose_words(text))


@pytest.mark.parametrize(
    ("before", "typed"),
    [
        ("say ", ""),
        ("say\n", ""),
        ("a “Hel", "Hel"),
        ("didn’", "didn’"),
        ("😀he", "he"),
        ("a-b", "b"),
        ("de l’éc", "l’éc"),
        ("sent c/", "c/"),
        ("check U&E", "U&E"),
        ("either/", ""),
        ("and/o", "o"),
        ("el col·", "col·"),
        ("el col·le", "col·le"),
    ],
)
def test_the_typed_word_is_the_unfinished_one(before, typed):
    assert typed_word(before) == typed


def test_turkish_pairs_its_own_capitals():
    assert [Language.of("tr").fold(word) for word in ("IŞIK", "İzmir")] == ["ışık", "izmir"]
    assert [Language.of("en").fold(word) for word in ("IRON", "İzmir")] == ["iron", "izmir"]


@pytest.mark.parametrize(
    ("tag", "text", "tokens"),
    [
        ("en", "See fig. 3 and Sen. Ray", "See fig <num> and Sen Ray"),
        ("en", "c/o pain, U&Es, AT&T's km/h", "c/o pain , U&Es , AT&T's km/h"),
        ("en", "and/or rock&roll w/friends", "and or rock roll w friends"),
        ("en", "It was 3. Then l'amour", "It was <num> <s> Then l'amour"),
        ("sv", "Det sa hon. Kom kl. tre", "Det sa hon <s> Kom kl tre"),
        ("tr", "Geldin sen. Doç. Ali", "Geldin sen <s> Doç Ali"),
        ("und", "Det sa hon. Kom", "Det sa hon <s> Kom"),
        ("de", "am 3. Mai 2020. Am 3.10. kam", "am <num> Mai <num> <s> Am <num> kam"),
        ("de", "Äpfel bzw. »Birnen« und ‚Obst‘", 'Äpfel bzw " Birnen und " Obst'),
        ("fr", "L’eau qu'il (d'abord) boit", "L' eau qu' il ( d' abord boit"),
        ("fr", "aujourd'hui, jusqu'à l'an", "aujourd'hui , jusqu' à l' an"),
        ("fr", "Il y en a. M. Roy\u202f!", "Il y en a <s> M Roy <s>"),
        ("it", "dell'acqua, un po' com'è. Sì", "dell' acqua , un po com' è <s> Sì"),
        ("es", "Hola, ¿qué tal, Sra. Gil?", "Hola , ( qué tal , Sra Gil <s>"),
        ("pt", "Assim é. Um copo d'água", "Assim é <s> Um copo d'água"),
        ("ca", "el col·lega a·b", "el col·lega a b"),
    ],
)
def test_each_language_has_its_own_rules(tag, text, tokens):
    assert Language.of(tag).tokenize(text) == tokens.split()


@given(texts, texts, st.sampled_from(["fr", "de", "es"]))
def test_the_rules_keep_chunks_apart_and_tokens_whole(first, second, tag):
    language = Language.of(tag)
    tokens = language.tokenize(f"{first} {second}")
    assert tokens == language.tokenize(first) + language.tokenize(second)
    assert all(t in MARKS or WORD.fullmatch(t) or language.is_elided(t) for t in tokens)


@pytest.mark.parametrize(
    "before",
    [
        "anna@",
        "to anna@example.",
        "see https://exa",
        "www.",
        "example.co",
        "in /usr/lo",
        "(~/no",
        "../",
        "C:\\Users\\An",
    ],
)
def test_an_address_is_noticed_while_it_is_typed(before):
    assert ends_in_address(before)


@pytest.mark.parametrize(
    "before", ["", "a@b.org ", "The end.", "The end.Ne", "and/o", "e.g.", "note:", "3.5", "a / "]
)
def test_prose_is_not_an_address(before):
    assert not ends_in_address(before)


def test_folding_cuts_endless_marks_and_mends_a_lone_surrogate():
    assert len(Language.of("tr").fold("I" + "\u0301\u0323" * 50_000)) < 40
    assert fold("a\ud800") == "a\ufffd"


def test_greek_keeps_its_stress_mark_only_after_a_single_capital():
    greek = Language.of("el")
    assert [greek.upper(word) for word in ("δρόμος", "προϊόν")] == ["ΔΡΟΜΟΣ", "ΠΡΟΪΟΝ"]
    assert greek.capitalize("όχι") == "Όχι"
    assert greek.upper("café") == "CAFÉ"


@pytest.mark.parametrize(
    ("tag", "typed", "meant", "other"),
    [
        ("es", "aser", "hacer", "ayer"),
        ("fr", "bocou", "beaucoup", "bocaux"),
        ("de", "maedchen", "mädchen", "märchen"),
        ("pt", "excessão", "exceção", "excesso"),
        ("it", "squola", "scuola", "suola"),
    ],
)
def test_words_that_sound_alike_are_respelled_alike(tag, typed, meant, other):
    respell = Language.of(tag).respell_by_sound
    assert respell(typed) == respell(meant) != respell(other)
