"""How likely it is that someone who means one word types another thing."""

import re
from collections.abc import Callable
from math import exp
from operator import mul
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel

from nwp_desktop.engine.spelling.accents import bare

# Spellings that Metaphone reads differently from how people say them.
_RESPELLINGS = {
    "nough": "nuf", "rough": "ruf", "tough": "tuf", "cough": "cof", "laugh": "laf",
    "through": "thru", "thorough": "thoro", "brough": "bro", "sch": "sk", "ture": "cher",
}  # fmt: skip
_RESPELL = re.compile("|".join(_RESPELLINGS))
_DOUBLES = re.compile(r"(.)\1+")
_NO_VOWELS = str.maketrans("", "", "aeiouy")
_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")
SHORTEST_START = 4
"""Fewer letters than this say too little to be read as the mistyped start of a longer word."""

# Logarithms of likelihood for each of the features below, fitted on children's misspellings and
# on correct text together, so that a slip and a completion compete on fair terms.
WHOLE = (-3.0, -1.0, -0.3, -0.7, -0.5, -0.5, -0.8, -0.7, -1.0, 0.5, 3.0, -3.0, 0.5, 0.0)
START = (-6.0, -1.0, -0.7, -0.5, 1.0, -0.2, -3.0)
_LIKELIEST = 0.5


class Shape(NamedTuple):
    word: str
    single: str
    """Without accents, apostrophes or doubled letters."""
    consonants: str
    outline: str
    """With every vowel the same."""
    sound: str


def sound_of(word: str) -> str:
    return metaphone(_RESPELL.sub(lambda found: _RESPELLINGS[found[0]], word.replace("'", "")))


def shape_of(word: str, sound: Callable[[str], str]) -> Shape:
    single = _DOUBLES.sub(lambda found: found[1], bare(word).replace("'", ""))
    consonants = single.translate(_NO_VOWELS)
    return Shape(word, single, consonants, single.translate(_ONE_VOWEL), sound(word))


def likelihood(typed: Shape, meant: Shape, finished: bool) -> float:
    """As the whole word or as its start, whichever is likelier; 1 would be a perfect match."""
    fit = sum(map(mul, WHOLE, whole_features(typed, meant)))
    if not finished and (start := start_features(typed, meant)):
        fit = max(fit, sum(map(mul, START, start)))
    return min(exp(fit), _LIKELIEST)


def whole_features(typed: Shape, meant: Shape) -> tuple[float, ...]:
    edits = OSA.distance(typed.word, meant.word)
    sounds = OSA.distance(typed.sound, meant.sound) if typed.sound else min(edits, 2)
    return (
        1,
        edits,
        Indel.distance(typed.word, meant.word),
        OSA.distance(typed.single, meant.single),
        OSA.distance(typed.consonants, meant.consonants),
        OSA.distance(typed.outline, meant.outline),
        sounds,
        sounds > 0,
        typed.single[:1] != meant.single[:1],
        edits > 0 and sorted(typed.word) == sorted(meant.word),
        typed.word == meant.word.replace("'", ""),
        edits / len(typed.word),
        max(0, len(typed.word) - len(meant.word)),
        typed.word[-1] != meant.word[-1],
    )


def start_features(typed: Shape, meant: Shape) -> tuple[float, ...] | None:
    size = len(typed.word)
    if size < SHORTEST_START or len(meant.word) <= size:
        return None
    start = meant.word[:size]
    edits = min(
        OSA.distance(typed.word, start),
        OSA.distance(typed.word, meant.word[: size + 1]),
        OSA.distance(typed.word, start[:-1]),
    )
    return (
        1,
        edits,
        not meant.single.startswith(typed.single),
        not (typed.sound and meant.sound.startswith(typed.sound)),
        sorted(typed.word) == sorted(start),
        typed.single[:1] != meant.single[:1],
        edits / size,
    )
