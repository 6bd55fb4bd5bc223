"""Times each command, and the API with mixed databases and a large profile.

    timings.py TEXT

TEXT needs over a million words, with a paragraph on each line.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import evaluate, first_words

COMMANDS = [
    ["predict", "Thank you very m"],
    ["predict", "it is nesesary"],
    ["info"],
    ["check", "page.txt"],
    ["check", "test.txt"],
    ["build", "page.txt", "-o", "page.db"],
    ["build", "million.txt", "-o", "million.db"],
    ["build", "million.txt", "-o", "million.db", "--held-out", "0.1", "--refit"],
    ["predict", "Thank you very m", "--model", "million.db", "--model", "english"],
    ["evaluate", "page.txt"],
    ["evaluate", "test.txt"],
    ["export", "page.db", "-o", "page.arpa"],
    ["export", "english", "-o", "english.arpa"],
    ["build", "english.arpa", "-o", "arpa.db"],
    ["export", "english", "-o", "english.tsv"],
    ["build", "english.tsv", "-o", "tsv.db"],
]


def timed(name, action, *arguments, **options):
    """Quick things are run five times, and the median is shown."""
    seconds = []
    while not seconds or (len(seconds) < 5 and name.startswith("nwp") and seconds[0] < 1):
        began = time.perf_counter()
        result = action(*arguments, **options)
        seconds.append(time.perf_counter() - began)
    print(f"{sorted(seconds)[len(seconds) // 2]:7.3f} s  {name}", flush=True)
    return result


def latency(name, predictor, lines):
    figures = evaluate(predictor, lines)
    print(f"suggest, {name}: p50 {figures['p50_ms']} ms, p99 {figures['p99_ms']} ms", flush=True)


def main(text, folder):
    with text.open(encoding="utf-8") as file:
        million, test = first_words(file, 1_000_000), first_words(file, 10_000)
    for name, lines in {"page": first_words(test, 500), "million": million, "test": test}.items():
        (folder / f"{name}.txt").write_text("\n".join(lines), "utf-8")
    for arguments in COMMANDS:
        command = [sys.executable, "-m", "nwp_desktop", *arguments]
        options = {"cwd": folder, "check": True, "capture_output": True}
        timed(f"nwp {' '.join(arguments)}", subprocess.run, command, **options)
    with timed("Predictor()", Predictor) as predictor:
        timed("warm_up", predictor.warm_up)
    with Predictor([folder / "million.db", None]) as predictor:
        latency("two databases", predictor, test)
    with Predictor(profile=folder / "profile.db") as predictor:
        timed("learn a million words", predictor.learn, "\n".join(million))
        timed("learn a paragraph", predictor.learn, test[0])
        timed("set_document", predictor.set_document, "\n".join(million))
        latency("a million-word profile and a document", predictor, test)
        timed("forget", predictor.forget, "people")
    print(f"profile: {(folder / 'profile.db').stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
