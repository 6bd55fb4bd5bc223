from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QMimeData, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from nwp_desktop.anywhere.pad import courier
from nwp_desktop.anywhere.pad.desktop import Desktop
from nwp_desktop.anywhere.pad.window import RECALLED, Pad
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.settings import key_name
from nwp_desktop.engine import paths

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
Key = Qt.Key


class Chat(Desktop):
    """A desktop with one other program."""

    def __init__(self, reads=True, comes_back=True):
        super().__init__()
        self.received, self.key, self._active = [], None, 7
        self._reads, self._comes_back = reads, comes_back

    def register(self, key):
        self.key = key
        return True

    def active_window(self):
        return self._active

    def takes_paste(self, window):
        return window == 7

    def activate(self, window):
        self._active = 7 if window == 7 and self._comes_back else 0

    def paste(self):
        if self._reads:
            self.received.append(QApplication.clipboard().text())


@pytest.fixture
def open_pad(qtbot, settings, monkeypatch):
    for name in ("_STEP_MS", "_PASTE_MS", "_AFTER_READING_MS"):
        monkeypatch.setattr(courier, name, 1)
    pads = []

    def start(desktop):
        pads.append(Pad(desktop))
        pads[-1].bring_up()
        qtbot.waitUntil(pads[-1].isActiveWindow)
        return pads[-1]

    yield start
    for pad in pads:
        pad.shut_down()
        pad.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()


def text_of(pad):
    return pad.tab.document.lines.plain_text()


def send(pad, text):
    QTest.keyClicks(pad.tab.view, text)
    QTest.keyClick(pad.tab.view, Key.Key_Return)


def stored():
    return b"".join(each.read_bytes() for each in paths.data_dir().rglob("*") if each.is_file())


def says_copied(pad):
    return pad.isVisible() and any("copied" in each.text for each in pad.tab.notices.pending)


