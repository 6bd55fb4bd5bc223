"""The quiet line under words that no database knows. Only what is on screen is looked at."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from PySide6.QtCore import QLineF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextBlock, QTextLine
from PySide6.QtWidgets import QPlainTextEdit

from nwp_builder.core.tokens import typed_word
from nwp_desktop.editor.text.lines import Lines, Point, column_at, utf16_length
from nwp_desktop.engine.composer.words import Span, unknown_words, whole_chunks


class Underlines:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self.colour: QColor | None = None
        """None turns them off."""
        self._unknown_words = lru_cache(512)(partial(unknown_words, knows=knows))

    def look_again(self) -> None:
        self._unknown_words.cache_clear()

    def paint(self, view: QPlainTextEdit, lines: Lines, area: QRect, typing: Point | None) -> None:
        if self.colour is None or not (strokes := self.strokes(view, lines, area, typing)):
            return
        width = max(1.6, view.document().defaultFont().pointSizeF() / 9)
        pen = QPen(self.colour, width, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
        pen.setDashPattern([0.1, 2.2])
        with QPainter(view.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.drawLines(strokes)

    def strokes(
        self, view: QPlainTextEdit, lines: Lines, area: QRect, typing: Point | None
    ) -> list[QLineF]:
        """The lines to draw in `area`, leaving out the word that is being typed."""
        unfinished = None
        if typing is not None and (word := typed_word(lines.before(typing, 100))):
            unfinished = Point(typing.line, typing.column - len(word))
        strokes = []
        for block, line, top in _visible_lines(view, area):
            number = block.blockNumber()
            text = lines.texts[number]
            y = top + line.y() + line.ascent() + line.descent() * 0.6
            for start, end in self._unknown_in(text, block, line):
                if (number, start) != unfinished:
                    x1, x2 = (x_of(line, utf16_length(text[:at])) for at in (start, end))
                    strokes.append(QLineF(x1, y, x2, y))
        return strokes

    def _unknown_in(self, text: str, block: QTextBlock, line: QTextLine) -> Iterator[Span]:
        first, last = line.textStart(), line.textStart() + line.textLength()
        if block.length() - 1 != len(text):
            first, last = column_at(text, first), column_at(text, last)
        offset, stop = whole_chunks(text, first, max(first, last - 1))
        for start, end in self._unknown_words(text[offset:stop]):
            if offset + start < last and offset + end > first:
                yield offset + start, offset + end


def _visible_lines(
    view: QPlainTextEdit, area: QRect
) -> Iterator[tuple[QTextBlock, QTextLine, float]]:
    block, top = view.firstVisibleBlock(), view.contentOffset().y()
    while block.isValid() and top <= area.bottom():
        bottom = top + view.blockBoundingRect(block).height()
        if bottom >= area.top():
            layout = block.layout()
            for number in range(layout.lineCount()):
                line = layout.lineAt(number)
                if top + line.y() > area.bottom():
                    break
                if top + line.y() + line.height() >= area.top():
                    yield block, line, top
        block, top = block.next(), bottom


def x_of(line: QTextLine, position: int) -> float:
    # The stubs say `object`; the binding returns the x and the position it was moved to.
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x
