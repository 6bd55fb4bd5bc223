"""Fits the weights of engine/proofreading/features.py, and writes them to weights.py there.

    fit_proofreading.py schoolwork.jsonl news.txt blogs.txt email.txt

A line of the first file is {"text": ..., "mistakes": [[start, end, meant], ...]}. The weights are
fitted on one half of those lines, and on the other files, which are taken as correct, with a few
made-up slips. Run it again after fit_slips.py, and when the English model or network changes.
"""

import argparse
import json
import random
from pathlib import Path

from fitting import ear_slip, finger_slip, fit, halves, regular_slip, tuning_lines, write_weights

from nwp_builder.core.tokens import fold, prose_words
from nwp_desktop import Predictor
from nwp_desktop.engine.proofreading import weights
from nwp_desktop.engine.proofreading.stretches import read_stretches

CORRECT_WORDS = 6000
PULL = 1.0


def with_slips(line, predictor, rng):
    """The line with slips of the finger or ear, repeats, and spaces too few or too many."""
    language, chances = predictor.language, predictor.corrector.speller.chances
    text, done, mistakes = "", 0, []
    for start, end in prose_words(line):
        typed = meant = line[start:end]
        following = line[end + 1 :].partition(" ")[0] if line[end : end + 1] == " " else ""
        chance = rng.random()
        if len(meant) < 2 or start < done:
            continue
        if chance < 0.008:
            typed = finger_slip(meant, rng)
        elif chance < 0.011:
            cut = rng.randrange(1, len(meant))
            typed = rng.choice([f"{meant} {meant.lower()}", f"{meant[:cut]} {meant[cut:]}"])
        elif chance < 0.016 and following.isalpha():
            typed, meant, end = meant + following, f"{meant} {following}", end + 1 + len(following)
        elif chance < 0.3:
            is_hard = len(meant) > 5 and chances.get(fold(meant), 0) < 3e-5
            typed = (
                ear_slip(meant, language, rng)
                if is_hard
                else regular_slip(meant, language, chances)
            )
        if typed != meant:
            text += line[done:start]
            mistakes.append([len(text), len(text) + len(typed), meant])
            text, done = text + typed, end
    return {"text": text + line[done:], "mistakes": mistakes, "is_made_up": True}


def choices(predictor, row):
    """For each doubted word: that it stands, and each of its rivals."""
    text = row["text"]
    mistakes = [m for m in row["mistakes"] if fold(m[2]) != fold(text[m[0] : m[1]])]
    for stretch in read_stretches(text, predictor.language):
        for doubt, features in predictor.proofreader.weigh(text, stretch):
            word = stretch.words[doubt.place]
            meant = [m for m in mistakes if m[0] < word.end and word.start < m[1]]
            if row.get("is_made_up") and not meant:
                continue
            options = [(0, not meant, {})] if doubt.may_stand else []
            for rival, each in zip(doubt.rivals, features, strict=True):
                end = stretch.words[doubt.place + rival.reading.covers - 1].end
                reading = [word.start, end, " ".join(rival.reading.tokens)]
                is_right = any(
                    [start, stop, fold(words)] == reading for start, stop, words in meant
                )
                options.append((0, is_right, each))
            yield 1, options


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schoolwork", type=Path)
    parser.add_argument("correct", type=Path, nargs="+")
    args = parser.parse_args()
    rows, _ = halves(list(map(json.loads, args.schoolwork.read_text("utf-8").splitlines())))
    rng = random.Random(0)
    lines = [line for path in args.correct for line in tuning_lines(path, CORRECT_WORDS)]
    with Predictor(ngrams_only=True) as predictor:
        rows += [with_slips(line, predictor, rng) for line in lines]
    rows += [{"text": line, "mistakes": []} for line in lines]
    tables = {}
    for title, ngrams_only in (("WITH_NETWORK", False), ("NGRAMS_ONLY", True)):
        with Predictor(ngrams_only=ngrams_only) as predictor:
            tables[title] = fit([each for row in rows for each in choices(predictor, row)], PULL)
    docstring = "The weights of features.py. tests/benchmarks/fit_proofreading.py writes this."
    write_weights(weights, docstring, **tables)


if __name__ == "__main__":
    main()
