"""How many misspellings, and how many real rare words, each threshold hides in an own database.

    own_slips.py MISSPELLINGS.tsv WORD_LIST

Each line of the first has the words before, the slip and the word meant. The second has a rightly
spelled word on each line. Only words that the shipped database lacks are counted.
"""

import random
import sys
from pathlib import Path

from nwp_desktop import Predictor
from nwp_desktop.engine.spelling.own_slips import SHORTEST, OwnSlips


def main(misspellings, word_list):
    slips = [line.split("\t")[1] for line in misspellings.read_text("utf-8").splitlines()]
    real = word_list.read_text("utf-8").split()
    with Predictor(ngrams_only=True) as predictor:
        mixture = predictor.mixture
        judge = OwnSlips(mixture, mixture.shipped, predictor.corrector)
        for name, words in {"misspellings": slips, "real words": real}.items():
            words = {word for word in words if word.isalpha() and word.islower()}
            words = sorted(word for word in words if len(word) >= SHORTEST and word not in mixture)
            sample = random.Random(0).sample(words, min(len(words), 2000))
            strengths = list(map(judge.strength, sample))
            for least in (1e-8, 3e-8, 1e-7, 3e-7, 1e-6, 3e-6):
                share = sum(strength >= least for strength in strengths) / len(sample)
                print(f"{least:.0e} hides {share:.1%} of {len(sample)} {name}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
