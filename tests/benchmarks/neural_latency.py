"""Time the neural model as the editor uses it, and measure its memory and idle processor time.

    python tests/benchmarks/neural_latency.py TEXT_FILE [--model FOLDER] [--words 500]

The text is typed into one growing document, so the context fills and slides. The writer takes a
word once it is among five chips. A time runs from the question to the refined chips.
"""

import argparse
import json
import random
import time
from itertools import islice
from pathlib import Path

import psutil

from nwp_builder.core.tokens import WORD, fold
from nwp_desktop import Predictor
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural.client import NeuralModel

CHIPS = 5
REACH = 2000  # the characters before the caret that the editor passes on


def percentiles(seconds):
    seconds = sorted(seconds)
    return {f"p{p}": round(1000 * seconds[len(seconds) * p // 100], 1) for p in (50, 90, 99)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--model", type=Path, default=paths.neural_dir())
    parser.add_argument("--words", type=int, default=500)
    arguments = parser.parse_args()
    text = arguments.file.read_text("utf-8")
    words = list(WORD.finditer(text))
    predictor = Predictor()
    predictor.warm_up()
    times = {"start": [], "boundary": [], "letter": [], "jump": []}

    def refine(caret, kind):
        before = text[max(caret - REACH, 0) : caret]
        began = time.perf_counter()
        question = predictor.question(before, CHIPS)
        if question is None:
            return []
        predictor.downloaded.receive(question, model.opinion(question))
        chips = predictor.suggest(before, CHIPS)
        times[kind].append(time.perf_counter() - began)
        return [fold(chip.word) for chip in chips]

    model = NeuralModel(arguments.model)
    refine(0, "start")
    child = psutil.Process().children(recursive=True)[-1]
    memory = 0
    for word in islice(words, arguments.words):
        for caret in range(*word.span()):
            if fold(word[0]) in refine(caret, "boundary" if caret == word.start() else "letter"):
                break
        memory = max(memory, child.memory_info().rss)
    for word in random.Random(0).choices(words, k=30):
        refine(word.start(), "jump")
    busy = sum(child.cpu_times()[:2])
    time.sleep(3)
    figures = {
        "start_ms": round(1000 * times.pop("start")[0]),
        **{kind: percentiles(seconds) for kind, seconds in times.items()},
        "megabytes": round(memory / 1e6),
        "idle_cpu_seconds": sum(child.cpu_times()[:2]) - busy,
    }
    model.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
