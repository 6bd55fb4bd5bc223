"""The page that one types on."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QTextCursor,
)

from nwp_builder.core.errors import NwpError
from nwp_builder.core.tokens import typed_word
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.files.text_file import lines_within_limits
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.folds import follows_fold
from nwp_desktop.editor.page.layout import is_right_to_left
from nwp_desktop.editor.page.margin_text_edit import MarginTextEdit
from nwp_desktop.editor.page.underlines import Underlines, VisibleBlock, visible_blocks, x_of
from nwp_desktop.editor.text.lines import Point, column_at, utf16_length
from nwp_desktop.editor.text.placement import Box, CaretPlace
from nwp_desktop.editor.translation import tr

_LOOK_AHEAD = 400
_LONGEST_WORD = 100
_Modifier = Qt.KeyboardModifier
_STEPS: dict[int, int] = {
    Qt.Key.Key_Backspace: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Delete: 1,
    Qt.Key.Key_Right: 1,
}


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
    text = event.text()
    is_control = text < " " or text == "\x7f"
    return text if text == "\t" or not is_control else ""


def _as_copied(text: str) -> QMimeData:
    from nwp_desktop.editor.formatting.clipboard import mime_data

    return mime_data(text)


class TextView(MarginTextEdit):
    """Shows a Document for editing, and tells the chips about keys and the caret."""

    key_handled = Signal()
    """Unlike in Qt's own signals, the caret's place on screen is up to date in this one."""
    composing_changed = Signal()
    copied = Signal()
    menu_wanted = Signal(QPoint)
    refused = Signal(str)

    def __init__(self, document: Document, underlines: Underlines) -> None:
        super().__init__(document.text, document.layout)
        self.source = document
        self.is_composing = False
        self.restyle: Callable[[list[VisibleBlock]], bool] = lambda blocks: False
        """Styles blocks that are about to be painted, and says whether any has changed."""
        self._underlines = underlines
        self._typing_at: tuple[int, int] | None = None
        self.setAccessibleName(tr("Text"))
        self.cursorPositionChanged.connect(self._leave_word)

    @property
    def caret(self) -> Point:
        return self.source.point(self.textCursor().position())

    @property
    def caret_in_block(self) -> Point:
        """The caret's block and its column there. Only a very long line has several blocks."""
        cursor = self.textCursor()
        number = cursor.blockNumber()
        return Point(number, column_at(self.source.block_text(number), cursor.positionInBlock()))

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
        return self.source.lines.between(*self.selection)

    def caret_on_screen(self) -> CaretPlace | None:
        """In this widget's coordinates; None if it is scrolled out of sight."""
        cursor, rect = self.textCursor(), self.cursorRect()
        block = cursor.block()
        line = block.layout().lineForTextPosition(cursor.positionInBlock())
        if not line.isValid() or not 0 <= rect.center().y() < self.viewport().height():
            return None
        text = line.naturalTextRect().toAlignedRect()
        x, y = self.viewport().x(), self.viewport().y() + rect.y()
        lines, caret = self.source.lines, self.caret
        word = utf16_length(typed_word(lines.before(caret, _LONGEST_WORD)))
        word_start = max(line.textStart(), cursor.positionInBlock() - word)
        return CaretPlace(
            Box(x + rect.x(), y, rect.width(), rect.height()),
            Box(x + text.x(), y, text.width(), rect.height()),
            bool(lines.texts[caret.line][caret.column : caret.column + _LOOK_AHEAD].strip()),
            is_right_to_left(block),
            x + round(x_of(line, word_start)),
            self.has_text_below(),
            self.source.layout.gap,
            (block.blockNumber(), line.lineNumber()),
        )

    def has_text_below(self) -> bool:
        """Whether any text stands on the visual lines after the caret's."""
        cursor = self.textCursor()
        self.source.layout.blockBoundingRect(cursor.block())  # Lays the paragraph out if need be.
        line = cursor.block().layout().lineForTextPosition(cursor.positionInBlock())
        end = self.source.point(cursor.block().position() + line.textStart() + line.textLength())
        return bool(self.source.lines.after(end, _LOOK_AHEAD).strip())

    def note_typing(self) -> None:
        """Records that the text has just been changed by a key."""
        self._typing_at = self.state

    def stop_typing(self) -> None:
        """Has the word at the caret count as finished."""
        self._typing_at = None

    def replace(self, start: Point, end: Point, text: str) -> None:
        """As one undo step of its own, leaving the caret after the new text."""
        cursor, last = self.source.cursor(end), self.source.position(start)
        cursor.beginEditBlock()
        # Qt joins neighbouring insertions into one step unless another command lies between.
        cursor.setBlockFormat(cursor.blockFormat())
        cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
        self.source.insert(cursor, text)
        cursor.setBlockFormat(cursor.blockFormat())
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self.uncover_caret_line()

    def go_to(self, position: int) -> None:
        """Takes any number, since the text may have changed since it was noted."""
        position = max(0, min(position, self.source.text.characterCount() - 1))
        self.setTextCursor(self.source.cursor(self.source.point(position)))
        self.centerCursor()

    def copy(self) -> None:
        super().copy()
        self.copied.emit()

    def copy_all(self) -> None:
        QGuiApplication.clipboard().setMimeData(_as_copied(self.source.lines.plain_text()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.source.folds.points:
            self._step_over_folds(event.key())
        state, text = self.state, typed_text(event)
        with self.source.authorship.writing(is_own=bool(text)):
            if text == "\n":
                # With Shift, Qt would insert U+2028, which other programs show as a box.
                self.insertPlainText("\n")
                self.ensureCursorVisible()
            elif event.matches(QKeySequence.StandardKey.Copy):
                self.copy()
            else:
                super().keyPressEvent(event)
        self._finish_key(state)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        state, was_composing = self.state, self.is_composing
        self.is_composing = bool(event.preeditString())
        with self.source.authorship.writing():
            super().inputMethodEvent(event)
        if self.is_composing != was_composing:
            self.composing_changed.emit()
        self._finish_key(state)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self.menu_wanted.emit(self.viewport().mapToGlobal(self.cursorRect().bottomLeft()))
            return
        if not self.textCursor().hasSelection():
            self.setTextCursor(self.cursor_at(event.pos()))
        self.menu_wanted.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        blocks = visible_blocks(self, event.rect())
        if self.restyle(blocks):
            blocks = visible_blocks(self, event.rect())
        super().paintEvent(event)
        if not self.is_composing:
            self._underlines.paint(self, blocks)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # Dropped files are the window's to open.
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        try:
            text = lines_within_limits(source.text()).plain_text()
        except NwpError as error:
            self.refused.emit(
                tr("The text was not pasted: {reason}.").format(reason=translated(error))
            )
            return
        if text:
            self.replace(*self.selection, text)

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own copy turns no-break spaces into spaces, and takes seconds to add HTML and ODF.
        return _as_copied(self.selected_text())

    def _step_over_folds(self, key: int) -> None:
        """A fold is no character to the writer, so no key is spent on it."""
        cursor, step = self.textCursor(), _STEPS.get(key, 0)
        if not step or cursor.hasSelection():
            return
        while (
            cursor.atBlockStart() and follows_fold(cursor.block())
            if step < 0
            else cursor.atBlockEnd() and follows_fold(cursor.block().next())
        ):
            cursor.setPosition(cursor.position() + step)
            self.setTextCursor(cursor)

    def _finish_key(self, earlier: tuple[int, int]) -> None:
        if self.state != earlier:
            self.uncover_caret_line()
        if self.source.revision != earlier[0]:
            self.note_typing()
        self.key_handled.emit()

    def _leave_word(self) -> None:
        if self._typing_at is not None and self._typing_at[0] == self.source.revision:
            self.viewport().update()  # The word left behind may now need its underline.
        self._typing_at = None
