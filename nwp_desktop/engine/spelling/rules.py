"""Reads a language's spelling.toml, which says how its words get misspelled."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from itertools import permutations

from jellyfish import metaphone

from nwp_builder.core.language import Language
from nwp_desktop.engine.spelling.accents import bare

VOWELS = "aeiouy"
_NO_VOWELS = str.maketrans("", "", VOWELS)
_MISREAD = re.compile("gh|ture|sch|ch(?:l|r|em|ara)|psy|tsu|[cp]ts|'")
"""Metaphone misreads these letters. Other words skip respelling, which is much slower."""
_SHORTEST_STEM = 2
_REAL_FORM = 2e-6


class Relation(StrEnum):
    """Why a word may be written for another, however far apart their letters are."""

    CONFUSED = "confused_word"
    ENDING_LEFT_OFF = "ending_left_off"
    WRONG_ENDING = "wrong_ending"
    IRREGULAR_FORM = "irregular_form"
    MADE_REGULAR = "made_regular"
    """A form that the language lacks, such as "buyed" or "childs"."""


class SpellingRules:
    """One language's endings, confused words and like letters. Without the file it has none."""

    def __init__(self, language: Language) -> None:
        path = language.file("spelling.toml")
        data = tomllib.loads(path.read_text("utf-8")) if path else {}
        self._language = language
        self.quiet_letters: str = data.get("quiet_letters", "")
        self.alike_letters = _pairs(data.get("alike_letters", ""))
        self._first_letters: dict[str, list[str]] = {}
        for pair in sorted(_pairs(data.get("first_letters", ""))):
            self._first_letters.setdefault(pair[0], []).append(pair[1])
        self._endings = [row.replace("-", "").split(" ") for row in data.get("endings", ())]
        self._confused = _groups(data.get("confused", ""))
        irregular = data.get("irregular", {}).items()
        self._irregular = [(endings.split(), _groups(forms)) for endings, forms in irregular]
        self.caution: float = data.get("caution", 0.0)
        self.may_repeat: list[str] = data.get("may_repeat", "").split()
        self.run_together = {
            tuple(pair.split("+")) for pair in data.get("run_together", "").split()
        }

    def by_ear(self, word: str) -> str:
        """The folded word with each sound in its plainest spelling, and with no accent,
        apostrophe or doubled letter."""
        return bare(self._language.respell_by_sound(word.replace("'", "")))

    def sound(self, word: str) -> str:
        """A rougher key than `by_ear`, which keeps little but the consonants."""
        if self._language.sound_alike:
            key = metaphone(self.by_ear(word) if _MISREAD.search(word) else word).lower()
        elif self._language.sounds:
            key = self.by_ear(word)
        else:
            return ""
        # A first vowel is as easy to get wrong as any other, but is seldom left out.
        return "a" + consonants(key) if key[:1] in "aeiou" else key[0] + consonants(key[1:])

    def first_letters(self, letter: str) -> list[str]:
        """The other letters that may begin a word that sounds as if it began with this one."""
        return self._first_letters.get(letter, [])

    def relatives(self, word: str, chances: Mapping[str, float]) -> dict[str, Relation]:
        """The forms of this word and the words confused with it, among those with a chance."""
        found = {
            form: Relation.ENDING_LEFT_OFF if len(form) > len(word) else Relation.WRONG_ENDING
            for form in self._forms(word)
            if form in chances
        }
        # "seed" and "persons" only look like mistakes.
        is_rare = chances.get(word, 0) < _REAL_FORM
        for endings, forms in self._irregular:
            if word in forms:
                relation = Relation.IRREGULAR_FORM if word in chances else Relation.MADE_REGULAR
                found |= dict.fromkeys(forms[word], relation)
            elif is_rare:
                for stem in filter(forms.__contains__, self._stems(word, endings)):
                    found |= dict.fromkeys(forms[stem] or [stem], Relation.MADE_REGULAR)
        found |= dict.fromkeys(self._confused.get(word, ()), Relation.CONFUSED)
        return {form: why for form, why in found.items() if form in chances and form != word}

    def _forms(self, word: str) -> Iterator[str]:
        for endings in self._endings:
            for stem in self._stems(word, endings):
                for ending in endings:
                    yield stem + ending.replace("+", stem[-1])

    @staticmethod
    def _stems(word: str, endings: list[str]) -> Iterator[str]:
        """A "+" in an ending stands for the stem's last letter, doubled."""
        for ending in endings:
            if word.endswith(ending.lstrip("+")):
                size = len(word) - len(ending)
                if size >= _SHORTEST_STEM and word[size:] == ending.replace("+", word[size - 1]):
                    yield word[:size]


rules_of = cache(SpellingRules)


def consonants(word: str) -> str:
    return word.translate(_NO_VOWELS)


def _pairs(groups: str) -> frozenset[str]:
    """Each two letters that share a group, both ways round."""
    return frozenset(a + b for group in groups.split() for a, b in permutations(group, 2))


def _groups(text: str) -> dict[str, list[str]]:
    """For each word of groups such as "to/too/two", the others."""
    others: dict[str, list[str]] = {}
    for group in text.split():
        words = group.split("/")
        for word in words:
            others.setdefault(word, []).extend(other for other in words if other != word)
    return others
