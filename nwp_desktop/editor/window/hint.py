"""The strip that teaches the keys on the first run."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import close_button, plain_label

_TIMES_TO_LEARN = 3


class Hint(QFrame):
    """Names the keys that take the first two chips right now, so that what it says is true."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("hint")
        self._taken = 0
        self._keys: list[str] = []
        self._invitation = plain_label(tr("Words are offered as you type."))
        self._pairs = [(plain_label(), plain_label()) for _ in range(2)]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QHBoxLayout(self)
        layout.setSpacing(8)
        layout.setContentsMargins(16, 8, 10, 8)
        layout.addStretch()
        layout.addWidget(self._invitation)
        for cap, meaning in self._pairs:
            cap.setObjectName("key")
            meaning.setContentsMargins(0, 0, 16, 0)
            layout.addWidget(cap)
            layout.addWidget(meaning)
        layout.addStretch()
        layout.addWidget(close_button(tr("Close the hint"), self.hide))
        self._fill()

    def show_keys(self, keys: list[str]) -> None:
        """Takes the key of each chip that is showing."""
        if keys[:2] != self._keys and not self.isHidden():
            self._keys = keys[:2]
            self._fill()

    def count_chip(self) -> None:
        self._taken += 1
        if self._taken == _TIMES_TO_LEARN:
            self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The strip never shrinks as its words change, which would move the text above it.
        self.setMinimumHeight(self.height())
        self._fill()

    def _fill(self) -> None:
        self._invitation.setVisible(not self._keys)
        full = tr("takes the first word"), tr("takes the second, and so on")
        for meanings in (full, (tr("1st word"), tr("2nd"))):
            for index, (cap, meaning) in enumerate(self._pairs):
                cap.setText("".join(self._keys[index : index + 1]))
                meaning.setText(meanings[index])
                cap.setVisible(index < len(self._keys))
                meaning.setVisible(index < len(self._keys))
            if self.sizeHint().width() <= self.width():
                break
