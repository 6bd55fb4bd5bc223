"""Scores the downloaded model's blend at several shares, to choose `rescorer.NGRAM_SHARE`.

    neural_blend.py TEXT... [--model FOLDER] [--skip N] [--words N] [--primer FILE]

Each TEXT has a paragraph or message on each line. The model answers each question only once, so
more shares cost little. With --primer, a file's text stands in for `search.PRIMER`.
"""

import argparse
from functools import cache
from pathlib import Path

from nwp_desktop import Predictor
from nwp_desktop.engine import paths
from nwp_desktop.engine.evaluation import first_words, type_through
from nwp_desktop.engine.neural import rescorer, search, store

SHARES = (0.1, 0.2, 0.3, 0.4, 0.5)
MEASURES = ("top1", "top3", "saved")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--model", type=Path, default=paths.neural_dir())
    parser.add_argument("--skip", type=int, default=10_000)
    parser.add_argument("--words", type=int, default=400)
    parser.add_argument("--primer", type=Path)
    arguments = parser.parse_args()
    if arguments.primer:
        search.PRIMER = arguments.primer.read_text("utf-8")
    searcher = search.Searcher(store.verify(arguments.model), 1)
    predictor = Predictor()

    @cache
    def answer(text, count):
        question = predictor.question(text, count)
        return question, searcher.opinion(question)

    def suggest(text, count):
        predictor.downloaded.receive(*answer(text, count))
        return [suggestion.word for suggestion in predictor.suggest(text, count)]

    rows = {share: [] for share in SHARES}
    for path in arguments.texts:
        lines = [line for line in path.read_text("utf-8").split("\n") if line.strip()]
        lines = list(
            first_words(lines[len(list(first_words(lines, arguments.skip))) :], arguments.words)
        )
        for share in SHARES:
            rescorer.NGRAM_SHARE = share
            figures = type_through(suggest, lines, 5, predictor.language)
            rows[share].append([figures[name] for name in MEASURES])
            print(path.name, share, *rows[share][-1], flush=True)
    for share, figures in rows.items():
        print(
            "mean", share, *(round(sum(each) / len(each), 2) for each in zip(*figures, strict=True))
        )


if __name__ == "__main__":
    main()
