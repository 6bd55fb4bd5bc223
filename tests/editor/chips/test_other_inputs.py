import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

LEFT = Qt.MouseButton.LeftButton


def tool(writer, name):
    return next(each for each in writer.page.chips.targets()[-1] if each.text() == name)


def point_at(writer, button, nudge=0):
    at = button.mapTo(writer.window, button.rect().center()) + QPoint(nudge, 0)
    QTest.mouseMove(writer.window.windowHandle(), at)


def test_a_digit_takes_a_chip_in_one_press_and_types_itself_after_escape(launch):
    writer = launch(number_keys="Digits")
    writer.type("Thank you ")
    word = writer.words[1]
    assert writer.chips[1].key == "2"
    writer.type("2")
    assert writer.chips[1].key.endswith("+2")
    writer.type("at ")
    writer.press("Esc")
    writer.type("1st ")
    assert (writer.text, writer.page.composer.presses) == (f"Thank you {word} at 1st ", 1)


@pytest.mark.parametrize("style", ["Digits", "F"])
def test_numbers_come_out_as_they_were_typed(launch, style):
    writer = launch(number_keys=style)
    writer.type(text := "About 2000 ran 5 meters at 3:15 to pro12tree ")
    assert writer.text == text


@pytest.mark.parametrize("placement", ["inline", "bar"])
def test_an_arrow_takes_a_chip_and_moves_the_caret_after_escape(launch, placement):
    writer = launch(number_keys="Arrows", placement=placement)
    writer.type("Thank you ")
    word = writer.words[4]
    assert [chip.key for chip in writer.chips[:5]] == ["Tab", *"←↑↓→"]
    writer.press("Right", "Esc", "Left", "Left")
    assert writer.marked == f"Thank you {word[:-1]}‸{word[-1]} "


def test_a_first_start_choice_sets_several_things_and_leaves_the_keyboard_in_the_text(launch):
    writer = launch()
    box = writer.window.hint.findChild(QCheckBox)
    QTest.mouseClick(box, LEFT, pos=QPoint(8, box.height() // 2))
    writer.type("thank ")
    writer.press("F1")
    writer.type("1st")
    assert (box.text(), writer.text) == ("I type slowly", "Thank you 1st")
    writer.action("I type slowly").trigger()
    assert not box.isChecked()
    assert not writer.store.settings.capitalize_typed


@pytest.mark.parametrize(
    ("typed", "marks", "then", "text"),
    [
        ("We part", ".", "Go", "We part. Go"),
        ("We part", ".", " Go", "We part. Go"),
        ("We part", "?!", "Go", "We part?! Go"),
        ("We pay 3", ".", "5", "We pay 3.5"),
    ],
)
def test_a_punctuation_button_brings_its_space(launch, typed, marks, then, text):
    writer = launch(placement="bar")
    writer.type(typed)
    for mark in marks:
        QTest.mouseClick(tool(writer, mark), LEFT)
    writer.type(then)
    assert writer.text == text


def test_a_message_is_written_and_copied_with_the_pointer_alone(launch):
    writer = launch(placement="bar")
    writer.start_with("Thank ‸")
    writer.click("you")
    writer.click("very")
    texts = []
    for name in ("Delete word", "Undo", "Delete word"):
        QTest.mouseClick(tool(writer, name), LEFT)
        texts.append(writer.text)
    assert texts == ["Thank you ", "Thank you very ", "Thank you "]
    writer.click("very")
    for name in ("!", "New line", "Copy all"):
        QTest.mouseClick(tool(writer, name), LEFT)
    assert QApplication.clipboard().text() == "Thank you very!\n"


def test_resting_on_a_chip_takes_it_once_until_the_pointer_has_left(launch, qtbot):
    writer = launch(placement="bar", dwell=50)
    writer.type("Thank ")
    point_at(writer, writer.chips[0])
    qtbot.waitUntil(lambda: writer.text == "Thank you ")
    point_at(writer, writer.chips[0], nudge=3)
    qtbot.wait(150)
    assert writer.text == "Thank you "
    point_at(writer, tool(writer, "."))
    qtbot.waitUntil(lambda: writer.text == "Thank you.")


def test_one_switch_chooses_a_row_and_then_a_button(launch):
    writer = launch(placement="bar", scan=5000)
    _, scanning = writer.page.hands_free
    writer.type("Thank ")
    assert scanning.ringed == writer.chips
    writer.press("Return", "Return")
    scanning.step()
    writer.press("Return")
    while scanning.ringed != [tool(writer, "New line")]:
        scanning.step()
    writer.press("Return")
    assert writer.text == "Thank you\n"
    writer.press("Return")
    for _ in writer.chips:
        scanning.step()
    assert scanning.ringed == writer.chips
