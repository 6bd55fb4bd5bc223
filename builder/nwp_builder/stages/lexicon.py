"""Takes a model's words from a list of words and their frequencies, in place of the text.

A few million words of text miss many ordinary words, and misjudge how common the rare ones are.
"""

import math
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import FIRST_WORD, MARKS
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.utf8 import each_string

LEXICON_SHARE = 0.45
"""The lexicon's part in the probability of a word with no context."""


class Lexicon:
    """A file in which each line has a word as it is written, a tab, and its count or frequency."""

    def __init__(self, path: Path, language: Language) -> None:
        self._language = language
        self._spellings: dict[str, float] = {}
        for number, line in enumerate(read_small_text(path).splitlines(), 1):
            if line.strip():
                word, frequency = _entry(line, f"Line {number} of {path}")
                if language.tokenize(word) == [word] and word not in MARKS:
                    self._spellings[word] = self._spellings.get(word, 0) + frequency
        if not self._spellings:
            raise NwpError(f"{path} lists no words.")
        total = sum(self._spellings.values())
        self._shares: dict[str, float] = {}
        for word, frequency in self._spellings.items():
            folded = language.fold(word)
            self._shares[folded] = self._shares.get(folded, 0) + frequency / total

    def restrict(
        self, spellings: Any, frequency: Floats, mid_sentence: Ints | Floats
    ) -> tuple[Any, Floats, Floats]:
        """The text's tallies with no frequency for unlisted words, followed by the listed words,
        each as if it had been seen once inside a sentence."""
        folded = map(self._language.fold, each_string(spellings))
        is_listed = np.fromiter(map(self._shares.__contains__, folded), bool, len(spellings))
        listed = np.fromiter(self._spellings.values(), float)
        return (
            pa.concat_arrays([spellings, pa.array(list(self._spellings), pa.string())]),
            np.concatenate([frequency * is_listed, listed / listed.sum() * frequency.sum()]),
            np.concatenate([mid_sentence, np.ones(len(listed))]),
        )

    def blend(self, folded: Any, unigrams: Floats) -> Floats:
        """The text's probabilities for the marks, and for the words a mix with the lexicon's."""
        shares = np.array([self._shares[word] for word in folded[FIRST_WORD:].to_pylist()])
        marks, words = unigrams[:FIRST_WORD], unigrams[FIRST_WORD:]
        listed = shares / shares.sum() * words.sum()
        return np.concatenate([marks, (1 - LEXICON_SHARE) * words + LEXICON_SHARE * listed])


def _entry(line: str, place: str) -> tuple[str, float]:
    try:
        word, frequency = line.split()
        if 0 < float(frequency) < math.inf:
            return word, float(frequency)
    except ValueError:
        pass
    raise NwpError(f"{place} should be a word, a tab and a number above 0.")
