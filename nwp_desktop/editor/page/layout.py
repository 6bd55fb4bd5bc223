"""Line spacing and right-to-left alignment, which Qt's plain-text layout leaves out.

The rich-text layout has both, but it walks the whole document as one types.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument, QTextLine
from PySide6.QtWidgets import QPlainTextDocumentLayout


def is_right_to_left(block: QTextBlock) -> bool:
    return block.textDirection() == Qt.LayoutDirection.RightToLeft


class SpacedLayout(QPlainTextDocumentLayout):
    """Spaces the lines, and can open a lane under one of them for chips to stand in."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._text = document
        self.gap = 1
        """Pixels above each line. It is never 0, as a first line at 0 marks an unspaced block."""
        self._lane_height = 0
        # A cursor moves with the text, so the lane stays under the line that is being typed.
        self._lane_at = QTextCursor()
        document.contentsChange.connect(self._keep_glyphs)

    def set_lane(self, under: QTextCursor, height: int) -> bool:
        """Opens the lane under the cursor's line, or closes it at height 0. True if text moved."""
        if height == self._lane_height and (not height or under == self._lane_at):
            return False
        was = self._lane()
        self._shift_after_lane(-self._lane_height)
        self._lane_at, self._lane_height = QTextCursor(under) if height else QTextCursor(), 0
        self.blockBoundingRect(under.block())  # Its lines must be laid out before they can move.
        self._shift_after_lane(height)
        self._lane_height = height
        if self._lane() == was:
            return False
        self.documentSizeChanged.emit(self.documentSize())
        self.requestUpdate()
        return True

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        # Qt calls this after laying a block out and before it uses the result. That is dozens of
        # times a key, so blocks are compared by number, which costs less than making Qt's objects.
        rect = super().blockBoundingRect(block)
        if (place := block.blockNumber()) < 0:
            return rect
        layout = block.layout()
        has_lane = self._lane_height and place == self._lane_at.blockNumber()
        if layout.lineAt(0).y() == 0:
            for number in range(layout.lineCount()):
                _shift(layout.lineAt(number), (number + 1) * self.gap)
            if has_lane:
                self._shift_after_lane(self._lane_height)
            if is_right_to_left(block):
                option = layout.textOption()
                option.setAlignment(Qt.AlignmentFlag.AlignRight)
                layout.setTextOption(option)
            rect = super().blockBoundingRect(block)
        if has_lane and self._lane_line() == layout.lineCount() - 1:
            rect.setHeight(rect.height() + self._lane_height)
        # Qt's scroll range leaves out the gap above the top line. This makes up for it.
        if place == self._text.blockCount() - 1:
            rect.setHeight(rect.height() + self.gap)
        return rect

    def _keep_glyphs(self, position: int) -> None:
        """Otherwise Qt shapes an edited block again to paint it, and to find each place in it."""
        if (block := self._text.findBlock(position)).isValid():
            block.layout().setCacheEnabled(True)

    def _lane(self) -> tuple[int, int, int] | None:
        if not self._lane_height:
            return None
        self.blockBoundingRect(self._lane_at.block())
        return self._lane_at.blockNumber(), self._lane_line(), self._lane_height

    def _lane_line(self) -> int:
        at = self._lane_at
        return at.block().layout().lineForTextPosition(at.positionInBlock()).lineNumber()

    def _shift_after_lane(self, pixels: int) -> None:
        if pixels:
            layout = self._lane_at.block().layout()
            for number in range(self._lane_line() + 1, layout.lineCount()):
                _shift(layout.lineAt(number), pixels)


def _shift(line: QTextLine, pixels: int) -> None:
    line.setPosition(QPointF(line.x(), line.y() + pixels))
