"""Ways to tell the writer something as they type on. The text is always plain, never markup."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import plain_label, stack

type Buttons = Mapping[str, Callable[[], object] | None]

# A passing notice counts edits and not seconds, so that a slow reader can finish it.
EDITS_TO_PASS = 40


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it, once it has finished what it is saying."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    event = QAccessibleAnnouncementEvent(widget, text)
    event.setPoliteness(QAccessible.AnnouncementPoliteness.Polite)
    QAccessible.updateAccessibility(event)


class Notice(QFrame):
    """One strip of text, with buttons that each dismiss it."""

    def __init__(self, text: str, buttons: Buttons, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = text
        label = plain_label(text, wrap=True)
        # A long path must not force the window wider.
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 7, 10, 7)
        layout.addWidget(label, 1)
        for name, action in buttons.items():
            button = QPushButton(name, autoDefault=True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAccessibleDescription(text)
            button.clicked.connect(dismiss)
            if action is not None:
                button.clicked.connect(action)
            layout.addWidget(button)
            self.setFocusProxy(self.focusProxy() or button)


class Notices(QWidget):
    """A strip that says something without taking the keyboard from the writer.

    Only the newest notice shows. The older ones wait behind it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pending: list[Notice] = []
        """The newest is first."""
        self._said: set[str] = set()
        self._passing, self._edits = "", 0
        self._layout = stack(self)

    def say(self, text: str) -> None:
        """Says something that stays until the writer dismisses it."""
        self.offer(text, {tr("&Dismiss"): None})

    def say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.say(text)

    def say_in_passing(self, text: str) -> None:
        """Says something that goes once the writer has written on, or another takes its place."""
        self.withdraw(self._passing)
        self._passing, self._edits = text, 0
        self.say(text)

    def offer(self, text: str, buttons: Buttons) -> None:
        if all(notice.text != text for notice in self.pending):
            self.pending.insert(0, Notice(text, buttons, lambda: self.withdraw(text)))
            self._layout.addWidget(self.pending[0])
            self._show_newest()

    def count_edit(self) -> None:
        self._edits += 1
        if self._edits == EDITS_TO_PASS:
            self.withdraw(self._passing)

    def withdraw(self, text: str) -> None:
        if notice := next((each for each in self.pending if each.text == text), None):
            was_showing = notice is self.pending[0]
            self.pending.remove(notice)
            notice.hide()
            notice.deleteLater()
            if was_showing and self.pending:
                self._show_newest()

    def clear(self) -> None:
        while self.pending:
            self.withdraw(self.pending[-1].text)

    def _show_newest(self) -> None:
        for notice in reversed(self.pending):
            notice.setVisible(notice is self.pending[0])
        announce(self.window(), self.pending[0].text)


def keep_away_from_chips(column: QVBoxLayout, are_in_bar: bool, *strips: QWidget) -> None:
    """Puts strips above or below the page in `column`, where they come and go and move no chip."""
    for strip in strips:
        column.removeWidget(strip)
        column.insertWidget(0 if are_in_bar else -1, strip)
