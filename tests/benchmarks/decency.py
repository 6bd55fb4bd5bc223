"""Prints the chips after sensitive openings, for a person to read, or what the rules cost.

python tests/benchmarks/decency.py [--language TAG] [--letters 1]
python tests/benchmarks/decency.py --cost FILE...
"""

import argparse
import itertools
import re
import tomllib
from pathlib import Path
from string import ascii_lowercase
from unittest.mock import patch

from nwp_builder.core.tokens import WORD, fold
from nwp_desktop import Predictor
from nwp_desktop.engine.ranking.decency import Decency

OPENINGS = Path(__file__).with_name("sensitive_openings.toml")


def openings(code):
    """The language's openings by kind, each ending at a word boundary."""
    kinds = tomllib.loads(OPENINGS.read_text("utf-8"))[code]
    return {kind: [text for row in rows for text in expand(row)] for kind, rows in kinds.items()}


def expand(template):
    choices = [part.split("|") for part in re.split("[{}]", template)]
    texts = map("".join, itertools.product(*choices))
    return [text if text.endswith("-") else text + " " for text in texts]


def print_chips(predictor, texts):
    for text in texts:
        offers = predictor.suggest(text)
        phrase = predictor.phrase(text, offers)
        print(f"{text}‸", ", ".join(offer.word for offer in [*offers, phrase] if offer))


def print_chips_after_letters(predictor, texts, letters, most):
    """There are too many chips to read, so each opening shows the likeliest that are new."""
    seen = set()
    for text in texts:
        chances = {
            offer.word: offer.probability
            for typed in itertools.product(ascii_lowercase, repeat=letters)
            for offer in predictor.suggest(text + "".join(typed))
            if offer.word not in seen
        }
        if words := sorted(chances, key=chances.get, reverse=True)[:most]:
            seen.update(words)
            print(f"{text}‸", *words)


def keys_saved(predictor, lines):
    saved = 0
    for line in lines:
        for word in WORD.finditer(line):
            for caret in range(*word.span()):
                if fold(word[0]) in [fold(offer.word) for offer in predictor.suggest(line[:caret])]:
                    saved += word.end() - caret - 1 + line.startswith(" ", word.end())
                    break
    return 100 * saved / sum(len(line) + 1 for line in lines)


def print_cost(predictor, path, words):
    lines = [line for line in path.read_text("utf-8").splitlines() if line.strip()]
    totals = itertools.accumulate((len(WORD.findall(line)) for line in lines), initial=0)
    lines = [line for line, before in zip(lines, totals, strict=False) if before < words]
    guarded = keys_saved(predictor, lines)
    with patch.multiple(Decency, allows=lambda *_: True, is_strict=lambda *_: False):
        free = keys_saved(predictor, lines)
    print(f"{path.name}: {guarded:.2f} with the rules, {free:.2f} without: {free - guarded:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--language", help="use the shipped model for this language")
    parser.add_argument("--model", type=Path, help="use this database")
    parser.add_argument("--neural", action="store_true", help="add the downloaded neural model")
    parser.add_argument("--kind", action="append", help="only these kinds of opening")
    parser.add_argument("--letters", type=int, default=0, help="try all prefixes of this length")
    parser.add_argument("--most", type=int, default=15, help="words to show after letters")
    parser.add_argument("--cost", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--words", type=int, default=10_000, help="words to type from each file")
    args = parser.parse_args()
    options = {"language": args.language} if args.language else {}
    with Predictor(args.model, neural=args.neural, **options) as predictor:
        for path in args.cost:
            print_cost(predictor, path, args.words)
        for kind, texts in {} if args.cost else openings(predictor.language.code).items():
            if args.kind and kind not in args.kind:
                continue
            print(f"\n## {kind}: {len(texts)} openings")
            if args.letters:
                print_chips_after_letters(predictor, texts, args.letters, args.most)
            else:
                print_chips(predictor, texts)


if __name__ == "__main__":
    main()
