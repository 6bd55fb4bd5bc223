"""The strip that teaches the keys on the first run, and offers to suit the editor to the writer."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from nwp_desktop.editor.settings import key_name
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import close_button, plain_label

_TIMES_TO_LEARN = 3
_MARGINS = 26
# Laying the strip out would hold up the key that changed the chips.
_AFTER_KEY_MS = 150


class Hint(QFrame):
    """Names the keys that take the first two chips right now, so that what it says is true."""

    def __init__(self, presets: Sequence[QAction]) -> None:
        super().__init__()
        self.setObjectName("hint")
        self._taken = 0
        self._has_named_keys = False
        self._keys: list[str] = []
        self._fill_soon = QTimer(self, singleShot=True)
        self._fill_soon.timeout.connect(self._fill)
        self._invitation = plain_label(tr("Words are offered as you type."))
        self._pairs = [(plain_label(), plain_label()) for _ in range(2)]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        rows, layout = QVBoxLayout(self), QHBoxLayout()
        rows.setContentsMargins(_MARGINS // 2, 8, _MARGINS // 2, 6)
        rows.setSpacing(4)
        rows.addLayout(layout)
        self._first_row, self._choices = layout, _choices(presets)
        rows.addWidget(self._choices)
        layout.setSpacing(8)
        layout.addStretch()
        layout.addWidget(self._invitation)
        for cap, meaning in self._pairs:
            cap.setObjectName("key")
            meaning.setContentsMargins(0, 0, 16, 0)
            layout.addWidget(cap)
            layout.addWidget(meaning)
        layout.addStretch()
        layout.addWidget(close_button(tr("Close the hint"), self.hide))

    def show_keys(self, keys: list[str]) -> None:
        """Takes the key of each chip that is showing."""
        if keys[:2] != self._keys and not self.isHidden():
            self._keys = keys[:2]
            self._fill_soon.start(_AFTER_KEY_MS if self._has_named_keys else 0)
            self._has_named_keys = True

    def count_chip(self) -> None:
        self._taken += 1
        if self._taken == _TIMES_TO_LEARN:
            self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The strip never shrinks as its words change, which would move the text above it.
        self.setMinimumHeight(self.height())
        fits = self._choices.sizeHint().width() + _MARGINS <= self.width()
        self._choices.setVisible(fits)
        self._fill()

    def _fill(self) -> None:
        self._invitation.setVisible(not self._keys)
        full = tr("takes the first word"), tr("takes the second, and so on")
        for meanings in (full, (tr("1st word"), tr("2nd"))):
            for index, (cap, meaning) in enumerate(self._pairs):
                cap.setText("".join(map(key_name, self._keys[index : index + 1])))
                meaning.setText(meanings[index])
                cap.setVisible(index < len(self._keys))
                meaning.setVisible(index < len(self._keys))
            if self._first_row.sizeHint().width() + _MARGINS <= self.width():
                break


def _choices(presets: Sequence[QAction]) -> QWidget:
    choices = QWidget()
    layout = QHBoxLayout(choices)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(16)
    layout.addStretch()
    layout.addWidget(plain_label(tr("Set up for me:")))
    for action in presets:
        box = QCheckBox(action.text())
        box.setChecked(action.isChecked())
        box.setToolTip(action.toolTip())
        # The keyboard stays in the text. The same choices are in the Suggestions menu.
        box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        box.clicked.connect(action.trigger)
        action.toggled.connect(box.setChecked)
        layout.addWidget(box)
    layout.addStretch()
    return choices
