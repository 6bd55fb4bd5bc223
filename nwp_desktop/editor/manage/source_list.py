"""The files and folders to build from."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QStyle

from nwp_desktop.editor.files.targets import documents_folder
from nwp_desktop.editor.manage.dialog_widgets import on_delete_key, small_icons
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import tooltip

_PATH = Qt.ItemDataRole.UserRole
_WEIGHT = _PATH + 1


class SourceList(QListWidget):
    """The list of sources, each with its weight. While empty, it invites a drop."""

    added = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Files and folders"))
        self.setAccessibleDescription(
            tr("Drop files or folders here\nText, Word, PDF, web pages, e-mail or .zip")
        )
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(4 * self.fontMetrics().height())
        self.setUniformItemSizes(True)
        self.setSpacing(2)
        self.setIconSize(small_icons(self))
        on_delete_key(self, self.remove_selected)

    def sources(self) -> list[tuple[str, float]]:
        items = map(self.item, range(self.count()))
        return [(item.data(_PATH), item.data(_WEIGHT)) for item in items]

    def add(self, paths: Iterable[Path]) -> None:
        listed = {path for path, _ in self.sources()}
        icon = QStyle.StandardPixmap
        folder, file = map(self.style().standardIcon, (icon.SP_DirIcon, icon.SP_FileIcon))
        for path in paths:
            if (name := str(path.absolute())) not in listed:
                listed.add(name)
                item = QListWidgetItem(folder if path.is_dir() else file, "")
                item.setData(_PATH, name)
                item.setToolTip(tooltip(name))
                _weigh(item, 1.0)
                self.addItem(item)
        self.added.emit()

    def choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add Files"), str(documents_folder()))
        if names:
            self.add(map(Path, names))

    def choose_folder(self) -> None:
        name = QFileDialog.getExistingDirectory(self, tr("Add a Folder"), str(documents_folder()))
        if name:
            self.add([Path(name)])

    def remove_selected(self) -> None:
        for place in sorted((index.row() for index in self.selectedIndexes()), reverse=True):
            self.takeItem(place)

    def selected_weight(self) -> float | None:
        return next((item.data(_WEIGHT) for item in self.selectedItems()), None)

    def weigh_selected(self, weight: float) -> None:
        for item in self.selectedItems():
            _weigh(item, weight)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.accessibleDescription())


def _weigh(item: QListWidgetItem, weight: float) -> None:
    path = Path(item.data(_PATH))
    item.setData(_WEIGHT, weight)
    item.setText((path.name or str(path)) + ("" if weight == 1 else f"   ×{weight:g}"))
