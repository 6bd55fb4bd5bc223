"""The Format menu."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from nwp_desktop.editor.formatting.formatter import Formatter
from nwp_desktop.editor.formatting.marks import Kind, Style
from nwp_desktop.editor.translation import tr


def fill_format_menu(menu: QMenu, current: Callable[[], Formatter]) -> None:
    """`current` gives the formatter of the tab that is showing."""

    def add(label: str, keys: str, run: Callable[[], None]) -> None:
        menu.addAction(label, QKeySequence(keys)).triggered.connect(lambda: run())

    add(tr("&Bold"), "Ctrl+B", lambda: current().toggle_style(Style.BOLD))
    add(tr("&Italic"), "Ctrl+I", lambda: current().toggle_style(Style.ITALIC))
    menu.addSeparator()
    # Word's keys for these use digits, which take chips here.
    add(tr("&Heading"), "Ctrl+Shift+H", lambda: current().toggle_kind(Kind.HEADING, 1))
    add(tr("&Subheading"), "Ctrl+Shift+J", lambda: current().toggle_kind(Kind.HEADING, 2))
    add(tr("S&mall Heading"), "", lambda: current().toggle_kind(Kind.HEADING, 3))
    menu.addSeparator()
    add(tr("Bulleted &List"), "Ctrl+L", lambda: current().toggle_kind(Kind.BULLET))
    add(tr("&Numbered List"), "Ctrl+Shift+N", lambda: current().toggle_kind(Kind.NUMBERED))
    menu.addSeparator()
    add(tr("&Plain Paragraph"), "", lambda: current().toggle_kind(Kind.TEXT))
