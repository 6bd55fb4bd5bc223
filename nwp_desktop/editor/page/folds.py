"""Gives Qt a very long line as several blocks, because it lays a whole block out at every key.

The break between two such blocks is a *fold*. It is in Qt's text alone: the document's Lines, and
so its file, never have it.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

import regex
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat

from nwp_desktop.editor.text.lines import Point, utf16_length

LONGEST_BLOCK = 10_000
# A piece ends after a space if there is one, and never inside a letter with its accents.
_PIECE = r"(?s)\G(?:.{1500,3000}\s|.{3000}\X)(?=.{500})"
# A fold's character has this object type. Undo and redo keep it, and new text never inherits it.
_FOLD = QTextFormat.ObjectTypes.UserObject.value


def follows_fold(block: QTextBlock) -> bool:
    return block.isValid() and block.charFormat().objectType() == _FOLD


class Folds:
    """Where the folds lie in the lines, which tells the part of a line that each block holds."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.were_made = False
        """Whether there have ever been any. Undo may bring back those that are gone."""

    def divide_all(self, text: QTextDocument, lines: Sequence[str]) -> None:
        """Divides the long lines of a text that has just been loaded."""
        for number in [n for n, line in enumerate(lines) if len(line) > LONGEST_BLOCK]:
            lengths = self.divide(text.findBlockByNumber(number + len(self.points)))
            self.points += [Point(number, column) for column in accumulate(lengths)]

    def divide(self, block: QTextBlock) -> list[int]:
        """Puts folds into the block if it is too long. Returns the length before each."""
        if block.length() <= LONGEST_BLOCK:
            return []
        self.were_made = True
        pieces = regex.findall(_PIECE, block.text())
        cursor, mark = QTextCursor(block), QTextCharFormat()
        mark.setObjectType(_FOLD)
        for piece in pieces:
            cursor.setPosition(cursor.position() + utf16_length(piece))
            cursor.insertBlock(cursor.blockFormat(), mark)
        return list(map(len, pieces))

    def start_of(self, block: int) -> Point:
        if not (points := self.points):
            return Point(block, 0)
        count = bisect_right(range(len(points)), block, key=lambda n: points[n].line + n + 1)
        return self._start(block - count, count)

    def end_of(self, block: int, lines: Sequence[str]) -> Point:
        line, following = self.start_of(block).line, self.start_of(block + 1)
        return following if following.line == line else Point(line, len(lines[line]))

    def block_at(self, point: Point) -> tuple[int, Point]:
        """The number of the block that holds the point, and where that block starts."""
        count = bisect_right(self.points, point)
        return point.line + count, self._start(point.line, count)

    def rejoin(
        self, first: QTextBlock, texts: list[str], old_last: int, lines: Sequence[str]
    ) -> list[str]:
        """Follows an edit, after which blocks with these `texts` stand where `first` to `old_last`
        stood. `lines` are from before it. Returns the whole lines that the blocks now make."""
        start, end = self.start_of(first.blockNumber()), self.end_of(old_last, lines)
        joined, points, block = [lines[start.line][: start.column] + texts[0]], [], first
        for text in texts[1:]:
            if follows_fold(block := block.next()):
                points.append(Point(start.line + len(joined) - 1, len(joined[-1])))
                joined[-1] += text
            else:
                joined.append(text)
        down, along = start.line + len(joined) - 1 - end.line, len(joined[-1]) - end.column
        points += [
            Point(line + down, column + along * (line == end.line))
            for line, column in self.points[old_last - end.line :]
        ]
        self.points[first.blockNumber() - start.line :] = points
        joined[-1] += lines[end.line][end.column :]
        return joined

    def _start(self, line: int, folds_before: int) -> Point:
        last = self.points[folds_before - 1] if folds_before else None
        return last if last and last.line == line else Point(line, 0)
