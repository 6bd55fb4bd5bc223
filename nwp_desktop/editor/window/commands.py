"""All that a menu can ask of the window."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from nwp_desktop.editor.formatting.clipboard import mime_data
from nwp_desktop.editor.notices import Notices
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.window.dialogs import Dialogs
from nwp_desktop.editor.window.find_bar import FindBar
from nwp_desktop.editor.window.languages import Languages
from nwp_desktop.editor.window.opening import Opening
from nwp_desktop.editor.window.presets import Presets
from nwp_desktop.editor.window.reading import Reading
from nwp_desktop.editor.window.recent import Recent
from nwp_desktop.editor.window.saving import Saving
from nwp_desktop.editor.window.status_bar import StatusBar
from nwp_desktop.editor.window.tabs import Tabs

_ZOOM_STEP = 10


@dataclass(frozen=True)
class Commands:
    """The parts of a window, with the few commands that need several of them."""

    services: Services
    tabs: Tabs
    notices: Notices
    recent: Recent
    opening: Opening
    saving: Saving
    languages: Languages
    dialogs: Dialogs
    reading: Reading
    find_bar: FindBar
    status: StatusBar
    presets: Presets

    def close_tab(self, tab: DocumentTab) -> None:
        self.tabs.show_page(tab)
        if self.saving.may_close(tab):
            self.saving.leave(tab)
            if self.tabs.count() == 1:
                self.opening.new()
            self.tabs.remove(tab)
            self.recent.note_open_files()

    def copy_all(self) -> None:
        tab = self.tabs.current
        QGuiApplication.clipboard().setMimeData(mime_data(tab.document.lines.plain_text()))
        tab.learn()
        self.status.flash(tr("Copied all the text"))

    def zoom(self, steps: int) -> None:
        store = self.services.store
        store.change(zoom=store.settings.zoom + steps * _ZOOM_STEP)
        self.status.flash(tr("Zoom {number}%").format(number=store.settings.zoom))

    def toggle_full_screen(self) -> None:
        window = self.tabs.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def focus_notice(self) -> None:
        if notices := self.notices.showing() + self.tabs.current.notices.showing():
            notices[0].setFocus()
