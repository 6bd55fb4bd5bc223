"""Sorts a language's words into classes by the words around them, for `word-classes.bin`.

This is the class model of Brown et al. (1992), fitted in batches like k-means. A word that the text
has seldom or never is placed by the words that end as it does.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nwp_builder.core.tokens import BOUNDARY, MARKS
from nwp_builder.core.word_classes import AFFINITY_SCALE, CLASSES, DISTANCES

Ints = NDArray[np.intp]
Floats = NDArray[np.float32]

OWN_CLASS = 70
"""So many of the commonest tokens, with the marks, each have a class to themselves."""
ROUNDS = 6
ENDING_LENGTHS = (1, 2, 3, 4, 5)
ENDING_SIGHTINGS = 2.0
"""What a word's ending says about it counts for as much as this many sightings."""
_PRIOR = 1.5
_BATCH = 20_000


def fit_classes(spellings: Sequence[str], text: Ints, weights: Floats) -> tuple[Ints, bytes]:
    """Each word's class, and the tables of affinities.

    `spellings` begins with MARKS. `text` has places in it, and `weights` the worth of each.
    """
    counts = np.bincount(text, minlength=len(spellings))
    seen = np.flatnonzero((counts > 0) | (np.arange(len(counts)) < len(MARKS)))
    endings = [_endings(spellings, length) for length in ENDING_LENGTHS]
    counts[: len(MARKS)] = len(text)
    own = np.argsort(-counts, kind="stable")[:OWN_CLASS]
    # At first the commonest endings are the classes.
    size = np.bincount(endings[1], np.sqrt(counts))
    ranks = np.argsort(np.argsort(-size, kind="stable"), kind="stable")
    classes = OWN_CLASS + ranks[endings[1]] % (CLASSES - OWN_CLASS)
    classes[own] = np.arange(OWN_CLASS)
    places = np.searchsorted(seen, text)
    for _ in range(ROUNDS):
        neighbours = _neighbours(places, classes[text], len(seen))
        profiles = _profiles(neighbours, classes[seen])
        classes[seen] = _best_classes(neighbours @ profiles, seen, endings, classes, counts)[seen]
        classes[own] = np.arange(OWN_CLASS)
    neighbours = _neighbours(places, classes[text], len(seen))
    fits = neighbours @ _profiles(neighbours, classes[seen])
    classes = _best_classes(fits, seen, endings, classes, counts)
    classes[own] = np.arange(OWN_CLASS)
    return classes, _affinities(classes[text], weights, classes[MARKS.index(BOUNDARY)])


def _endings(spellings: Sequence[str], length: int) -> Ints:
    """A number for each word's last letters, together with whether it has a capital."""
    numbers: dict[tuple[str, bool], int] = {}
    keys = ((word[-length:], word[0].isupper()) for word in spellings)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _neighbours(words: Ints, classes: Ints, size: int) -> Floats:
    """For each word, how often each class stands before it, and then how often each follows it."""
    counts = np.zeros(size * 2 * CLASSES, np.float32)
    np.add.at(counts, words[1:] * 2 * CLASSES + classes[:-1], np.float32(1))
    np.add.at(counts, words[:-1] * 2 * CLASSES + CLASSES + classes[1:], np.float32(1))
    return counts.reshape(size, 2 * CLASSES)


def _profiles(neighbours: Floats, classes: Ints) -> Floats:
    """The log probability of each neighbour, with a column for each class that words share."""
    shared = range(OWN_CLASS, CLASSES)
    totals = np.stack([neighbours[classes == kind].sum(0) for kind in shared], 1) + 0.1
    return np.asarray(np.log(totals / totals.sum(0)), np.float32)


def _best_classes(
    fits: Floats, seen: Ints, endings: Sequence[Ints], classes: Ints, counts: Ints
) -> Ints:
    """`fits` is the log likelihood of each seen word's neighbours under each shared class."""
    voters = seen[(counts[seen] > 1) & (classes[seen] >= OWN_CLASS)]
    width = CLASSES - OWN_CLASS
    votes = []
    for ending in endings:
        table = np.zeros((ending.max() + 1, width), np.float32)
        np.add.at(table, (ending[voters], classes[voters] - OWN_CLASS), np.float32(1))
        votes.append(table)
    best = classes.copy()
    for words in np.array_split(np.arange(len(classes)), len(classes) // _BATCH + 1):
        prior = np.full((len(words), width), 1 / width, np.float32)
        for ending, table in zip(endings, votes, strict=True):
            prior = table[ending[words]] + 3 * prior
            prior /= prior.sum(1, keepdims=True)
        scores = ENDING_SIGHTINGS * np.log(prior + 1e-9)
        is_seen = np.isin(words, seen)
        scores[is_seen] += fits[np.searchsorted(seen, words[is_seen])]
        best[words] = OWN_CLASS + scores.argmax(1)
    return best


def _affinities(text: Ints, weights: Floats, boundary: int) -> bytes:
    """Each distance's table holds only what the nearer words do not already say."""
    overall = np.bincount(text, weights, CLASSES) / weights.sum()
    expected_next = np.tile(overall, (CLASSES, 1))
    tables, is_open = [], np.ones(len(text), bool)
    previous = np.roll(text, 1)
    for distance in range(1, DISTANCES + 1):
        earlier, worth = np.roll(text, distance), weights * is_open
        expected = _pairs(earlier, previous, worth) @ expected_next
        observed = _pairs(earlier, text, worth)
        tables.append(np.log((observed + _PRIOR * distance) / (expected + _PRIOR * distance)))
        if distance == 1:
            expected_next = observed / np.maximum(observed.sum(1, keepdims=True), 1e-9)
        is_open &= earlier != boundary
    return np.clip(np.rint(np.stack(tables) * AFFINITY_SCALE), -127, 127).astype(np.int8).tobytes()


def _pairs(first: Ints, second: Ints, weights: Floats) -> NDArray[np.float64]:
    counts = np.bincount(first * CLASSES + second, weights, CLASSES * CLASSES)
    return counts.reshape(CLASSES, CLASSES).astype(float)
