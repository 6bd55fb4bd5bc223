"""Which characters the writer typed, and which a chip gave them.

Each character carries its marks for as long as it stays in the text. So what is deleted is neither
learned nor counted as saved, and what was opened or pasted has no marks to begin with.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import WORD
from nwp_desktop.editor.text.lines import Edit, Lines, Point

TYPED = 1
"""Written here, and not yet learned."""
GIVEN = 2
"""Put there by a chip."""
_CHUNK = re.compile(r"\S+")
_WITHOUT_TYPED = bytes(mark & ~TYPED for mark in range(256))
_CONTEXT = 200


class Passage(NamedTuple):
    text: str
    before: str


class Authorship:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        # A byte for each character of a line; missing bytes at the end are unmarked.
        self._marks = [b""] * len(lines.texts)
        self.given = 0
        """How many characters now in the text came from chips."""

    def apply(self, edit: Edit, typed: bool = False, given: int = 0) -> None:
        """Follows an edit, of which the last `given` characters came from a chip."""
        start, end = edit.start, edit.end
        old = self._marks[start.line : end.line + 1]
        given = max(0, min(given, len(edit.inserted)))
        inserted = bytes([typed]) * (len(edit.inserted) - given) + bytes([typed | GIVEN]) * given
        new, offset = [], 0
        for piece in edit.inserted.split("\n"):
            new.append(inserted[offset : offset + len(piece)])
            offset += len(piece) + 1
        new[0] = old[0][: start.column].ljust(start.column, b"\0") + new[0]
        new[-1] += old[-1][end.column :]
        self._marks[start.line : end.line + 1] = [marks.rstrip(b"\0") for marks in new]
        self.given += _count_given(new) - _count_given(old)

    def take(self, start: Point | None = None, end: Point | None = None) -> list[Passage]:
        """The typed passages between two points, or in the whole text. Each is given only once."""
        start, end = start or Point(0, 0), end or Point(len(self._marks), 0)
        passages = []
        for number in self._marked_lines():
            if not start.line <= number <= end.line:
                continue
            line = self._lines.texts[number]
            first = start.column if number == start.line else 0
            last = end.column if number == end.line else len(line)
            for begin, stop in list(_typed_runs(line, self._marks[number], first, last)):
                passages.append(Passage(line[begin:stop], line[max(0, begin - _CONTEXT) : begin]))
                self._unmark(number, begin, stop)
        return passages

    def take_finished(self, caret: Point) -> list[Passage]:
        """All typed passages but a word that ends at the caret, which may be half written."""
        if not self._lines.before(caret, 1).isalnum():
            return self.take()
        return self.take(end=Point(caret.line, caret.column - 1)) + self.take(start=caret)

    def disown(self, words: Iterable[str], language: Language) -> None:
        """Keeps the words, wherever they have been typed so far, from being learned."""
        folded = set(map(language.fold, words))
        for number in self._marked_lines():
            for match in WORD.finditer(self._lines.texts[number]):
                if language.fold(match[0]) in folded:
                    self._unmark(number, *match.span())

    def _marked_lines(self) -> list[int]:
        return [number for number, marks in enumerate(self._marks) if marks]

    def _unmark(self, number: int, start: int, end: int) -> None:
        marks = self._marks[number]
        cleared = marks[:start] + marks[start:end].translate(_WITHOUT_TYPED) + marks[end:]
        self._marks[number] = cleared.rstrip(b"\0")


def _count_given(lines: list[bytes]) -> int:
    return sum(marks.count(GIVEN) + marks.count(GIVEN | TYPED) for marks in lines if marks)


def _typed_runs(line: str, marks: bytes, first: int, last: int) -> Iterator[tuple[int, int]]:
    """Runs of whole chunks, so that no piece of a pasted word or address passes as a word."""
    marks = marks.ljust(len(line), b"\0")

    def was_typed(chunk: re.Match[str]) -> bool:
        start, end = chunk.span()
        untyped = [line[at] for at in range(start, end) if not marks[at] & TYPED]
        is_inside = first <= start and end <= last
        return is_inside and len(untyped) < end - start and not any(map(str.isalnum, untyped))

    for typed, group in groupby(_CHUNK.finditer(line), was_typed):
        if typed:
            chunks = list(group)
            yield chunks[0].start(), chunks[-1].end()
