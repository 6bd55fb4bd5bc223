"""The page that one types on."""

from typing import cast

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDropEvent,
    QFont,
    QFontMetricsF,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from nwp_builder.errors import NwpError
from nwp_desktop.editor.files.text_file import lines_within_limits
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.layout import is_right_to_left
from nwp_desktop.editor.page.underlines import Underlines
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.text.placement import Box, Caret

_LINE_SAMPLE = "A line of about seventy letters is the easiest one for the eye to follow."
_LEAST_MARGIN = 16
_TOP_MARGIN = 22
_WHEEL_STEP = 120
_Modifier = Qt.KeyboardModifier


def typed_text(event: QKeyEvent) -> str:
    """What the key writes, or nothing if it is a command."""
    held = event.modifiers()
    # Windows reports AltGr as Ctrl+Alt.
    if held & (_Modifier.ControlModifier | _Modifier.MetaModifier) and not (
        held & _Modifier.AltModifier
    ):
        return ""
    if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return "\n"
    return event.text() if event.text() == "\t" or "\x7f" != event.text() >= " " else ""


class TextView(QPlainTextEdit):
    key_handled = Signal()
    """Unlike in Qt's own signals, the caret's place on screen is up to date in this one."""
    moved = Signal()
    """The text has moved on screen."""
    composing_changed = Signal()
    copied = Signal()
    menu_wanted = Signal(QPoint)
    zoomed = Signal(int)
    refused = Signal(str)

    def __init__(self, document: Document, underlines: Underlines) -> None:
        self._bottom_margin = 0
        super().__init__()
        self.source = document
        self.is_composing = False
        self.was_clicked_last = True
        self._underlines = underlines
        self._typing_at: tuple[int, int] | None = None
        self._wheel_turn = 0
        self.setObjectName("page")
        self.setAccessibleName("Text")
        self.setDocument(document.text)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCursorWidth(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, so that the text does not shift when it first fills the page.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._enable_scroll_bar)
        self.verticalScrollBar().valueChanged.connect(self.moved)
        self.cursorPositionChanged.connect(self._leave_word)

    @property
    def caret(self) -> Point:
        return self.source.point(self.textCursor().position())

    @property
    def selection(self) -> tuple[Point, Point]:
        cursor = self.textCursor()
        return self.source.point(cursor.selectionStart()), self.source.point(cursor.selectionEnd())

    @property
    def state(self) -> tuple[int, int]:
        """Differs whenever the text or the caret's place does."""
        return self.source.revision, self.textCursor().position()

    @property
    def is_typing(self) -> bool:
        """Whether the caret came here by typing, as opposed to being moved here."""
        return self._typing_at == self.state

    def selected_text(self) -> str:
        return self.textCursor().selectedText().replace("\u2029", "\n")

    def caret_on_screen(self) -> Caret | None:
        """In this widget's coordinates; None if it is scrolled out of sight."""
        cursor, rect = self.textCursor(), self.cursorRect()
        block = cursor.block()
        line = block.layout().lineForTextPosition(cursor.positionInBlock())
        if not line.isValid() or not 0 <= rect.center().y() < self.viewport().height():
            return None
        text = line.naturalTextRect().toAlignedRect()
        x, y = self.viewport().x(), self.viewport().y() + rect.y()
        number, column = self.caret
        return Caret(
            Box(x + rect.x(), y, rect.width(), rect.height()),
            Box(x + text.x(), y, text.width(), rect.height()),
            bool(self.source.lines.texts[number][column:].strip()),
            is_right_to_left(block),
        )

    def room(self) -> QRect:
        """The page with its margins, without the scroll bar."""
        return self.rect().adjusted(0, 0, -self.verticalScrollBar().sizeHint().width(), 0)

    def set_typography(self, font: QFont, line_spacing: float) -> None:
        metrics = QFontMetricsF(font)
        em = font.pointSizeF() * self.logicalDpiY() / 72
        gap = max(1, round(em * line_spacing - metrics.height()))
        if font != self.source.text.defaultFont() or gap != self.source.layout.gap:
            self.source.layout.gap = gap
            self.setFont(font)
            self.source.text.setDefaultFont(font)
            self.setTabStopDistance(metrics.horizontalAdvance("0000"))
            self._fit_margins()
            self.ensureCursorVisible()
            self.moved.emit()

    def keep_room_below(self, pixels: int) -> None:
        if pixels != self._bottom_margin:
            self._bottom_margin = pixels
            self._fit_margins()

    def replace(self, start: Point, end: Point, text: str) -> None:
        """As one undo step of its own, leaving the caret after the new text."""
        cursor, last = self.source.cursor(end), self.source.position(start)
        cursor.beginEditBlock()
        # Qt joins neighbouring insertions into one step unless another command lies between.
        cursor.setBlockFormat(cursor.blockFormat())
        cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text)
        cursor.setBlockFormat(cursor.blockFormat())
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def go_to(self, position: int) -> None:
        """Takes any number, since the text may have changed since it was noted."""
        position = max(0, min(position, self.source.text.characterCount() - 1))
        self.setTextCursor(self.source.cursor(self.source.point(position)))
        self.centerCursor()

    def copy(self) -> None:
        super().copy()
        self.copied.emit()

    def cursor_at(self, position: QPoint) -> QTextCursor:
        return self.cursorForPosition(self._on_nearest_line(QPointF(position)).toPoint())

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize:
            self._fit_margins()
            handled = super().event(event)
            self.moved.emit()
            return handled
        # Qt ignores the mouse over the margins.
        if kind == QEvent.Type.Wheel:
            self.wheelEvent(cast(QWheelEvent, event))
            return True
        if kind == QEvent.Type.MouseButtonPress:
            self._press_margin(cast(QMouseEvent, event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        revision, text = self.source.revision, typed_text(event)
        with self.source.writing(own_words=bool(text)):
            if text == "\n":
                # With Shift, Qt would insert U+2028, which other programs show as a box.
                self.insertPlainText("\n")
                self.ensureCursorVisible()
            elif event.matches(QKeySequence.StandardKey.Copy):
                self.copy()
            else:
                super().keyPressEvent(event)
        self._finish_key(revision)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        revision, was_composing = self.source.revision, self.is_composing
        self.is_composing = bool(event.preeditString())
        with self.source.writing():
            super().inputMethodEvent(event)
        if self.is_composing != was_composing:
            self.composing_changed.emit()
        self._finish_key(revision)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & _Modifier.ControlModifier:
            self._wheel_turn += event.angleDelta().y()
            if steps := int(self._wheel_turn / _WHEEL_STEP):
                self._wheel_turn = 0
                self.zoomed.emit(steps)
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.was_clicked_last = True
        super().mousePressEvent(self._aimed(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._aimed(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._aimed(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # After a click on a chip, it would select a word that the next key then replaces.
        if self.was_clicked_last:
            super().mouseDoubleClickEvent(self._aimed(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self.menu_wanted.emit(self.viewport().mapToGlobal(self.cursorRect().bottomLeft()))
            return
        if not self.textCursor().hasSelection():
            self.setTextCursor(self.cursor_at(event.pos()))
        self.menu_wanted.emit(event.globalPos())

    def dropEvent(self, event: QDropEvent) -> None:
        at = self._on_nearest_line(event.position())
        aimed = QDropEvent(
            at, event.possibleActions(), event.mimeData(), event.buttons(), event.modifiers()
        )
        aimed.setDropAction(event.dropAction())
        super().dropEvent(aimed)
        event.setDropAction(aimed.dropAction())
        event.setAccepted(aimed.isAccepted())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.is_composing:
            unfinished = self.caret if self.is_typing else None
            self._underlines.paint(self, self.source.lines, event.rect(), unfinished)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # Dropped files are the window's to open.
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        try:
            text = lines_within_limits(source.text()).plain_text()
        except NwpError as error:
            self.refused.emit(f"The text was not pasted: {error}.")
            return
        if text:
            self.replace(*self.selection, text)

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own copy turns no-break spaces into spaces. Its object is still the one to fill:
        # the clipboard outlives Python, and crashes on one made here.
        data = QPlainTextEdit.createMimeDataFromSelection(self)
        data.text()
        data.setText(self.selected_text())
        return data

    def _finish_key(self, revision: int) -> None:
        if self.source.revision != revision:
            self._typing_at = self.state
        self.key_handled.emit()

    def _leave_word(self) -> None:
        if self._typing_at is not None and self._typing_at[0] == self.source.revision:
            self.viewport().update()  # The word left behind may now need its underline.
        self._typing_at = None

    def _enable_scroll_bar(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > 0)

    def _fit_margins(self) -> None:
        line = QFontMetricsF(self.document().defaultFont()).horizontalAdvance(_LINE_SAMPLE)
        spare = self.room().width() - round(line)
        left = max(_LEAST_MARGIN, (spare + self.width() - self.room().width()) // 2)
        self.setViewportMargins(left, _TOP_MARGIN, max(2, spare - left), self._bottom_margin)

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
        y = at.y() - self.source.layout.gap / 2
        block = self.cursorForPosition(QPointF(at.x(), y).toPoint()).block()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        layout = block.layout()
        for number in range(layout.lineCount()):
            line = layout.lineAt(number).rect().translated(0, top)
            if y <= line.bottom():
                return QPointF(at.x(), max(line.top() + 1, min(at.y(), line.bottom() - 1)))
        return at
