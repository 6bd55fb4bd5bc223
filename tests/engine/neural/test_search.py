import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.tokens import WORD, fold, typed_word
from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.question import Question

search = pytest.importorskip("nwp_desktop.engine.neural.search")


@pytest.fixture(scope="module")
def tiny(tiny_model):
    return search.Searcher(store.verify(tiny_model), 1)


@pytest.fixture(scope="module")
def real(real_model):
    return search.Searcher(store.verify(real_model), 1)


def ask(searcher, text, *candidates, count=5):
    typed = typed_word(text)
    return searcher.opinion(Question(text.removesuffix(typed), typed, candidates, count))


def best(opinion):
    return sorted(opinion, key=opinion.get, reverse=True)


@given(st.text(max_size=80), st.lists(st.text(max_size=8), max_size=3), st.integers(0, 100))
def test_any_text_gives_whole_words_that_fit_it(tiny, text, candidates, count):
    opinion = ask(tiny, text, *candidates, count=count)
    assert sum(opinion.values()) <= 1.001
    assert len(set(map(fold, opinion))) == len(opinion)
    for word in opinion:
        assert WORD.fullmatch(word)
        assert fold(word).startswith(fold(typed_word(text))) or fold(word) in map(fold, candidates)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("“It’s  so\u00a0", "\"It's so "),
        ("\n\n one \r\n\r\n\ttwo\u2029", "one\ntwo\n"),
        ("half \ud83d", "half ?"),
    ],
)
def test_layout_and_quote_style_do_not_reach_the_model(text, read):
    assert search.plain(text) == read


def test_the_whole_primer_fits_in_the_cache(real_model):
    lexicon = search.Lexicon(store.verify(real_model) / "tokenizer.json")
    assert len(lexicon.encode(search.PRIMER)) < search.PRIMER_ROOM


def test_a_control_token_in_the_text_is_plain_text(tiny_model):
    lexicon = search.Lexicon(store.verify(tiny_model) / "tokenizer.json")
    assert search.END_OF_TEXT not in lexicon.encode("a <|endoftext|> b")


def test_a_guess_has_only_the_words_that_are_cut_into_those_tokens(tiny_model):
    lexicon = search.Lexicon(store.verify(tiny_model) / "tokenizer.json")
    endings = search.Endings(lexicon)
    the, t, nonsense = (endings.guess(tuple(lexicon.encode(w))) for w in (" the", " t", " zqx"))
    assert best(the.shares)[0] == "the"
    assert "there" in the.shares
    assert "to" in t.shares
    assert "the" not in t.shares
    assert sum(t.shares.values()) == pytest.approx(1, abs=0.001)
    assert the.doubt < t.doubt < nonsense.doubt == 1


def test_an_obvious_word_is_scored_without_being_read(real):
    assert ask(real, "Thank you very ", count=1)["much"] > 0.5
    assert list(real._context.after) == [()]


def test_the_case_of_the_first_letter_counts(real):
    small, capital = (ask(real, "We went to " + typed, "Mexico") for typed in "mM")
    assert best(small)[0].islower()
    assert best(capital)[0][0].isupper()
    assert small["Mexico"] < capital["Mexico"] / 2


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Thank you very ", "much"),
        ("The capital of France is P", "Paris"),
        ("Monday, Tuesday, Wednesday,", "Thursday"),
        ("The doctor listened to my heart with a st", "stethoscope"),
        ("I'm sorry, I didn’", "didn't"),
        ("I really don", "don't"),
        ("THANK YOU VERY MU", "MUCH"),
        ("Zorblatt is my cat. Every morning I feed Z", "Zorblatt"),
    ],
)
def test_the_likeliest_whole_word_comes_first(real, text, word):
    assert best(ask(real, text))[0] == word


def test_the_first_token_of_a_word_is_not_taken_for_a_word(real):
    opinion = ask(real, "I'm sorry, I d", "didn")
    assert opinion.get("didn", 0) < opinion["didn't"] / 50


def test_a_correction_is_scored_though_it_does_not_begin_as_typed(real):
    assert best(ask(real, "Please answer the fone", "phone", "fine"))[0] == "phone"


def test_typing_does_not_change_the_probability_of_a_word(real):
    chances = [ask(real, "See you next " + typed)["week"] for typed in ("", "w", "we", "wee")]
    assert chances == pytest.approx([chances[0]] * 4, rel=0.05)


def test_a_word_has_the_probability_of_its_tokens_and_its_end(real, real_model):
    lexicon = search.Lexicon(store.verify(real_model) / "tokenizer.json")
    before = "The doctor listened to my heart with a"
    word = lexicon.encode(" stethoscope")
    tokens = [search.END_OF_TEXT, *lexicon.encode(search.PRIMER), *lexicon.encode(before), *word]
    size = len(tokens)
    rows = search.Network(store.verify(real_model), 1).read(
        tokens, range(size), np.ones((size, size), bool), range(size - len(word) - 1, size)
    )
    spelled = rows[range(len(word)), word].prod()
    expected = spelled * (rows[-1] @ lexicon.ends_word) / (rows[0] @ lexicon.spaced)
    assert len(word) > 1
    assert ask(real, before + " ste")["stethoscope"] == pytest.approx(expected, rel=0.1)


def test_the_model_still_follows_a_text_longer_than_its_window(real):
    text = ""
    for number in range(1, 40):
        text += f"On day {number} we walked to the lake and fed the "
        opinion = ask(real, text[-2000:], count=1)
        text += "pelicans. "
    assert opinion["pelicans"] > 0.8
