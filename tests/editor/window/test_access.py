from functools import partial

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QAction, QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QComboBox, QDialog, QTabWidget

from nwp_desktop import Kind
from nwp_desktop.editor import themes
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


@pytest.mark.parametrize(("ground", "ink"), [("#ffffff", "#000000"), ("#000000", "#ffffff")])
def test_a_high_contrast_system_keeps_its_ground(qapp, monkeypatch, ground, ink):
    monkeypatch.setattr(themes, "_wants_high_contrast", lambda: True)
    themes.remove_theme()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Window, QColor(ground))
    palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
    QGuiApplication.setPalette(palette)
    theme = themes.theme_named("system")
    themes.remove_theme()
    assert (theme.page, theme.text) == (ground, ink)


@pytest.mark.parametrize("name", THEMES)
def test_drop_downs_show_every_row_whole_and_legible(launch, name):
    writer = launch(theme=name)
    writer.press("Ctrl+,")
    dialog = writer.window.findChild(QDialog)
    for box in map(partial(dialog.findChild, QComboBox), ("placement", "theme")):
        [tabs] = dialog.findChildren(QTabWidget)
        tabs.setCurrentIndex(
            [tabs.widget(n).isAncestorOf(box) for n in range(tabs.count())].index(True)
        )
        box.showPopup()
        view = box.view()
        picture = view.viewport().grab().toImage()
        for number in range(box.count()):
            rect = view.visualRect(view.model().index(number, 0))
            assert view.viewport().rect().contains(rect)
            middle = (picture.pixel(x, rect.center().y()) for x in range(rect.width()))
            shades = sorted(map(QColor, middle), key=QColor.lightness)
            assert contrast(shades[0], shades[-1]) >= 4.5
        box.hidePopup()


def test_the_window_and_each_dialog_can_fit_a_small_screen(launch):
    """1366×768 at 150% leaves this much, after a title bar and a task bar."""
    room = QSize(910, 440)
    writer = launch(font_size=32, placement="bar")
    writer.type("Thank ")
    for label in ("Settings", "My Words", "Databases", "Build from My Text"):
        writer.action(label).trigger()
    for window in (writer.window, *writer.window.findChildren(QDialog)):
        least = window.minimumSizeHint()
        assert least.boundedTo(room) == least, window.windowTitle()


def test_a_macs_own_dialogs_can_cut_copy_and_paste(writer):
    for label in ("Cut", "Copy", "Paste", "Select All"):
        assert writer.action(label).menuRole() == QAction.MenuRole.TextHeuristicRole
