import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest


def places(writer):
    return [QRect(chip.mapTo(writer.view, QPoint()), chip.size()) for chip in writer.chips]


def assert_by_the_caret(writer):
    boxes, caret = places(writer), writer.view.caret_on_screen()
    assert boxes
    assert all(writer.view.rect().contains(box) for box in boxes)
    assert not any(box.intersects(QRect(*caret.line)) for box in boxes)
    assert min(abs(box.center().y() - caret.box.y) for box in boxes) < 3 * caret.box.height


def test_chips_sit_after_the_caret_or_below_when_text_follows(writer):
    writer.type("Thank you ")
    caret = writer.view.caret_on_screen().box
    assert places(writer)[0].left() > caret.right
    assert caret.y < places(writer)[0].center().y() < caret.bottom
    writer.press("Ctrl+Left")
    assert places(writer)[0].top() >= caret.bottom


@pytest.mark.parametrize("text", ["שלום לכל ", "مرحبا بكم ", "שלום the "])
def test_chips_run_right_to_left_and_cover_no_text(writer, text):
    writer.type(text)
    boxes, line = places(writer), writer.view.caret_on_screen().line
    assert boxes[1].right() < boxes[0].left() < boxes[0].right() < line.x
    assert line.right > writer.view.viewport().geometry().right() - 10
    assert_by_the_caret(writer)


@pytest.mark.parametrize("width", [340, 1000])
def test_chips_stay_in_the_window_up_to_the_right_edge_of_the_last_line(launch, width):
    writer = launch(chip_count=9)
    writer.window.resize(width, 400)
    writer.start_with("line\n" * 60 + "‸")
    for _ in range(25):
        writer.type("the ")
        assert_by_the_caret(writer)


def test_chips_follow_scrolling_and_zooming(writer):
    writer.start_with("line\n" * 40 + "Thank you ‸" + "\nline" * 40)
    bar, top = writer.view.verticalScrollBar(), places(writer)[0].top()
    bar.setValue(bar.value() + 3)
    assert places(writer)[0].top() < top
    assert_by_the_caret(writer)
    height = places(writer)[0].height()
    writer.press(*["Ctrl+="] * 5)
    assert places(writer)[0].height() > height
    assert_by_the_caret(writer)
    bar.setValue(0)
    assert writer.chips == []


def test_the_bar_has_large_targets_that_stay_put_under_the_text(launch):
    writer = launch(placement="bar")
    writer.type("Thank ")
    before = places(writer)[:5]
    writer.click("you")
    assert places(writer)[:5] == before
    assert all(box.height() >= 48 for box in before)
    assert before[0].top() > writer.view.viewport().geometry().bottom()


def test_a_click_between_spaced_lines_lands_in_the_nearer_line(launch):
    writer = launch(line_spacing=250)
    writer.start_with("the letter " * 20 + "‸")
    writer.view.go_to(6)
    caret = writer.view.cursorRect()
    writer.view.go_to(0)
    writer.press("Esc")
    at = QPoint(caret.x(), caret.bottom() + 4)
    QTest.mouseClick(writer.view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert writer.view.caret == (0, 6)
