"""Small pieces that the window is built from. Text in them is always plain, never markup."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFrame, QLabel, QToolButton, QVBoxLayout, QWidget


def stack(parent: QWidget, *widgets: QWidget) -> QVBoxLayout:
    """Lays widgets out one under another, with no space around them."""
    layout = QVBoxLayout(parent)
    layout.setSpacing(0)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def ring(parent: QWidget) -> QFrame:
    """A hidden frame to lay over something. Its edge shows on any colour, and it takes no click."""
    frame = QFrame(parent)
    frame.setObjectName("ring")
    frame.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    frame.hide()
    return frame


def close_button(name: str, close: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setObjectName("close")
    button.setText("×")
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.clicked.connect(lambda: close())
    return button


def dropped_files(event: QDropEvent) -> list[Path]:
    """Accepts them as a copy: after a move, a file manager would remove the originals."""
    files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if files:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return files


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def tooltip(*lines: str) -> str:
    """Qt would read plain text as markup if it looked like that, so it is escaped."""
    text = QtGui.Qt.convertFromPlainText("\n".join(lines), Qt.WhiteSpaceMode.WhiteSpaceNormal)
    return f"<div style='white-space: nowrap'>{text}</div>"


def menu_text(text: str) -> str:
    """For menus, tabs and buttons, where & marks a shortcut letter."""
    return " ".join(text.replace("&", "&&").split())
