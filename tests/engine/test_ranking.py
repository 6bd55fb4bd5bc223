import sqlite3
from contextlib import closing
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_builder.core.tokens import MARKS
from nwp_builder.options import METHODS
from nwp_desktop import NwpError, Predictor
from nwp_desktop.engine.caret import read_caret


class BruteForce:
    """Scores any word by walking the file's two views."""

    def __init__(self, path):
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute(
                "SELECT context, word, count, log10_probability FROM ngram_text"
            )
            self.grams = {(context, word): row for context, word, *row in rows}
            self.backoffs = dict(
                database.execute("SELECT context, log10_backoff FROM context_text")
            )
        self.words = sorted({word for _, word in self.grams} - set(MARKS))

    def score(self, tokens, word):
        context = " ".join(tokens)
        if (context, word) in self.grams:
            return self.grams[context, word][1]
        return round(self.backoffs.get(context, 0) + self.score(tokens[1:], word), 4)

    def ranking(self, tokens, prefix):
        def merit(word):
            scores = [self.score(tokens[start:], word) for start in range(len(tokens) + 1)]
            return *scores, self.grams["", word][0]

        matches = [word for word in self.words if word.startswith(prefix)]
        return sorted(matches, key=merit, reverse=True)


@pytest.fixture(scope="module")
def model_of(build_model, made_up_text):
    @cache
    def model(method, budget, seed=0):
        text = made_up_text(3000, 500, seed)
        path = build_model(text, order=4, method=method, max_ngrams=budget, k=0.01)
        return path, BruteForce(path), text.replace(".", "").splitlines()

    return model


positions = st.tuples(
    st.integers(0, 2999), st.integers(0, 5), st.sampled_from(["", "b", "ma", "kor"])
)


@pytest.mark.parametrize("budget", [0, 2500])
@pytest.mark.parametrize("method", METHODS)
@given(position=positions, count=st.sampled_from([1, 5, 9, 70]))
def test_suggestions_equal_a_ranking_of_the_whole_vocabulary(
    model_of, method, budget, position, count
):
    path, brute, lines = model_of(method, budget)
    line, length, prefix = position
    before = lines[line].split()[:length]
    with Predictor(path, spelling=False) as predictor:
        offers = predictor.suggest(" ".join([*before, prefix]), count, capitals=False)
    assert [offer.word for offer in offers] == brute.ranking(["<s>", *before], prefix)[:count]


@settings(max_examples=40)
@given(position=positions, weight=st.sampled_from([0.1, 0.5, 0.8]))
def test_a_mixture_ranks_by_the_weighted_sum(model_of, position, weight):
    parts = [(weight, *model_of("kneser-ney", 0)), (1 - weight, *model_of("add-k", 2500, 1))]
    line, length, prefix = position
    before = parts[0][3][line].split()[:length]
    sums = {}
    for share, _, brute, _ in parts:
        for word in brute.ranking([], prefix):
            sums[word] = sums.get(word, 0) + share * 10 ** brute.score(["<s>", *before], word)
    paths, weights = [part[1] for part in parts], [part[0] for part in parts]
    with Predictor(paths, weights=weights, spelling=False) as predictor:
        offers = predictor.suggest(" ".join([*before, prefix]), capitals=False)
    chances = [offer.probability for offer in offers]
    assert chances == pytest.approx(sorted(sums.values(), reverse=True)[:5])
    assert chances == pytest.approx([sums[offer.word] for offer in offers])


def test_a_small_database_adds_its_words_to_the_shipped_one(build_model):
    with Predictor([build_model("Give the patient zolpraxin at noon."), None]) as predictor:
        assert predictor.suggest("Give the patient zol")[0].word == "zolpraxin"
        assert predictor.suggest("Thank you very ")[0].word == "much"


@pytest.mark.parametrize("weights", [[1], [1, 0], [1, float("nan")]])
def test_unusable_weights_are_refused(weights):
    with pytest.raises(NwpError, match="one weight"):
        Predictor([None, None], weights=weights)


@pytest.fixture(scope="module")
def english():
    with Predictor() as predictor:
        yield predictor


@given(st.text(st.characters()), st.integers(0, 9))
def test_any_text_gets_distinct_words_best_first(english, text, count):
    offers = english.suggest(text, count)
    chances = [offer.probability for offer in offers]
    assert len({offer.word for offer in offers}) == len(offers) <= count
    assert chances == sorted(chances, reverse=True)
    assert all(text.endswith(offer.replaces) for offer in offers)


@pytest.mark.parametrize("before", ["we met ", "a letter from the ", "she lives in ", "and Mr. "])
@pytest.mark.parametrize("typed", ["S", "B", "Ma", "Qu"])
def test_names_equal_a_ranking_of_every_word_by_its_chance_of_a_capital(before, typed):
    with Predictor(spelling=False, ngrams_only=True) as predictor:
        check_names(predictor, before + typed)


@pytest.mark.parametrize("method", METHODS)
def test_names_are_ranked_exactly_under_every_method(build_model, made_up_text, method):
    text = made_up_text(3000, words=400)
    with Predictor(build_model(text, method=method, order=3), spelling=False) as predictor:
        for line in text.splitlines()[:100]:
            for letter in "BDKMS":
                check_names(predictor, f"{line.split()[0].strip('.')} {letter}")


def check_names(predictor, text):
    mixture, caret = predictor.mixture, read_caret(text, predictor.language)
    every = mixture.best(caret.context, caret.prefix, 100_000)
    every.pop(caret.prefix, None)
    chances = [row[0] * mixture.entry(word).capital for word, row in every.items()]
    offers = predictor.suggest(text, 6)
    expected = sorted(chances, reverse=True)[:6]
    assert [offer.probability for offer in offers] == pytest.approx(expected, rel=1e-3)
