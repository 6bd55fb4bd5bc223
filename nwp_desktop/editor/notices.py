"""Ways to tell the writer something as they type on. The text is always plain, never markup."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import plain_label, stack


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it, once it has finished what it is saying."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    event = QAccessibleAnnouncementEvent(widget, text)
    event.setPoliteness(QAccessible.AnnouncementPoliteness.Polite)
    QAccessible.updateAccessibility(event)


class Notice(QFrame):
    """One strip of text, with buttons that each dismiss it."""

    def __init__(self, text: str, actions: Mapping[str, Callable[[], object] | None]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = text
        label = plain_label(text, wrap=True)
        # A long path must not force the window wider.
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 7, 10, 7)
        layout.addWidget(label, 1)
        for name, action in actions.items():
            button = QPushButton(name, autoDefault=True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAccessibleDescription(text)
            button.clicked.connect(self.dismiss)
            if action is not None:
                button.clicked.connect(action)
            layout.addWidget(button)
            self.setFocusProxy(self.focusProxy() or button)

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()


class Notices(QWidget):
    """Strips that say something without taking the keyboard from the writer."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()
        self._layout = stack(self)

    def showing(self) -> list[Notice]:
        return [notice for notice in self.findChildren(Notice) if not notice.isHidden()]

    def say(self, text: str) -> None:
        self.offer(text, {tr("&Dismiss"): None})

    def say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.say(text)

    def offer(self, text: str, actions: Mapping[str, Callable[[], object] | None]) -> None:
        if all(notice.text != text for notice in self.showing()):
            notice = Notice(text, actions)
            self._layout.addWidget(notice)
            notice.show()
            announce(self.window(), text)

    def withdraw(self, text: str) -> None:
        for notice in self.showing():
            if notice.text == text:
                notice.dismiss()

    def clear(self) -> None:
        for notice in self.showing():
            notice.dismiss()
