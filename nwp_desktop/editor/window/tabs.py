"""The open pages. There is always at least one."""

import os
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import close_button, menu_text, tooltip

_RETITLE_MS = 400


class Tabs(QTabWidget):
    """The tab bar and its pages."""

    added = Signal(DocumentTab)
    close_wanted = Signal(DocumentTab)
    status_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("documents")
        self.setMovable(True)
        self.setTabBarAutoHide(True)
        self.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUsesScrollButtons(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setAccessibleName(tr("Open documents"))
        self.currentChanged.connect(self.status_changed)
        self._soon = QTimer(self, singleShot=True, interval=_RETITLE_MS)
        self._soon.timeout.connect(self._retitle)

    @property
    def current(self) -> DocumentTab:
        page = self.currentWidget()
        assert isinstance(page, DocumentTab)
        return page

    def pages(self) -> list[DocumentTab]:
        widgets = map(self.widget, range(self.count()))
        return [page for page in widgets if isinstance(page, DocumentTab)]

    def page_of(self, path: Path) -> DocumentTab | None:
        real = os.path.normcase(os.path.realpath(path))
        for page in self.pages():
            if (own := page.document.file.path) and os.path.normcase(os.path.realpath(own)) == real:
                return page
        return None

    def add(self, page: DocumentTab, instead_of: DocumentTab | None = None) -> None:
        index = self.insertTab(self.indexOf(instead_of) if instead_of else self.count(), page, "")
        close = close_button(tr("Close tab"), lambda: self.close_wanted.emit(page))
        self.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        page.document.status_changed.connect(self._retitle)
        page.document.edited.connect(self._retitle_soon)
        self.added.emit(page)
        self.show_page(page)
        if instead_of:
            self.remove(instead_of)
        self._retitle()

    def remove(self, page: DocumentTab) -> None:
        page.document.discard_journal()
        self.removeTab(self.indexOf(page))
        page.deleteLater()
        self.current.setFocus()

    def show_page(self, page: DocumentTab) -> None:
        self.setCurrentWidget(page)
        page.setFocus()

    def step(self, by: int) -> None:
        self.show_page(self.pages()[(self.currentIndex() + by) % self.count()])

    def _retitle_soon(self) -> None:
        """A document with no file is named after its first words, which an edit may change."""
        index = self.currentIndex()
        if not self._soon.isActive() and self.tabText(index) != _title(self.current):
            self._soon.start()

    def _retitle(self) -> None:
        for index, page in enumerate(self.pages()):
            document = page.document
            self.setTabText(index, _title(page))
            self.setTabToolTip(index, tooltip(str(document.file.path or tr("Not saved yet"))))
        self.status_changed.emit()


def _title(page: DocumentTab) -> str:
    return menu_text(page.document.name) + (" •" if page.document.is_unsaved else "")
