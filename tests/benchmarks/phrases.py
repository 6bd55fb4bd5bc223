"""How often a phrase chip shows while text is typed, and how often all its words are right."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from nwp_builder.core.tokens import WORD, fold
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
            predictor.learn(line)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--learn", action="store_true", help="learn each line after typing it")
    args = parser.parse_args()
    for path in args.texts:
        lines = first_words(path.read_text("utf-8").split("\n"), 10_000)
        with TemporaryDirectory() as folder:
            profile = Path(folder, "profile.db") if args.learn else None
            with Predictor(profile=profile) as predictor:
                asked, shown, right = measure(predictor, lines).values()
        print(f"{path.name}: shown {shown} times, at {shown / asked:.2%} of keys;", end=" ")
        print(f"right {right} times, {right / max(shown, 1):.0%}")


if __name__ == "__main__":
    main()
