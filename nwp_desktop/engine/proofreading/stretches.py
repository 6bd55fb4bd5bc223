"""Cuts a text into stretches of tokens, and finds the words in them that are open to doubt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, OPENERS, UNKNOWN, prose_words
from nwp_desktop.engine.caret import folded_tokens

_JUDGED = 100
"""The most tokens that one stretch judges. With its context, the network reads it in one call."""
_LEAD_IN = 20
FOLLOWING = 2
"""So many tokens after a word have a say in judging it."""
_LONGEST_ACRONYM = 5

_FENCE = re.compile(r"\s{0,3}(```|~~~)[^`]*$")
_NOT_PROSE = re.compile(r"`[^`]+`|</?[a-zA-Z][^<>]{0,200}>|&\w{2,10};|(?<!\S)#\w{2,}|\[[xX]\]")
_CHUNK = re.compile(r"\S+")
_FILLER = "_"
_PART_OF_WORD = regex.compile(r"\p{L}[*_~(\[]+\p{L}|\p{L}[*_~)\]]+\p{L}")
"""Such as "**un**kind", "s**t" and "child(ren)"."""


class PlacedWord(NamedTuple):
    """A word as it was typed, with its offset in the text."""

    start: int
    typed: str
    opens_sentence: bool

    @property
    def end(self) -> int:
        return self.start + len(self.typed)


class Stretch(NamedTuple):
    """A run of one paragraph's folded tokens."""

    tokens: list[str]
    words: dict[int, PlacedWord]
    """The words that may be corrected, by their place among the tokens."""
    judged: range
    """The places that this stretch answers for. The rest is context."""


def read_stretches(text: str, language: Language) -> Iterator[Stretch]:
    """Each line is a paragraph. Its last sentence is left open unless a mark ends it."""
    start, in_code = 0, False
    for line in text.splitlines(keepends=True):
        if _FENCE.match(line):
            in_code = not in_code
        elif not in_code:
            tokens, words = _read_line(line, start, language)
            for first in range(1, len(tokens), _JUDGED):
                low, high = max(0, first - _LEAD_IN), first + _JUDGED + FOLLOWING + 1
                own = {at - low: words[at] for at in range(low, high) if at in words}
                if own:
                    yield Stretch(tokens[low:high], own, range(first - low, first - low + _JUDGED))
        start += len(line)


def _read_line(
    line: str, offset: int, language: Language
) -> tuple[list[str], dict[int, PlacedWord]]:
    # The tokenizer takes "x__x" for a name in code, so the filler stands as an unknown token.
    line = _NOT_PROSE.sub(lambda found: f"x{_FILLER * (len(found[0]) - 2)}x", line)
    is_shouted = line.isupper()
    tokens, words = [BOUNDARY], {}
    for chunk in _CHUNK.finditer(line):
        spans = _word_spans(chunk[0], language)
        for token in folded_tokens(chunk[0], language):
            if token == BOUNDARY == tokens[-1]:
                continue
            if spans and token not in MARKS:
                start, end = spans[-1]
                if language.fold(typed := chunk[0][start:end]) == token:
                    spans.pop()
                    if _is_plain(typed, is_shouted):
                        start += offset + chunk.start()
                        words[len(tokens)] = PlacedWord(start, typed, _opens_sentence(tokens))
            tokens.append(token)
    return tokens, words


def _word_spans(chunk: str, language: Language) -> list[tuple[int, int]]:
    """Last first. An elided word has a span of its own, as it has a token."""
    if chunk.isalpha():
        return [(0, len(chunk))]
    if _PART_OF_WORD.search(chunk):
        return []
    spans = []
    for start, end in prose_words(chunk):
        while elided := language.split_elision(chunk[start : end + 1])[0]:
            spans.append((start, start + len(elided)))
            start += len(elided)
        if start < end:
            spans.append((start, end))
    return spans[::-1]


def _is_plain(word: str, is_shouted: bool) -> bool:
    """False for acronyms, for names such as "iPod", and for shorthand such as "2nd" and "c/o"."""
    if not word.isalpha() and any(letter.isdigit() or letter in "&/" for letter in word):
        return False
    if word.isupper():
        return is_shouted or len(word) == 1 or len(word) > _LONGEST_ACRONYM
    return word[1:] == word[1:].lower()


def _opens_sentence(before: list[str]) -> bool:
    return before[-1] in (BOUNDARY, UNKNOWN, ":", "—", *OPENERS)
