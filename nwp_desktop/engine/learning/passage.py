"""Cuts the writer's text into n-grams, leaving out whatever may be a secret."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, OPENERS, UNKNOWN

LONGEST_CONTEXT = 3
_MARKS = frozenset(MARKS)
_LONGEST_NEW_WORD = 30
_HIDDEN = " hidden@secret "
"""The tokenizer reads this as one unknown token."""
_STREET = "St|Street|Rd|Road|Ave|Avenue|Lane|Ln|Drive|Dr|Blvd|Boulevard|Way|Close|Court|Ct|Place"
_SECRET_PHRASE = regex.compile(
    r"(?i:\b(?:pass(?:word|phrase|code|wort)|pwd|pin)(?:\s*+[:=]|\s++(?:is|was|ist)\b:?))\s*+\K\S++"
    rf"|\b\d{{1,6}}\p{{L}}?,?(?: [\p{{Lu}}\d]\S{{0,30}}+){{1,3}}? (?:{_STREET}|Terrace|Square)\b"
)
_SECRET_CHUNK = regex.compile(
    r"\p{L}\W?\d|\d\W?\p{L}|\w[#$%^&*+=~|!?<>{}\[\]]++\w|\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}"
    rf"|\p{{L}}{{{_LONGEST_NEW_WORD + 1}}}"
)


class Passage(NamedTuple):
    grams: Counter[tuple[str, str]]
    """(context, word), folded, with the context's tokens joined by spaces."""
    spellings: dict[str, str]
    """Each word's letter case, by preference from the middle of a sentence."""
    words: list[str]
    """Folded, in the order written."""


class PassageReader:
    def __init__(self, language: Language, is_known: Callable[[str], bool]) -> None:
        self._language = language
        self._is_known = is_known
        self._chunk = lru_cache(8192)(self._read_chunk)

    def read(self, text: str, before: str = "") -> Passage:
        """`before` only tells whether `text` starts a sentence or follows "password:". It may
        have been pasted, so none of its words is kept, not even as context."""
        before = (before[-200:] + " ").splitlines()[-1][:-1]
        skip = sum(1 for _ in self._tokens(before))
        grams: Counter[tuple[str, str]] = Counter()
        spellings: dict[str, str] = {}
        words = []
        contexts, starts_sentence = ["", BOUNDARY], True
        joined = before + (" " if before[-1:].isalnum() and text[:1].isalnum() else "") + text
        for place, (token, spelling) in enumerate(self._tokens(joined)):
            if token not in _MARKS and place >= skip:
                words.append(token)
                for context in contexts:
                    grams[context, token] += 1
                if not starts_sentence:
                    spellings[token] = spelling
                elif token not in spellings:
                    spellings[token] = token if spelling[1:] == token[1:] else spelling
            starts_sentence = token == BOUNDARY or (starts_sentence and token in OPENERS)
            if token in (BOUNDARY, UNKNOWN) or place < skip:
                contexts = ["", BOUNDARY] if starts_sentence else [""]
            else:
                contexts = ["", token, *[f"{old} {token}" for old in contexts[1:LONGEST_CONTEXT]]]
        return Passage(grams, spellings, words)

    def _tokens(self, text: str) -> Iterator[tuple[str, str]]:
        for number, line in enumerate(text.splitlines()):
            if number:
                yield BOUNDARY, BOUNDARY
            for chunk in _SECRET_PHRASE.sub(_HIDDEN, line).split():
                yield from self._chunk(chunk)

    def _read_chunk(self, chunk: str) -> list[tuple[str, str]]:
        tokens = [(self._language.fold(token), token) for token in self._language.tokenize(chunk)]
        words = [folded for folded, _ in tokens if folded not in _MARKS]
        if words and _SECRET_CHUNK.search(chunk):
            # Only a lone word that a database has, such as "mp3", is surely no password.
            bare = self._language.fold(chunk.strip(".,:;!?()\"“”'‘’"))
            if not self._is_known(bare):
                return [(UNKNOWN, UNKNOWN), *[pair for pair in tokens[-1:] if pair[0] == BOUNDARY]]
        return tokens
