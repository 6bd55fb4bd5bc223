from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QInputDialog,
    QLabel,
    QWidget,
)

from nwp_desktop import Predictor
from nwp_desktop.engine import paths

QLocale.setDefault(QLocale("en_US"))


class User:
    """Uses a dialog by what its controls are called."""

    def __init__(self, dialog, qtbot):
        self.dialog, self.qtbot, self.questions = dialog, qtbot, []
        qtbot.addWidget(dialog)
        dialog.show()
        self.activate()

    def activate(self):
        self.dialog.activateWindow()
        self.qtbot.waitUntil(self.dialog.isActiveWindow)

    def shown(self, kind):
        return [each for each in self.dialog.findChildren(kind) if each.isVisible()]

    def button(self, label):
        buttons = self.shown(QAbstractButton)
        [found] = [each for each in buttons if each.text().replace("&", "").startswith(label)]
        return found

    def field(self, name):
        return next(each for each in self.shown(QWidget) if each.accessibleName() == name)

    def press(self, label):
        button = self.button(label)
        assert button.isEnabled()
        QTest.keyClick(button, Qt.Key.Key_Space)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.dialog.focusWidget(), getattr(Qt.Key, f"Key_{key}"), modifier)

    @property
    def text(self):
        return "\n".join(label.text() for label in self.shown(QLabel))

    def wait_for(self, words):
        def check():
            assert words in self.text

        self.qtbot.waitUntil(check, timeout=30_000)

    def answer(self, label, *replies):
        """Presses a button, and answers each box that comes: a button, a name or a path."""
        replies = list(replies)

        def reply():
            if not (box := QApplication.activeModalWidget()) or not replies:
                return
            answer = replies.pop(0)
            if isinstance(box, QFileDialog):
                box.findChild(QWidget, "fileNameEdit").setText(str(answer))
                box.accept()
            elif isinstance(box, QInputDialog):
                self.questions.append(box.labelText())
                box.setTextValue(answer or "")
                box.done(answer is not None)
            else:
                self.questions.append(box.text())
                next(b for b in box.buttons() if b.text().replace("&", "") == answer).click()

        timer = QTimer(interval=10)
        timer.timeout.connect(reply)
        timer.start()
        self.press(label)
        timer.stop()
        assert not replies

    def check_access(self):
        """Tab reaches every control that is showing, and each has a name and its own Alt key."""
        self.activate()
        reached = []
        for _ in range(40):
            self.key("Tab")
            reached.append(self.dialog.focusWidget())
        for widget in reached:
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
        buttons = [each for each in self.shown(QAbstractButton) if each.text()]
        assert {each for each in buttons if each.isEnabled()} <= set(reached)
        keys = [each.shortcut().toString() for each in buttons if "&" in each.text()]
        assert len(keys) == len(set(keys))
        for label in self.shown(QLabel):
            is_ours = label.buddy() or not label.text()
            assert is_ours or label.textFormat() == Qt.TextFormat.PlainText, label.text()


@pytest.fixture
def use(qtbot):
    return lambda dialog: User(dialog, qtbot)


@pytest.fixture
def predictor(small_model):
    with Predictor(small_model, paths.profile_path()) as opened:
        yield opened


@pytest.fixture
def thread(predictor):
    with ThreadPoolExecutor(1) as pool:
        yield pool
