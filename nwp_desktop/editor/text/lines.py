"""A document's text as lines, each with the ending it had in the file.

Qt forgets line endings and is slow to hand over a large text, so the editor keeps this copy in
step with it, edit by edit. Saving, recovery, searching and the word count all read the copy.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from nwp_desktop.engine.difference import difference

# Everything at which Qt starts a new block.
_ENDING = re.compile("(\r\n|[\n\r\u2029\ufdd0\ufdd1])")
# The mark of a heading or a bullet, which is not counted as a word.
_LINE_MARK = re.compile(r"#{1,6} |[ \t]*+[-*] ")


class Point(NamedTuple):
    """A place in the text. Columns count code points, not Qt's UTF-16 units."""

    line: int
    column: int

    def after(self, text: str) -> Point:
        """Where `text` ends if it starts here."""
        if "\n" not in text:
            return Point(self.line, self.column + len(text))
        return Point(self.line + text.count("\n"), len(text) - text.rfind("\n") - 1)


class Edit(NamedTuple):
    """One change to a text: what stood between `start` and `end` is replaced."""

    start: Point
    end: Point
    inserted: str
    """What now stands between start and end, with "\\n" for each line break."""
    endings: Sequence[str] = ()
    """What each of those breaks is in the file."""


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def column_at(text: str, units: int) -> int:
    """The index in `text` that lies `units` UTF-16 units from its start."""
    if text.isascii():
        return min(units, len(text))
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore"))


def count_breaks(text: str) -> int:
    """How many line breaks there are, without the memory that splitting would take."""
    counts = (text.count(each) for each in "\n\r\u2029\ufdd0\ufdd1" if each in text)
    return sum(counts) - (text.count("\r\n") if "\r" in text else 0)


def _split(text: str) -> tuple[list[str], list[str]]:
    usual = "\r\n" if "\r" in text else "\n"
    texts = text.split(usual)
    # Nearly every file has one style, and splitting at that is several times faster.
    if len(texts) == count_breaks(text) + 1:
        return texts, [usual] * (len(texts) - 1) + [""]
    pieces = _ENDING.split(text)
    return pieces[::2], [*pieces[1::2], ""]


def _count_chunks(texts: Sequence[str]) -> int:
    return sum(map(len, map(str.split, texts)))


def _count_marks(lines: Sequence[str]) -> int:
    return sum(map(bool, map(_LINE_MARK.match, lines)))


class Lines:
    """The lines of a text, the ending of each, and a count of its words."""

    def __init__(self, text: str = "", newline: str = "\n") -> None:
        """`newline` ends new lines, unless the text shows another habit."""
        self.texts, self.endings = _split(text)
        usual = Counter(self.endings).most_common()
        self.newline = next((end for end, _ in usual if end in ("\n", "\r\n", "\r")), newline)
        self.words = _count_chunks(self.texts) - _count_marks(self.texts)
        # Undo gives a line break back without its style, so deleted ones wait here by place.
        self._deleted: defaultdict[tuple[int, int], list[list[str]]] = defaultdict(list)

    def file_text(self) -> str:
        endings = self.endings
        if "\r" in endings:
            # A CR, an empty line and an LF would be read back as a single CRLF.
            endings = [
                "\r\n" if (before, text, ending) == ("\r", "", "\n") else ending
                for before, text, ending in zip(["", *endings], self.texts, endings, strict=False)
            ]
        return "".join(chain.from_iterable(zip(self.texts, endings, strict=True)))

    def plain_text(self) -> str:
        return "\n".join(self.texts)

    def before(self, point: Point, most: int) -> str:
        """Up to `most` characters that end at `point`."""
        pieces = [self.texts[point.line][max(0, point.column - most) : point.column]]
        size, line = len(pieces[0]), point.line
        while size < most and line > 0:
            line -= 1
            pieces.append(self.texts[line][-most:])
            size += len(pieces[-1]) + 1
        return "\n".join(reversed(pieces))[-most:]

    def after(self, point: Point, most: int) -> str:
        """Up to `most` characters that start at `point`."""
        pieces = [self.texts[point.line][point.column : point.column + most]]
        size, line = len(pieces[0]), point.line + 1
        while size < most and line < len(self.texts):
            pieces.append(self.texts[line][:most])
            size += len(pieces[-1]) + 1
            line += 1
        return "\n".join(pieces)[:most]

    def between(self, start: Point, end: Point) -> str:
        texts = self.texts[start.line : end.line + 1]
        texts[-1] = texts[-1][: end.column]
        texts[0] = texts[0][start.column :]
        return "\n".join(texts)

    def change(self, start: Point, count: int, new: Sequence[str], kept_tail: int) -> list[Edit]:
        """Puts `new` in place of `count` lines and says exactly what differed.

        Nothing changed before `start` or in the last `kept_tail` characters. Between them Qt often
        reports more than changed, such as everything from a first replacement to a last.
        """
        old = self.texts[start.line : start.line + count]
        if len(old) == len(new) > 1:
            edits = [
                self._edit(Point(number, 0), was, now)
                for number, (was, now) in enumerate(zip(old, new, strict=True), start.line)
                if was != now
            ]
        else:
            was, now = "\n".join(old), "\n".join(new)
            was, now = (text[start.column : len(text) - kept_tail] for text in (was, now))
            edits = [self._edit(start, was, now)] if was != now else []
        for edit in edits:
            self.apply(edit)
        return edits

    def apply(self, edit: Edit) -> None:
        start, end = edit.start, edit.end
        old, removed = self.texts[start.line : end.line + 1], self.between(start, end)
        new = (old[0][: start.column] + edit.inserted + old[-1][end.column :]).split("\n")
        self.texts[start.line : end.line + 1] = new
        self.endings[start.line : end.line] = edit.endings
        # One character on each side shows whether the edit joins or parts words.
        left, right = old[0][: start.column][-1:], old[-1][end.column : end.column + 1]
        self.words += _count_chunks(f"{left}{edit.inserted}{right}".split("\n")) - _count_marks(new)
        self.words -= _count_chunks(f"{left}{removed}{right}".split("\n")) - _count_marks(old)

    def _edit(self, at: Point, was: str, now: str) -> Edit:
        # One character over a selection is a key press, even if the selection began with it.
        head, stop, inserted = difference(was, now) if len(now) > 1 else (0, len(was), now)
        start, end = at.after(was[:head]), at.after(was[:stop])
        breaks = inserted.count("\n")
        waiting = self._deleted.get((start.line, breaks))
        endings = waiting.pop() if waiting else [self.newline] * breaks
        if removed := self.endings[start.line : end.line]:
            self._deleted[start.line, len(removed)].append(removed)
        return Edit(start, end, inserted, endings)
