"""Finds the formatting marks in one line of text.

The marks are Markdown's, but read more cautiously, because most writers do not know Markdown.
Each line stands alone, an indent means nothing, and a mark inside a word (2*3*4, f**k) is text.
"""

from collections.abc import Iterator
from enum import Enum, IntFlag, auto
from typing import NamedTuple

import regex

from nwp_builder.core.patterns import lazy_pattern

_PREFIX = regex.compile(
    r"(?P<indent>[ \t]*+)(?P<escape>\\)?"
    r"(?:(?<!\s\\?)(?P<hashes>#{1,6})|[-*]|(?P<number>[1-9][0-9]{0,2})(?P<suffix>[.)])) "
)
_ORNAMENTS = ({"*"}, {"-"}, {"#"})
# What an opening mark looks like with its next characters. It rules out "*.txt", "*~*" and "^_^".
_OPENING = lazy_pattern(
    r"\*{2,}+(?:[^\s.,;:)/]|\.\.)"
    r"|\*(?=[^\s.,;:)/]|\.\.)[^*]{0,6}?[\p{L}\p{N}\p{So}]"
    r"|_+[\"'“‘«(*]*[\p{L}\p{N}]"
)
_RUN = regex.compile(r"\*+|_+")
# Chinese, Japanese and Thai put no spaces between words, so there a mark may touch a letter.
_WORD_CHARACTER = lazy_pattern(
    r"(?V1)[[\p{L}\p{M}\p{N}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}]]"
)


class Style(IntFlag):
    """How letters look. The value is the number of stars that mark the style."""

    PLAIN = 0
    ITALIC = 1
    BOLD = 2


class Kind(Enum):
    """What a line is."""

    TEXT = auto()
    HEADING = auto()
    BULLET = auto()
    NUMBERED = auto()


class Prefix(NamedTuple):
    """The mark at the start of a line. It lies from `start` to `end`, after any indent."""

    kind: Kind = Kind.TEXT
    start: int = 0
    end: int = 0
    number: int = 0
    """A heading's level, or an item's number."""
    suffix: str = ""
    """The dot or bracket after an item's number."""


class Pair(NamedTuple):
    """An opening and a closing mark, which start at these two columns."""

    style: Style
    opening: int
    closing: int

    @property
    def end(self) -> int:
        return self.closing + self.style


class Span(NamedTuple):
    """A stretch of a line that is all one style, and either all marks or all text."""

    start: int
    end: int
    style: Style
    is_mark: bool


def prefix_of(line: str) -> Prefix:
    found = _PREFIX.match(line)
    # A row such as "* * *" divides a story, and is no list.
    if not found or (len(signs := line.split()) > 1 and set(signs) in _ORNAMENTS):
        return Prefix()
    start, end = found.end("indent"), found.end()
    if found["escape"]:
        return Prefix(Kind.TEXT, start, start + 1)
    if found["hashes"]:
        return Prefix(Kind.HEADING, start, end, len(found["hashes"]))
    if found["number"]:
        return Prefix(Kind.NUMBERED, start, end, int(found["number"]), found["suffix"])
    return Prefix(Kind.BULLET, start, end)


def pairs_in(line: str, start: int = 0) -> list[Pair]:
    """The marks that have a partner. The style is PLAIN where a backslash makes a pair text."""
    pairs = []
    waiting: dict[tuple[str, Style], tuple[int, int | None]] = {}
    for run in _RUN.finditer(line, start):
        at, end = run.span()
        if end - at > 3:
            continue
        sign, styles = line[at], [each for each in Style if each & (end - at)]
        if all((sign, each) in waiting for each in styles) and _may_close(line, at, end):
            for style in styles:
                opening, backslash = waiting.pop((sign, style))
                if backslash is None:
                    pairs.append(Pair(style, opening, at))
                else:
                    pairs.append(Pair(Style.PLAIN, backslash, at))
                at += style
            continue
        backslash = at - 1 if at > start and line[at - 1] == "\\" else None
        if _may_open(line, at if backslash is None else backslash):
            for style in reversed(styles):
                waiting[sign, style] = at, backslash
                at += style
    return pairs


def spans_in(line: str, start: int = 0) -> Iterator[Span]:
    """Divides the line from `start` on into marks and styled text."""
    marks: dict[int, Style] = {}
    for style, opening, closing in pairs_in(line, start):
        marks[opening] = style
        if style:
            marks[closing] = style
    current = Style.PLAIN
    for at in sorted(marks):
        if start < at:
            yield Span(start, at, current, False)
        start = at + (marks[at] or 1)
        yield Span(at, start, current | marks[at], True)
        current ^= marks[at]
    if start < len(line):
        yield Span(start, len(line), current, False)


def is_in_word(line: str, at: int) -> bool:
    """Whether the character at `at` is a letter or digit that a mark may not touch."""
    return 0 <= at < len(line) and _WORD_CHARACTER.match(line, at) is not None


def _may_open(line: str, start: int) -> bool:
    # After a closing bracket a star multiplies, and after a slash it is part of a path.
    is_joined = is_in_word(line, start - 1) or (start > 0 and line[start - 1] in ")]}/\\")
    return not is_joined and _OPENING.match(line, start + (line[start] == "\\")) is not None


def _may_close(line: str, start: int, end: int) -> bool:
    if is_in_word(line, end):
        return False
    if not line[start - 1].isspace():
        return line[start - 1] not in "([{/\\"
    # A chip leaves a space before the closing mark. Elsewhere a lone star there multiplies.
    return line[start] == "*" and (end - start > 1 or end == len(line))
