"""Tells a text's language from its commonest words.

Each language lists them, commonest first. By Zipf's law a word's probability falls with its rank,
so the ranks alone give a naive Bayes score.
"""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

from nwp_builder.core.language import Language, described_languages
from nwp_builder.core.patterns import lazy_pattern
from nwp_builder.core.tokens import fold

COMMON_WORDS_FILE = "common-words.txt"
COMMON_WORDS = 300
SAMPLE_CHARACTERS = 20_000
"""Of a longer text, evenly spaced pieces that add up to this much are read."""
_PIECES = 20
_UNLISTED_RANK = 3000
_LISTED_SHARE = 0.3
"""Prose has about half its words on its own language's list, and far fewer on a neighbour's."""
_PLAIN_WORDS = 8
_PLAIN_LEAD = 12.0
"""The log odds by which the language must beat the next one."""
_PLAIN_RATIO = 3
"""How many times the evidence for the language must outweigh that for the next one."""
_FEW_WORDS = 50
_WORD = lazy_pattern(r"\p{L}[\p{L}\p{M}]*+")


class _Match(NamedTuple):
    score: float
    listed_share: float
    language: Language


def plain_language(text: str) -> Language | None:
    """The language that the text is plainly in; None if it is short, mixed or in none we know."""
    words = _words(text)
    best, second = _matches(words)[:2]
    is_plain = (
        len(words) >= _PLAIN_WORDS
        and best.listed_share >= _LISTED_SHARE
        and best.score >= second.score + _PLAIN_LEAD
        and _evidence(best, second, words) >= _PLAIN_RATIO * _evidence(second, best, words)
    )
    return best.language if is_plain or _is_alone(best, second, words) else None


def likeliest_language(text: str) -> Language:
    """The best guess, for a text that must be given some language. It may be undetermined."""
    if language := plain_language(text):
        return language
    words = _words(text)
    if len(words) < _FEW_WORDS and all(map(str.isascii, words)):
        return Language.of("en")
    best, second = _matches(words)[:2]
    is_likely = best.listed_share >= _LISTED_SHARE or _is_alone(best, second, words)
    return best.language if is_likely else Language.of()


def _evidence(match: _Match, rival: _Match, words: Counter[str]) -> float:
    """The score of the words that one language lists and the other does not."""
    own, other = (_word_weights().get(each.language, {}) for each in (match, rival))
    return sum(words[word] * own[word] for word in (words.keys() & own.keys()) - other.keys())


def _is_alone(best: _Match, second: _Match, words: Counter[str]) -> bool:
    """Terse notes and inflected languages have few common words, but none of another language."""
    has_enough = len(words) >= _FEW_WORDS and best.listed_share >= _LISTED_SHARE / 2
    return has_enough and best.score >= 3 * second.score


def _words(text: str) -> Counter[str]:
    if len(text) > SAMPLE_CHARACTERS:
        size, step = SAMPLE_CHARACTERS // _PIECES, len(text) // _PIECES
        text = " ".join(text[piece * step : piece * step + size] for piece in range(_PIECES))
    return Counter(_WORD.findall(fold(text)))


def _matches(words: Counter[str]) -> list[_Match]:
    """How well each language fits, best first."""
    matches = [_Match(0, 0, Language.of())] * 2
    for language, weights in _word_weights().items():
        listed = words.keys() & weights.keys()
        score = sum(words[word] * weights[word] for word in listed)
        share = sum(words[word] for word in listed) / max(words.total(), 1)
        matches.append(_Match(score, share, language))
    return sorted(matches, key=lambda match: -match.score)


@cache
def _word_weights() -> dict[Language, dict[str, float]]:
    """For each language, the log of how much likelier each listed word is than an unlisted one."""
    return {
        language: {
            word: math.log(_UNLISTED_RANK / (rank + 2))
            for rank, word in enumerate(fold(path.read_text("utf-8")).split()[:COMMON_WORDS], 1)
        }
        for language in described_languages()
        if (path := language.file(COMMON_WORDS_FILE))
    }
