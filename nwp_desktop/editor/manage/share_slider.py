"""The slider for how much the writer's own databases count."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from nwp_desktop.editor.manage.dialog_widgets import row
from nwp_desktop.editor.translation import percent, tr
from nwp_desktop.editor.widgets import plain_label

_STEP = 10
_SETTLE_MS = 250


class ShareSlider(QWidget):
    """Runs from Automatic, at its left end, through 10% to 100%."""

    chosen = Signal(int)
    """The percentage, or 0 for automatic. It comes once the slider has rested."""

    def __init__(self) -> None:
        super().__init__()
        caption = QLabel(tr("&My databases count for"))
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setObjectName("own_share")
        self._slider.setAccessibleName(caption.text().replace("&", ""))
        self._slider.setRange(0, 100 // _STEP)
        self._slider.setPageStep(1)
        caption.setBuddy(self._slider)
        self._shown = plain_label(tr("Automatic"))
        self._shown.setMinimumWidth(self._shown.sizeHint().width())
        self.setToolTip(tr("Automatic gives them more weight while your text is like theirs."))
        layout = row(caption, self._slider, self._shown)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(12)
        self.setLayout(layout)
        # Each change opens the databases again, which is too slow to follow a drag.
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._choose)
        self._slider.valueChanged.connect(self._move)

    def show_share(self, share: int) -> None:
        with QSignalBlocker(self._slider):
            self._slider.setValue(round(share / _STEP))
        self._describe(share)

    def finish(self) -> None:
        """Reports a move that has not been reported yet."""
        if self._settling.isActive():
            self._choose()

    def _move(self, steps: int) -> None:
        self._describe(steps * _STEP)
        self._settling.start()

    def _describe(self, share: int) -> None:
        self._shown.setText(percent(share) if share else tr("Automatic"))
        self._slider.setAccessibleDescription(self._shown.text())

    def _choose(self) -> None:
        self._settling.stop()
        self.chosen.emit(self._slider.value() * _STEP)
