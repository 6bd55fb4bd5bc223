"""Fits the weights of engine/spelling/slips.py, and writes them to slip_weights.py.

    fit_slips.py misspellings.tsv blogs.txt

A line of the first file is: the text before, a tab, the word as typed, a tab, the word meant.
The weights maximise the likelihood of the word meant among all corrections and completions. The
examples are one half of those lines, their starts, made-up slips in the correct text, and that text
as it stands. Neither the present weights nor the network has any part in the result.
"""

import argparse
import random
import re
from math import log
from pathlib import Path

from fitting import ear_slip, finger_slip, fit, halves, regular_slip, tuning_lines, write_weights

from nwp_builder.core.tokens import fold, prose_words
from nwp_desktop import Predictor
from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.spelling import slip_weights
from nwp_desktop.engine.spelling.search import NON_WORD, UNLIKELY_START

CORRECT_PER_SLIP = 10
PULL = 0.3


def examples(cases, lines, predictor):
    """(text as typed, word meant, weight)"""
    rng, language = random.Random(0), predictor.language
    chances = predictor.corrector.speller.chances
    for before, typed, meant in cases:
        yield f"{before} {typed}", meant, 1
        if len(typed) > 5 and not meant.startswith(typed[:-2]):
            yield f"{before} {typed[:-2]}", meant, 1
    words = [(line[:a], line[a:b]) for line in lines for a, b in prose_words(line) if b - a > 2]
    for before, word in rng.sample(words, 2 * len(cases)):
        yield before + finger_slip(word, rng)[: rng.choice([4, 5, 6, 99])], word, 0.3
    for before, word in rng.sample(words, 2 * len(cases)):
        if (slip := ear_slip(word, language, rng)) != word:
            yield before + slip, word, 0.25
        if (slip := regular_slip(word, language, chances)) != word:
            yield before + slip, word, 0.1
    for before, word in rng.sample(words, 2 * len(cases)):
        if pair := re.search("ie|ei", word):
            slip = word[: pair.start()] + pair[0][::-1] + word[pair.end() :]
            yield before + slip[: rng.randint(pair.end(), len(word))], word, 0.3
    for before, word in rng.sample(words, 5 * len(cases)):
        yield before + word[: rng.randrange(2, len(word))], word, CORRECT_PER_SLIP / 5


def options(predictor, text, meant):
    """(log probability, is the word meant, features) for each reading of the letters."""
    caret, mixture = read_caret(text, predictor.language), predictor.mixture
    if len(caret.prefix) < 2:
        return
    for word, (chance, _) in mixture.best(caret.context, caret.prefix, 10).items():
        if word != caret.prefix:
            yield log(chance), word == fold(meant), {}
    speller = predictor.corrector.speller
    searches = (UNLIKELY_START, NON_WORD)
    near = {word for search in searches for word in speller.nearest(caret.prefix, search)}
    near = sorted(word for word in near if not word.startswith(caret.prefix))
    found = mixture.look_up(caret.context, near)
    for word, explanations in speller.explain(caret.prefix, near, is_finished=False):
        for features in explanations:
            yield log(found[word][0]), word == fold(meant), features


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("misspellings", type=Path)
    parser.add_argument("correct", type=Path)
    args = parser.parse_args()
    rows = args.misspellings.read_text("utf-8").splitlines()
    cases, _ = halves([row.split("\t") for row in rows])
    with Predictor(ngrams_only=True) as predictor:
        choices = [
            (weight, list(options(predictor, text, meant)))
            for text, meant, weight in examples(
                cases, tuning_lines(args.correct, 50_000), predictor
            )
        ]
    docstring = "The weight of each feature in slips.py. tests/benchmarks/fit_slips.py writes this."
    write_weights(slip_weights, docstring, WEIGHTS=fit(choices, PULL))


if __name__ == "__main__":
    main()
