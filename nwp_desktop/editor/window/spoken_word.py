"""Highlights the word that the voice has reached."""

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame

from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.speech import SpeechReport
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.widgets import ring


class SpokenWord(QObject):
    """Lays a frame over the word. A frame shows over a selection too, where a colour would not."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._number, self._scrolls = 0, False
        self._following: tuple[TextView, QTextCursor, QFrame] | None = None

    @property
    def is_following(self) -> bool:
        return self._following is not None

    def follow(self, number: int, view: TextView, start: Point, scrolls: bool = False) -> None:
        """Follows the reading of this number, whose text begins at `start`."""
        self.forget()
        # A cursor keeps its place in the text while the writer types on.
        self._following = view, view.source.cursor(start), ring(view.viewport())
        self._number, self._scrolls = number, scrolls

    def forget(self) -> None:
        if self._following:
            frame, self._following = self._following[2], None
            frame.hide()
            frame.deleteLater()

    def show(self, report: SpeechReport) -> None:
        if self._following is None or report.number != self._number:
            return
        view, origin, frame = self._following
        start = origin.position() + report.start
        if not report.length or start + report.length >= view.source.text.characterCount():
            self.forget()
            return
        bar = view.verticalScrollBar()
        while self._scrolls and (step := _scroll_step(view, start)):
            was = bar.value()
            bar.setValue(was + step)
            if bar.value() == was or _scroll_step(view, start) == -step:
                break
        first, last = _caret_box(view, start), _caret_box(view, start + report.length)
        if last.top() != first.top():
            last = _caret_box(view, start + report.length - 1)  # The word ends its row.
        frame.setGeometry(first.united(last).adjusted(-5, -3, 5, 3))
        frame.show()


def _caret_box(view: TextView, position: int) -> QRect:
    cursor = QTextCursor(view.document())
    cursor.setPosition(position)
    return view.cursorRect(cursor)


def _scroll_step(view: TextView, position: int) -> int:
    """Which way to scroll to bring the position into sight; 0 if it is in sight."""
    box = _caret_box(view, position)
    return -1 if box.top() < 0 else int(box.bottom() > view.viewport().height())
