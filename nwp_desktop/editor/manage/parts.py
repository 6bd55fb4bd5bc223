"""Small pieces that these dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from nwp_builder.core.language import UNDETERMINED, Language
from nwp_desktop.editor.notices import Role, announce, ask
from nwp_desktop.editor.widgets import having, plain_label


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
    return having(plain_label(text, wrap=True), sizePolicy=_never_wider())


def heading(text: str = "") -> QLabel:
    label = paragraph(text)
    label.setStyleSheet(f"font-weight: 600; font-size: {label.font().pointSizeF() * 1.2:.0f}pt")
    return label


def scrolling(content: QWidget) -> QScrollArea:
    area = having(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
    area.setWidget(content)
    return area


def on_delete_key(widget: QWidget, act: Callable[[], object]) -> None:
    # The key that a Mac labels "delete" is Backspace.
    keys = [QKeySequence(Qt.Key.Key_Delete), QKeySequence(Qt.Key.Key_Backspace)]
    shortcut = having(QShortcut(widget), keys=keys, context=Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(act)


def confirm(parent: QWidget, question: str, verb: str) -> bool:
    """Cancel is the default, so a stray Enter destroys nothing."""
    return ask(parent, question, {"Cancel": Role.RejectRole, f"&{verb}": Role.AcceptRole}) == verb


def size_in_lines(window: QWidget, width: int, height: int) -> None:
    """Sizes by the font, so that large text gets a large window, within the screen."""
    line = window.fontMetrics().height()
    window.resize((QSize(width, height) * line).boundedTo(window.screen().availableSize() * 0.9))


def small_icons(view: QWidget) -> QSize:
    return QSize(1, 1) * view.fontMetrics().height()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def file_size(size: int) -> str:
    if size < 999_500:
        return f"{size / 1e3:.0f} kB"
    return f"{size / 1e6:.1f} MB" if size < 10e6 else f"{size / 1e6:,.0f} MB"


def language_name(tag: str) -> str:
    if tag == UNDETERMINED:
        return "Not known"
    language = QLocale.codeToLanguage(Language.of(tag).code)
    return tag if language == QLocale.Language.AnyLanguage else QLocale.languageToString(language)


def _never_wider() -> QSizePolicy:
    """A long name or path must not force the window wider."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    return policy
