"""Choosing a chip without a click: by resting the pointer on it, or with one switch."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from nwp_desktop.editor.chips.chip import Chip
from nwp_desktop.editor.chips.row import ChipRow
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.widgets import ring

_SWITCHES = {
    "Enter": (Qt.Key.Key_Return, Qt.Key.Key_Enter),
    "Space": (Qt.Key.Key_Space,),
    "F8": (Qt.Key.Key_F8,),
}
_RING = 3
_PROGRESS_HEIGHT = 6


def _area(button: QWidget, view: QWidget) -> QRect:
    return QRect(button.mapTo(view, QPoint()), button.size())


class Dwell(QObject):
    """Presses the button that the pointer rests on, while a line under it shows the wait.

    The pointer must leave a button before it can be pressed again, or words would pour out.
    """

    def __init__(self, view: QWidget, row: ChipRow) -> None:
        super().__init__(view)
        self._view, self._row = view, row
        self._waiting_on: QAbstractButton | None = None
        self._spent: QObject | None = None
        self._is_on = False
        self._progress = ring(view)
        self._wait = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._wait.valueChanged.connect(self._show_progress)
        self._wait.finished.connect(self._press)
        row.presented.connect(self._start_over)

    def configure(self, settings: Settings) -> None:
        self._is_on = bool(settings.dwell)
        self._wait.setDuration(settings.dwell)
        self._start_over()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        # Entering is not enough, since chips come and go under a resting pointer.
        if kind == QEvent.Type.MouseMove and self._is_on:
            if watched not in (self._waiting_on, self._spent):
                self._stop()
                self._waiting_on = cast(QAbstractButton, watched)
                self._wait.start()
        elif kind in (QEvent.Type.Leave, QEvent.Type.MouseButtonPress):
            self._stop()
            self._spent = None if kind == QEvent.Type.Leave else watched
        # A tooltip would come up during the wait, and cover the next button.
        return self._is_on and kind == QEvent.Type.ToolTip

    def _start_over(self) -> None:
        self._stop()
        for group in self._row.targets() if self._is_on else ():
            for button in group:
                button.setMouseTracking(True)
                button.installEventFilter(self)

    def _stop(self) -> None:
        self._wait.stop()
        self._progress.hide()
        self._waiting_on = None

    def _show_progress(self, share: float) -> None:
        if self._waiting_on is not None:
            area = _area(self._waiting_on, self._view)
            area.setTop(area.bottom() + 1 - _PROGRESS_HEIGHT)
            area.setWidth(round(area.width() * share))
            self._progress.setGeometry(area)
            self._progress.show()
            self._progress.raise_()

    def _press(self) -> None:
        self._spent = button = self._waiting_on
        self._stop()
        if button is not None and button.isVisible():
            button.click()


class Scanning(QObject):
    """Steps a ring over the rows of buttons, and then along the row that the switch chooses."""

    def __init__(self, view: QWidget, row: ChipRow) -> None:
        super().__init__(view)
        self._view, self._row = view, row
        self._switches: tuple[Qt.Key, ...] = ()
        self._group = 0
        self._item: int | None = None
        self._ring = ring(view)
        self._steps = QTimer(self)
        self._steps.timeout.connect(self.step)
        row.presented.connect(self._start_over)
        view.installEventFilter(self)

    @property
    def ringed(self) -> list[QAbstractButton]:
        """The row or the one button that the switch would choose now."""
        groups = self._row.targets() if self._switches else []
        group = groups[self._group] if self._group < len(groups) else []
        return group if self._item is None else group[self._item : self._item + 1]

    def configure(self, settings: Settings) -> None:
        self._switches = _SWITCHES[settings.scan_key] if settings.scan else ()
        self._steps.setInterval(settings.scan)
        self._start_over()

    def step(self) -> None:
        if self._item is None:
            self._group = (self._group + 1) % max(1, len(self._row.targets()))
        else:
            self._item += 1
        # A row that was chosen by mistake is left by waiting until its end.
        if self.ringed:
            self._show()
        else:
            self._start_over()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        # The New line button sends a key too, but that one does not come from the system.
        if not self._switches or event.type() != QEvent.Type.KeyPress or not event.spontaneous():
            return False
        key = cast(QKeyEvent, event)
        if key.key() not in self._switches or not (ringed := self.ringed):
            return False
        if key.isAutoRepeat():
            return True
        if self._item is None:
            self._item = 0
            self._show()
        else:
            ringed[0].click()
            self._start_over()
        return True

    def _start_over(self) -> None:
        if self._switches or self._steps.isActive():
            self._group, self._item = 0, None if len(self._row.targets()) > 1 else 0
            self._show()

    def _show(self) -> None:
        ringed, area = self.ringed, QRect()
        for button in ringed:
            area |= _area(button, self._view)
        self._ring.setGeometry(area.adjusted(-_RING, -_RING, _RING, _RING))
        self._ring.setVisible(bool(ringed))
        self._ring.raise_()
        if not ringed:
            self._steps.stop()
            return
        self._steps.start()
        if self._item is not None and self._view.hasFocus():
            [button] = ringed
            name = button.label.speech if isinstance(button, Chip) else button.accessibleName()
            self._row.pointed_at.emit(name)
