"""How likely it is that someone who means one word types another thing."""

import re
from math import exp, log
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
# Ways to write one sound, each brought to the plainest.
_PLAINER = {
    "ph": "f", "kn": "n", "wr": "r", "wh": "w", "ck": "k", "qu": "kw", "dg": "j", "tch": "ch",
    "ce": "se", "ci": "si", "cy": "sy", "ch": "ch", "c": "k", "ight": "ite", "tion": "shun",
    "ea": "e", "ei": "e", "ie": "e", "cei": "se", "cie": "se", **_RESPELLINGS,
}  # fmt: skip
_MAKE_PLAIN = re.compile("|".join(sorted(_PLAINER, key=len, reverse=True)))
_DOUBLES = re.compile(r"(.)\1+")
_NO_VOWELS = str.maketrans("", "", "aeiouy")
_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")
SHORTEST_START = 4
"""Fewer letters than this say too little to be read as the mistyped start of a longer word."""

# Logarithms of likelihood for each of the features below. tests/benchmarks/fit_slips.py fits them
# on misspellings and correct text together, so that slips and completions compete fairly.
WHOLE = (
    1.36,
    1.16,
    -1.72,
    -0.84,
    -0.82,
    0.07,
    -0.05,
    -0.36,
    -0.59,
    2.25,
    1.4,
    -2.62,
    -2.28,
    -0.94,
    -4.78,
    0.35,
    3.64,
    -0.59,
    0.16,
    -0.19,
    0.32,
    0.52,
)
START = (-1.61, -3.11, -0.93, -1.31, 1.59, -2.05, 0.21, -0.29)
_LIKELIEST = 0.5
_BY_EAR = 0.05
"""At least, for a non-word spelled just as the word sounds, however many letters that changes."""
_RAREST = 1e-7


class Shape(NamedTuple):
    word: str
    single: str
    """Without accents, apostrophes or doubled letters and, in English, spelled as it sounds."""
    consonants: str
    outline: str
    """With every vowel the same."""
    sound: str
    rarity: float
    """From 0 for the commonest word to 1 for one that is not known."""


def sound_of(word: str) -> str:
    return metaphone(_RESPELL.sub(lambda found: _RESPELLINGS[found[0]], word.replace("'", "")))


def shape_of(word: str, sound: str, chance: float) -> Shape:
    single = bare(word).replace("'", "")
    if sound:
        single = _MAKE_PLAIN.sub(lambda found: _PLAINER[found[0]], single)
    single = _DOUBLES.sub(lambda found: found[1], single)
    consonants = single.translate(_NO_VOWELS)
    rarity = log(max(chance, _RAREST)) / log(_RAREST)
    return Shape(word, single, consonants, single.translate(_ONE_VOWEL), sound, rarity)


def likelihood(typed: Shape, meant: Shape, finished: bool) -> float:
    """As the whole word or as its start, whichever is likelier; 1 would be a perfect match."""
    fit = sum(map(mul, WHOLE, whole_features(typed, meant)))
    if not finished and (start := start_features(typed, meant)):
        fit = max(fit, sum(map(mul, START, start)))
    by_ear = typed.single == meant.single and typed.rarity == 1 and len(typed.word) > 3
    return min(max(exp(fit), _BY_EAR * by_ear), _LIKELIEST)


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
        typed.rarity,
        typed.rarity == 1,
        meant.rarity,
        len(typed.word) == 2,
        len(typed.word) == 3,
        typed.word.startswith(meant.word),
        typed.sound == meant.sound and typed.rarity < 1,
        (typed.single == meant.single) * edits,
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
        meant.rarity,
    )
