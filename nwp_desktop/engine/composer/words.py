"""Finding the unknown words in a line."""

import re
from collections.abc import Callable

from nwp_builder.core.tokens import LONGEST_CHUNK, prose_words

_REST_OF_CHUNK = re.compile(r"\S*")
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
