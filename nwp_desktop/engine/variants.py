"""Regional spellings, such as American and British, from one model that has both."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import LONGEST_WORD, WORD
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Found
from nwp_desktop.engine.prefixes import starting_with

_POSSESSIVE = "'s"
_OFTEN_CAPITAL = 0.1


def spellings_file(region: str) -> str:
    """The data file in which each line has another region's spelling, and then this one's."""
    return f"spellings-{region}.txt"


def spelled_as(text: str, language: Language) -> Language:
    """The language with the region whose spellings the text mostly uses, if it shows any."""
    words = set(WORD.findall(language.fold(text)))
    counts = {
        region: len(words.intersection(path.read_text("utf-8").split()[1::2]))
        for region in language.regions
        if (path := language.file(spellings_file(region)))
    }
    leaders = [region for region in counts if counts[region] == max(counts.values())]
    return Language.of(f"{language.code}-{leaders[0]}") if len(leaders) == 1 else language


class _Pairs(NamedTuple):
    chosen: dict[str, str]
    """For each of the other region's spellings, the chosen region's."""
    other: dict[str, str]
    """The reverse."""
    sorted_chosen: list[str]


class RegionalSpelling:
    """The rescorer that offers the chosen region's spelling, with the probability of both.

    It goes last, so that it also respells what the other rescorers propose.
    """

    sees_capitals = False

    def __init__(self, mixture: Mixture, language: Language) -> None:
        self._mixture = mixture
        self._path = language.file(spellings_file(language.spelling_region))

    def knows(self, word: str) -> bool:
        """Whether the folded word is either spelling of a pair."""
        word = word.removesuffix(_POSSESSIVE)
        return word in self._pairs.chosen or word in self._pairs.other

    def respelled(self, word: str) -> str | None:
        """The chosen spelling of a folded word, if the word is in the other region's."""
        stem = word.removesuffix(_POSSESSIVE)
        chosen = self._pairs.chosen.get(stem)
        return chosen and chosen + word[len(stem) :]

    def applies(self, caret: Caret) -> bool:
        return self._path is not None

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        """The words that begin as typed only in the chosen spelling, which a model may lack, and
        the correction of a whole word in the other spelling."""
        if len(caret.prefix) < 2:
            return ()
        begun = starting_with(self._pairs.sorted_chosen, caret.prefix)
        words = [word for word in begun if not self._pairs.other[word].startswith(caret.prefix)]
        respelled = self.respelled(caret.prefix)
        return [*words, respelled] if respelled else words

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        chosen, other, _ = self._pairs
        pairs = {other[word]: word for word in words if word in other}
        pairs |= {
            word: own
            for word in found
            if (word in chosen or word.endswith(_POSSESSIVE)) and (own := self.respelled(word))
        }
        if not pairs:
            return found
        missing = [word for pair in pairs.items() for word in pair if word not in found]
        found = found | self._mixture.look_up(caret.context, missing)
        last = caret.before[-LONGEST_WORD:].split()[-1:]
        if last and last[0].istitle() and (caret.looks_like_name or not caret.typed):
            pairs = {word: own for word, own in pairs.items() if not self._ends_name(word, found)}
        for word, own in pairs.items():
            if row := found.pop(word, None):
                probability, matched = found.get(own, (0.0, 0))
                found[own] = (probability + row[0], max(matched, row[1]))
        return found

    def spelling(self, word: str) -> str | None:
        return word if word.removesuffix(_POSSESSIVE) in self._pairs.other else None

    def _ends_name(self, word: str, found: Found) -> bool:
        """A name keeps its spelling: Pearl Harbor is so written everywhere."""
        probability, matched = found.get(word, (0.0, 0))
        entry = self._mixture.entry(word)
        is_expected = probability > sum(row[0] for row in found.values()) / 2
        return bool(matched and is_expected and entry and entry.capital > _OFTEN_CAPITAL)

    @cached_property
    def _pairs(self) -> _Pairs:
        words = self._path.read_text("utf-8").split() if self._path else []
        chosen = dict(zip(words[::2], words[1::2], strict=True))
        other = {own: word for word, own in chosen.items()}
        return _Pairs(chosen, other, sorted(other))
