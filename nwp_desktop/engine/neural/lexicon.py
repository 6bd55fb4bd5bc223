"""The model's tokens, seen as pieces of words."""

from bisect import bisect_left
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray
from tokenizers import Tokenizer

from nwp_builder.core.tokens import fold

Tokens = NDArray[np.intp]

_PIECE = regex.compile(r" ?\p{L}+|['’]\p{L}*")
# U+FFFD stands for part of a character. An apostrophe alone mostly leads on to "s" or "t".
_INSIDE_WORD = regex.compile(r"[\p{L}\p{N}\p{M}\ufffd]|['’](?:\p{L}|\Z)")


class Lexicon:
    """The tokenizer, and an index of the tokens by the letters that they spell."""

    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(path).compile()
        count = self._tokenizer.get_vocab_size()
        self.texts = [
            self._tokenizer.decode([token], skip_special_tokens=False) for token in range(count)
        ]
        self.spaced = np.array([text.startswith(" ") for text in self.texts], np.float32)
        """1 for each token that begins with a space."""
        self.ends_word = np.array([not _INSIDE_WORD.match(text) for text in self.texts], np.float32)
        """1 for each token that shows the word before it to be whole."""
        initials = [text.lstrip()[:1] for text in self.texts]
        self.capital = np.array([letter.isupper() for letter in initials])
        """True for each token whose first letter is a capital."""
        pieces = sorted(
            (fold(text), token) for token, text in enumerate(self.texts) if _PIECE.fullmatch(text)
        )
        self._keys = [key for key, _ in pieces]
        self._tokens = np.array([token for _, token in pieces])
        # The tokens that begin with a space sort first, and "!" is the next character.
        self._unspaced = self._tokens[bisect_left(self._keys, "!") :]

    def encode(self, text: str) -> list[int]:
        """Text that spells a control token, such as <|endoftext|>, stays text."""
        return self._tokenizer.encode(text, encode_special_tokens=True).ids

    def decode(self, tokens: tuple[int, ...]) -> str:
        return self._tokenizer.decode(tokens)

    def pieces(self, rest: str) -> Tokens:
        """The tokens that can come next in a word whose folded letters must go on with rest."""
        if not rest:
            return self._unspaced
        # A token may spell exactly the first few of the letters, or all of them and more.
        spans = [(rest[:length], rest[:length] + "\0") for length in range(1, len(rest))]
        spans.append((rest, rest + "\U0010ffff"))
        keys = self._keys
        return np.concatenate(
            [self._tokens[bisect_left(keys, low) : bisect_left(keys, high)] for low, high in spans]
        )
