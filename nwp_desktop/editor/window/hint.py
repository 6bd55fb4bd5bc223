"""The strip that teaches the keys on the first run."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from nwp_desktop.editor.chips.labels import TAB, number_key
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.widgets import close_button, plain_label

_MEANINGS = ("takes the first word", "1st word"), ("takes the second, and so on", "2nd")
_TIMES_TO_LEARN = 3


class Hint(QFrame):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("hint")
        self._taken = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QHBoxLayout(self)
        layout.setSpacing(8)
        layout.setContentsMargins(16, 8, 10, 8)
        layout.addStretch()
        self._meanings = [plain_label(full) for full, _ in _MEANINGS]
        keys = TAB, number_key(settings.number_keys, 1)
        for key, meaning in zip(keys, self._meanings, strict=True):
            cap = plain_label(key)
            cap.setObjectName("key")
            layout.addWidget(cap)
            layout.addWidget(meaning)
            layout.addSpacing(16)
        layout.addStretch()
        layout.addWidget(close_button("Close the hint", self.hide))
        self._full_width = self.sizeHint().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = event.size().width() < self._full_width
        for label, meanings in zip(self._meanings, _MEANINGS, strict=True):
            label.setText(meanings[is_narrow])

    def count_chip(self) -> None:
        self._taken += 1
        if self._taken == _TIMES_TO_LEARN:
            self.hide()
