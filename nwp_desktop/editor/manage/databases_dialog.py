"""Lists the databases, and switches, renames and removes them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QFileSystemWatcher, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import (
    Message,
    button,
    heading,
    on_delete_key,
    paragraph,
    row,
    size_in_lines,
    small_icons,
)
from nwp_desktop.editor.manage.model_summary import ModelSummary
from nwp_desktop.editor.manage.report import Report
from nwp_desktop.editor.manage.share_slider import ShareSlider
from nwp_desktop.editor.questions import confirm
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import menu_text, stack
from nwp_desktop.engine import library, paths


class DatabasesDialog(QDialog):
    """The list of databases beside the statistics of the selected one."""

    chosen = Signal(list)
    """The names to use now. The slot must close the others before it returns."""
    singled_out = Signal(str)
    """Follows `chosen` when the writer wants this one database now, whatever its language."""
    build_requested = Signal()

    def __init__(
        self,
        in_use: list[str],
        parent: QWidget | None = None,
        language: Language | None = None,
        own_share: int = 0,
    ) -> None:
        """`language` is the current document's, whose built-in database heads the list."""
        super().__init__(parent)
        self.setWindowTitle(tr("Databases"))
        self._in_use = list(in_use) or [library.SHIPPED]
        self._language = language if language and language.model else Language.of("en")
        self.share = ShareSlider(own_share)
        self._entries: list[library.LibraryEntry] = []
        self._introduction = tr(
            "Tick the databases to take suggestions from. Each is used for its own language."
        )
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Databases"))
        self._list.setSpacing(2)
        self._list.setAccessibleDescription(self._introduction)
        self._list.setIconSize(small_icons(self))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._title, self._problem, self._report = heading(), Message(), Report()
        self._message = Message()
        self._only = button(tr("Use &Only This"), self._use_only_current)
        self._rename = button(tr("Re&name…"), self._ask_to_rename)
        self._remove = button(tr("&Remove…"), self._ask_to_remove)
        self._lay_out()
        self._list.currentRowChanged.connect(self._show_current)
        self._list.itemChanged.connect(self._take_ticks)
        on_delete_key(self._list, self._remove.click)
        # A build may finish meanwhile.
        watcher = QFileSystemWatcher([str(paths.databases_dir())], self)
        watcher.directoryChanged.connect(self._follow_folder)
        self._fill(self._in_use[0])
        self._list.setFocus()
        size_in_lines(self, 44, 29)

    def _show_ticks(self, names: Sequence[str]) -> None:
        self._in_use = list(names)
        self.share.setEnabled(library.SHIPPED in names and len(names) > 1)
        with QSignalBlocker(self._list):
            for place, entry in enumerate(self._entries):
                if not entry.problem:
                    state = (
                        Qt.CheckState.Checked if entry.name in names else Qt.CheckState.Unchecked
                    )
                    self._list.item(place).setCheckState(state)

    @property
    def _current(self) -> library.LibraryEntry:
        return self._entries[self._list.currentRow()]

    def _lay_out(self) -> None:
        left, right = QWidget(), QWidget()
        stack(left, self._list, self._only, self._rename, self._remove).setSpacing(6)
        details = stack(right, self._title, self._problem, self._report)
        details.setSpacing(8)
        details.setStretchFactor(self._report, 1)
        details.addStretch()
        columns = QHBoxLayout()
        columns.setSpacing(16)
        columns.addWidget(left, 1)
        columns.addWidget(right, 2)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(paragraph(self._introduction))
        layout.addLayout(columns, 1)
        layout.addWidget(self.share)
        layout.addWidget(self._message)
        close = button(tr("Close"), self.reject)
        layout.addLayout(
            row(button(tr("&Build from My Text…"), self.build_requested.emit), None, close)
        )
        close.setDefault(True)

    def _follow_folder(self) -> None:
        if library.entries(self._language) != self._entries:
            self._fill(self._current.name)

    def _fill(self, current: str) -> None:
        self._entries = library.entries(self._language)
        names = [entry.name for entry in self._entries]
        warning = self.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning)
        with QSignalBlocker(self._list):
            self._list.clear()
            for entry in self._entries:
                item = QListWidgetItem(self._label(entry))
                if entry.problem:
                    item.setIcon(warning)
                    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, entry.problem)
                self._list.addItem(item)
            self._list.setCurrentRow(names.index(current) if current in names else 0)
        self._show_ticks(self._in_use)
        self._show_current()

    def _show_current(self) -> None:
        entry = self._current
        if entry.metadata:
            self._report.show_summary(ModelSummary(entry.metadata, entry.size))
        self._title.setText(self._label(entry))
        self._problem.warn(translated(entry.problem))
        self._report.setVisible(not entry.problem)
        self._only.setEnabled(not entry.problem)
        for each in (self._rename, self._remove):
            each.setEnabled(entry.name != library.SHIPPED)

    def _use_only_current(self) -> None:
        self._choose([self._current.name])
        self.singled_out.emit(self._current.name)

    def _take_ticks(self) -> None:
        ticked = [
            entry.name
            for place, entry in enumerate(self._entries)
            if self._list.item(place).checkState() == Qt.CheckState.Checked
        ]
        self._choose(sorted(ticked, key=lambda name: name == library.SHIPPED))
        if not ticked:
            self._message.say(
                tr("One database is always in use. With no other, it is the built-in one.")
            )

    def _choose(self, names: list[str]) -> None:
        names = names or [library.SHIPPED]
        is_new = names != self._in_use
        self._message.say("")
        self._show_ticks(names)
        if is_new:
            self.chosen.emit(names)

    def _ask_to_rename(self) -> None:
        old = self._current.name
        new = self._ask_for_name(old)
        if new != old:
            self._change_file(old, new, lambda: library.rename(old, new))

    def _ask_for_name(self, old: str) -> str:
        """Asks again until the name can be used. Cancelling returns the old name."""
        box = QInputDialog(self)
        box.setWindowTitle(tr("Rename"))
        box.setLabelText(tr("New name"))
        box.setTextValue(old)
        for label in box.findChildren(QLabel):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setWordWrap(True)
        new = old
        while new == old and box.exec() and box.textValue().strip() != old:
            try:
                library.new_path(box.textValue().strip(), renaming=old)
                new = box.textValue().strip()
            except NwpError as error:
                box.setLabelText(menu_text(translated(error)))
        box.deleteLater()
        return new

    def _ask_to_remove(self) -> None:
        name = self._current.name
        question = tr("Remove “{name}” for good? The files it was built from are not touched.")
        if confirm(self, question.format(name=name), tr("&Remove")):
            self._change_file(name, "", lambda: library.remove(name))

    def _change_file(self, name: str, successor: str, change: Callable[[], None]) -> None:
        before = self._in_use
        # Windows will not rename or remove a database that is open.
        self._choose([each for each in before if each != name])
        try:
            change()
        except NwpError as error:
            self._choose(before)
            self._message.warn(translated(error))
            return
        self._fill(successor)
        if successor:
            self._choose([successor if each == name else each for each in before])
        report = tr("Renamed to “{name}”.") if successor else tr("Removed “{name}”.")
        self._message.say(report.format(name=successor or name))
        self._list.setFocus()

    def _label(self, entry: library.LibraryEntry) -> str:
        name = language_name(self._language.code) if entry.name == library.SHIPPED else entry.name
        if entry.metadata is None:
            return tr("{name} (cannot be used)").format(name=name)
        if entry.name == library.SHIPPED:
            return tr("{name} (built in)").format(name=name)
        language = Language.of(entry.metadata.language)
        is_other = language.is_determined and not language.same_as(self._language)
        return f"{name} ({language_name(language.tag)})" if is_other else name
