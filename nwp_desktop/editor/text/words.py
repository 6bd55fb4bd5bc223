"""Finding the word or sentence at a place in a line."""

import re
from collections.abc import Callable

from nwp_builder.core.tokens import (
    BOUNDARY,
    LONGEST_CHUNK,
    last_sentence_start,
    prose_words,
    tokenize,
)
from nwp_desktop.engine.caret import RECENT_CHARACTERS

_CHUNK = re.compile(r"\S+")
_REST_OF_CHUNK = re.compile(r"\S*")
_NEARBY = RECENT_CHARACTERS // 2
Span = tuple[int, int]


def whole_chunks(line: str, start: int, end: int) -> Span:
    """The range widened to the spaces around it, so that a URL is seen as one."""
    behind = _REST_OF_CHUNK.match(line[max(0, start - LONGEST_CHUNK) : start][::-1])
    ahead = _REST_OF_CHUNK.match(line, end, end + LONGEST_CHUNK)
    return start - (behind.end() if behind else 0), ahead.end() if ahead else end


def unknown_words(text: str, knows: Callable[[str], bool]) -> list[Span]:
    return [(start, end) for start, end in prose_words(text) if not knows(text[start:end])]


def unknown_word_at(line: str, column: int, knows: Callable[[str], bool]) -> Span | None:
    offset, stop = whole_chunks(line, column, column)
    for start, end in unknown_words(line[offset:stop], knows):
        if start <= column - offset <= end:
            return offset + start, offset + end
    return None


def is_only_typed_on(old: tuple[str, str], new: tuple[str, str]) -> bool:
    """Whether the text (before, after) the caret has only gained what the engine sees anyway."""
    (old_before, old_after), (before, after) = old, new
    # Where `before` is cut to a length, its start has moved on by as much as was typed.
    tail = old_before[_NEARBY:] if len(old_before) > 2 * _NEARBY else old_before
    at = before.find(tail)
    return after == old_after and at >= 0 and len(before) - at - len(tail) < _NEARBY


def sentence_at(line: str, column: int) -> str:
    """The sentence that the caret is in, or has just finished."""
    last_chunk, _ = whole_chunks(line, *[len(line[:column].rstrip())] * 2)
    is_at_next = line[column - 1 : column].isspace() and line[column:].strip()
    start = last_sentence_start(line[: column if is_at_next else last_chunk])
    for chunk in _CHUNK.finditer(line, start):
        if tokenize(chunk[0])[-1:] == [BOUNDARY]:
            return line[start : chunk.end()].strip()
    return line[start:].strip()
