"""Draws the marks under mistakes: dots for an unknown word, two lines for a doubtful one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextLine
from PySide6.QtWidgets import QPlainTextEdit

from nwp_desktop.editor.text.lines import Lines, column_at, utf16_length
from nwp_desktop.editor.themes import THEMES
from nwp_desktop.engine.proofreading.mistake import Mistake


class VisibleLine(NamedTuple):
    """One line as it is wrapped on screen."""

    number: int
    """The number of the text's line that it is a part of."""
    start: int
    end: int
    layout: QTextLine
    top: float
    """Where the first part of the text's line begins, in the viewport."""


class Underlines:
    """The two kinds of mark differ in shape too, so that neither is told by colour alone."""

    def __init__(self) -> None:
        self.theme = THEMES["light"]
        self.marks_of: Callable[[int], list[Mistake]] = lambda number: []

    def paint(self, view: QPlainTextEdit, lines: Lines, area: QRect) -> None:
        if not (strokes := self.strokes(view, lines, area)):
            return
        width = max(1.6, view.document().defaultFont().pointSizeF() / 8)
        dots = QPen(QColor(self.theme.underline), width, c=Qt.PenCapStyle.RoundCap)
        dots.setDashPattern([0.1, 2])
        thin = round(width / 2)
        solid = QPen(QColor(self.theme.accent), thin, c=Qt.PenCapStyle.FlatCap)
        with QPainter(view.viewport()) as painter:
            for stroke, mark in strokes:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, mark.is_unknown)
                painter.setPen(dots if mark.is_unknown else solid)
                for drop in (0,) if mark.is_unknown else (-thin, thin):
                    painter.drawLine(stroke.translated(0, drop))

    def strokes(
        self, view: QPlainTextEdit, lines: Lines, area: QRect
    ) -> list[tuple[QLineF, Mistake]]:
        """Where to draw in `area`, and for which mark."""
        strokes, marks = [], dict[int, list[Mistake]]()
        for number, first, last, line, top in visible_lines(view, lines, area):
            if number not in marks:
                marks[number] = self.marks_of(number)
            text = lines.texts[number]
            for mark in marks[number]:
                if mark.start < last and mark.end > first:
                    y = round(top + line.y() + line.ascent() + line.descent() * 0.6)
                    x1, x2 = (x_of(line, utf16_length(text[:at])) for at in (mark.start, mark.end))
                    strokes.append((QLineF(x1, y, x2, y), mark))
        return strokes


def visible_lines(view: QPlainTextEdit, lines: Lines, area: QRect) -> Iterator[VisibleLine]:
    block, top = view.firstVisibleBlock(), view.contentOffset().y()
    while block.isValid() and top <= area.bottom():
        bottom = top + view.blockBoundingRect(block).height()
        if bottom >= area.top():
            layout, number = block.layout(), block.blockNumber()
            text = lines.texts[number]
            for line in map(layout.lineAt, range(layout.lineCount())):
                if top + line.y() > area.bottom():
                    break
                if top + line.y() + line.height() >= area.top():
                    start, end = line.textStart(), line.textStart() + line.textLength()
                    if block.length() - 1 != len(text):
                        start, end = column_at(text, start), column_at(text, end)
                    yield VisibleLine(number, start, end, line, top)
        block, top = block.next(), bottom


def x_of(line: QTextLine, position: int) -> float:
    # The stubs say `object`, but the binding returns the x and the position it was moved to.
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x
