"""Turns chunks of text into token numbers, running the tokenizer once for each distinct chunk.

What has been seen is held in Arrow arrays: a Python dict of millions is several times larger and
slower, and holds the interpreter lock.
"""

from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core import secrets
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import MARKS, UNKNOWN, letters_only
from nwp_builder.stages.arrays import Ints
from nwp_builder.stages.shipped import shipped_words

MOST_SPELLINGS = 5_000_000
"""Spellings first met after this many count as unknown words."""
_AROUND_WORDS = ".,:;!?()\"“”'‘’"


class ChunkLexer:
    """Numbers the spellings of a text, and remembers the tokens of each chunk."""

    _chunks: Any
    _packed: Any

    def __init__(self, language: Language, only_letters: bool, most_chunks: int) -> None:
        self._language = language
        self._only_letters = only_letters
        self._most_chunks = most_chunks
        self._spellings = pa.array(MARKS)
        self._forget_chunks()

    def numbers(self, batches: list[Any]) -> list[Any]:
        """Gives each chunk's token numbers, packed as bytes so that Arrow can join them."""
        if len(self._chunks) > self._most_chunks:
            self._forget_chunks()
        places, new = _find(pa.concat_arrays(batches), self._chunks)
        self._chunks = pa.concat_arrays([self._chunks, new])
        self._packed = pa.concat_arrays([self._packed, self._pack(new)])
        spans = pairwise(accumulate(map(len, batches), initial=0))
        return [self._packed.take(places[start:stop]) for start, stop in spans]

    def finish(self) -> Any:
        """What each number stands for."""
        self._forget_chunks()
        return self._spellings

    def _pack(self, chunks: Any) -> Any:
        tokens: list[str] = []
        ends = [0]
        texts = chunks.to_pylist()
        is_plain = pc.match_substring_regex(chunks, secrets.PLAIN_CHUNK)
        for place in np.flatnonzero(~is_plain.to_numpy(zero_copy_only=False)).tolist():
            if secrets.looks_secret(texts[place]) and not self._is_shipped(texts[place]):
                texts[place] = secrets.mask(texts[place])
        for found in map(self._language.tokenize, texts):
            tokens += letters_only(found) if self._only_letters else found
            ends.append(4 * len(tokens))
        numbers, new = _find(pa.array(tokens, pa.string()), self._spellings)
        self._spellings = pa.concat_arrays([self._spellings, new])[:MOST_SPELLINGS]
        numbers = np.where(numbers < MOST_SPELLINGS, numbers, MARKS.index(UNKNOWN))
        buffers = [pa.py_buffer(np.asarray(values, np.int32)) for values in (ends, numbers)]
        return pa.Array.from_buffers(pa.binary(), len(chunks), [None, *buffers])

    def _is_shipped(self, chunk: str) -> bool:
        """A lone word that the shipped model has, such as "LaTeX", is no secret."""
        return self._language.fold(chunk.strip(_AROUND_WORDS)) in self._shipped_words

    @cached_property
    def _shipped_words(self) -> dict[str, float]:
        return shipped_words(self._language)

    def _forget_chunks(self) -> None:
        self._chunks, self._packed = pa.array([], pa.string()), pa.array([], pa.binary())


def _find(values: Any, known: Any) -> tuple[Ints, Any]:
    """Gives each value's place in `known`, and the new values, which count as added to its end."""
    encoded = values.dictionary_encode()
    # The hash table is made of the few values, not of the many that are known.
    matches = pc.index_in(known, encoded.dictionary).fill_null(-1).to_numpy()
    places = np.full(len(encoded.dictionary), -1)
    found = np.flatnonzero(matches >= 0)
    places[matches[found]] = found
    new = np.flatnonzero(places < 0)
    places[new] = len(known) + np.arange(len(new))
    return places[encoded.indices.to_numpy()], encoded.dictionary.take(new)
