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

from fitting import finger_slip, fit, halves, tuning_lines, write_weights

from nwp_builder.core.tokens import fold, prose_words
from nwp_desktop import Predictor
from nwp_desktop.engine.proofreading import weights
from nwp_desktop.engine.proofreading.stretches import read_stretches

CORRECT_WORDS = 6000
SLIPS_PER_LINE = 0.6
PULL = 1.0


def with_slip(line, rng):
    """The line with a slip of the finger, a repeated word, or a space too few or too many."""
    spans = [(start, end) for start, end in prose_words(line) if end - start > 1]
    if not spans or rng.random() > SLIPS_PER_LINE:
        return {"text": line, "mistakes": []}
    start, end = rng.choice(spans)
    meant = line[start:end]
    cut = rng.randrange(1, len(meant))
    typed = rng.choice(
        [finger_slip(meant, rng)] * 4 + [f"{meant} {meant.lower()}", f"{meant[:cut]} {meant[cut:]}"]
    )
    following = line[end + 1 :].partition(" ")[0]
    if rng.random() < 0.4 and line[end : end + 1] == " " and following.isalpha():
        typed, meant, end = meant + following, f"{meant} {following}", end + 1 + len(following)
    mistakes = [[start, start + len(typed), meant]] if typed != meant else []
    return {"text": line[:start] + typed + line[end:], "mistakes": mistakes}


def choices(predictor, row):
    """For each doubted word: that it stands, and each of its rivals."""
    text = row["text"]
    mistakes = [m for m in row["mistakes"] if fold(m[2]) != fold(text[m[0] : m[1]])]
    for stretch in read_stretches(text, predictor.language):
        for doubt, features in predictor.proofreader.weigh(text, stretch):
            word = stretch.words[doubt.place]
            meant = [m for m in mistakes if m[0] < word.end and word.start < m[1]]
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
    for path in args.correct:
        rows += [with_slip(line, rng) for line in tuning_lines(path, CORRECT_WORDS)]
    tables = {}
    for title, ngrams_only in (("WITH_NETWORK", False), ("NGRAMS_ONLY", True)):
        with Predictor(ngrams_only=ngrams_only) as predictor:
            tables[title] = fit([each for row in rows for each in choices(predictor, row)], PULL)
    docstring = "The weights of features.py. tests/benchmarks/fit_proofreading.py writes this."
    write_weights(weights, docstring, **tables)


if __name__ == "__main__":
    main()
