import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from nwp_desktop.engine import paths

LEFT = Qt.MouseButton.LeftButton


def test_chips_follow_each_letter_and_each_word(writer):
    writer.type("Thank you ")
    assert writer.words[0] == "very"
    writer.type("very m")
    assert writer.words[0] == "much"
    assert writer.text == "Thank you very m"


def test_a_chip_after_emoji_leaves_them_whole(writer):
    writer.type("😀😀 hel")
    writer.click(next(word for word in writer.words if word.lower() == "hello"))
    assert writer.marked == "😀😀 hello ‸"


def test_a_chip_inside_a_word_replaces_all_of_it(writer):
    writer.start_with("tea‸cher's desk")
    writer.click("teachers")
    assert writer.marked == "teachers ‸desk"


@pytest.mark.parametrize(
    ("marked", "typed", "word", "expected"),
    [
        ("We are ‸late", "ver", "very", "We are very ‸late"),
        ("the ‸cher's desk", "tea", "teachers", "the teachers ‸desk"),
    ],
)
def test_a_word_typed_in_front_of_another_does_not_swallow_it(
    writer, marked, typed, word, expected
):
    writer.start_with(marked)
    writer.type(typed)
    writer.click(word)
    assert writer.marked == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [("?", "ready?‸"), (" ", "ready ‸"), (" ?", "ready ?‸"), ("\n", "ready\n‸"), ("n", "ready n‸")],
)
def test_the_key_after_a_chip(writer, keys, expected):
    writer.type("rea")
    writer.click("ready")
    writer.type(keys)
    assert writer.marked == expected


def test_a_space_that_was_there_before_is_never_removed(writer):
    writer.start_with("rea‸ now")
    writer.click("ready")
    writer.type("?")
    assert writer.marked == "ready ?‸now"


@pytest.mark.parametrize(("typed", "word"), [("Tha", "Thanks"), ("Thank you ", "very")])
def test_one_undo_takes_a_chip_back(writer, typed, word):
    writer.type(typed)
    writer.click(word)
    writer.press("Ctrl+Z")
    assert writer.marked == f"{typed}‸"


def test_typing_after_a_chip_is_its_own_undo_step(writer):
    writer.type("Tha")
    writer.click("Thanks")
    writer.type("for")
    writer.press("Ctrl+Z")
    assert writer.marked == "Thanks ‸"


def test_enter_digits_and_arrows_keep_their_meaning(writer):
    writer.type("cat")
    assert "catalog" in writer.words
    writer.type("\n2")
    writer.press("Up")
    assert writer.marked == "c‸at\n2"


def test_tab_takes_the_first_chip_and_alt_a_numbered_one(writer):
    writer.type("Thank you very m")
    writer.press("Tab")
    third = writer.words[2]
    writer.press("Alt+3")
    assert writer.marked == f"Thank you very much {third} ‸"


def test_tab_is_a_tab_at_the_start_of_a_line(writer):
    assert writer.words
    writer.press("Tab", "Tab")
    assert writer.text == "\t\t"


def test_escape_dismisses_chips_and_tab_is_then_a_tab(writer):
    writer.type("Thank ")
    writer.press("Esc")
    assert writer.words == []
    writer.press("Alt+1", "Tab")
    assert writer.text == "Thank \t"
    assert writer.words


def test_the_first_chip_stays_first_while_its_letters_are_typed(writer):
    writer.type("The pro")
    assert writer.words[0] == "project"
    writer.type("j")
    assert writer.words[0] == "project"


def test_a_chip_pressed_before_the_text_changed_does_nothing(writer):
    writer.type("The pro")
    chip = writer.chip("project")
    QTest.mousePress(chip, LEFT)
    writer.type("gram is ")
    QTest.mouseRelease(chip, LEFT)
    assert writer.marked == "The program is ‸"


def test_a_chip_clicked_before_it_could_be_updated_does_nothing(writer):
    writer.type("The pro")
    chip = writer.chip("project")
    writer.view.undo()
    chip.click()
    assert writer.text == ""


def test_a_double_click_and_a_held_key_take_one_word(writer):
    writer.type("Thank ")
    at = writer.chips[0].mapTo(writer.window, QPoint(10, 10))
    QTest.mouseDClick(writer.window.windowHandle(), LEFT, pos=at)
    held = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Tab, Qt.KeyboardModifier.NoModifier, "\t", True
    )
    QApplication.sendEvent(writer.view, held)
    assert writer.text == "Thank you "


def test_a_tap_takes_a_chip_and_a_long_touch_opens_its_menu(writer, qtbot):
    screen, window = QTest.createTouchDevice(), writer.window.windowHandle()
    writer.type("Thank ")
    at = writer.chips[0].mapTo(writer.window, QPoint(10, 10))
    QTest.touchEvent(window, screen).press(0, at, window).commit()
    QTest.touchEvent(window, screen).release(0, at, window).commit()
    assert writer.text == "Thank you "
    qtbot.wait(QApplication.doubleClickInterval() + 50)
    at = writer.chips[3].mapTo(writer.window, QPoint(10, 10))
    QTest.touchEvent(window, screen).press(0, at, window).commit()
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    QApplication.activePopupWidget().close()
    QTest.touchEvent(window, screen).release(0, at, window).commit()
    assert writer.text == "Thank you "


