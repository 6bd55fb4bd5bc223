"""How often a phrase chip shows while text is typed, and how often all its words are right.

phrases.py TEXT...
"""

import sys
from pathlib import Path

from nwp_builder.tokens import WORD, fold
from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import first_words, type_through


def measure(predictor, lines):
    tally = {"asked": 0, "shown": 0, "right": 0}
    for line in lines:

        def suggest(text, count, line=line):
            offers = predictor.suggest(text, count)
            tally["asked"] += 1
            if phrase := predictor.phrase(text, offers):
                rest = fold(line[line.find(text) + len(text) - len(phrase.replaces) :])
                tally["shown"] += 1
                tally["right"] += rest.startswith(fold(phrase.word)) and not WORD.match(
                    rest, len(phrase.word)
                )
            return [offer.word for offer in offers]

        if WORD.search(line):
            type_through(suggest, [line], 5, "en")
    return tally


if __name__ == "__main__":
    with Predictor() as predictor:
        for name in sys.argv[1:]:
            lines = first_words(Path(name).read_text("utf-8").split("\n"), 10_000)
            asked, shown, right = measure(predictor, lines).values()
            print(
                f"{Path(name).name}: shown {shown} times, at {shown / asked:.2%} of keys;", end=" "
            )
            print(f"right {right / max(shown, 1):.0%}")