def test_enter_sends_and_clears_and_the_key_brings_it_back(open_pad, qtbot, settings):
    pad = open_pad(chat := Chat())
    QTest.keyClicks(pad.tab.view, "Tha\t\t!")
    QTest.keyClick(pad.tab.view, Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    send(pad, "Bye")
    qtbot.waitUntil(lambda: chat.received == ["Thank you!\nBye "])
    assert (text_of(pad), pad.isVisible(), chat.key) == ("", False, "F9")
    settings(pad_key="Pause")
    chat.key_pressed.emit()
    assert (pad.isVisible(), chat.key) == (True, "Pause")


@pytest.mark.parametrize(
    ("number_keys", "chips", "key"),
    [("F", 9, "Ctrl+Alt+Space"), ("F", 8, "Ctrl+Alt+Space"), ("F", 7, "F9"), ("Alt", 9, "F9")],
)
def test_the_pad_leaves_f9_to_a_chip_that_needs_it(open_pad, settings, number_keys, chips, key):
    settings(number_keys=number_keys, chip_count=chips)
    pad = open_pad(chat := Chat())
    assert chat.key == key
    assert pad.tab.notices.pending[0].text.startswith(f"{key_name(key)} brings up")


def test_whatever_was_on_the_clipboard_is_put_back(open_pad, qtbot):
    old, picture = QMimeData(), QImage(3, 2, QImage.Format.Format_RGB32)
    picture.fill(0x123456)
    old.setText("old")
    old.setHtml("<b>old</b>")
    old.setUrls([QUrl("file:///a.txt")])
    old.setImageData(picture)
    # A password manager sets this, to keep its text out of the clipboard's history.
    old.setData("x-kde-passwordManagerHint", b"secret")
    clipboard = QApplication.clipboard()
    clipboard.setMimeData(old)
    send(open_pad(chat := Chat()), "new")
    qtbot.waitUntil(lambda: chat.received == ["new "] and clipboard.text() == "old")
    now = clipboard.mimeData()
    assert (now.html(), now.urls()) == ("<b>old</b>", [QUrl("file:///a.txt")])
    assert clipboard.image() == picture
    assert now.data("x-kde-passwordManagerHint") == b"secret"


@pytest.mark.parametrize(
    "desktop", [Desktop, lambda: Chat(reads=False), lambda: Chat(comes_back=False)]
)
def test_what_cannot_be_pasted_is_copied_and_the_pad_says_so(open_pad, qtbot, desktop):
    QApplication.clipboard().setText("old")
    send(pad := open_pad(desktop()), "Hello")
    qtbot.waitUntil(lambda: says_copied(pad))
    assert QApplication.clipboard().text() == ("Hello" if desktop is Desktop else "Hello ")


def test_the_last_messages_are_recalled_from_memory_alone(open_pad):
    pad = open_pad(Desktop())
    for number in range(RECALLED + 2):
        send(pad, f"zq{number}x7Kp")
    QTest.keyClicks(pad.tab.view, "draft")
    for _ in range(RECALLED + 5):
        QTest.keyClick(pad.tab.view, Key.Key_PageUp)
    assert text_of(pad) == "zq2x7Kp"
    for _ in range(RECALLED + 5):
        QTest.keyClick(pad.tab.view, Key.Key_PageDown)
    assert text_of(pad) == "draft"
    QTest.keyClick(pad.tab.view, Key.Key_PageUp)
    pad.shut_down()
    assert b"draft" in stored()
    assert b"x7kp" not in stored().lower()


def test_text_that_was_not_sent_is_left_for_the_editor_to_recover(open_pad):
    pad = open_pad(Desktop())
    QTest.keyClicks(pad.tab.view, "zq1x7Kp")
    pad.shut_down()
    assert b"zq1x7Kp" in stored()


def test_a_draft_is_kept_when_the_pad_quits_on_an_edited_message(open_pad):
    send(pad := open_pad(Desktop()), "first")
    QTest.keyClicks(pad.tab.view, "zq1x7Kp")
    QTest.keyClick(pad.tab.view, Key.Key_PageUp)
    QTest.keyClicks(pad.tab.view, " zq2x7Kp")
    pad.shut_down()
    assert b"zq1x7Kp" in stored()
    assert b"zq2x7Kp" in stored()


@pytest.mark.parametrize("keys", [[Key.Key_PageUp], [Key.Key_PageUp, Key.Key_PageDown]])
def test_a_crash_keeps_the_draft_once_while_a_message_is_recalled_and_after(open_pad, keys):
    send(pad := open_pad(Desktop()), "first")
    QTest.keyClicks(pad.tab.view, "my draft")
    for key in keys:
        QTest.keyClick(pad.tab.view, key)
    # This leaves the journals as a killed pad would: written, and held by nobody.
    pad.services.recovery.close()
    pad.tab.document.flush_journal = lambda: None
    with closing(Recovery()) as recovery:
        assert [each.lines.plain_text() for each in recovery.orphans()] == ["my draft"]


@pytest.mark.parametrize(("auto_space", "pasted"), [(True, "One. Two. "), (False, "One.Two. ")])
def test_messages_are_parted_by_one_space_as_chips_are(
    open_pad, qtbot, settings, auto_space, pasted
):
    settings(auto_space=auto_space)
    chat = Chat()
    for count, message in enumerate(("One.", "Two. "), 1):
        chat.activate(7)
        send(open_pad(chat), message)
        qtbot.waitUntil(lambda count=count: len(chat.received) == count)
    assert "".join(chat.received) == pasted


def test_the_large_bar_sends_and_the_pad_stays_for_the_pointer(open_pad, qtbot, settings):
    settings(placement="bar")
    pad = open_pad(chat := Chat())
    QTest.keyClicks(pad.tab.view, "Hi")
    tools = {each.text(): each for each in pad.tab.chips.targets()[-1]}
    for name in ("New line", "!", "Send"):
        QTest.mouseClick(tools[name], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: chat.received == ["Hi\n! "])
    assert pad.isVisible()


def test_f7_goes_to_a_mistake_and_tab_corrects_it(open_pad, qtbot):
    pad = open_pad(Desktop())
    QTest.keyClicks(pad.tab.view, "We didn't recieve the letter.")
    qtbot.waitUntil(lambda: bool(pad.tab.proofreader.marks(0)), timeout=20_000)
    QTest.keyClick(pad.tab.view, Key.Key_F7)
    qtbot.waitUntil(lambda: pad.tab.proofreader.is_leading, timeout=20_000)
    qtbot.waitUntil(lambda: bool(pad.tab.suggester.showing()))
    QTest.keyClick(pad.tab.view, Key.Key_Tab)
    assert text_of(pad) == "We didn't receive the letter."


def test_it_names_the_chips_keys_and_switches_language(open_pad):
    pad = open_pad(Desktop())
    assert "1" in pad.chip_keys.text()
    (british,) = (each for each in pad.language.menu().actions() if "UK" in each.text())
    british.trigger()
    assert (pad.services.assistant.language.tag, pad.language.text()) == ("en-GB", british.text())


def test_what_is_sent_is_learned(open_pad):
    send(pad := open_pad(Desktop()), "the wombat is ready")
    assistant = pad.services.assistant
    assert "wombat" in {
        word.spelling for word in assistant.submit(assistant.profile.words).result()
    }
