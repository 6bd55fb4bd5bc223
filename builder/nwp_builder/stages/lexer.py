"""Turns chunks of text into token numbers, running the tokenizer once for each distinct chunk.

A chunk's numbers are packed as bytes, so that Arrow can gather and join them.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core import secrets
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY_ID, LONGEST_CHUNK, MARKS, UNKNOWN_ID, letters_only
from nwp_builder.stages.arrays import Ints, mask
from nwp_builder.stages.numbering import Numbering, fingerprints
from nwp_builder.stages.shipped import shipped_words
from nwp_builder.stages.utf8 import cut, matches, offsets_of, utf8_of

MOST_SPELLINGS = 5_000_000
"""Spellings first met after this many count as unknown words."""
_ANY_WORD = "word"


class ChunkLexer:
    """Numbers the spellings of a text, and remembers the tokens of each chunk."""

    def __init__(self, language: Language, only_letters: bool) -> None:
        self._language = language
        self._only_letters = only_letters
        rules = language.token_rules
        elided = (word.removesuffix("'") for word in rules.elisions)
        self._special_words = pa.array([*rules.abbreviations, *elided], pa.string())
        self._spelling_numbers = Numbering()
        self._spellings: list[Any] = []
        self._number(pa.array(MARKS))
        self._packed = pa.array([], pa.binary())

    def lex(self, new: Any, known: int) -> Any:
        """The packed tokens of the first `known` chunks that it was given, and then of `new`."""
        self._packed = pa.concat_arrays([self._packed[:known], self._pack(new)])
        return self._packed

    def spellings(self) -> Any:
        """What each number stands for."""
        return pa.concat_arrays(self._spellings)[:MOST_SPELLINGS]

    def _pack(self, chunks: Any) -> Any:
        line_ends = pc.if_else(pc.ends_with(chunks, "\n"), np.int32(BOUNDARY_ID).tobytes(), b"")
        chunks = pc.ascii_trim_whitespace(chunks)
        words = pc.utf8_trim(chunks, secrets.PUNCTUATION)
        is_simple = matches(words, f"^{secrets.PLAIN_WORD}$")
        # One letter may be an initial, and a very long chunk is a single unknown token.
        is_simple &= mask(pc.greater(pc.utf8_length(words), 1))
        is_simple &= np.diff(offsets_of(chunks)) < LONGEST_CHUNK // 2
        is_simple &= ~mask(pc.is_in(pc.utf8_lower(words), self._special_words))
        others = chunks.filter(~is_simple)
        texts = others.to_pylist()
        for place in np.flatnonzero(~matches(others, secrets.PLAIN_CHUNK)).tolist():
            texts[place] = secrets.unless_secret(texts[place], self._is_shipped)
        packed = [
            self._pack_simple(chunks.filter(is_simple), words.filter(is_simple)),
            self._pack_tokens(map(self._language.tokenize, texts)),
        ]
        # This puts the two groups back in the order of the chunks.
        order = np.argsort(np.argsort(~is_simple, kind="stable"))
        return pc.binary_join_element_wise(pa.concat_arrays(packed).take(order), line_ends, b"")

    def _pack_simple(self, chunks: Any, words: Any) -> Any:
        """Most chunks are one word with punctuation around it. That gives the same tokens beside
        any word but an abbreviation or an elision, so the tokenizer need see it only once."""
        from_word = pc.utf8_ltrim(chunks, secrets.PUNCTUATION)
        ends = offsets_of(chunks)[1:]
        starts = ends - np.diff(offsets_of(from_word))
        edges = np.stack([starts, starts + np.diff(offsets_of(words)), ends], axis=1)
        parts = cut(utf8_of(chunks), edges.ravel())
        before, after = (
            parts.take(np.arange(n, len(parts), 3)).dictionary_encode() for n in (0, 2)
        )
        tokenize = self._language.tokenize
        opening = (tokenize(marks + _ANY_WORD)[:-1] for marks in before.dictionary.to_pylist())
        closing = (tokenize(_ANY_WORD + marks)[1:] for marks in after.dictionary.to_pylist())
        return pc.binary_join_element_wise(
            self._pack_tokens(opening).take(before.indices),
            _packed(self._number(words), np.arange(len(words) + 1)),
            self._pack_tokens(closing).take(after.indices),
            b"",
        )

    def _pack_tokens(self, lists: Iterable[list[str]]) -> Any:
        tokens: list[str] = []
        edges = [0]
        for found in lists:
            tokens += letters_only(found) if self._only_letters else found
            edges.append(len(tokens))
        return _packed(self._number(pa.array(tokens, pa.string())), np.array(edges))

    def _number(self, tokens: Any) -> Ints:
        keys = fingerprints(tokens)
        if len(self._spelling_numbers) < MOST_SPELLINGS:
            numbers, new = self._spelling_numbers.add(keys)
            self._spellings.append(tokens.take(new))
        else:
            numbers = self._spelling_numbers.find(keys)
        return np.where((numbers < 0) | (numbers >= MOST_SPELLINGS), UNKNOWN_ID, numbers)

    def _is_shipped(self, word: str) -> bool:
        return self._language.fold(word) in self._shipped_words

    @cached_property
    def _shipped_words(self) -> dict[str, float]:
        return shipped_words(self._language)


def _packed(numbers: Ints, edges: Ints) -> Any:
    buffers = [pa.py_buffer(values.astype(np.int32)) for values in (4 * edges, numbers)]
    return pa.Array.from_buffers(pa.binary(), len(edges) - 1, [None, *buffers])
