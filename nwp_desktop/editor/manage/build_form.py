"""What to build from, what to call it, and how."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSizePolicy, QToolButton, QWidget

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import shipped_languages
from nwp_builder.options import BuildOptions
from nwp_builder.sources.options import ReadOptions
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.advanced import Advanced
from nwp_desktop.editor.manage.dialog_widgets import Message, button, form, paragraph, row
from nwp_desktop.editor.manage.source_list import SourceList
from nwp_desktop.editor.manage.staging import free_name
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import stack
from nwp_desktop.engine import library


class BuildForm(QWidget):
    """The first page of the build dialog."""

    unfolded = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.message, self.sources = Message(), SourceList()
        self.sources.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._name = QLineEdit(free_name(tr("My writing")), maxLength=library.LONGEST_NAME)
        self._name.setAccessibleName(tr("Name"))
        # A file dropped on the name is meant for the list.
        self._name.setAcceptDrops(False)
        self._language = _language_box()
        self._no_names = QCheckBox(tr("Leave out &people’s names"))
        self._no_names.setToolTip(tr("The names of places and products are left out too."))
        self.advanced = Advanced(self.sources)
        self._add_files = button(tr("Add &Files…"), self.sources.choose_files)
        self._remove = button(tr("&Remove"), self.sources.remove_selected)
        self._fold = QToolButton()
        self._fold.setText(tr("&Advanced settings"))
        self._fold.setCheckable(True)
        self._fold.setAutoRaise(True)
        self._fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._lay_out()
        self._fold.toggled.connect(self._refresh)
        self._fold.toggled.connect(self.unfolded)
        self.sources.itemSelectionChanged.connect(self._refresh)
        self.sources.added.connect(self._move_on)
        self._refresh()
        self.setFocusProxy(self._add_files)

    @property
    def name(self) -> str:
        return self._name.text().strip()

    def is_complete(self) -> bool:
        """Whether a build can start. If not, this says what is wrong and puts the focus there."""
        if not self.sources.count():
            self.message.warn(tr("Add a file or folder first."))
            self._add_files.setFocus()
            return False
        try:
            library.new_path(self.name)
        except NwpError as error:
            self.message.warn(translated(error))
            self._name.setFocus()
            self._name.selectAll()
            return False
        self.message.say("")
        return True

    def request(self, output: Path) -> dict[str, Any]:
        """What engine.build_job takes."""
        options = self.advanced.values(BuildOptions) | {
            "language": self._language.currentData(),
            "no_names": self._no_names.isChecked(),
        }
        return {
            "sources": self.sources.sources(),
            "output": str(output),
            "options": options,
            "reading": self.advanced.values(ReadOptions),
        }

    def _lay_out(self) -> None:
        introduction = tr(
            "Add things you have written, and nwp will suggest your own words and phrases."
        )
        layout = stack(self, paragraph(introduction), self.message, self.sources)
        layout.setSpacing(10)
        layout.setStretchFactor(self.sources, 1)
        add_folder = button(tr("Add F&older…"), self.sources.choose_folder)
        layout.addLayout(row(self._add_files, add_folder, None, self._remove))
        table = form()
        table.addRow(tr("&Name"), self._name)
        table.addRow(tr("&Language"), self._language)
        layout.addLayout(table)
        privacy = tr("A database holds phrases of your text. Anyone who has it can read them.")
        layout.addWidget(paragraph(privacy))
        layout.addWidget(self._no_names)
        layout.addWidget(self._fold)
        layout.addWidget(self.advanced)

    def _move_on(self) -> None:
        """Moves the focus to the name, where Enter starts the build."""
        self.message.say("")
        self._name.setFocus()
        self._name.selectAll()

    def _refresh(self) -> None:
        is_open = self._fold.isChecked()
        self._fold.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
        self.advanced.setVisible(is_open)
        self.updateGeometry()
        self._remove.setEnabled(self.sources.selected_weight() is not None)


def _language_box() -> QComboBox:
    box = QComboBox()
    box.setObjectName("language")
    box.setAccessibleName(tr("Language"))
    box.addItem(tr("Automatic"))
    shipped = list(dict.fromkeys(language.code for language in shipped_languages()))
    for code in shipped:
        box.addItem(language_name(code), code)
    box.insertSeparator(box.count())
    kind = QLocale.LanguageCodeType.ISO639Part1
    # Qt names the rest in English, which at least keeps them in one alphabet.
    others = {
        QLocale.languageToString(language): code
        for language in QLocale.Language
        if (code := QLocale.languageToCode(language, kind)).islower() and code not in shipped
    }
    for name in sorted(others):
        box.addItem(name, others[name])
    return box
