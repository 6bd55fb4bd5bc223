"""Draws the marks under mistakes: dots for an unknown word, two lines for a doubtful one."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextBlock, QTextLine
from PySide6.QtWidgets import QPlainTextEdit

from nwp_desktop.editor.text.lines import column_at, utf16_length
from nwp_desktop.editor.themes import THEMES
from nwp_desktop.engine.proofreading.mistake import Mistake

type MarksOf = Callable[[int], list[Mistake]]
"""Gives the marks on the block with this number."""


class VisibleBlock(NamedTuple):
    """One of Qt's blocks, and the columns from `start` to `end` that lie in an area of the view."""

    number: int
    start: int
    end: int
    block: QTextBlock
    top: float


class Underlines:
    """The two kinds of mark differ in shape too, so that neither is told by colour alone."""

    def __init__(self) -> None:
        self.theme = THEMES["light"]
        self.marks_of: MarksOf = lambda number: []
        self.led_to: MarksOf = lambda number: []

    def paint(self, view: QPlainTextEdit, blocks: Sequence[VisibleBlock]) -> None:
        if not (strokes := self.strokes(blocks)):
            return
        width = max(1.6, view.document().defaultFont().pointSizeF() / 8)
        dots = QPen(QColor(self.theme.underline), width, c=Qt.PenCapStyle.RoundCap)
        dots.setDashPattern([0.1, 2])
        thin = round(width / 2)
        solid = QPen(QColor(self.theme.accent), thin, c=Qt.PenCapStyle.FlatCap)
        with QPainter(view.viewport()) as painter:
            painter.setPen(solid)
            doubtful = [stroke for stroke, mark in strokes if not mark.is_unknown]
            painter.drawLines([line.translated(0, y) for line in doubtful for y in (-thin, thin)])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(dots)
            painter.drawLines([stroke for stroke, mark in strokes if mark.is_unknown])
            painter.setPen(QPen(QColor(self.theme.accent), width))
            for frame in self.frames(blocks):
                painter.drawRoundedRect(frame, 4, 4)

    def strokes(self, blocks: Sequence[VisibleBlock]) -> list[tuple[QLineF, Mistake]]:
        """Where to draw, and for which mark."""
        return [
            (QLineF(box.left(), y, box.right(), y), mark)
            for box, y, mark in _rows_of(self.marks_of, blocks)
        ]

    def frames(self, blocks: Sequence[VisibleBlock]) -> list[QRectF]:
        """The boxes round the mistake that the writer has been led to."""
        return [box.adjusted(-3, 0, 3, 1) for box, _, _ in _rows_of(self.led_to, blocks)]


def _rows_of(
    marks_of: MarksOf, blocks: Sequence[VisibleBlock]
) -> Iterator[tuple[QRectF, int, Mistake]]:
    """Each mark's box in each row that it lies in, with the height of its underline."""
    for number, start, end, block, top in blocks:
        for mark in marks_of(number):
            if mark.start >= end or mark.end <= start:
                continue
            text, layout = block.text(), block.layout()
            at, last = utf16_length(text[: mark.start]), utf16_length(text[: mark.end])
            # A mistake of two words may go on into the next row.
            while at < last and (row := layout.lineForTextPosition(at)).isValid():
                left, row_top = x_of(row, at), top + row.y()
                box = QRectF(left, row_top, x_of(row, last) - left, row.ascent() + row.descent())
                yield box, round(row_top + row.ascent() + row.descent() * 0.6), mark
                at = max(at + 1, row.textStart() + row.textLength())


def visible_blocks(view: QPlainTextEdit, area: QRect | None = None) -> list[VisibleBlock]:
    """The blocks with text in an area of the view, or in all of it."""
    area, blocks = area or view.viewport().rect(), []
    block, top = view.firstVisibleBlock(), view.contentOffset().y()
    area_top, area_bottom = area.top(), area.bottom()
    while top <= area_bottom and block.isValid():
        bottom = top + view.blockBoundingRect(block).height()
        if bottom >= area_top and (length := block.length()) > 1:
            start = _column_below(block, area_top - top) if top < area_top else 0
            end = _column_below(block, area_bottom - top, 1) if bottom > area_bottom else length
            blocks.append(VisibleBlock(block.blockNumber(), start, end, block, top))
        block, top = block.next(), bottom
    return blocks


def _column_below(block: QTextBlock, y: float, skipped: int = 0) -> int:
    """Where the row at this height of the block begins or, with `skipped`, a later row."""
    layout = block.layout()
    rows = range(layout.lineCount())
    row = bisect_left(rows, y, key=lambda row: layout.lineAt(row).rect().bottom()) + skipped
    return column_at(
        block.text(), layout.lineAt(row).textStart() if row in rows else block.length()
    )


def x_of(line: QTextLine, position: int) -> float:
    # The stubs say `object`, but the binding returns the x and the position it was moved to.
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x
