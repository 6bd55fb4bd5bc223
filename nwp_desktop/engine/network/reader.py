"""Keeps the network in step with the text before the caret."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, LONGEST_CHUNK
from nwp_desktop.engine.caret import folded_tokens
from nwp_desktop.engine.difference import shared_start
from nwp_desktop.engine.network.matrix import Floats
from nwp_desktop.engine.network.transformer import Transformer
from nwp_desktop.engine.network.weights import Weights

AFTER_A_JUMP = 48
"""The tokens read when the caret moves somewhere new: as many as fit well inside one frame. While
the writer types on, the network remembers more."""
_ANCHOR = AFTER_A_JUMP // 2
"""A text carries on one that was read before if this many of its tokens are found there."""
_RARE_PER_UNKNOWN = 2
"""The network's rare words make up about twice as much of a text as the words that it lacks."""


class Forecast:
    """What the network expects of the next word. Each letter of that word reuses it."""

    def __init__(self, weights: Weights, state: Floats) -> None:
        self._weights = weights
        self._state = state
        common = weights.common_probabilities(state)
        marks = np.exp(weights.logits(state, range(weights.line + 1)))
        unknown = marks.item(weights.unknown)
        # Training keeps the sum near 1, and this estimate of it removes most of what is left.
        self._total = float(common.sum() + marks.sum()) + _RARE_PER_UNKNOWN * unknown
        self._common = common / self._total
        self.unknown = unknown / self._total
        """The probability of all the words that the network does not have, together."""

    def best(self, prefix: str, count: int) -> list[str]:
        """Words among which are the likeliest that begin with `prefix`. A rare word has little
        chance before two letters are typed, so until then those are left to the databases."""
        words = self._weights.best_common(self._common, prefix, count)
        return words + self._weights.best_rare(self._state, prefix, count) if prefix[1:] else words

    def probabilities(self, words: Iterable[str]) -> dict[str, float]:
        """Of those of the words that the network has."""
        places, ids, common = self._weights.common_places, self._weights.ids, self._common.item
        found, rare = {}, []
        for word in words:
            if (place := places.get(word)) is not None:
                found[word] = common(place)
            elif word in ids:
                rare.append(word)
        if rare:
            logits = self._weights.logits(self._state, [ids[word] for word in rare])
            found.update(zip(rare, (np.exp(logits) / self._total).tolist(), strict=True))
        return found


class TextReader:
    """Gives the forecast for a text, reading only the tokens that are new since the last one."""

    def __init__(self, weights: Weights, language: Language) -> None:
        self._weights = weights
        self._language = language
        self._transformer = Transformer(weights)
        # Tokens are held as one character each, so that str's methods can search and compare them.
        self._line, self._end = chr(weights.line), chr(weights.ids[BOUNDARY])
        self._read = ""
        self._encode = lru_cache(4096)(self._encode_chunk)
        self.forecast = lru_cache(8)(self._find_forecast)

    def close(self) -> None:
        """Frees its memory now; its caches refer back to it, so it would wait for a collection."""
        vars(self).clear()

    def _find_forecast(self, before: str) -> Forecast:
        """`before` is the text up to the start of a word."""
        return Forecast(self._weights, self._state_after(self._last_tokens(before)))

    def _last_tokens(self, text: str) -> str:
        tokens = ""
        for line in reversed((text + " ").splitlines()):
            chunks = line.rsplit(None, AFTER_A_JUMP + 1)[-AFTER_A_JUMP - 1 :]
            encoded = "".join(map(self._encode, chunks))
            # Training saw no empty lines.
            if encoded or not tokens:
                tokens = self._line + encoded + tokens
            if len(tokens) > AFTER_A_JUMP:
                break
        while 2 * self._end in tokens:
            tokens = tokens.replace(2 * self._end, self._end)
        return tokens[-AFTER_A_JUMP:]

    def _encode_chunk(self, chunk: str) -> str:
        ids, unknown = self._weights.ids, self._weights.unknown
        tokens = folded_tokens(chunk[: LONGEST_CHUNK + 1], self._language)
        return "".join([chr(ids.get(token, unknown)) for token in tokens])

    def _state_after(self, tokens: str) -> Floats:
        transformer = self._transformer
        start = max(self._read.rfind(tokens[:_ANCHOR]), 0) if len(tokens) == AFTER_A_JUMP else 0
        shared = shared_start(self._read[start:], tokens)
        if shared == len(tokens):
            return np.array(transformer.states[start + shared - 1])
        transformer.rewind(start + shared)
        transformer.read([ord(token) for token in tokens[shared:]])
        self._read = (self._read[:start] + tokens)[-len(transformer.ids) :]
        return np.array(transformer.states[len(transformer.ids) - 1])
