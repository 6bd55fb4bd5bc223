"""Line spacing and right-to-left alignment, which Qt's plain-text layout leaves out.

The rich-text layout has both, but it walks the whole document as one types.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QTextBlock, QTextDocument, QTextLayout
from PySide6.QtWidgets import QPlainTextDocumentLayout


def is_right_to_left(block: QTextBlock) -> bool:
    return block.textDirection() == Qt.LayoutDirection.RightToLeft


class SpacedLayout(QPlainTextDocumentLayout):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.gap = 1
        """Pixels above each line. Never 0, since that is how a fresh layout is told."""

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        # Qt calls this after laying a block out and before it uses the result.
        rect = super().blockBoundingRect(block)
        if not block.isValid():
            return rect
        layout = block.layout()
        if layout.lineAt(0).y() != 0:
            return rect
        self._spread(layout)
        if is_right_to_left(block):
            option = layout.textOption()
            option.setAlignment(Qt.AlignmentFlag.AlignRight)
            layout.setTextOption(option)
        return super().blockBoundingRect(block)

    def _spread(self, layout: QTextLayout) -> None:
        for number in range(layout.lineCount()):
            line = layout.lineAt(number)
            line.setPosition(QPointF(line.x(), line.y() + (number + 1) * self.gap))
