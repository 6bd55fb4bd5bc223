import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from nwp_desktop.editor.chips import row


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
    writer.press("Ctrl+Left", "Ctrl+Space")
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


PAGE = "We said hello to the teachers now the project is late. " * 6 + "\nThe cat sat.\n" * 3


def letter_box(writer, position):
    cursor = QTextCursor(writer.view.document())
    cursor.setPosition(position)
    return writer.view.cursorRect(cursor).translated(writer.view.viewport().pos())


def assert_no_text_is_hidden(writer):
    boxes, page = places(writer), writer.view.viewport().geometry()
    assert boxes
    for position in (at for at, letter in enumerate(writer.text) if not letter.isspace()):
        assert not any(box.intersects(letter_box(writer, position) & page) for box in boxes)


def click_on_text(writer, position, click=QTest.mouseClick):
    at = writer.view.mapTo(writer.window, letter_box(writer, position).center())
    click(writer.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at, delay=600)


@pytest.mark.parametrize(
    ("settings", "width"),
    [({}, 1000), ({"line_spacing": 100, "chip_size": 200}, 1000), ({"chip_count": 9}, 360)],
)
@pytest.mark.parametrize("at", [8, 329, len(PAGE)])
def test_chips_hide_no_text_wherever_one_types(launch, settings, width, at):
    writer = launch(**settings)
    writer.window.resize(width, 600)
    writer.start_with(f"{PAGE[:at]}‸{PAGE[at:]}")
    for typed in [
        "the ",
        "pro",
        "ject is ready now and the letter is late ",
        "and the ",
        "\n",
        "T",
    ]:
        writer.type(typed)
        assert_no_text_is_hidden(writer)


def test_the_text_below_keeps_still_while_one_types_and_closes_up_after(writer):
    writer.start_with("‸\nThe cat sat.")
    writer.press("Esc")
    closed, tops = letter_box(writer, 3).top(), set()
    for letter in "Thank you zzqx@x.org very":
        writer.type(letter)
        tops.add(letter_box(writer, len(writer.text)).top())
    assert len(tops) == 1
    assert tops.pop() > closed
    writer.press("Home")
    assert letter_box(writer, len(writer.text)).top() == closed


def test_chips_under_a_word_keep_still_while_it_is_typed(writer):
    writer.start_with("The ‸ is late.")
    corners = set()
    for letter in "proj":
        writer.type(letter)
        corners.add(places(writer)[0].topLeft().toTuple())
    assert len(corners) == 1


def test_no_chips_show_in_an_opened_file_until_the_writer_types_or_asks(launch, letter):
    letter.write_text(PAGE)
    writer = launch(letter)
    assert writer.words == []
    writer.press("Ctrl+Home", "Ctrl+Right", "Ctrl+Right")
    assert writer.words == []
    writer.press("Ctrl+Space")
    assert writer.words[0] == "hello"
    writer.press("Down")
    assert writer.words == []


def test_clicks_from_line_to_line_only_move_the_caret(launch, letter, qtbot):
    letter.write_text(PAGE)
    writer = launch(letter)
    for position in (10, 85, 160):
        click_on_text(writer, position)
        qtbot.waitUntil(lambda: not writer.view.is_clicking)
        assert (writer.view.caret, writer.words, writer.text) == ((0, position), [], PAGE)


def test_text_keeps_still_under_the_pointer_until_a_click_is_over(writer, qtbot, monkeypatch):
    writer.start_with("‸" + PAGE)
    writer.type("The ")
    before = letter_box(writer, 200)
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 2000)
    click_on_text(writer, 200)
    assert (writer.view.caret, writer.words, letter_box(writer, 200)) == ((0, 200), [], before)
    qtbot.waitUntil(lambda: letter_box(writer, 200).top() < before.top())


def test_a_click_on_chips_that_have_just_pushed_the_text_away_takes_none(writer, monkeypatch):
    monkeypatch.setattr(row, "_AIMING_SECONDS", 1000)
    writer.start_with("Thank‸\nThe cat sat.")
    writer.press("Esc")
    writer.type(" ")
    writer.click("you")
    assert writer.text == "Thank \nThe cat sat."
    monkeypatch.setattr(row, "_AIMING_SECONDS", 0)
    writer.click("you")
    assert writer.text == "Thank you \nThe cat sat."


def test_chips_show_under_the_last_line_whatever_the_windows_height(writer):
    writer.start_with("line\n" * 60 + "Thank ‸.")
    for height in range(580, 612, 2):
        writer.window.resize(1000, height)
        writer.press("Ctrl+Home", "Ctrl+End", "Left", "Ctrl+Space")
        assert_by_the_caret(writer)


def assert_line_is_whole(writer):
    caret = writer.view.cursorRect()
    assert 0 <= caret.top() < caret.bottom() < writer.view.viewport().height()


@pytest.mark.parametrize("placement", ["inline", "bar"])
def test_the_last_line_and_its_chips_show_whatever_the_windows_height(launch, placement):
    writer = launch(font_size=16, line_spacing=220, placement=placement)
    writer.paste("# Title\n" + "We are ready.\n" * 6 + "Thank")
    for height in range(480, 640, 5):
        writer.window.resize(1000, height)
        writer.press("Ctrl+Home", "Ctrl+End")
        assert_line_is_whole(writer)
        writer.type(" ")
        assert_line_is_whole(writer)
        assert writer.words[0] == "you"
        writer.press("Backspace")


@pytest.mark.parametrize("height", range(400, 520, 20))
def test_large_text_keeps_a_whole_line_between_a_notice_and_the_bar(launch, height):
    writer = launch(font_size=32, line_spacing=180, placement="bar")
    writer.window.resize(910, height)
    writer.window.notices.say("A notice.")
    writer.type("We are ready.\nThank ")
    assert writer.window.hint.isVisible()
    assert_line_is_whole(writer)
    assert writer.words[0] == "you"
