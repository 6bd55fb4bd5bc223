"""What the text before the caret says about the next word."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.metadata import HIGHEST_ORDER
from nwp_builder.core.tokens import (
    BOUNDARY,
    MARKS,
    OPENERS,
    QUOTE,
    UNKNOWN,
    ends_in_address,
    typed_word,
)
from nwp_desktop.engine.ngrams.model import Context

_LOOK_BACK = 300
_CONTEXT = HIGHEST_ORDER - 1
RECENT_CHARACTERS = 2000
_LONG_NAME = 30
_OPENING = (BOUNDARY, QUOTE)


class Caret(NamedTuple):
    """The text before the caret, read as the word being typed and the tokens that lead up to it."""

    before: str
    """The last of the text up to the word's start."""
    typed: str
    prefix: str
    """`typed`, folded."""
    context: Context
    starts_sentence: bool

    @property
    def in_address(self) -> bool:
        """Inside a URL, an e-mail address or a path, where no word should be offered."""
        return ends_in_address(self.before + self.typed)

    @property
    def looks_like_name(self) -> bool:
        """A capital inside a sentence, and not among words all in capitals."""
        return self.typed.istitle() and not self.starts_sentence and not self.before[-6:].isupper()

    @property
    def follows_name(self) -> bool:
        """The word before has a capital that its place in the sentence does not explain."""
        last = self.before[-_LONG_NAME:].removesuffix(" ").rpartition(" ")[2]
        return (
            len(last) > 1
            and last.isalpha()
            and last.istitle()
            and self.context[-2:][0] not in _OPENING
        )

    def whole_words_before(self) -> str:
        """`before`, less a first word that may have been cut."""
        is_cut = len(self.before) + len(self.typed) >= RECENT_CHARACTERS
        return self.before.partition(" ")[2] if is_cut else self.before


def read_caret(text: str, language: Language) -> Caret:
    typed = typed_word(text)
    start = len(text) - len(typed)
    before = text[max(0, start - RECENT_CHARACTERS) : start]
    return Caret(before, typed, language.fold(typed), *_context(before[-_LOOK_BACK:], language))


@lru_cache(16)
def _context(before: str, language: Language) -> tuple[Context, bool]:
    line = (before + " ").splitlines()[-1]
    tokens: Context = ()
    for chunk in reversed(line.rsplit(None, 4 * _CONTEXT)):
        tokens = folded_tokens(chunk, language) + tokens
        if BOUNDARY in tokens or len(tokens) >= _CONTEXT:
            break
    else:
        tokens = (BOUNDARY if len(line) <= _LOOK_BACK else UNKNOWN, *tokens)
    if BOUNDARY in tokens:
        tokens = tokens[len(tokens) - 1 - tokens[::-1].index(BOUNDARY) :]
    if language.dialogue_dash and tokens[:2] == (BOUNDARY, "—") and set(tokens[2:]) <= set(OPENERS):
        return tokens[-_CONTEXT:], True
    opening = [token for token in tokens if token not in OPENERS][-1:]
    starts_speech = tokens[-1] == QUOTE and opening in ([","], [":"])
    return tokens[-_CONTEXT:], starts_speech or opening == [BOUNDARY]


@lru_cache(4096)
def folded_tokens(chunk: str, language: Language) -> Context:
    return tuple(map(language.fold, language.tokenize(chunk)))


def words_in_context(lines: Sequence[str], language: Language) -> Iterator[tuple[Context, str]]:
    """Each folded word of the lines, with the tokens before it."""
    for line in lines:
        context: Context = (BOUNDARY,)
        for chunk in line.split():
            for token in folded_tokens(chunk, language):
                if token not in MARKS:
                    yield context, token
                context = (token,) if token == BOUNDARY else (*context, token)[1 - HIGHEST_ORDER :]


@lru_cache(16)
def describe(context: Context, matched: int) -> str:
    """The last `matched` tokens as a reader would write them."""
    tokens = context[len(context) - matched :]
    return " ".join([_MARK_NAMES.get(token, token) for token in tokens])


_MARK_NAMES = dict(zip(MARKS, ("(sentence start)", "…", "(number)"), strict=False))
