"""Text set like a page: a readable width between margins, and spaced lines."""

from math import ceil
from typing import cast

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDropEvent,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPalette,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit, QWidget

from nwp_desktop.editor.page.layout import SpacedLayout

_LINE_SAMPLE = "A line of about seventy letters is the easiest one for the eye to follow."
_LEAST_MARGIN = 16
_TOP_MARGIN = 22
_WHEEL_STEP = 120


class MarginTextEdit(QPlainTextEdit):
    """A text box that keeps its lines to a readable width, and aims clicks at the nearest line."""

    moved = Signal()
    """The text has moved on screen."""
    zoomed = Signal(int)
    click_ended = Signal()

    def __init__(self, text: QTextDocument, layout: SpacedLayout) -> None:
        super().__init__()
        self.was_clicked_last = True
        self.is_clicking = False
        """True from a press on the text until no second click can follow it."""
        self._click = QTimer(self, singleShot=True)
        self._click.timeout.connect(self.end_click)
        self._layout = layout
        self._bottom_margin = self._wheel_turn = 0
        self.setObjectName("page")
        # To wrap a widget that Qt made, PySide first loads every class of widget, which is slow.
        self.setViewport(QWidget(autoFillBackground=True, acceptDrops=True))
        self.viewport().setBackgroundRole(QPalette.ColorRole.Base)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.setDocument(text)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCursorWidth(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, so that the text does not shift when it first fills the page.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._enable_scroll_bar)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def is_caret_in_sight(self) -> bool:
        return 0 <= self.cursorRect().center().y() < self.viewport().height()

    def uncover_caret_line(self) -> None:
        """Scrolls by a line if the edge of the page cuts the caret's line, as Qt can leave it."""
        # Qt does not count the gap above the top line, so it scrolls short by up to that much.
        caret, gap = self.cursorRect(), self._layout.gap
        is_cut = 0 <= caret.bottom() - self.viewport().height() < gap + caret.height()
        if is_cut and caret.top() >= gap + self.fontMetrics().height():
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + 1)

    def ensureCursorVisible(self) -> None:
        super().ensureCursorVisible()
        self.uncover_caret_line()

    def least_height(self) -> int:
        """The height that one whole line needs, with the margins around it."""
        edges = 2 * self.document().documentMargin()
        line = QFontMetricsF(self.document().defaultFont()).height()
        return _TOP_MARGIN + self._layout.gap + ceil(line + edges)

    def room(self) -> QRect:
        """The page with its margins, without the scroll bar."""
        return self.rect().adjusted(0, 0, -self.verticalScrollBar().sizeHint().width(), 0)

    def set_typography(self, font: QFont, line_spacing: float) -> None:
        metrics = QFontMetricsF(font)
        em = font.pointSizeF() * self.logicalDpiY() / 72
        gap = max(1, round(em * line_spacing - metrics.height()))
        if font != self.document().defaultFont() or gap != self._layout.gap:
            self._layout.gap = gap
            self.setFont(font)
            self.document().setDefaultFont(font)
            self.setTabStopDistance(metrics.horizontalAdvance("0000"))
            self._fit_margins()
            self.ensureCursorVisible()
            self.moved.emit()

    def keep_room_below(self, pixels: int) -> None:
        if pixels != self._bottom_margin:
            self._bottom_margin = pixels
            self._fit_margins()

    def make_room_under_caret(self, pixels: int) -> bool:
        """Parts the lines there, until it is called with 0. True if that moved any text."""
        return self._layout.set_lane(self.textCursor(), max(0, pixels - self._layout.gap))

    def end_click(self) -> None:
        self._click.stop()
        if self.is_clicking:
            self.is_clicking = False
            self.click_ended.emit()

    def cursor_at(self, position: QPoint) -> QTextCursor:
        return self.cursorForPosition(self._on_nearest_line(QPointF(position)).toPoint())

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize:
            was_in_sight = self.isVisible() and self.is_caret_in_sight()
            self._fit_margins()
            handled = super().event(event)
            self.moved.emit()  # The bar of chips may now take more of the page, or less.
            if was_in_sight:
                self.ensureCursorVisible()
            return handled
        # Qt ignores the mouse over the margins.
        if kind == QEvent.Type.Wheel:
            self.wheelEvent(cast(QWheelEvent, event))
            return True
        if kind == QEvent.Type.MouseButtonPress:
            self._press_margin(cast(QMouseEvent, event))
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel_turn += event.angleDelta().y()
            if steps := int(self._wheel_turn / _WHEEL_STEP):
                self._wheel_turn = 0
                self.zoomed.emit(steps)
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.was_clicked_last = True
        self._begin_click(event)
        super().mousePressEvent(self._aimed(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._aimed(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._aimed(event))
        self._click.start(QApplication.doubleClickInterval())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # After a click on a chip, it would select a word that the next key then replaces.
        if self.was_clicked_last:
            self._begin_click(event)
            super().mouseDoubleClickEvent(self._aimed(event))

    def dropEvent(self, event: QDropEvent) -> None:
        at = self._on_nearest_line(event.position())
        aimed = QDropEvent(
            at, event.possibleActions(), event.mimeData(), event.buttons(), event.modifiers()
        )
        aimed.setDropAction(event.dropAction())
        super().dropEvent(aimed)
        event.setDropAction(aimed.dropAction())
        event.setAccepted(aimed.isAccepted())

    def _begin_click(self, event: QMouseEvent) -> None:
        self._click.stop()
        self.is_clicking = event.button() == Qt.MouseButton.LeftButton

    def _enable_scroll_bar(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > 0)

    def _fit_margins(self) -> None:
        line = QFontMetricsF(self.document().defaultFont()).horizontalAdvance(_LINE_SAMPLE)
        spare = self.room().width() - round(line)
        left = max(_LEAST_MARGIN, (spare + self.width() - self.room().width()) // 2)
        # On a low page, the top margin gives way to the text.
        lacking = max(0, self.least_height() + self._bottom_margin - self.height())
        top = max(0, _TOP_MARGIN - lacking)
        self.setViewportMargins(left, top, max(2, spare - left), self._bottom_margin)

    def _press_margin(self, event: QMouseEvent) -> None:
        at, page = event.position().toPoint(), self.viewport().geometry()
        is_beside = page.top() <= at.y() <= page.bottom() and not page.contains(at)
        if is_beside and event.button() == Qt.MouseButton.LeftButton:
            self.setTextCursor(self.cursor_at(at - page.topLeft()))

    def _aimed(self, event: QMouseEvent) -> QMouseEvent:
        at, anywhere = self._on_nearest_line(event.position()), event.globalPosition()
        buttons = event.button(), event.buttons(), event.modifiers()
        return QMouseEvent(event.type(), at, anywhere, *buttons, event.pointingDevice())

    def _on_nearest_line(self, at: QPointF) -> QPointF:
        """Qt takes a point between two lines to mean the end of the upper one."""
        y = at.y() - self._layout.gap / 2
        block = self.cursorForPosition(QPointF(at.x(), y).toPoint()).block()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        layout = block.layout()
        for number in range(layout.lineCount()):
            line = layout.lineAt(number).rect().translated(0, top)
            if y <= line.bottom():
                return QPointF(at.x(), max(line.top() + 1, min(at.y(), line.bottom() - 1)))
        return at
