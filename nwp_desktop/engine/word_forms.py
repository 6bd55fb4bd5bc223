"""Tells whether a word that no model lists is rightly spelled all the same."""

import re
from collections.abc import Callable, Iterator

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import LONGEST_WORD
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.accents import bare

_INNER_MARKS = re.compile("[&/·]")
_SHORTEST_PART = 3
_COMMON_PART = {3: 2e-5, 4: 2e-6}
"""Short words turn up by chance in misspellings, so one must be this common to count as a part."""
_MOST_PARTS = 3
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class WordForms:
    """Accepts the words that are made of known ones: elisions, shorthand and compounds."""

    def __init__(self, mixture: Mixture, language: Language) -> None:
        self._mixture = mixture
        self._language = language

    def accepts(self, word: str, is_listed: Callable[[str], bool]) -> bool:
        """`word` is folded. `is_listed` says whether a database or the writer vouches for one."""
        if is_listed(word):
            return True
        if len(word) > LONGEST_WORD:
            return False
        elided, rest = self._language.split_elision(word)
        if elided and rest:
            can_follow = rest[0].isdigit() or bare(rest)[:1] in self._language.elides_before
            return can_follow and (rest.isdigit() or self.accepts(rest, is_listed))
        if len(parts := _INNER_MARKS.split(word)) > 1:
            return all(len(part) == 1 or is_listed(part) for part in parts)
        return self._is_compound(word, _MOST_PARTS) and not self._is_near_listed_word(word)

    def _is_compound(self, word: str, most_parts: int) -> bool:
        if not self._language.compound_links or most_parts < 2:
            return False
        return any(
            self._can_lead(word[:cut])
            and (self._is_part(word[cut:]) or self._is_compound(word[cut:], most_parts - 1))
            for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        )

    def _can_lead(self, start: str) -> bool:
        """A first part may gain a link, as in "Arbeitszeit", or lose one, as in "Schulhof"."""
        return any(
            self._is_part(start.removesuffix(link))
            or (len(start) > _SHORTEST_PART and self._is_part(start + link))
            for link in self._language.compound_links
        )

    def _is_part(self, word: str) -> bool:
        entry = self._mixture.entry(word) if len(word) >= _SHORTEST_PART else None
        return entry is not None and entry.frequency >= _COMMON_PART.get(len(word), 0)

    def _is_near_listed_word(self, word: str) -> bool:
        """True of "Wiederstand", which is a slip for "Widerstand" and not a new compound."""
        return any(
            # A word that only has another ending is a form of the same compound.
            near in self._mixture and not (near.startswith(word) or word.startswith(near))
            for near in _one_edit_away(word)
        )


def _one_edit_away(word: str) -> Iterator[str]:
    letters = {*_LETTERS, *word}
    for cut in range(len(word)):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[0] + rest[2:]
        for letter in letters:
            yield start + letter + rest
            yield start + letter + rest[1:]
