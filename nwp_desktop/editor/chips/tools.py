"""The buttons under the large chips, for writing with a pointer or a switch."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from nwp_desktop.editor import speech
from nwp_desktop.editor.text.placement import GAP
from nwp_desktop.editor.translation import tr

type Action = Callable[[], object]
_Standard = QKeySequence.StandardKey


class Tools(QWidget):
    """Punctuation and a few commands. Each edit is sent as a key, so the same rules apply to it."""

    punctuating = Signal()
    """A mark is about to be sent. There is no button for the space after it."""

    def __init__(self, parent: QWidget, view: QWidget, speak: Action, send: Action) -> None:
        super().__init__(parent)
        self.buttons: list[QPushButton] = []
        self._view = view
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP)
        for mark, name in (
            (".", tr("Full stop")),
            (",", tr("Comma")),
            ("?", tr("Question mark")),
            ("!", tr("Exclamation mark")),
        ):
            button = self._add(mark, partial(self._send_mark, mark), 2)
            button.setAccessibleName(name)
            button.setStyleSheet("font-size: 18pt; font-weight: bold; padding: 0")
        self._add(tr("New line"), partial(self._send_key, Qt.Key.Key_Return, "\n"))
        self._add(tr("Undo"), partial(self._send_command, _Standard.Undo))
        self._add(tr("Delete word"), partial(self._send_command, _Standard.DeleteStartOfWord))
        if speech.is_installed():
            self._add(tr("Speak"), speak)
        self.send = self._add(tr("Copy all"), send)

    def _add(self, text: str, act: Action, share: int = 3) -> QPushButton:
        button = QPushButton(text)
        button.setAccessibleName(text)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        button.setStyleSheet("padding: 0 2px")
        button.setMinimumWidth(1)
        button.clicked.connect(lambda: act())
        self._row.addWidget(button, share)
        self.buttons.append(button)
        return button

    def _send_mark(self, mark: str) -> None:
        self.punctuating.emit()
        self._send_key(ord(mark), mark)

    def _send_key(self, key: int, text: str) -> None:
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
        QApplication.sendEvent(self._view, event)

    def _send_command(self, command: QKeySequence.StandardKey) -> None:
        keys = QKeySequence(command)[0]  # type: ignore[index]
        event = QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers())
        QApplication.sendEvent(self._view, event)
