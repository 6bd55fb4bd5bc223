"""The slider for how much the writer's own databases count."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from nwp_desktop.editor.manage.dialog_widgets import row
from nwp_desktop.editor.translation import percent, tr
from nwp_desktop.editor.widgets import plain_label

_STEP = 10


class ShareSlider(QWidget):
    """Runs from Automatic, at its left end, through 10% to 100%."""

    chosen = Signal(int)
    """The percentage, or 0 for automatic."""

    def __init__(self, share: int) -> None:
        super().__init__()
        caption = QLabel(tr("&My databases count for"))
        # Each change opens the databases again, which is too slow to follow a drag.
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setTracking(False)
        self._slider.setObjectName("own_share")
        self._slider.setAccessibleName(caption.text().replace("&", ""))
        self._slider.setRange(0, 100 // _STEP)
        self._slider.setPageStep(1)
        self._slider.setValue(round(share / _STEP))
        caption.setBuddy(self._slider)
        self._shown = plain_label(tr("Automatic"))
        self._shown.setMinimumWidth(self._shown.sizeHint().width())
        self.setToolTip(tr("Automatic gives them more weight while your text is like theirs."))
        layout = row(caption, self._slider, self._shown)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(12)
        self.setLayout(layout)
        self._describe(self._slider.value())
        self._slider.sliderMoved.connect(self._describe)
        self._slider.valueChanged.connect(self._describe)
        self._slider.valueChanged.connect(lambda steps: self.chosen.emit(steps * _STEP))

    def _describe(self, steps: int) -> None:
        self._shown.setText(percent(steps * _STEP) if steps else tr("Automatic"))
        self._slider.setAccessibleDescription(self._shown.text())
