import pytest
from PySide6.QtGui import QAccessible, QColor

from nwp_desktop import Kind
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
