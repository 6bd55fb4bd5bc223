"""The colours of the window. Tests hold each pair that meets on screen to WCAG AA."""

from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from nwp_resources import FOLDER


class Theme(NamedTuple):
    """The colours of one look. style.qss refers to them by these names."""

    page: str
    chrome: str
    text: str
    muted: str
    rule: str
    """Lines that only decorate."""
    outline: str
    """The edge of a control."""
    accent: str
    on_accent: str
    on_accent_muted: str
    chip: str
    chip_edge: str
    correction: str
    correction_chip: str
    underline: str
    faded: str = "#858a92"
    """For what is disabled."""
    tick: str = "tick-black.svg"
    """The icon that shows on the accent colour."""


THEMES = {
    "light": Theme(
        page="#fdfcfa",
        chrome="#f3f1ec",
        text="#23262b",
        muted="#5b616b",
        rule="#dedbd3",
        outline="#83878f",
        accent="#2457c5",
        on_accent="#ffffff",
        on_accent_muted="#d5e1fb",
        chip="#eceff5",
        chip_edge="#dce1eb",
        correction="#8f4a00",
        correction_chip="#fdf1dc",
        underline="#c8554b",
        tick="tick-white.svg",
    ),
    "dark": Theme(
        page="#1d1f24",
        chrome="#272a30",
        text="#e6e7ea",
        muted="#a9afba",
        rule="#3a3e46",
        outline="#7d838e",
        accent="#8fb4ff",
        on_accent="#0d1526",
        on_accent_muted="#2b3c5e",
        chip="#30343d",
        chip_edge="#3f4450",
        correction="#f2bd6b",
        correction_chip="#3a3022",
        underline="#e58a80",
    ),
    "contrast": Theme(
        page="#000000",
        chrome="#000000",
        text="#ffffff",
        muted="#d9d9d9",
        rule="#ffffff",
        outline="#ffffff",
        accent="#ffff00",
        on_accent="#000000",
        on_accent_muted="#2b2b00",
        chip="#000000",
        chip_edge="#ffffff",
        correction="#4dffff",
        correction_chip="#000000",
        underline="#ff9494",
    ),
    "light-contrast": Theme(
        page="#ffffff",
        chrome="#ffffff",
        text="#000000",
        muted="#262626",
        rule="#000000",
        outline="#000000",
        accent="#00009e",
        on_accent="#ffffff",
        on_accent_muted="#e6e6ff",
        chip="#ffffff",
        chip_edge="#000000",
        correction="#6b2600",
        correction_chip="#ffffff",
        underline="#b00000",
        faded="#6b6b6b",
        tick="tick-white.svg",
    ),
}


def theme_named(name: str) -> Theme:
    if name == "system":
        light, dark = (
            ("light-contrast", "contrast") if _wants_high_contrast() else ("light", "dark")
        )
        name = dark if _is_system_dark() else light
    return THEMES[name]


def remove_theme() -> None:
    """Goes back to the system's palette, so that a change in it can be seen."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setStyleSheet("")
    app.setPalette(QPalette())
    _is_system_dark.cache_clear()


def _wants_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()  # PySide drops the accessibility object along with this.
    return hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast


@cache
def _is_system_dark() -> bool:
    """Cached, because the system's palette is hidden once ours has been applied."""
    scheme = QGuiApplication.styleHints().colorScheme()
    if scheme != Qt.ColorScheme.Unknown:
        return scheme == Qt.ColorScheme.Dark
    # Windows reports no scheme for its high-contrast themes, whether they are black or white.
    palette = QGuiApplication.palette()
    return palette.window().color().lightness() < palette.windowText().color().lightness()


def apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = Template(Path(__file__).with_name("style.qss").read_text(encoding="utf-8"))
    style = sheet.substitute(theme._asdict(), icons=(FOLDER / "icons").as_posix())
    if app.styleSheet() != style:
        if not app.styleSheet():
            _is_system_dark()  # Cached now, before our palette hides the system's.
        app.setPalette(_palette(theme))
        app.setStyleSheet(style)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.chrome))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for colour, roles in (
        (theme.page, (role.Base, role.ToolTipBase)),
        (theme.chrome, (role.Window, role.Button, role.AlternateBase)),
        (theme.text, (*texts, role.ToolTipText, role.BrightText)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.outline, (role.Mid, role.Dark)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faded))
    return palette
