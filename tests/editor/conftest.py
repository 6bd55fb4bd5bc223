import pytest
from PySide6.QtCore import QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QMessageBox

from nwp_desktop.editor.page.folds import follows_fold
from nwp_desktop.editor.text.lines import utf16_length

SENTENCES = (
    """\
Thank you very much for the letter.
Thank you very much for the garden.
Thanks for the catalog.
We said hello to the teachers.
We are ready now.
The project is ready.
The project is late.
The project is a problem.
The program is a promise.
I am looking forward to seeing you.
We didn't receive the letter because it rained.
It is OK to bring many more friends.
The cat sat on a desk in London.
שלום לכל החברים שלנו היום.
مرحبا بكم في الحديقة اليوم.
"""
    * 4
)
CARET = "‸"


class Writer:
    """Uses a window through real key and mouse events."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.store, self.assistant = window.services.store, window.services.assistant
        self.questions = []

    @property
    def page(self):
        return self.window.tabs.current

    @property
    def view(self):
        return self.page.view

    @property
    def text(self):
        """As Qt holds it, but without the folds of a very long line."""
        text = self.page.document.text
        blocks = map(text.findBlockByNumber, range(text.blockCount()))
        return "".join("\n" * (not follows_fold(each)) + each.text() for each in blocks)[1:]

    @property
    def marked(self):
        """The text with the caret drawn in."""
        before = self.page.document.lines.before(self.view.caret, 10**6)
        return before + CARET + self.text[len(before) :]

    @property
    def chips(self):
        QApplication.processEvents()
        return self.page.chips.showing()

    @property
    def words(self):
        return [chip.suggestion.word for chip in self.chips if chip.suggestion]

    @property
    def notices(self):
        QApplication.processEvents()
        return [each.text for each in self.window.notices.pending + self.page.notices.pending]

    def start_with(self, marked):
        """Pastes the text, puts the caret at the mark, and asks for chips there."""
        self.paste(marked.replace(CARET, ""))
        self.view.go_to(utf16_length(marked.partition(CARET)[0]))
        self.page.suggester.ask_for_chips()
        QApplication.processEvents()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClick(self.focus, Qt.Key.Key_Return if character == "\n" else character)
            else:
                event = QKeyEvent(
                    QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(self.focus, event)
        QApplication.processEvents()

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            combination = QKeySequence(shortcut)[0]
            QTest.keyClick(self.focus, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    @property
    def focus(self):
        return self.window.focusWidget()

    def chip(self, word):
        return self.chips[self.words.index(word)]

    def click(self, word):
        QTest.mouseClick(self.chip(word), Qt.MouseButton.LeftButton)

    def action(self, label, menu=None):
        """A menu's action by its words, opening submenus as a user would."""
        for action in (menu or self.window.menuBar()).actions():
            if action.text().replace("&", "").startswith(label):
                return action
            if isinstance(submenu := action.menu(), QMenu):
                submenu.aboutToShow.emit()
                if found := self.action(label, submenu):
                    return found
        return None

    def choose_in_popup(self, label):
        menu = QApplication.activePopupWidget()
        at = menu.actionGeometry(self.action(label, menu)).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=at)
        self.activate()

    def will_answer(self, *answers):
        """Answers the coming dialogs in turn: with a button's label, or a path to choose."""
        answers, last = list(answers), None
        timer = QTimer(self.window, interval=5)

        def answer():
            nonlocal last
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, QDialog) or dialog is last:
                return
            last, reply = dialog, answers.pop(0)
            if not answers:
                timer.stop()
            try:
                if isinstance(dialog, QFileDialog):
                    dialog.findChild(object, "fileNameEdit").setText(str(reply))
                    dialog.accept()
                else:
                    assert isinstance(dialog, QMessageBox)
                    self.questions.append(dialog.text())
                    buttons = {each.text().replace("&", ""): each for each in dialog.buttons()}
                    buttons[reply].click()
            except Exception:
                dialog.reject()
                raise
            QTimer.singleShot(0, self.window.activateWindow)

        timer.timeout.connect(answer)
        timer.start()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def settle(self):
        """Waits for what the profile's thread has been given."""
        self.assistant.submit(lambda: None).result()
        QApplication.processEvents()

    @property
    def mistakes(self):
        """The marked text, once checking has caught up. Doubtful words end with "?"."""
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.page.proofreader.is_busy, timeout=20_000)
        lines = enumerate(self.page.document.lines.texts)
        marks = ((line, mark) for at, line in lines for mark in self.page.proofreader.marks(at))
        return [line[mark.start : mark.end] + "?" * (not mark.is_unknown) for line, mark in marks]

    def quit(self):
        assert self.window.close()


@pytest.fixture(scope="session")
def small_model(build_model):
    return build_model(SENTENCES, language="en")


@pytest.fixture
def launch(qtbot, monkeypatch, small_model):
    """launch(*files, **settings) opens a window whose shipped database is a small one."""
    from nwp_desktop.editor.settings import Store
    from nwp_desktop.editor.window.main_window import MainWindow
    from nwp_desktop.engine import paths

    monkeypatch.setattr(paths, "ENGLISH_MODEL", small_model)
    windows = []

    def open_window(*files, **settings):
        Store().change(**settings)
        window = MainWindow(files)
        windows.append(window)
        window.resize(1000, 600)
        window.show()
        window.finish_starting()
        writer = Writer(window, qtbot)
        writer.activate()
        writer.settle()  # There are no corrections until the warm-up is over.
        return writer

    yield open_window
    for window in windows:
        window.shut_down()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()


@pytest.fixture
def writer(launch):
    return launch()


@pytest.fixture
def letter(tmp_path):
    """A path that does not exist yet."""
    return tmp_path / "letter.txt"


def pytest_configure(config):
    QLocale.setDefault(QLocale("en_US"))
    # What the offscreen platform says of itself whenever a dialog or menu opens.
    config.addinivalue_line("qt_log_ignore", "This plugin does not support")
    # Speech loads Qt Multimedia, which looks for a sound server that it does not need.
    config.addinivalue_line("qt_log_ignore", "Couldn.t (load|resolve) pipewire")
