"""Shows marked text styled, with its marks faint.

QSyntaxHighlighter would visit every line when a file opens, which takes seconds in a long one.
This styles only the lines in sight.
"""

from itertools import islice

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFont, QPalette, QTextBlock, QTextCharFormat, QTextLayout

from nwp_desktop.editor.formatting.marks import Kind, Span, Style, prefix_of, spans_in
from nwp_desktop.editor.formatting.paragraphs import HEADING_SIZES
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import utf16_length

# Each span slows down Qt's layout of its line, which is done again at each key.
_MOST_SPANS = 2000


class Highlighter(QObject):
    """Styles a view's lines when they are edited or come into sight. It never changes the text."""

    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view
        self._was_caret_in_sight = False
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(self._adjust_scrolling)
        view.document().contentsChange.connect(self._style_edited)
        view.viewport().installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._style_in_sight()
        return False

    def _style_edited(self, position: int, _removed: int, added: int) -> None:
        """Styles the line before Qt lays it out, so that the caret and chips land rightly."""
        for at in (position, position + added):
            if (block := self._view.document().findBlock(at)).isValid():
                self._style(block, self._look(), is_edited=True)

    def _style_in_sight(self) -> None:
        view, look = self._view, self._look()
        block, top = view.firstVisibleBlock(), view.contentOffset().y()
        height = view.viewport().height()
        while block.isValid() and top <= height:
            top += view.blockBoundingRect(block).height()
            self._style(block, look)
            block = block.next()

    def _adjust_scrolling(self) -> None:
        """Larger headings may have pushed the end of the text or the caret out of sight."""
        layout = self._view.document().documentLayout()
        layout.documentSizeChanged.emit(layout.documentSize())
        if self._was_caret_in_sight:
            self._view.ensureCursorVisible()
        self._view.moved.emit()

    def _look(self) -> tuple[float, int]:
        colour = self._view.palette().color(QPalette.ColorRole.PlaceholderText)
        return self._view.document().defaultFont().pointSizeF(), colour.rgba()

    def _style(self, block: QTextBlock, look: tuple[float, int], is_edited: bool = False) -> None:
        """A block's user state says which text and look it was last styled for."""
        line = block.text()
        state = hash((line, look)) & 0x7FFFFFFF
        if block.userState() == state:
            return
        block.setUserState(state)
        ranges = self._ranges(line, look[0])
        if not ranges and not block.layout().formats():
            return
        if not (is_edited or self._after_paint.isActive()):
            self._was_caret_in_sight = self._view.is_caret_in_sight()
            self._after_paint.start()
        block.layout().setFormats(ranges)
        self._view.document().markContentsDirty(block.position(), block.length())

    def _ranges(self, line: str, size: float) -> list[QTextLayout.FormatRange]:
        prefix = prefix_of(line)
        is_heading = prefix.kind is Kind.HEADING
        is_item = prefix.kind in (Kind.BULLET, Kind.NUMBERED)
        spans = [Span(prefix.start, prefix.end, Style.BOLD if is_item else Style.PLAIN, True)]
        # The marks around styled words stay light, to be easy to read past.
        spans += [
            span._replace(style=Style.PLAIN) if span.is_mark else span
            for span in islice(spans_in(line, prefix.end), _MOST_SPANS)
        ]
        ranges, units = [], prefix.start
        for start, end, style, is_mark in spans:
            found = QTextLayout.FormatRange()
            found.start, found.length = units, utf16_length(line[start:end])
            units += found.length
            if not (found.length and (style or is_mark or is_heading)):
                continue
            look = QTextCharFormat()
            if style & Style.BOLD or is_heading:
                look.setFontWeight(QFont.Weight.Bold)
            if style & Style.ITALIC:
                look.setFontItalic(True)
            if is_heading:
                look.setFontPointSize(size * HEADING_SIZES[prefix.number - 1])
            if is_mark:
                look.setForeground(self._view.palette().placeholderText())
            found.format = look
            ranges.append(found)
        return ranges
