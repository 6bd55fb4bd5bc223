import os
import subprocess
from collections import Counter, defaultdict
from contextlib import closing
from math import log10
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_builder.build import build
from nwp_builder.core.tokens import MARKS
from nwp_builder.options import METHODS, BuildOptions, Source
from nwp_desktop.engine.ngrams.model import Model

# 10 words and 4 sentence ends; with the unknown word, 6 tokens can be predicted.
SMALL = "red fox runs.\nred fox.\nred hen runs.\nhen runs.\n"


def chance(path, context, word):
    with closing(Model(path)) as model:
        return model.look_up(tuple(context.split()), [word])[word][0]


def near(value):
    return pytest.approx(value, rel=1e-3)


def textbook_kneser_ney(text, order):
    """Chen and Goodman's interpolated modified Kneser-Ney, with dictionaries."""
    seen = Counter()
    for line in text.splitlines():
        tokens = ["<s>", *line.rstrip(".").split(), "</s>"]
        for n in range(1, order + 1):
            seen.update(tuple(tokens[i : i + n]) for i in range(n == 1, len(tokens) - n + 1))
    preceded = Counter(gram[1:] for gram in seen)
    adjusted = {g: c if len(g) == order or g[0] == "<s>" else preceded[g] for g, c in seen.items()}
    following = defaultdict(list)
    for gram, count in adjusted.items():
        following[gram[:-1]].append(count)
    chances = {(): 1 / (len(following[()]) + 1)}
    for length in range(1, order + 1):
        grams = [gram for gram in adjusted if len(gram) == length]
        n = Counter(adjusted[gram] for gram in grams)
        y = n[1] / (n[1] + 2 * n[2])
        discount = [0] + [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
        for gram in grams:
            counts, count = following[gram[:-1]], adjusted[gram]
            spare = sum(discount[min(other, 3)] for other in counts)
            own = count - discount[min(count, 3)]
            chances[gram] = (own + spare * chances[gram[1:]]) / sum(counts)
    return {" ".join(g).replace("</s>", "<s>"): (seen[g], log10(chances[g])) for g in seen}


@pytest.mark.parametrize("order", [2, 3, 4, 6])
def test_kneser_ney_equals_the_textbook(build_model, made_up_text, ngrams, order):
    text = made_up_text(1500, 400)
    ours, expected = ngrams(build_model(text, order=order)), textbook_kneser_ney(text, order)
    assert ours.keys() - {"<unk>"} == expected.keys()
    assert all(ours[gram][0] == count for gram, (count, _) in expected.items())
    assert max(abs(ours[gram][1] - score) for gram, (_, score) in expected.items()) < 1e-4


@pytest.mark.skipif("KENLM_BIN" not in os.environ, reason="KENLM_BIN is not set")
def test_kneser_ney_equals_kenlm(build_model, made_up_text, ngrams):
    text = made_up_text(20_000, 700)
    command = [Path(os.environ["KENLM_BIN"], "lmplz"), "-o", "4", "-S", "50M"]
    arpa = subprocess.run(
        command, input=text.replace(".", ""), capture_output=True, text=True, check=True
    ).stdout
    rows = [line.split("\t") for line in arpa.splitlines() if "\t" in line]
    theirs = {row[1].replace("</s>", "<s>"): float(row[0]) for row in rows if row[1] != "<s>"}
    ours = ngrams(build_model(text, order=4))
    assert ours.keys() == theirs.keys()
    assert max(abs(ours[gram][1] - score) for gram, score in theirs.items()) < 1e-3


@settings(max_examples=40)
@given(
    st.integers(0, 1000),
    st.builds(
        dict,
        order=st.integers(1, 6),
        method=st.sampled_from(METHODS),
        k=st.sampled_from([0, 0.1, 1]),
        min_count=st.integers(1, 3),
        max_ngrams=st.sampled_from([0, 40, 150]),
        max_words=st.sampled_from([0, 8]),
        max_per_context=st.sampled_from([0, 2]),
    ),
)
def test_each_contexts_probabilities_sum_to_one(build_model, made_up_text, seed, options):
    text = made_up_text(1 + seed % 80, 15, seed)
    tokens = ["<s>", *text.replace(".", " <s>").split()]
    with closing(Model(build_model(text, **options))) as model:
        for end in range(min(len(tokens), 25)):
            found = model.look_up(tuple(tokens[:end]), {*tokens, *MARKS})
            assert sum(chance for chance, _ in found.values()) == near(1)


def test_add_one_is_laplace(build_model):
    model = build_model(SMALL, order=2, method="add-k", k=1)
    assert chance(model, "", "red") == near((3 + 1) / (14 + 6))
    assert chance(model, "red", "fox") == near((2 + 1) / (3 + 6))
    # "fox" and "hen" take 5/9 here and 6/20 of the single words; the rest share what is left.
    assert chance(model, "red", "runs") == near(4 / 9 * (4 / 20) / (14 / 20))


def test_add_zero_is_maximum_likelihood(build_model):
    model = build_model(SMALL, order=3, method="add-k", k=0)
    assert chance(model, "<s> red", "fox") == near(2 / 3)
    assert chance(model, "red fox", "runs") == near(1 / 2)
    assert chance(model, "red", "runs") < 1e-20


@pytest.mark.parametrize("factor", [0.4, 0.1])
def test_stupid_backoff_scales_the_shorter_context_by_its_factor(build_model, ngrams, factor):
    model = build_model(SMALL, order=2, method="stupid-backoff", factor=factor)
    assert 10 ** ngrams(model)["red fox"][1] == near(2 / 3)
    total = 1 + factor * (14 - 2 - 2) / 14
    assert chance(model, "red", "fox") == near(2 / 3 / total)
    assert chance(model, "red", "runs") == near(factor * 3 / 14 / total)


def test_backoff_ranks_by_the_longest_context_seen_often_enough(build_model):
    text = "old cat naps.\n" * 9 + "old cat sits.\n" + "big cat eats.\n" * 50

    def ranking(**options):
        with closing(Model(build_model(text, order=3, **options))) as model:
            return list(model.best(("old", "cat"), "", 3))

    assert ranking(method="stupid-backoff") == ["naps", "eats", "sits"]
    assert ranking(method="backoff") == ["naps", "sits", "eats"]
    assert ranking(method="backoff", min_context=11) == ["eats", "naps", "sits"]


def build_weighted(folder, *texts_and_weights, **options):
    sources = []
    for number, (text, weight) in enumerate(texts_and_weights):
        sources.append(Source(folder / f"{number}.txt", weight))
        sources[-1].path.write_text(text)
    build(sources, folder / "weighted.db", BuildOptions(**options))
    return folder / "weighted.db"


def test_a_weight_counts_a_source_that_many_times(tmp_path, build_model, made_up_text, ngrams):
    first, second = made_up_text(50), made_up_text(20, seed=1)
    weighted = ngrams(build_weighted(tmp_path, (first, 1), (second, 3), method="add-k"))
    repeated = ngrams(build_model(first + 3 * second, method="add-k"))
    assert {g: row[1] for g, row in weighted.items()} == {g: row[1] for g, row in repeated.items()}


def test_kneser_ney_heeds_only_the_ratio_of_weights(tmp_path, build_model, made_up_text, ngrams):
    text = made_up_text(200)
    assert ngrams(build_weighted(tmp_path, (text, 8))) == ngrams(build_model(text))
    model = build_weighted(tmp_path, ("red fox.\n" * 4, 1), ("red hen.\n", 20))
    assert chance(model, "<s> red", "hen") > chance(model, "<s> red", "fox")
    assert chance(model, "red", "hen") > chance(model, "red", "fox")
