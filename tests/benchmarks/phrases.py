"""How often a phrase chip shows while text is typed, and how often all its words are right."""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from nwp_builder.core.tokens import WORD, fold, typed_word
from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import first_words, type_through


def measure(predictor, lines):
    """Counts by place, and by whether a phrase was asked for, shown or right."""
    tally = Counter()
    for line in lines:

        def suggest(text, count, line=line):
            offers = predictor.suggest(text, count)
            place = "letters" if typed_word(text) else "boundaries"
            tally[place, "asked"] += 1
            if phrase := predictor.phrase(text, offers):
                rest = fold(line[line.find(text) + len(text) - len(phrase.replaces) :])
                is_right = rest.startswith(fold(phrase.word))
                tally[place, "shown"] += 1
                tally[place, "right"] += is_right and not WORD.match(rest, len(phrase.word))
            return [offer.word for offer in offers]

        if WORD.search(line):
            type_through(suggest, [line], 5, predictor.language)
            predictor.learn(line)
    return tally


def report(name, tally):
    for place in ("boundaries", "letters"):
        asked, shown, right = (tally[place, what] for what in ("asked", "shown", "right"))
        print(f"{name}: shown at {shown} {place}, {shown / asked:.2%};", end=" ")
        print(f"right {right} times, {right / max(shown, 1):.0%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--learn", action="store_true", help="learn each line after typing it")
    parser.add_argument("--words", type=int, default=10_000)
    args = parser.parse_args()
    total = Counter()
    for path in args.texts:
        lines = first_words(path.read_text("utf-8").split("\n"), args.words)
        with TemporaryDirectory() as folder:
            profile = Path(folder, "profile.db") if args.learn else None
            with Predictor(profile=profile) as predictor:
                tally = measure(predictor, lines)
        report(path.name, tally)
        total += tally
    report("All", total)


if __name__ == "__main__":
    main()
