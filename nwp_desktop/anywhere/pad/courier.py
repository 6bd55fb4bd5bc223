"""Takes a message to another program through the clipboard, and puts the clipboard back."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QMetaType, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from nwp_desktop.anywhere.pad.desktop import Desktop
from nwp_desktop.editor.formatting.clipboard import mime_data

_STEP_MS = 40
_MOST_STEPS = 75
_PASTE_MS = 4000
# The first reader may be a clipboard manager, so the program is given more time.
_AFTER_READING_MS = 2000
# These keep a message out of clipboard histories, and off Windows' cloud clipboard.
_NO_HISTORY = {
    "x-kde-passwordManagerHint": b"secret",
    'application/x-qt-windows-mime;value="ExcludeClipboardContentFromMonitorProcessing"': b"1",
}


class _Parcel(QMimeData):
    """A message on the clipboard, which tells when a program reads it."""

    def __init__(self, text: str, was_read: Callable[[], object]) -> None:
        super().__init__()
        self._was_read = was_read
        self.setText(text)
        for kind, value in _NO_HISTORY.items():
            self.setData(kind, value)

    def retrieveData(self, kind: str, wanted: QMetaType | QMetaType.Type) -> Any:
        if kind.startswith("text/plain"):
            self._was_read()
        return super().retrieveData(kind, wanted)


class Courier(QObject):
    """Delivers one message at a time. One that cannot be pasted is left on the clipboard."""

    pasted = Signal()
    copied = Signal()

    def __init__(self, desktop: Desktop, parent: QObject) -> None:
        super().__init__(parent)
        self._desktop, self._clipboard = desktop, QGuiApplication.clipboard()
        self._text, self._window = "", 0
        self._steps = self._ready_steps = 0
        self._was_read = False
        self._saved: QMimeData | None = None
        self._waiting = QTimer(self, interval=_STEP_MS)
        self._waiting.timeout.connect(self._paste_when_ready)
        self._ending = QTimer(self, singleShot=True)
        self._ending.timeout.connect(self.finish)

    def deliver(self, text: str, window: int) -> bool:
        """Starts a paste, which ends in `pasted` or `copied`. Returns False if it only copied."""
        self.finish()
        self._text, self._window = text, window
        if not (window and self._desktop.takes_paste(window)):
            self._copy()
            return False
        self._steps = self._ready_steps = 0
        self._desktop.activate(window)
        self._waiting.start()
        return True

    def finish(self) -> None:
        """Ends the delivery now. It must be called before the program ends."""
        saved, self._saved = self._saved, None
        if self._waiting.isActive():
            self._copy()
        elif saved is not None and isinstance(self._clipboard.mimeData(), _Parcel):
            if not self._was_read:
                self._copy()
            elif saved.formats():
                self._clipboard.setMimeData(saved)
            else:
                self._clipboard.clear()
        self._ending.stop()

    def _paste_when_ready(self) -> None:
        is_held = QGuiApplication.queryKeyboardModifiers() != Qt.KeyboardModifier.NoModifier
        is_ready = self._desktop.active_window() == self._window and not is_held
        self._steps += 1
        self._ready_steps = self._ready_steps + 1 if is_ready else 0
        # The second step gives the program time to put the caret back in its text.
        if self._ready_steps == 2:
            self._waiting.stop()
            self._saved, self._was_read = _copy_of(self._clipboard.mimeData()), False
            self._clipboard.setMimeData(_Parcel(self._text, self._note_reading))
            # Qt must have told the system of the new clipboard before the keys arrive.
            QGuiApplication.sync()
            self._desktop.paste()
            self._ending.start(_AFTER_READING_MS if self._was_read else _PASTE_MS)
            self.pasted.emit()
        elif self._steps >= _MOST_STEPS:
            self._copy()

    def _note_reading(self) -> None:
        if not self._was_read:
            self._was_read = True
            self._ending.start(_AFTER_READING_MS)

    def _copy(self) -> None:
        self._waiting.stop()
        self._clipboard.setMimeData(mime_data(self._text))
        self.copied.emit()


def _copy_of(data: QMimeData | None) -> QMimeData:
    copy = mime_data("")
    for kind in copy.formats():
        copy.removeFormat(kind)
    if data is not None:
        if data.hasImage():
            copy.setImageData(data.imageData())
        for kind in data.formats():
            # Kinds without a slash are X's own questions, such as TARGETS, rather than data.
            is_data = "/" in kind or kind in _NO_HISTORY
            # Qt makes the other kinds of picture again from the image.
            is_picture = kind.startswith(("image/", "application/x-qt-image"))
            if is_data and (not is_picture or kind in ("image/png", "image/svg+xml")):
                copy.setData(kind, data.data(kind))
    return copy
