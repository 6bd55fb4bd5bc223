"""The open pages. There is always at least one."""

import os
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from nwp_desktop.editor.page.page import Page
from nwp_desktop.editor.widgets import close_button, having, menu_text, tooltip


class Tabs(QTabWidget):
    added = Signal(Page)
    close_wanted = Signal(Page)
    status_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        having(self, objectName="documents", movable=True, tabBarAutoHide=True)
        self.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUsesScrollButtons(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setAccessibleName("Open documents")
        self.currentChanged.connect(self.status_changed)

    @property
    def current(self) -> Page:
        page = self.currentWidget()
        assert isinstance(page, Page)
        return page

    def pages(self) -> list[Page]:
        widgets = map(self.widget, range(self.count()))
        return [page for page in widgets if isinstance(page, Page)]

    def page_of(self, path: Path) -> Page | None:
        real = os.path.normcase(os.path.realpath(path))
        for page in self.pages():
            if (own := page.document.file.path) and os.path.normcase(os.path.realpath(own)) == real:
                return page
        return None

    def add(self, page: Page, instead_of: Page | None = None) -> None:
        index = self.insertTab(self.indexOf(instead_of) if instead_of else self.count(), page, "")
        close = close_button("Close tab", lambda: self.close_wanted.emit(page))
        self.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        page.document.status_changed.connect(self._retitle)
        self.added.emit(page)
        self.show_page(page)
        if instead_of:
            self.remove(instead_of)
        self._retitle()

    def remove(self, page: Page) -> None:
        page.document.discard_journal()
        self.removeTab(self.indexOf(page))
        page.deleteLater()
        self.current.setFocus()

    def show_page(self, page: Page) -> None:
        self.setCurrentWidget(page)
        page.setFocus()

    def step(self, by: int) -> None:
        self.show_page(self.pages()[(self.currentIndex() + by) % self.count()])

    def _retitle(self) -> None:
        for index, page in enumerate(self.pages()):
            document = page.document
            self.setTabText(index, menu_text(document.name) + (" •" if document.is_unsaved else ""))
            self.setTabToolTip(index, tooltip(str(document.file.path or "Not saved yet")))
        self.status_changed.emit()
