"""Tells whether a word that no model lists is rightly spelled all the same."""

import re
import string
from collections.abc import Callable, Iterator

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import LONGEST_WORD
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.accents import bare

_INNER_MARKS = re.compile("[&/·]")
_SHORTEST_PART = 3
_COMMON_PART = {3: 2e-5, 4: 2e-6}
"""Short words turn up by chance in misspellings, so one must be this common to count as a part.
The shortest must also be a noun."""
_MOST_PARTS = 3
_STRESSED = dict(zip("aeiou", "áéíóú", strict=True))
_NO_STRESS = str.maketrans("áéíóú", "aeiou")


class WordForms:
    """Accepts the words that are made of known ones: elisions, enclitics and compounds."""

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
        if word[:1].isdigit():
            return word.lstrip(string.digits) in self._language.number_endings.split()
        return (
            self._language.is_elided(word + "'")
            or self._has_enclitics(word, is_listed)
            or (self._is_compound(word, _MOST_PARTS) and not self._is_near_listed_word(word))
        )

    def _has_enclitics(self, word: str, is_listed: Callable[[str], bool]) -> bool:
        """True of a verb with one or two pronouns on its end, unless a listed word differs from it
        only in accents."""
        pronouns = self._language.enclitics.split()
        once = [word.removesuffix(each) for each in pronouns if word.endswith(each)]
        twice = [
            stem.removesuffix(each) for stem in once for each in pronouns if stem.endswith(each)
        ]
        return any(
            is_listed(verb)
            for stem in once + twice
            for ending, alone in self._language.enclitic_hosts.items()
            if (unstressed := stem.translate(_NO_STRESS)).endswith(ending)
            for verb in [unstressed.removesuffix(ending) + alone]
        ) and not any(is_listed(other) for other in _other_stresses(word))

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
        if entry is None or (len(word) == _SHORTEST_PART and entry.spelling.islower()):
            return False
        return entry.frequency >= _COMMON_PART.get(len(word), 0)

    def _is_near_listed_word(self, word: str) -> bool:
        """True of "Wiederstand", which is a slip for "Widerstand" and not a new compound."""
        return any(
            # A word that only has another ending is a form of the same compound.
            near in self._mixture and not (near.startswith(word) or word.startswith(near))
            for near in _one_edit_away(word)
        )


def _other_stresses(word: str) -> Iterator[str]:
    yield (plain := word.translate(_NO_STRESS))
    for place, letter in enumerate(plain):
        if letter in _STRESSED:
            yield plain[:place] + _STRESSED[letter] + plain[place + 1 :]


def _one_edit_away(word: str) -> Iterator[str]:
    letters = {*string.ascii_lowercase, *word}
    for cut in range(len(word)):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[0] + rest[2:]
        for letter in letters:
            yield start + letter + rest
            yield start + letter + rest[1:]
