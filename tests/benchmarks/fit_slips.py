"""Fits WHOLE and START in engine/spelling/slips.py, and prints them.

    fit_slips.py MISSPELLINGS.tsv CORRECT.txt [--every N]

A line of the first file is: the text before, a tab, the word as typed, a tab, the word meant.
The weights maximise the likelihood of the word meant among all corrections and completions, over
those lines, their starts, made-up slips of finger and ear in the correct text, and that text
as it stands.
"""

import argparse
import random
from pathlib import Path

import numpy as np

from nwp_builder.core.tokens import fold, prose_words
from nwp_desktop import Predictor
from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.spelling import slips

CORRECT_PER_SLIP = 10
WHOLE, START = len(slips.WHOLE), len(slips.START)


def finger_slip(word, rng):
    at = rng.randrange(len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    other = rng.choice("etaoinshrdlcum")
    return head + rng.choice([tail[0] + letter + tail[1:], tail, letter * 2 + tail, other + tail])


def examples(misspellings, correct, every):
    """(text as typed, word meant, weight)"""
    rng = random.Random(0)
    cases = [line.split("\t") for line in misspellings.read_text("utf-8").splitlines()][::every]
    for before, typed, meant in cases:
        yield f"{before} {typed}", meant, 1
        if len(typed) > 5 and not meant.startswith(typed[:-2]):
            yield f"{before} {typed[:-2]}", meant, 1
    lines = correct.read_text("utf-8").splitlines()
    words = [(line[:a], line[a:b]) for line in lines for a, b in prose_words(line) if b - a > 2]
    for before, word in rng.sample(words, len(cases)):
        yield before + finger_slip(word, rng)[: rng.choice([4, 5, 6, 99])], word, 1
    for before, word in rng.sample(words, len(cases) // 2):
        if (by_ear := slips.shape_of(fold(word), slips.sound_of(word), 0).single) != fold(word):
            yield before + by_ear, word, 1
    for before, word in rng.sample(words, 3 * len(cases)):
        yield before + word[: rng.randrange(2, len(word))], word, CORRECT_PER_SLIP / 3


def rows(predictor, text, meant):
    """(log probability, is the word meant, features...) for each reading of the letters."""
    caret, mixture = read_caret(text, predictor.language), predictor.mixture
    if len(caret.prefix) < 2:
        return
    speller = predictor.corrector._speller
    typed, near = speller.shape(caret.prefix), speller.near(caret.prefix)
    found = mixture.best(caret.context, caret.prefix, 10) | mixture.look_up(caret.context, near)
    found.pop(caret.prefix, None)
    for word, (chance, _) in found.items():
        shape, known = speller.shape(word), (np.log(chance), word == fold(meant))
        if word not in near:
            yield *known, *[0] * (WHOLE + START)
            continue
        yield *known, *slips.whole_features(typed, shape), *[0] * START
        if start := slips.start_features(typed, shape):
            yield *known, *[0] * WHOLE, *start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("misspellings", type=Path)
    parser.add_argument("correct", type=Path)
    parser.add_argument("--every", type=int, default=2, help="fit on every Nth misspelling")
    args = parser.parse_args()
    tables, weights = [], []
    with Predictor() as predictor:
        for text, meant, weight in examples(args.misspellings, args.correct, args.every):
            table = np.array(list(rows(predictor, text, meant)), float)
            if len(table) and table[:, 1].any():
                tables.append(table)
                weights.append(weight)
    group = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    table, weight = np.concatenate(tables), np.array(weights)[group]
    prior, is_meant, features = table[:, 0], table[:, 1], table[:, 2:]
    theta = np.array(slips.WHOLE + slips.START)
    for _ in range(60):  # Damped Newton steps, with a weak pull toward 0.
        score = np.exp(prior + features @ theta)
        believed = score / np.bincount(group, score)[group]
        wanted = score * is_meant / np.bincount(group, score * is_meant)[group]
        gradient = features.T @ (weight * (wanted - believed)) - 0.3 * theta
        curvature = features.T @ (features * (weight * believed)[:, None]) + np.eye(len(theta))
        theta += 0.7 * np.linalg.solve(curvature, gradient)
    print("WHOLE =", tuple(theta[:WHOLE].round(2).tolist()))
    print("START =", tuple(theta[WHOLE:].round(2).tolist()))


if __name__ == "__main__":
    main()
