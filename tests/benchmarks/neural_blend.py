"""Scores the downloaded model with several values of its settings, to choose among them.

    neural_blend.py TEXT... [--model FOLDER] [--words N] [--primer FILE] [--vary SETTING=A,B,...]

Each TEXT has a paragraph or message on each line, and its first 10,000 words are passed over. A
SETTING is a constant such as search.CAUTION or rescorer.NGRAM_SHARE, and each is varied alone. The
rescorer's settings share the model's answers, so they cost little, and are the ones varied by
default. With --primer, a file's text stands in for `search.PRIMER`.
"""

import argparse
import time
from functools import cache
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from fitting import tuning_lines

from nwp_desktop import Predictor
from nwp_desktop.engine import paths
from nwp_desktop.engine.evaluation import type_through
from nwp_desktop.engine.neural import search, store

VARIED = ("rescorer.NGRAM_SHARE=0.05,0.1,0.2,0.3", "rescorer.PLAUSIBLE=1e-4,1e-5,1e-6,1e-7")
MEASURES = ("top1", "top3", "saved")


def answers(predictor, files):
    """Gives the question and the model's opinion for a text, working each out once."""
    searcher = search.Searcher(files, 1)

    @cache
    def answer(text, count):
        question = predictor.question(text, count)
        return question, searcher.opinion(question)

    return answer


def score(predictor, answer, texts):
    def suggest(text, count):
        predictor.downloaded.receive(*answer(text, count))
        return [suggestion.word for suggestion in predictor.suggest(text, count)]

    rows = [type_through(suggest, lines, 5, predictor.language) for lines in texts]
    return " ".join(f"{name} {mean(row[name] for row in rows):.2f}" for name in MEASURES)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--model", type=Path, default=paths.neural_dir())
    parser.add_argument("--words", type=int, default=1000)
    parser.add_argument("--primer", type=Path)
    parser.add_argument("--vary", action="append")
    arguments = parser.parse_args()
    if arguments.primer:
        search.PRIMER = arguments.primer.read_text("utf-8")
    texts = [tuning_lines(path, arguments.words) for path in arguments.texts]
    files, predictor = store.verify(arguments.model), Predictor()
    shared = answers(predictor, files)
    for varied in arguments.vary or VARIED:
        setting, _, values = varied.partition("=")
        for value in values.split(","):
            number = int(value) if value.isdigit() else float(value)
            with patch(f"nwp_desktop.engine.neural.{setting}", number):
                answer = shared if setting.startswith("rescorer.") else answers(predictor, files)
                began = time.process_time()
                figures = score(predictor, answer, texts)
            print(setting, value, figures, f"{time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
