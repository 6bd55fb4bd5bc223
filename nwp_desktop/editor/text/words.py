"""Questions about the text around the caret."""

import re

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, LONGEST_CHUNK
from nwp_desktop.engine.caret import RECENT_CHARACTERS

_CHUNK = re.compile(r"\S+")
_NEARBY = RECENT_CHARACTERS // 2


def is_only_typed_on(old: tuple[str, str], new: tuple[str, str]) -> bool:
    """Whether the text (before, after) the caret has only gained what the engine sees anyway."""
    (old_before, old_after), (before, after) = old, new
    # Where `before` is cut to a length, its start has moved on by as much as was typed.
    tail = old_before[_NEARBY:] if len(old_before) > 2 * _NEARBY else old_before
    at = before.find(tail)
    return after == old_after and at >= 0 and len(before) - at - len(tail) < _NEARBY


def sentence_at(line: str, column: int, language: Language) -> str:
    """The sentence that the caret is in, or has just finished."""
    before = line[:column].rstrip()
    chunks = before[-LONGEST_CHUNK:].split()
    last_chunk = len(before) - len(chunks[-1]) if chunks else 0
    is_at_next = line[column - 1 : column].isspace() and line[column:].strip()
    start = language.last_sentence_start(line[: column if is_at_next else last_chunk])
    for chunk in _CHUNK.finditer(line, start):
        if language.tokenize(chunk[0])[-1:] == [BOUNDARY]:
            return line[start : chunk.end()].strip()
    return line[start:].strip()
