"""How often the word that was meant is offered once its misspelling is typed, beside Aspell.

    spelling.py MISSPELLINGS.tsv

A line is: the text before, a tab, the word as typed, a tab, the word meant.
Aspell comes from Debian: apt install aspell aspell-en
"""

import subprocess
import sys
from pathlib import Path

from nwp_builder.core.tokens import fold
from nwp_desktop import Predictor


def aspell(word):
    command = ["aspell", "pipe", "--lang=en_US", "--sug-mode=bad-spellers"]
    answer = subprocess.check_output(command, input=f"^{word}", text=True).splitlines()[1]
    return answer.partition(": ")[2].split(", ")


def main():
    cases = [line.split("\t") for line in Path(sys.argv[1]).read_text("utf-8").splitlines()]
    with Predictor() as predictor:
        offers = {
            "nwp": [[o.word for o in predictor.suggest(f"{b} {typed}")] for b, typed, _ in cases],
            "aspell": [aspell(typed) for _, typed, _ in cases],
        }
    for name, lists in offers.items():
        for top in (1, 5):
            pairs = zip(cases, lists, strict=True)
            hits = sum(fold(case[2]) in map(fold, words[:top]) for case, words in pairs)
            print(f"{name} top{top} {hits / len(cases):.1%}")


if __name__ == "__main__":
    main()
