"""Notices, menus and the settings leave the text and the chips in sight, and where they are."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from nwp_desktop.editor.notices import EDITS_TO_PASS, Notice


def in_sight(writer):
    QApplication.processEvents()
    return [each.text for each in writer.window.findChildren(Notice) if each.isVisible()]


def right_click(widget, at):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
    QApplication.sendEvent(widget, event)
    return QApplication.activePopupWidget()


@pytest.mark.parametrize("placement", ["inline", "bar"])
def test_a_notice_does_not_move_the_chips(writer, placement):
    def places():
        return [chip.mapToGlobal(QPoint()) for chip in writer.chips]

    writer.store.change(placement=placement)
    writer.type("Thank ")
    before = places()
    writer.window.notices.say("For the window.")
    writer.page.notices.say("For the page.")
    assert len(in_sight(writer)) == 2
    assert places() == before != []


def test_the_bar_stays_still_as_the_hint_goes(writer):
    writer.store.change(placement="bar")
    writer.window.hint.show()
    writer.type("Thank ")
    before = writer.page.chips.on_screen()
    for _ in range(3):
        writer.click(writer.words[0])
    QApplication.processEvents()
    assert writer.window.hint.isHidden()
    assert writer.page.chips.on_screen() == before


def test_the_bar_stays_still_as_find_opens(writer):
    writer.store.change(placement="bar")
    writer.type("Thank ")
    before = writer.page.chips.on_screen()
    writer.action("Find").trigger()
    QApplication.processEvents()
    assert writer.window.find_bar.isVisible()
    assert writer.page.chips.on_screen() == before


def test_older_notices_wait_behind_the_newest(writer):
    notices = writer.window.notices
    for text in ("First.", "Second.", "Third."):
        notices.say(text)
    for text in ("Third.", "Second.", "First."):
        assert in_sight(writer) == [text]
        QTest.mouseClick(notices.pending[0].findChild(QPushButton), Qt.MouseButton.LeftButton)
    assert in_sight(writer) == []


def test_news_goes_as_the_writer_writes_on_and_a_warning_stays(writer):
    writer.window.notices.say("Save often.")
    for preset in ("I type slowly", "At school"):
        writer.action(preset).trigger()
    writer.type("a" * (EDITS_TO_PASS - 1))
    assert writer.notices == ["Explicit words are never suggested.", "Save often."]
    writer.type("a")
    assert writer.notices == in_sight(writer) == ["Save often."]


@pytest.mark.parametrize("placement", ["inline", "bar"])
def test_the_menus_of_a_word_and_of_a_chip_leave_the_chips_in_sight(launch, placement):
    writer = launch(placement=placement)
    writer.window.move(0, 0)
    writer.paste("We recieve it.")
    assert writer.mistakes == ["recieve"]
    writer.view.go_to(5)
    for widget, at in (
        (lambda: writer.view.viewport(), writer.view.cursorRect().center()),
        (lambda: writer.chip("receive"), QPoint(5, 5)),
    ):
        menu = right_click(widget(), at)
        assert "receive" in writer.words
        assert not menu.geometry().intersects(writer.page.chips.on_screen())
        assert not menu.geometry().intersects(writer.page.line_on_screen())
        menu.close()
        writer.activate()


@pytest.mark.parametrize("lines_above", [0, 8, 60])
def test_the_settings_open_clear_of_the_line_that_is_being_written(writer, lines_above):
    writer.window.setGeometry(writer.window.screen().availableGeometry())
    writer.paste("We are ready.\n" * lines_above + "The")
    writer.type(" pro")
    writer.action("Settings").trigger()
    covered = writer.window.findChild(QDialog).frameGeometry()
    caret = writer.view.cursorRect()
    assert not covered.intersects(
        QRect(writer.view.viewport().mapToGlobal(caret.topLeft()), caret.size())
    )
    assert not covered.intersects(writer.page.chips.on_screen())
    assert writer.window.screen().availableGeometry().contains(covered)
