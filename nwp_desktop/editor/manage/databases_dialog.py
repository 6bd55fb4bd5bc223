"""Lists the databases, and switches, renames and removes them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QFileSystemWatcher, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QInputDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.manage.parts import (
    Message,
    button,
    confirm,
    heading,
    on_delete_key,
    paragraph,
    row,
    size_in_lines,
    small_icons,
)
from nwp_desktop.editor.manage.report import Report
from nwp_desktop.editor.widgets import having, menu_text, stack
from nwp_desktop.engine import library, paths
from nwp_desktop.engine.info import model_info

_INTRODUCTION = "Tick the databases to take suggestions from. Several can work together."


class DatabasesDialog(QDialog):
    chosen = Signal(list)
    """The names to use now. The slot must close the others before it returns."""
    build_requested = Signal()

    def __init__(self, in_use: list[str], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        having(self, windowTitle="Databases")
        self._in_use = list(in_use) or [library.SHIPPED]
        self._entries: list[library.Entry] = []
        self._list = having(QListWidget(), accessibleName="Databases", spacing=2)
        having(self._list, accessibleDescription=_INTRODUCTION, iconSize=small_icons(self))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._title, self._problem, self._report = heading(), Message(), Report()
        self._message = Message()
        self._only = button("Use &Only This", lambda: self._choose([self._current.name]))
        self._rename = button("Re&name…", self._ask_to_rename)
        self._remove = button("&Remove…", self._ask_to_remove)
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

    def show_in_use(self, names: Sequence[str]) -> None:
        """For when the window could not use what was chosen."""
        self._in_use = list(names)
        with QSignalBlocker(self._list):
            for place, entry in enumerate(self._entries):
                if not entry.problem:
                    state = (
                        Qt.CheckState.Checked if entry.name in names else Qt.CheckState.Unchecked
                    )
                    self._list.item(place).setCheckState(state)

    @property
    def _current(self) -> library.Entry:
        return self._entries[self._list.currentRow()]

    def _lay_out(self) -> None:
        left, right = QWidget(), QWidget()
        stack(left, self._list, self._only, self._rename, self._remove).setSpacing(6)
        details = stack(right, self._title, self._problem, self._report)
        details.setSpacing(8)
        details.setStretchFactor(self._report, 1)
        details.addStretch()
        columns = having(QGridLayout(), horizontalSpacing=16)
        for place, (column, share) in enumerate(((left, 1), (right, 2))):
            columns.addWidget(column, 0, place)
            columns.setColumnStretch(place, share)
        layout = having(QVBoxLayout(self), spacing=10)
        layout.addWidget(paragraph(_INTRODUCTION))
        layout.addLayout(columns, 1)
        layout.addWidget(self._message)
        close = button("Close", self.reject)
        layout.addLayout(
            row(button("&Build from My Text…", self.build_requested.emit), None, close)
        )
        close.setDefault(True)

    def _follow_folder(self) -> None:
        if library.entries() != self._entries:
            self._fill(self._current.name)

    def _fill(self, current: str) -> None:
        self._entries = library.entries()
        names = [entry.name for entry in self._entries]
        warning = self.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning)
        with QSignalBlocker(self._list):
            self._list.clear()
            for entry in self._entries:
                item = QListWidgetItem(_label(entry))
                if entry.problem:
                    item.setIcon(warning)
                    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, entry.problem)
                self._list.addItem(item)
            self._list.setCurrentRow(names.index(current) if current in names else 0)
        self.show_in_use(self._in_use)
        self._show_current()

    def _show_current(self) -> None:
        entry = self._current
        problem = entry.problem
        if not problem:
            try:
                self._report.show_facts(model_info(entry.path))
            except NwpError as error:
                problem = str(error)
            except (LookupError, TypeError, ValueError, AttributeError):
                # Opening a database checks only what suggesting needs.
                problem = "Its statistics are damaged, and cannot be shown."
        self._title.setText(_label(entry))
        self._problem.warn(problem)
        self._report.setVisible(not problem)
        self._only.setEnabled(not entry.problem)
        for each in (self._rename, self._remove):
            each.setEnabled(entry.name != library.SHIPPED)

    def _take_ticks(self) -> None:
        ticked = [
            entry.name
            for place, entry in enumerate(self._entries)
            if self._list.item(place).checkState() == Qt.CheckState.Checked
        ]
        self._choose(sorted(ticked, key=lambda name: name == library.SHIPPED))
        if not ticked:
            self._message.say("One database is always in use. With no other, it is English.")

    def _choose(self, names: list[str]) -> None:
        names = names or [library.SHIPPED]
        is_new = names != self._in_use
        self._message.say("")
        self.show_in_use(names)
        if is_new:
            self.chosen.emit(names)

    def _ask_to_rename(self) -> None:
        old = self._current.name
        new = self._ask_for_name(old)
        if new != old:
            self._change_file(old, new, lambda: library.rename(old, new))

    def _ask_for_name(self, old: str) -> str:
        """Asks until the name is fit. Cancelling gives the old one."""
        box = having(QInputDialog(self), windowTitle="Rename", labelText="New name", textValue=old)
        for label in box.findChildren(QLabel):
            having(label, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        new = old
        while new == old and box.exec() and box.textValue().strip() != old:
            try:
                library.new_path(box.textValue().strip(), renaming=old)
                new = box.textValue().strip()
            except NwpError as error:
                box.setLabelText(menu_text(str(error)))
        box.deleteLater()
        return new

    def _ask_to_remove(self) -> None:
        name = self._current.name
        question = f"Remove “{name}” for good? The files it was built from are not touched."
        if confirm(self, question, "Remove"):
            self._change_file(name, "", lambda: library.remove(name))

    def _change_file(self, name: str, successor: str, change: Callable[[], None]) -> None:
        before = self._in_use
        # Windows will not rename or remove a database that is open.
        self._choose([each for each in before if each != name])
        try:
            change()
        except NwpError as error:
            self._choose(before)
            self._message.warn(str(error))
            return
        self._fill(successor)
        if successor:
            self._choose([successor if each == name else each for each in before])
        self._message.say(f"Renamed to “{successor}”." if successor else f"Removed “{name}”.")
        self._list.setFocus()


def _label(entry: library.Entry) -> str:
    if entry.problem:
        return f"{entry.name} (cannot be used)"
    return f"{entry.name} (built in)" if entry.name == library.SHIPPED else entry.name
