"""Compares some letters with thousands of words at once.

A set of words is one long integer, with a bit for each word. The index has the set of words with
each letter in each place. The usual table for edit distance is then filled in with sets, so each
step serves every word.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nwp_desktop.engine.turns import in_turns

WordSet = int

_WIDTH = 32
"""Only so many letters of a word are indexed."""
_USUAL_WIDTH = 8
"""Nearly every search reads so many places, so their sets are built with the index."""
_END = " "


class Matches(NamedTuple):
    """The words within 0 edits, 1 edit and so on. A swap of two letters is one edit."""

    whole: list[WordSet]
    start: list[WordSet]
    """The same for words that need only begin that way."""


class EditIndex:
    """Threads may share the index."""

    def __init__(self, words: Sequence[str]) -> None:
        """Letters are told apart by their lowest byte, so a match may be further than it seems."""
        self._all = (1 << len(words)) - 1
        self._with = _Sets(words)

    def search(self, typed: str, reach: int) -> Matches:
        size, middle = len(typed), reach + 1
        if size + reach >= _WIDTH:
            return Matches([0] * middle, [0] * middle)
        # A row is for the first letters of `typed`. Its cell [edits][middle + shift] has the words
        # whose first letters, `shift` more of them, are within so many edits.
        width = 2 * middle + 1
        row = [
            [self._all if middle <= at <= middle + edits else 0 for at in range(width)]
            for edits in range(middle)
        ]
        last = row
        matched = [0] * width
        for place, letter in enumerate(typed):
            earlier, last = last, row
            matched_before = matched
            matched = [0, *[self._with[place + at, letter] for at in range(-reach, middle)], 0]
            exact = [0] * width
            exact[middle] = last[0][middle] & matched[middle]
            row = [exact]
            for edits in range(1, middle):
                cells, same, fewer = [0] * width, last[edits], last[edits - 1]
                shorter, before_swap = row[-1], earlier[edits - 1]
                for at in range(middle - edits, middle + edits + 1):
                    cell = same[at] & matched[at] | (fewer[at] | fewer[at + 1] | shorter[at - 1])
                    if swapped := before_swap[at] & matched[at - 1]:
                        cell |= swapped & matched_before[at + 1]
                    cells[at] = cell
                row.append(cells)
        found = Matches([0] * middle, [0] * middle)
        for shift in range(max(-reach, 1 - size), middle):
            long_enough = self._all ^ self._with[size + shift - 1, _END]
            for edits in range(abs(shift), middle):
                begun = row[edits][middle + shift] & long_enough
                found.start[edits] |= begun
                found.whole[edits] |= begun & self._with[size + shift, _END]
        return found

    def equal(self, typed: str) -> tuple[WordSet, WordSet]:
        """A quicker `search(typed, 0)`: the words that begin with the letters, and those that are
        just the letters."""
        words = self._all if len(typed) < _WIDTH else 0
        for place, letter in enumerate(typed):
            words = words and words & self._with[place, letter]
        return words, words and words & self._with[len(typed), _END]


class _Sets(dict[tuple[int, str], WordSet]):
    """For a place and a letter, the words that have it there."""

    def __init__(self, words: Sequence[str]) -> None:
        padded = "".join([word[:_WIDTH].ljust(_WIDTH, _END) for word in words])
        self._letters = padded.encode("utf-32-le")[::4]
        for place in range(_USUAL_WIDTH):
            for letter in in_turns(set(padded[place::_WIDTH])):
                _ = self[place, letter]

    def __missing__(self, key: tuple[int, str]) -> WordSet:
        place, letter = key
        column = self._letters[place::_WIDTH] if place >= 0 else b""
        digits = column.translate(_digits_for(ord(letter) % 256))
        words = self[key] = int(digits or b"0", 2)
        return words


def first_places(words: WordSet, size: int, count: int) -> list[int]:
    """The places of a set's earliest words, in an index of so many."""
    places: list[int] = []
    for _ in range(count):
        if not (length := words.bit_length()):
            break
        places.append(size - length)
        words ^= 1 << length - 1
    return places


@cache
def _digits_for(byte: int) -> bytes:
    """The table that turns this byte into "1", and every other into "0"."""
    return b"0" * byte + b"1" + b"0" * (255 - byte)
