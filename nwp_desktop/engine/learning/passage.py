"""Cuts the writer's text into n-grams, leaving out whatever may be a secret."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from nwp_builder.core import secrets
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, OPENERS, UNKNOWN

LONGEST_CONTEXT = 3
_MARKS = frozenset(MARKS)
_PUNCTUATION = ".,:;!?()\"“”'‘’"
LEAD_IN = 600
"""So many characters before a text are read for a cue such as "password:"."""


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
        before = before[-LEAD_IN:]
        if before[-1:].isalnum() and text[:1].isalnum():
            before += " "
        text = secrets.hide(text, before)
        before = (before + " ").splitlines()[-1][:-1]
        skip = sum(1 for _ in self._tokens(before))
        grams: Counter[tuple[str, str]] = Counter()
        spellings: dict[str, str] = {}
        words = []
        contexts, starts_sentence = ["", BOUNDARY], True
        for place, (token, spelling) in enumerate(self._tokens(before + text)):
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
            for chunk in line.split():
                yield from self._chunk(chunk)

    def _read_chunk(self, chunk: str) -> list[tuple[str, str]]:
        fold = self._language.fold
        # A word that a database has is no password, whatever its shape.
        if secrets.looks_secret(chunk) and not self._is_known(fold(chunk.strip(_PUNCTUATION))):
            chunk = secrets.mask(chunk)
        return [(fold(token), token) for token in self._language.tokenize(chunk)]
