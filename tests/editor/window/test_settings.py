import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSlider,
    QTabWidget,
    QWidget,
)

from nwp_desktop.editor.settings import Settings, Store
from nwp_desktop.engine import paths


def test_the_slider_sets_the_number_of_chips(writer):
    slider = writer.window.status.slider
    writer.type("We said ")
    assert (slider.minimum(), slider.value(), slider.maximum()) == (1, 5, 9)
    for key, count in ((Qt.Key.Key_End, 9), (Qt.Key.Key_Home, 1)):
        QTest.keyClick(slider, key)
        assert len([word for word in writer.words if " " not in word]) == count


def test_the_dialog_applies_at_once_and_is_remembered(launch):
    writer = launch()
    writer.type("Thank ")
    height = writer.chips[0].height()
    writer.press("Ctrl+,")
    dialog = writer.window.findChild(QDialog)
    dialog.findChild(QSlider, "chip_size").setValue(200)
    assert writer.chips[0].height() > 1.8 * height
    dialog.findChild(QSlider, "font_size").setValue(20)
    assert writer.page.document.text.defaultFont().pointSize() == 20
    dialog.findChild(QComboBox, "theme").setCurrentText("High contrast")
    assert writer.view.grab().toImage().pixelColor(2, 200).name() == "#000000"
    assert launch().store.settings == Settings(chip_size=200, font_size=20, theme="contrast")


def test_each_setting_is_in_the_dialog_or_else_in_a_menu(writer):
    writer.press("Ctrl+,")
    dialog = writer.window.findChild(QDialog)
    missing = {name for name in vars(Settings()) if dialog.findChild(QWidget, name) is None}
    switches = {
        "suggestions": "Show Suggestions",
        "speak_words": "Read Each Word",
        "speak_sentences": "Read Each Sentence",
        "speak_on_hover": "Read Chips on Hover",
    }
    assert missing == {"zoom", "databases", "own_share", "language", *switches}
    for name, label in switches.items():
        writer.store.change(**{name: True})
        assert writer.action(label).isChecked()


def test_the_menus_and_the_settings_are_short(writer):
    for menu in writer.window.menuBar().actions():
        assert len([each for each in menu.menu().actions() if not each.isSeparator()]) <= 10
    writer.press("Ctrl+,")
    dialog = writer.window.findChild(QDialog)
    assert dialog.findChild(QTabWidget).count() == 4
    assert max(form.rowCount() for form in dialog.findChildren(QFormLayout)) <= 4


def test_restoring_defaults_leaves_the_databases_and_the_school_setting(launch):
    kept = {"school": True, "own_share": 40, "learning": False}
    writer = launch(font_size=30, dwell=800, **kept)
    writer.press("Ctrl+,")
    buttons = writer.window.findChild(QDialogButtonBox)
    buttons.button(buttons.StandardButton.RestoreDefaults).click()
    assert writer.store.settings == Settings(**kept)


def test_a_setting_that_is_no_longer_offered_spoils_no_other(qapp):
    lines = ["[General]", "version=2", "bar_tools=false", "dwell=800"]
    (paths.config_dir() / "editor.ini").write_text("\n".join(lines))
    assert Store().settings == Settings(dwell=800)


def test_line_spacing_is_the_distance_between_wrapped_lines_too(launch):
    writer = launch(line_spacing=200, font_size=15)
    writer.start_with("‸" + "word " * 40)
    top = writer.view.cursorRect().top()
    writer.press("Down")
    em = 15 * writer.view.logicalDpiY() / 72
    assert writer.view.cursorRect().top() - top == pytest.approx(2 * em, abs=2)


def test_chips_can_wait_for_a_pause(launch, qtbot):
    writer = launch(pause=5000)
    writer.type("Thank ")
    assert writer.words == []
    writer.store.change(pause=100)
    qtbot.waitUntil(lambda: writer.words[:1] == ["you"])


def test_chips_can_show_between_words_only(launch):
    writer = launch(timing="words")
    writer.type("Thank y")
    assert writer.words == []
    writer.type("ou ")
    assert writer.words[0] == "very"


@pytest.mark.parametrize(("style", "key"), [("F", "F3"), ("F", "F1"), ("Ctrl", "Ctrl+3")])
def test_other_keys_can_take_chips(launch, style, key):
    writer = launch(number_keys=style, tab_accepts=False)
    writer.type("Thank ")
    word = writer.words[int(key[-1]) - 1]
    writer.press(key, "Tab")
    assert writer.text == f"Thank {word} \t"


def test_automatic_spaces_and_capitals_can_be_off(launch):
    writer = launch(auto_space=False, auto_capitals=False)
    writer.click("the")
    assert writer.text == "the"


@pytest.mark.parametrize("key", ["Ctrl+Shift+Space", "F12"])
def test_a_shortcut_turns_suggestions_off_and_on(launch, key):
    writer = launch(toggle_key=key)
    writer.type("Thank ")
    writer.press(key)
    assert (writer.words, writer.window.status.chips.text()) == ([], "Suggestions off")
    writer.press(key)
    assert writer.words[0] == "you"


def test_damaged_settings_fall_back_one_by_one(qapp):
    lines = ["[General]", "chip_count=99", "theme=7", "zoom=oops", "font_size=18", "databases=[1]"]
    (paths.config_dir() / "editor.ini").write_text("\n".join(lines))
    assert Store().settings == Settings(font_size=18)


def test_a_database_that_has_gone_gives_way_to_the_shipped_one(launch):
    writer = launch(databases=["gone"])
    writer.type("Thank ")
    assert (writer.words[0], len(writer.notices)) == ("you", 1)


def test_databases_are_switched_with_no_restart_and_remembered(launch, build_model):
    shutil.copy(build_model("red fox runs\n" * 5), paths.databases_dir() / "Foxes.db")
    writer = launch()
    writer.type("red ")
    writer.window.status.database.click()
    writer.window.findChild(QDialog).chosen.emit(["Foxes"])
    assert (writer.words[0], writer.window.status.database.text()) == ("fox", "Foxes")
    assert launch().assistant.databases == ["Foxes"]


@pytest.mark.parametrize("label", ["My Words", "Databases", "Build from My Text"])
def test_the_menus_open_each_dialog(writer, label):
    writer.action(label).trigger()
    dialog = writer.window.findChild(QDialog)
    assert dialog.isVisible()
    dialog.close()


def test_the_school_setting_withholds_explicit_words_at_once(launch, build_model):
    model = build_model("It was about pornography.\n" * 5, language="en", block_list=None)
    shutil.copy(model, paths.databases_dir() / "Own.db")
    writer = launch(databases=["Own"])
    writer.type("It was about pornogr")
    assert "pornography" in writer.words
    writer.store.change(school=True)
    writer.type("a")
    assert "pornography" not in writer.words