def test_no_chips_with_a_selection(writer):
    writer.type("Thank you")
    writer.press("Shift+Left")
    assert writer.words == []


def test_no_chips_in_mid_composition(writer):
    writer.type("Thank ")
    QApplication.sendEvent(writer.view, QInputMethodEvent("yo", []))
    assert (writer.words, writer.text) == ([], "Thank ")
    commit = QInputMethodEvent()
    commit.setCommitString("you ")
    QApplication.sendEvent(writer.view, commit)
    assert writer.words[0] == "very"


def test_a_click_leaves_the_focus_in_the_text(writer):
    writer.type("Thank ")
    writer.click("you")
    assert writer.view.hasFocus()


def tooltip_of(chip):
    QTest.mouseMove(chip, QPoint(3, 3))
    QTest.mouseMove(chip)
    return chip.toolTip()


def test_the_tooltip_gives_the_probability_and_the_context(writer):
    writer.type("Thank you very ")
    chip = writer.chips[0]
    assert f"{chip.suggestion.probability:.0%}" in tooltip_of(chip)
    assert "you very" in tooltip_of(chip)
    writer.type("m")
    assert not chip.toolTip()


def test_a_correction_is_applied_only_when_taken(writer):
    writer.type("We didn't recie")
    assert writer.chip("receive").accessibleName() == "receive, correction"
    writer.type("ve the letter becuas")
    writer.click("because")
    assert writer.text == "We didn't recieve the letter because "


def test_a_phrase_is_one_extra_chip(writer):
    writer.type("I am look")
    phrase = writer.words[-1]
    assert writer.words[0] == "looking"
    assert phrase.startswith("looking forward")
    writer.click(phrase)
    assert writer.text == f"I am {phrase} "


def test_an_abbreviation_becomes_its_lines(writer):
    profile = writer.assistant.profile
    writer.assistant.submit(lambda: profile.define("addr", "1 <b>Elm Road\nLeeds")).result()
    writer.type("To addr")
    assert "&lt;b&gt;" in tooltip_of(writer.chips[0])
    writer.press("Tab")
    assert writer.marked == "To 1 <b>Elm Road\nLeeds ‸"


def test_saved_key_presses_are_counted_honestly(writer, qtbot):
    composer = writer.page.composer
    writer.type("Thank you very m")
    writer.press("Tab")
    assert composer.keys_saved == len("uch ") - 1
    writer.press("Alt+1")
    assert composer.keys_saved == 3 + len("for ") - 2
    writer.type(" ")
    qtbot.waitUntil(lambda: writer.window.status.saved.text() == "4 key presses saved")
    writer.press("Ctrl+Z")
    assert composer.keys_saved == 0


@pytest.mark.parametrize(
    ("commits", "expected"),
    [
        (["."], "much.‸"),
        ([".", "é"], "much. é‸"),
        (["'", "s", "t"], "much 'st‸"),
        ([" "], "much ‸"),
    ],
)
def test_text_from_an_input_method_is_spaced_like_a_key(writer, commits, expected):
    writer.type("muc")
    writer.click(next(word for word in writer.words if word.lower() == "much"))
    for text in commits:
        QApplication.sendEvent(writer.view, QInputMethodEvent("´", []))
        commit = QInputMethodEvent()
        commit.setCommitString(text)
        QApplication.sendEvent(writer.view, commit)
    assert writer.marked.lower() == expected


@pytest.mark.skipif(sys.platform == "darwin", reason="A Mac numbers its keys in another way.")
@pytest.mark.parametrize(("sign", "index"), [("&", 0), ("ě", 1), ('"', 2)])
def test_alt_and_the_number_row_take_chips_on_any_layout(writer, sign, index):
    writer.type("Thank you ")
    word, code = writer.words[index], index + (2 if sys.platform == "win32" else 10)
    alt = Qt.KeyboardModifier.AltModifier
    press = QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), alt, code, 0, 0, sign)
    QApplication.sendEvent(writer.view, press)
    assert writer.text == f"Thank you {word} "


def test_the_first_run_hint_names_the_key_that_takes_the_first_word(writer):
    for typed in ("", "Than", "\n"):
        writer.type(typed)
        word = writer.words[0]
        key, cap = "Tab" if typed.strip() else "Alt+1", writer.window.hint.findChild(QLabel, "key")
        writer.qtbot.waitUntil(lambda key=key, cap=cap: cap.text() == key)
        writer.press(key)
        assert writer.text.endswith(f"{word} ")


def test_a_name_gets_all_its_capitals_in_one_undo_step(launch, build_model, monkeypatch):
    model = build_model("We live in New York.\nWe have a new car.\n" * 5, language="en")
    monkeypatch.setattr(paths, "ENGLISH_MODEL", model)
    writer = launch()
    writer.type("We live in new yo")
    assert writer.chips[0].label.text == "New York"
    writer.press("Tab")
    assert writer.marked == "We live in New York ‸"
    writer.press("Ctrl+Z")
    assert writer.marked == "We live in new yo‸"


@pytest.mark.parametrize("address", ["anna@example.", "https://example.org/the", "/home/the"])
def test_tab_adds_no_word_to_an_address(writer, address):
    writer.type(f"We said {address}")
    assert writer.words == []
    writer.press("Tab")
    assert writer.text == f"We said {address}\t"
