import configparser
import os
import subprocess
import sys

import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QTabWidget

from nwp_desktop.editor import desktop_entry

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


def names(writer):
    return [page.document.name for page in writer.window.tabs.pages()]


@pytest.fixture
def two_files(tmp_path):
    files = tmp_path / "a.txt", tmp_path / "b & c.txt"
    for path in files:
        path.write_text(f"This is {path.stem}")
    return files


def test_files_open_in_tabs_and_each_only_once(launch, two_files):
    writer = launch(*two_files, two_files[0])
    assert names(writer) == ["a.txt", "b & c.txt"]
    writer.press("Ctrl+Tab")
    assert writer.text == "This is b & c"
    assert writer.window.tabs.tabText(1) == "b && c.txt"


def test_the_next_start_is_where_one_left_off(launch, two_files):
    writer = launch(*two_files)
    writer.press("Ctrl+Tab", "Ctrl+Right")
    writer.quit()
    again = launch()
    assert (names(again), again.marked) == (["a.txt", "b & c.txt"], "This ‸is a")


def test_a_closed_file_is_in_the_recent_list(launch, two_files):
    writer = launch(two_files[0])
    writer.press("Ctrl+W")
    writer.action("1  a.txt").trigger()
    assert names(writer) == ["a.txt"]


def test_dropped_files_are_opened_and_dropped_text_is_inserted(writer, two_files):
    def drop(data):
        at = writer.view.viewport().mapTo(writer.window, QPoint(5, 20))
        rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(writer.window.windowHandle(), kind(QPointF(at), *rest))

    files, text = QMimeData(), QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in two_files])
    drop(files)
    assert names(writer) == ["a.txt", "b & c.txt"]
    text.setText("Look: ")
    drop(text)
    assert writer.text == "Look: This is b & c"


def test_find_steps_through_matches_by_keyboard(writer):
    writer.start_with("‸😀 cat\nCat and cat")
    writer.press("Ctrl+F")
    writer.type("cat\n")
    assert (writer.view.selection, writer.window.find_bar.result.text()) == (
        ((0, 2), (0, 5)),
        "3 matches",
    )
    writer.press("Return", "Return", "Shift+Return", "Esc")
    assert writer.view.selection == ((1, 0), (1, 3))
    assert writer.view.hasFocus()


def test_replace_takes_one_match_and_replace_all_is_one_undo_step(writer):
    writer.start_with("‸cat 😀 cat\nno\ncat cat")
    writer.press("Ctrl+H")
    writer.type("cat\n")
    writer.press("Tab")
    writer.type("tiger\n")
    assert writer.text == "tiger 😀 cat\nno\ncat cat"
    writer.window.find_bar.replace_all()
    assert (
        writer.text == writer.page.document.lines.plain_text() == "tiger 😀 tiger\nno\ntiger tiger"
    )
    writer.press("Esc", "Ctrl+Z")
    assert writer.text == "tiger 😀 cat\nno\ncat cat"


def test_the_status_bar_shows_the_words_and_the_database(writer, qtbot):
    writer.type("One two\nthree")
    qtbot.waitUntil(lambda: writer.window.status.words.text() == "3 words")
    assert writer.window.status.database.text() == "English"


def test_copy_all_leaves_the_caret_alone(writer):
    writer.start_with("one‸\ntwo")
    QApplication.clipboard().clear()
    writer.press("Ctrl+Shift+C")
    assert (QApplication.clipboard().text(), writer.marked) == ("one\ntwo", "one‸\ntwo")


def test_a_pdf_holds_the_text_on_several_pages(writer, tmp_path):
    writer.paste("<b>Dear</b> Ann\n" * 80)
    writer.will_answer(tmp_path / "out.pdf")
    writer.action("PDF").trigger()
    pages = pypdfium2.PdfDocument(tmp_path / "out.pdf")
    assert len(pages) > 1
    assert (
        "".join(page.get_textpage().get_text_bounded() for page in pages).count("<b>Dear</b>") == 80
    )


def test_the_hint_goes_once_chips_are_used_and_does_not_come_back(launch):
    writer = launch()
    writer.type("Thank ")
    assert writer.window.hint.isVisible()
    writer.press("Tab", "Tab", "Tab")
    assert not writer.window.hint.isVisible()
    assert not launch().window.hint.isVisible()


def test_no_two_actions_share_a_shortcut_or_a_menu_letter(writer):
    shortcuts = []
    for menu in (action.menu() for action in writer.window.menuBar().actions()):
        actions = [action for action in menu.actions() if not action.isSeparator()]
        letters = [action.text().partition("&")[2][0].lower() for action in actions]
        assert len(letters) == len(set(letters)), menu.title()
        shortcuts += [key.toString() for action in actions for key in action.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))


@linux
def test_the_desktop_entry_starts_this_python(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/my env/$1/python")
    entry = configparser.RawConfigParser()
    entry.read(desktop_entry.install())
    assert entry["Desktop Entry"]["Exec"].startswith('"/my env/\\\\$1/python" ')
    assert entry["Desktop Entry"]["Icon"] == str(desktop_entry.ICON)
    assert desktop_entry.ICON.exists()


@linux
@pytest.mark.parametrize(
    ("variables", "advice"),
    [({}, "needs a display"), ({"QT_QPA_PLATFORM": "none"}, "Cannot open a window|apt install")],
)
def test_without_a_display_there_is_advice_and_no_abort(variables, advice):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: os.environ[name] for name in os.environ if name not in unset} | variables
    command = [sys.executable, "-m", "nwp_desktop"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert any(words in result.stderr for words in advice.split("|"))
    assert "Traceback" not in result.stderr


def test_untitled_tabs_are_told_apart_by_their_first_words(writer, qtbot):
    writer.type("Dear Sam")
    writer.press("Ctrl+N")
    writer.type("Shopping list")
    tabs = writer.window.tabs
    qtbot.waitUntil(lambda: tabs.tabText(1) == "Shopping list •")
    assert tabs.tabText(0) == "Dear Sam •"
    assert writer.window.windowTitle().startswith("Shopping list")


def test_a_word_just_typed_and_then_blocked_in_my_words_is_not_stored(writer, letter, qtbot):
    writer.type("We met Zorblax in the garden today. ")
    writer.action("My Words").trigger()
    dialog = writer.window.findChild(QDialog)
    dialog.findChild(QTabWidget).setCurrentIndex(1)
    [entry] = [e for e in dialog.findChildren(QLineEdit) if e.accessibleName() == "A word to block"]
    qtbot.keyClicks(entry, "Zorblax\r")
    writer.settle()
    dialog.reject()
    writer.activate()
    writer.will_answer(letter)
    writer.press("Ctrl+S")
    writer.settle()
    writer.assistant.profile.unblock("Zorblax")
    stored = {word.spelling.lower() for word in writer.assistant.profile.words()}
    assert "garden" in stored
    assert "zorblax" not in stored


def test_one_escape_from_a_menu_gives_the_keyboard_back_to_the_text(writer):
    bar = writer.window.menuBar()
    if bar.isNativeMenuBar():
        pytest.skip("The system runs the menus.")
    at = bar.actionGeometry(writer.action("Format")).center()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=at)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    writer.activate()
    writer.type("of Vesuvius")
    assert writer.text == "of Vesuvius"
