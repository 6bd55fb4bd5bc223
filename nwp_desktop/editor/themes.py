"""The colours of the window. Tests hold each pair that meets on screen to WCAG AA."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Theme:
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
}

_STYLE = """
QMenuBar {{ background: {chrome}; border: none; padding: 2px 4px; }}
QMenuBar::item {{ padding: 4px 9px; border-radius: 4px; background: transparent; }}
QMenuBar::item:selected {{ background: {accent}; color: {on_accent}; }}
QStatusBar {{ background: {chrome}; border-top: 1px solid {rule}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel, QStatusBar QCheckBox {{ color: {muted}; padding: 0 6px; }}
QStatusBar QToolButton {{ color: {muted}; border: none; border-radius: 4px; padding: 3px 6px; }}
QStatusBar QToolButton:hover {{ background: {chip}; color: {text}; }}
QStatusBar QToolButton::menu-indicator {{ image: none; }}
QTabWidget#documents::pane {{ border: none; border-top: 1px solid {rule}; }}
QTabWidget#documents > QTabBar::tab {{
    color: {muted}; background: {chrome}; padding: 7px 6px 6px 14px;
    border: none; border-bottom: 2px solid transparent; }}
QTabWidget#documents > QTabBar::tab:selected {{
    color: {text}; background: {page}; border-bottom-color: {accent}; }}
QToolButton#close {{ color: {muted}; border: none; border-radius: 4px; padding: 0 3px; }}
QToolButton#close:hover, QToolButton#close:focus {{ color: {on_accent}; background: {accent}; }}
QFrame#notice {{ background: {correction_chip}; border-bottom: 1px solid {rule}; }}
QFrame#hint {{ background: {chip}; border-top: 1px solid {rule}; }}
QFrame#find {{ border-top: 1px solid {rule}; }}
QLabel#key {{ background: {page}; border: 1px solid {outline}; border-radius: 4px;
    padding: 1px 7px; font-weight: 600; }}
QSlider::groove:horizontal {{ height: 4px; border-radius: 2px; background: {outline}; }}
QSlider::sub-page:horizontal {{ border-radius: 2px; background: {accent}; }}
QSlider::handle:horizontal {{
    width: 14px; margin: -5px 0; border-radius: 7px; background: {accent}; }}
QSlider::handle:horizontal:focus {{ background: {text}; }}
QPlainTextEdit#page QScrollBar:vertical {{ background: {page}; width: 14px; margin: 0; }}
QPlainTextEdit#page QScrollBar::handle:vertical {{
    background: {outline}; border-radius: 3px; margin: 4px; min-height: 36px; }}
QPlainTextEdit#page QScrollBar::handle:vertical:disabled {{ background: transparent; }}
QPlainTextEdit#page QScrollBar::add-line, QPlainTextEdit#page QScrollBar::sub-line {{ height: 0; }}
QPlainTextEdit#page QScrollBar::add-page, QPlainTextEdit#page QScrollBar::sub-page {{
    background: none; }}
"""


def theme_named(name: str) -> Theme:
    if name == "system":
        hints = QGuiApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return THEMES["contrast"]
        name = "dark" if hints.colorScheme() == Qt.ColorScheme.Dark else "light"
    return THEMES[name]


def apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    style = _STYLE.format_map(vars(theme))
    if app.styleSheet() != style:
        if not app.styleSheet():
            # The native styles of Windows and macOS ignore much of a palette.
            app.setStyle("Fusion")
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
    faded = QColor(theme.text)
    faded.setAlphaF(0.45)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
