import sys

import pytest
from PySide6.QtGui import QAccessible, QColor

from nwp_desktop import Kind
from nwp_desktop.editor import speech
from nwp_desktop.editor.chips import row
from nwp_desktop.editor.chips.chip import colours
from nwp_desktop.editor.themes import THEMES


def contrast(first, second):
    """The ratio that WCAG 2 defines."""

    def luminance(name):
        channels = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_every_theme_meets_wcag_aa(name):
    theme = THEMES[name]
    pairs = [(theme.on_accent, theme.accent)]
    for ground in (theme.page, theme.chrome, theme.chip, theme.correction_chip):
        pairs += [(theme.text, ground), (theme.muted, ground)]
    for chip in (colours(theme, kind, is_best) for kind in Kind for is_best in (True, False)):
        pairs += [(chip.text, chip.fill), (chip.quiet, chip.fill)]
    assert min(contrast(*pair) for pair in pairs) >= (7 if "contrast" in name else 4.5)
    marks = (theme.outline, theme.accent, theme.underline)
    assert min(contrast(mark, on) for mark in marks for on in (theme.page, theme.chrome)) >= 3


def buttons_under(node):
    for child in map(node.child, range(node.childCount())):
        if child.role() == QAccessible.Role.Button and not child.state().invisible:
            yield child
        yield from buttons_under(child)


def test_chips_can_be_read_and_pressed_through_the_accessibility_tree(writer, qtbot):
    writer.type("Thank you very m")
    buttons = buttons_under(QAccessible.queryAccessibleInterface(writer.window))
    chips = [
        each for each in buttons if "Suggestion. Press" in each.text(QAccessible.Text.Description)
    ]
    assert [chip.text(QAccessible.Text.Name).split(",")[0] for chip in chips] == writer.words
    chips[0].actionInterface().doAction("Press")
    qtbot.waitUntil(lambda: writer.text == "Thank you very much ")


def test_chips_are_announced_once_when_typing_pauses(writer, qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(row, "announce", lambda _widget, text: said.append(text))
    writer.type("Thank you very m")
    assert said == []
    qtbot.waitUntil(lambda: bool(said))
    assert len(said) == 1
    assert said[0].startswith("1 much; 2 ")


@pytest.fixture
def spoken(writer):
    """What Qt's silent engine is given to say."""
    module = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    said = []

    class Voice(module.QTextToSpeech):
        def say(self, text):
            said.append(text)
            super().say(text)

    writer.window.reading.speech._voice = Voice("mock", writer.window)
    return said


def test_the_sentence_or_the_selection_is_read_aloud(writer, spoken):
    writer.type("It rained. We are ready")
    writer.press("Ctrl+R", "Ctrl+Shift+Left", "Ctrl+R")
    assert spoken == ["We are ready", "ready"]


def test_chips_are_read_one_by_one_on_a_key(writer, spoken):
    writer.type("Thank you ")
    writer.press("Ctrl+Shift+R", "Ctrl+Shift+R")
    assert spoken == ["1, very", f"2, {writer.words[1]}"]


def test_a_chip_is_read_on_hover_if_that_is_on(writer, spoken, qtbot):
    writer.type("Thank you ")
    for is_on, chip in ((False, 1), (True, 0)):
        writer.store.change(speak_on_hover=is_on)
        at = writer.chips[chip].mapTo(writer.window, writer.chips[chip].rect().center())
        qtbot.mouseMove(writer.window.windowHandle(), at)
    assert spoken == ["very"]


def test_without_the_extra_the_menu_says_how_to_get_it(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    writer = launch()
    assert not speech.is_installed()
    assert not writer.action("Sentence or Selection").isEnabled()
    writer.will_answer("OK")
    writer.action("How to Get Speech").trigger()
    assert 'pip install -e ".[speech]"' in writer.questions[0]
