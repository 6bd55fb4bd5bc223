"""Which characters the writer typed, and which a chip gave them.

Each character carries its marks for as long as it stays in the text. So what is deleted is neither
learned nor counted as saved, and what was opened or pasted has no marks to begin with. Text
that undo or redo brings back has the marks that it had.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, islice
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import WORD

TYPED = 1
"""Written here, and not yet learned."""
GIVEN = 2
"""Put there by a chip."""
_CHUNK = re.compile(r"\S+")
_WITHOUT_TYPED = bytes(mark & ~TYPED for mark in range(256))
_CONTEXT = 200
_VERSIONS_KEPT = 2000
_BYTES_KEPT = 20_000_000
Place = tuple[int, int]
"""A line's number and a column in it, both from 0."""


class Passage(NamedTuple):
    """A run of typed text to learn, and the text before it on its line."""

    text: str
    before: str


class Authorship:
    """Follows the edits of one text, to tell what may be learned and what chips have saved."""

    def __init__(self, lines: Sequence[str] = ("",)) -> None:
        self.is_paused = False
        """What is typed while this is true is never learned."""
        self.given = 0
        """How many characters now in the text came from chips."""
        self._lines = list(lines)
        # There is a byte for each character of a line. Missing bytes at the end are unmarked.
        self._marks = [b""] * len(lines)
        self._is_typing, self._giving = False, 0
        # The marks of lines as they were before a deletion, by the hash of their text then.
        self._deleted: dict[int, bytes] = {}

    @contextmanager
    def writing(self, is_own: bool = True, given: int = 0) -> Iterator[None]:
        """Marks what is inserted meanwhile as the writer's, and `given` characters as a chip's."""
        self._is_typing, self._giving = is_own and not self.is_paused, given
        try:
            yield
        finally:
            self._is_typing, self._giving = False, 0

    def follow(self, start: Place, end: Place, inserted: str) -> None:
        """Reports that `inserted` has replaced the text between two places."""
        (first, head), (last, tail) = start, end
        changed = slice(first, last + 1)
        old_lines, old = self._lines[changed], self._marks[changed]
        lines = (old_lines[0][:head] + inserted + old_lines[-1][tail:]).split("\n")
        typed, given = self._is_typing, max(0, min(self._giving, len(inserted)))
        fresh = bytes([typed]) * (len(inserted) - given) + bytes([typed | GIVEN]) * given
        new, offset = [], 0
        for piece in inserted.split("\n"):
            new.append(fresh[offset : offset + len(piece)])
            offset += len(piece) + 1
        if not typed and not given:
            self._restore(lines, new, head)
        if start != end:
            self._remember(old_lines, old)
        new[0] = old[0][:head].ljust(head, b"\0") + new[0]
        new[-1] += old[-1][tail:]
        self._lines[changed] = lines
        self._marks[changed] = [marks.rstrip(b"\0") for marks in new]
        self.given += _count_given(new) - _count_given(old)

    def take(self, start: Place | None = None, end: Place | None = None) -> list[Passage]:
        """The typed passages between two places, or in the whole text. Each is given only once."""
        (first, head), (last, tail) = start or (0, 0), end or (len(self._marks), 0)
        passages = []
        for number in self._marked_lines():
            if not first <= number <= last:
                continue
            line = self._lines[number]
            columns = head if number == first else 0, tail if number == last else len(line)
            for begin, stop in list(_typed_runs(line, self._marks[number], *columns)):
                passages.append(Passage(line[begin:stop], line[max(0, begin - _CONTEXT) : begin]))
                self._unmark(number, begin, stop)
        return passages

    def take_finished(self, caret: Place) -> list[Passage]:
        """All typed passages but a word that ends at the caret, which may be half written."""
        number, column = caret
        if not self._lines[number][:column][-1:].isalnum():
            return self.take()
        return self.take(end=(number, column - 1)) + self.take(start=caret)

    def disown(self, words: Iterable[str], language: Language) -> None:
        """Keeps the words, wherever they have been typed so far, from being learned."""
        self._deleted.clear()
        folded = set(map(language.fold, words))
        for number in self._marked_lines():
            for match in WORD.finditer(self._lines[number]):
                if language.fold(match[0]) in folded:
                    self._unmark(number, *match.span())

    def _remember(self, lines: list[str], marks: list[bytes]) -> None:
        for line, line_marks in zip(lines, marks, strict=True):
            self._deleted.pop(hash(line), None)
            if line_marks:
                self._deleted[hash(line)] = line_marks
        most = min(_VERSIONS_KEPT, _BYTES_KEPT // (1 + max(map(len, marks))))
        for key in list(islice(self._deleted, max(0, len(self._deleted) - most))):
            del self._deleted[key]

    def _restore(self, lines: list[str], inserted: list[bytes], column: int) -> None:
        """Gives inserted text its old marks where undo or redo has made a line what it was."""
        for number, line in enumerate(lines if self._deleted else ()):
            if marks := self._deleted.pop(hash(line), None):
                start, length = 0 if number else column, len(inserted[number])
                inserted[number] = marks[start : start + length].ljust(length, b"\0")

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
