"""Small widgets and layouts that the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import (
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.translation import number, tr
from nwp_desktop.editor.widgets import plain_label


class Message(QLabel):
    """Says how the last action went. It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True, margin=8)
        self.setSizePolicy(_never_wider())
        self.hide()

    def say(self, text: str, is_problem: bool = False) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        # The theme colours whatever has this name, once the style is applied again.
        self.setObjectName("notice" if is_problem else "hint")
        self.style().unpolish(self)
        self.style().polish(self)
        if text:
            announce(self.window(), text)

    def warn(self, text: str) -> None:
        self.say(text, is_problem=True)


def button(label: str, act: Callable[[], object]) -> QPushButton:
    made = QPushButton(label)
    made.clicked.connect(lambda: act())
    return made


def line_edit(name: str) -> QLineEdit:
    """A field with no label, which shows its name while it is empty."""
    field = QLineEdit(placeholderText=name)
    field.setAccessibleName(name)
    return field


def row(*widgets: QWidget | None) -> QHBoxLayout:
    """Side by side. None is a gap that stretches."""
    layout = QHBoxLayout()
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def form(parent: QWidget | None = None) -> QFormLayout:
    layout = QFormLayout(parent, horizontalSpacing=16)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def paragraph(text: str = "") -> QLabel:
    label = plain_label(text, wrap=True)
    label.setSizePolicy(_never_wider())
    return label


def heading(text: str = "") -> QLabel:
    label = paragraph(text)
    label.setStyleSheet(f"font-weight: 600; font-size: {label.font().pointSizeF() * 1.2:.0f}pt")
    return label


def scrolling(content: QWidget) -> QScrollArea:
    """Lets the content scroll, so that it cannot make a dialog larger than the screen."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def on_delete_key(widget: QWidget, act: Callable[[], object]) -> None:
    # The key that a Mac labels "delete" is Backspace.
    for key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
        QShortcut(key, widget, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(act)


def size_in_lines(window: QWidget, width: int, height: int) -> None:
    """Sizes by the font, so that large text gets a large window, within the screen."""
    line = window.fontMetrics().height()
    window.resize((QSize(width, height) * line).boundedTo(window.screen().availableSize() * 0.88))


def small_icons(view: QWidget) -> QSize:
    return QSize(1, 1) * view.fontMetrics().height()


def file_size(size: int) -> str:
    if size < 999_500:
        return tr("{number} kB").format(number=number(size / 1e3))
    return tr("{number} MB").format(number=number(size / 1e6, 1 if size < 10e6 else 0))


def _never_wider() -> QSizePolicy:
    """A long name or path must not force the window wider."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    return policy
