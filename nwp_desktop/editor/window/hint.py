"""The strip that teaches the keys on the first run."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from nwp_desktop.editor.chips.labels import TAB, number_key
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.widgets import close_button, having, plain_label

_TIMES_TO_LEARN = 3


class Hint(QFrame):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        having(self, objectName="hint")
        self._taken = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = having(QHBoxLayout(self), spacing=8)
        layout.setContentsMargins(16, 8, 10, 8)
        layout.addStretch()
        for key, meaning in (
            (TAB, "takes the first word"),
            (number_key(settings.number_keys, 1), "the second, and so on"),
        ):
            cap = plain_label(key)
            cap.setObjectName("key")
            layout.addWidget(cap)
            layout.addWidget(plain_label(meaning))
            layout.addSpacing(16)
        layout.addStretch()
        layout.addWidget(close_button("Close the hint", self.hide))

    def count_chip(self) -> None:
        self._taken += 1
        if self._taken == _TIMES_TO_LEARN:
            self.hide()
