from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import (
    LONGEST_WORD,
    MARKS,
    WORD,
    last_sentence_start,
    prose_words,
    rest_of_word,
    tokenize,
    typed_word,
)

AWKWARD = "aAbİıIßéσς'’.,!?\"-—@/_:3 \u00a0\u0301\u200d\u00ad\x00😀किא"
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
    fold = Language.of(language).fold
    for token in tokenize(text):
        assert fold(fold(token)) == fold(token)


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
    ],
)
def test_the_typed_word_is_the_unfinished_one(before, typed):
    assert typed_word(before) == typed


def test_turkish_pairs_its_own_capitals():
    assert [Language.of("tr").fold(word) for word in ("IŞIK", "İzmir")] == ["ışık", "izmir"]
    assert [Language.of("en").fold(word) for word in ("IRON", "İzmir")] == ["iron", "izmir"]
