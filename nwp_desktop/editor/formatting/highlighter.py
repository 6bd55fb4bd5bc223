"""Shows marked text styled, with its marks faint.

QSyntaxHighlighter would visit every line when a file opens, which takes seconds in a long one.
This styles only the lines in sight.
"""

from itertools import islice

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QColor, QFont, QTextBlock, QTextCharFormat, QTextLayout

from nwp_desktop.editor.formatting.marks import Kind, Span, Style, prefix_of, spans_in
from nwp_desktop.editor.formatting.paragraphs import HEADING_SIZES
from nwp_desktop.editor.page.underlines import VisibleBlock
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import utf16_length

# Each span slows down Qt's layout of its line, which is done again at each key.
_MOST_SPANS = 2000


class Highlighter(QObject):
    """Styles a view's lines when they are edited or come into sight. It never changes the text."""

    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view
        self._size, self._faint = 0.0, ""
        self._was_caret_in_sight = False
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(self._adjust_scrolling)
        view.document().contentsChange.connect(self._style_edited)
        view.restyle = self._style_all

    def configure(self, point_size: float, faint_colour: str) -> None:
        self._size, self._faint = point_size, faint_colour

    def _style_edited(self, position: int, _removed: int, added: int) -> None:
        """Styles the line before Qt lays it out, so that the caret and chips land rightly."""
        text = self._view.source.text
        for at in (position, position + added):
            if (block := text.findBlock(at)).isValid():
                self._style(block, is_edited=True)

    def _style_all(self, blocks: list[VisibleBlock]) -> bool:
        return sum(self._style(each.block) for each in blocks) > 0

    def _adjust_scrolling(self) -> None:
        """Larger headings may have pushed the end of the text or the caret out of sight."""
        layout = self._view.document().documentLayout()
        layout.documentSizeChanged.emit(layout.documentSize())
        if self._was_caret_in_sight:
            self._view.ensureCursorVisible()
        self._view.moved.emit()

    def _style(self, block: QTextBlock, is_edited: bool = False) -> bool:
        """Returns whether the block's look has changed."""
        line = block.text()
        # A block's user state says which text and look it was last styled for.
        state = hash((line, self._size, self._faint)) & 0x7FFFFFFF
        if block.userState() == state:
            return False
        block.setUserState(state)
        ranges = self._ranges(line)
        if not ranges and not block.layout().formats():
            return False
        if not (is_edited or self._after_paint.isActive()):
            self._was_caret_in_sight = self._view.is_caret_in_sight()
            self._after_paint.start()
        block.layout().setFormats(ranges)
        self._view.document().markContentsDirty(block.position(), block.length())
        return True

    def _ranges(self, line: str) -> list[QTextLayout.FormatRange]:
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
                look.setFontPointSize(self._size * HEADING_SIZES[prefix.number - 1])
            if is_mark:
                look.setForeground(QColor(self._faint))
            found.format = look
            ranges.append(found)
        return ranges
