"""How likely it is that someone who means one word types another thing.

The letters may be a slip for the whole word, for its start, or a relative of it, such as another
tense. Each of these explanations has named features, and its likelihood is exp of their weighted
sum. tests/benchmarks/fit_slips.py fits the weights on misspellings and correct text together, so
that a likelihood of 1 competes evenly with a word that begins just as typed.
"""

from math import exp, log, sumprod
from typing import NamedTuple, cast

from rapidfuzz.distance import OSA, Levenshtein

from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.spelling.rules import VOWELS, Relation, SpellingRules, consonants
from nwp_desktop.engine.spelling.slip_weights import WEIGHTS

Features = dict[str, float]

SHORTEST_START = 4
"""Fewer letters than this say too little to be read as the mistyped start of a longer word."""
_LIKELIEST = 0.5
_RAREST = 1e-7
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEXT_KEYS = frozenset(
    keys[at : at + 2] for row in _KEY_ROWS for keys in (row, row[::-1]) for at in range(len(row))
)


class Shape(NamedTuple):
    """A word in each of the forms in which it is compared with another."""

    letters: str
    """Without accents or apostrophes."""
    by_ear: str
    consonants: str
    sound: str
    rarity: float
    """From 0 for the commonest word to 1 for one that is not known."""


def shape_of(word: str, chance: float, rules: SpellingRules) -> Shape:
    by_ear = rules.by_ear(word)
    rarity = log(max(chance, _RAREST)) / log(_RAREST)
    letters = bare(word).replace("'", "") or word
    return Shape(letters, by_ear, consonants(by_ear), rules.sound(word), rarity)


def likelihood(explanations: list[Features]) -> float:
    total = 0.0
    for features in explanations:
        total += exp(sumprod(map(WEIGHTS.__getitem__, features), features.values()))
    return min(total, _LIKELIEST)


def as_whole(typed: Shape, meant: Shape, rules: SpellingRules) -> Features:
    """The features of a slip for the whole word."""
    edits = OSA.distance(typed.letters, meant.letters)
    if not edits:
        return {"marks_only": 1, "marks_typed_rarity": typed.rarity, "marks_rarity": meant.rarity}
    sounds = OSA.distance(typed.sound, meant.sound) if typed.sound else min(edits, 2)
    by_ear = OSA.distance(typed.by_ear, meant.by_ear)
    features: Features = {
        "slip": 1,
        "edits_per_letter": min(edits, by_ear + 1) / len(typed.letters),
        "typed_rarity": typed.rarity,
        "meant_rarity": meant.rarity,
    }
    if by_ear:
        features["edits_by_ear"] = by_ear
        if typed.consonants != meant.consonants:
            features["consonant_edits"] = OSA.distance(typed.consonants, meant.consonants)
        elif len(typed.consonants) > 3:
            features["vowel_edits_in_long_word"] = by_ear
        if typed.by_ear[:1] != meant.by_ear[:1]:
            features["first_sound_differs"] = 1
    if sounds:
        features["sound_differs"] = 1
        features["sound_edits"] = sounds
    if typed.rarity < 1:
        features["edits_to_a_real_word"] = edits
    if typed.letters[-1] != meant.letters[-1]:
        features["last_letter_differs"] = 1
    if len(typed.letters) < 3:
        features["two_letters_typed"] = 1
    if len(typed.letters) == len(meant.letters) and sorted(typed.letters) == sorted(meant.letters):
        features["letters_out_of_order"] = edits
    elif by_ear < edits:
        # "elifent" is three letters from "elephant", but "ph" for "f" is no slip of the ear.
        features["spelled_by_ear"] = 1
        features["edits_that_keep_the_sound"] = edits - by_ear
        _count_edits(typed.by_ear, meant.by_ear, rules, features)
    else:
        _count_edits(typed.letters, meant.letters, rules, features)
    return features


def _count_edits(typed: str, meant: str, rules: SpellingRules, features: Features) -> None:
    # The library's type stubs give these rows five fields, but they have three.
    edits = cast("list[tuple[str, int, int]]", Levenshtein.editops(meant, typed).as_list())
    for edit, at_meant, at_typed in edits:
        if edit == "delete":
            name = _MISSING[_kind_of_letter(meant, at_meant, rules)]
        elif edit == "insert":
            name = _EXTRA[_kind_of_letter(typed, at_typed, rules)]
        elif (pair := meant[at_meant] + typed[at_typed]) in rules.alike_letters:
            name = "alike_letter"
        elif pair[0] in VOWELS and pair[1] in VOWELS:
            name = "wrong_vowel"
        else:
            name = "next_key" if pair in _NEXT_KEYS else "wrong_letter"
        features[name] = features.get(name, 0) + 1


_KINDS_OF_LETTER = ("double", "final_e", "vowel", "quiet_letter", "consonant")
_MISSING = {kind: f"missing_{kind}" for kind in _KINDS_OF_LETTER}
_EXTRA = {kind: f"extra_{kind}" for kind in _KINDS_OF_LETTER}


def _kind_of_letter(word: str, at: int, rules: SpellingRules) -> str:
    letter = word[at]
    if letter in (word[at - 1 : at], word[at + 1 : at + 2]):
        return "double"
    if letter in VOWELS:
        return "final_e" if word[at:] == "e" else "vowel"
    return "quiet_letter" if letter in rules.quiet_letters else "consonant"


def as_start(typed: Shape, meant: Shape) -> Features | None:
    """The features of a slip for the word's first letters; None if it cannot be one."""
    letters, size = typed.letters, len(typed.letters)
    if size < SHORTEST_START or len(meant.letters) <= size:
        return None
    start = meant.letters[:size]
    with_missing = OSA.distance(letters, meant.letters[: size + 1])
    edits = without_extra = min(with_missing, OSA.distance(letters, start))
    # To take one of a few letters for an extra one would leave too little to go by.
    if size > SHORTEST_START + 1:
        edits = min(edits, OSA.distance(letters, start[:-1]))
    has_extra = edits < without_extra
    # "fotosin" is three letters from the start of "photosynthesis", but sounds almost the same.
    if edits > 2 and OSA.distance(typed.by_ear, meant.by_ear[: len(typed.by_ear)]) < 2:
        edits = 2
    return {
        "start": 1,
        "start_edits": edits,
        "start_edits_per_letter": edits / size,
        "start_missing_letter": with_missing == edits,
        "start_extra_letter": has_extra,
        "start_differs_by_ear": not meant.by_ear.startswith(typed.by_ear),
        "start_sound_differs": not (typed.sound and meant.sound.startswith(typed.sound)),
        "start_out_of_order": sorted(letters) == sorted(start),
        "start_first_sound_differs": typed.by_ear[:1] != meant.by_ear[:1],
        "start_rarity": meant.rarity,
    }


def as_relative(typed: Shape, meant: Shape, relation: Relation) -> Features:
    """The features of writing a related word, or a wrong form of this one."""
    return {relation: 1, "relative_typed_rarity": typed.rarity, "relative_rarity": meant.rarity}
