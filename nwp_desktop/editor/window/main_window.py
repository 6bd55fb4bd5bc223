"""The window: puts the parts together, and passes between them what each needs of another."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenuBar, QWidget

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.notices import Notices, keep_away_from_chips
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.system_language import system_language
from nwp_desktop.editor.themes import apply_theme, remove_theme, theme_named
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import dropped_files, stack
from nwp_desktop.editor.window.hint import Hint
from nwp_desktop.editor.window.languages import Languages
from nwp_desktop.editor.window.opening import Opening
from nwp_desktop.editor.window.presets import Presets
from nwp_desktop.editor.window.recent import Recent
from nwp_desktop.editor.window.status_bar import StatusBar
from nwp_desktop.editor.window.tabs import Tabs

_FIRST_SIZE = QSize(1080, 720)
_SHARE_OF_SCREEN = 0.88
_LEAST_ROOMY_HEIGHT = 560
_AFTER_FIRST_PAINT_MS = 20
_ZOOM_STEP = 10


class MainWindow(QMainWindow):
    """The editor's one window, with a tab for each open document.

    It starts in two steps. What is in sight comes first, and `finish_starting` adds the rest.
    """

    def __init__(self, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self.services = services = Services(Store(), Assistant(), Recovery())
        self._store, self._assistant = services.store, services.assistant
        self._is_started = self._is_shut_down = False
        self._apply_theme()
        self.notices, self.tabs = Notices(), Tabs()
        self.recent = Recent(self.tabs, self._store)
        self.opening = Opening(self.tabs, self.notices, self.recent, services)
        self.languages = Languages(self.tabs, self._store)
        self.presets = Presets(self._store, self)
        self.hint = Hint(self.presets.actions)
        self.status = StatusBar(self.tabs, services)
        self._lay_out()
        self._connect()
        self.opening.start(files)
        # Only now, so that restoring tabs in several languages opens one predictor.
        self._choose_predictor()
        self.languages.changed.connect(self._choose_predictor)
        self._store.changed.connect(self._choose_predictor)
        if not self._store.is_kept:
            text = tr("Settings cannot be kept in {path}. Changes will last until nwp is closed.")
            self.notices.say(text.format(path=self._store.path))
        self._after_paint = QTimer(self, singleShot=True, interval=_AFTER_FIRST_PAINT_MS)
        self._after_paint.timeout.connect(self.finish_starting)
        self.status.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._after_paint.start()
        return False

    def finish_starting(self) -> None:
        """Imports and builds the parts that the first chips do not need."""
        if self._is_started or self._is_shut_down:
            return
        from nwp_desktop.editor.window.dialogs import Dialogs
        from nwp_desktop.editor.window.disk_watch import DiskWatch
        from nwp_desktop.editor.window.downloaded_model import DownloadedModel
        from nwp_desktop.editor.window.find_bar import FindBar
        from nwp_desktop.editor.window.menus import Menus
        from nwp_desktop.editor.window.reading import Reading
        from nwp_desktop.editor.window.saving import Saving

        self.saving = Saving(self.recent, self.services)
        self.dialogs = Dialogs(self.tabs, self.services, self.languages)
        self.reading = Reading(self.tabs, self.services)
        self.find_bar = FindBar(self.tabs)
        self.downloaded = DownloadedModel(self.services, self.notices)
        self._disk_watch = DiskWatch(self.tabs, self.opening.reload)
        self._menus = Menus(self, self._empty_menus)
        self.status.start()
        self.find_bar.hide()
        self._is_started = True
        self._place_notices()
        self._connect_later_parts()
        self._apply_settings()
        self._assistant.warm_up()

    def close_tab(self, tab: DocumentTab) -> None:
        self.tabs.show_page(tab)
        if self.saving.may_close(tab):
            self.saving.leave(tab)
            if self.tabs.count() == 1:
                self.opening.new()
            self.tabs.remove(tab)
            self.recent.note_open_files()

    def copy_all(self) -> None:
        self.tabs.current.view.copy_all()
        self.tabs.current.learn()
        self.status.flash(tr("Copied all the text"))

    def zoom(self, steps: int) -> None:
        self._store.change(zoom=self._store.settings.zoom + steps * _ZOOM_STEP)
        self.status.flash(tr("Zoom {number}%").format(number=self._store.settings.zoom))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_shut_down:
            return
        self.finish_starting()
        current = self.tabs.current
        for page in self.tabs.pages():
            if page.document.is_unsaved:
                self.tabs.show_page(page)
            if not self.saving.may_close(page):
                event.ignore()
                return
        self.tabs.show_page(current)
        for page in sorted(self.tabs.pages(), key=lambda page: page is current):
            self.tabs.show_page(page)  # What it holds is learned in its own language.
            self.saving.leave(page)
        self._store.remember(geometry=bytes(self.saveGeometry().toHex().data()).decode())
        self.shut_down()

    def shut_down(self) -> None:
        """Lets the threads finish their writing."""
        self._is_shut_down = True
        self.hide()
        for timer in self.findChildren(QTimer):
            timer.stop()
        if self._is_started:
            self.dialogs.close_all()
            self.reading.speech.close()
        self._assistant.close()
        self.services.recovery.close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Changes on a network drive send no signal.
        if event.type() == QEvent.Type.ActivationChange and self._is_started:
            self._disk_watch.check_soon()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.opening.open_all(dropped_files(event))

    def _lay_out(self) -> None:
        centre = QWidget()
        self._column = stack(centre, self.tabs, self.notices, self.hint)
        self._column.setStretch(0, 1)
        self._place_notices()
        self.setMenuBar(bar := QMenuBar())
        self._empty_menus = [bar.addMenu(title) for title in _menu_titles()]
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.setMinimumSize(320, 260)
        history = self._store.history()
        self.hint.setVisible(not history.hint_seen)
        if not history.hint_seen:
            self._store.remember(hint_seen=True)
            if not system_language().model:
                self.notices.offer(*self.languages.lacking(system_language()))
        # The title bar needs room too, and its height is not known until the window shows.
        self.resize((self.screen().availableSize() * _SHARE_OF_SCREEN).boundedTo(_FIRST_SIZE))
        geometry = QByteArray.fromHex(history.geometry.encode(errors="ignore"))
        if not self.restoreGeometry(geometry) and self.height() < _LEAST_ROOMY_HEIGHT:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _connect(self) -> None:
        self._assistant.notice.connect(self.notices.say)
        self.services.recovery.failed.connect(self.notices.say_once)
        self.presets.chosen.connect(self.notices.say_in_passing)
        self._store.changed.connect(self._apply_theme)
        self._store.changed.connect(self._place_notices)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_system_colours)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow_system_colours)
        self.tabs.added.connect(self._connect_page)
        self.tabs.status_changed.connect(self._retitle)

    def _connect_page(self, page: DocumentTab) -> None:
        page.document.edited.connect(self.status.refresh_soon)
        page.document.edited.connect(self.notices.count_edit)
        page.view.zoomed.connect(self.zoom)
        page.suggester.taken.connect(self.hint.count_chip)
        page.proofreader.said.connect(self.status.flash)
        page.chips.send_wanted.connect(self.copy_all)
        page.chips.presented.connect(self.hint.show_keys)

    def _connect_later_parts(self) -> None:
        self._store.changed.connect(self._apply_settings)
        self._assistant.reopened.connect(self._assistant.warm_up)
        self.reading.speech.failed.connect(self.notices.say)
        self.tabs.close_wanted.connect(self.close_tab)
        self.status.database.clicked.connect(self.dialogs.databases)
        self.downloaded.download_wanted.connect(self.dialogs.download_model)
        self.languages.build_wanted.connect(self.dialogs.build)
        self.tabs.added.connect(self._connect_page_to_later_parts)
        for page in self.tabs.pages():
            self._connect_page_to_later_parts(page)

    def _connect_page_to_later_parts(self, page: DocumentTab) -> None:
        self.reading.follow(page)
        page.view.menu_wanted.connect(self._menus.pop_up_for_text)
        page.chips.menu_wanted.connect(self._menus.pop_up_for_chip)
        page.suggester.taken.connect(self.downloaded.count_chip)

    def _choose_predictor(self) -> None:
        if not self._is_shut_down:
            self._assistant.follow(self._store.settings, self.languages.current)

    def _apply_theme(self) -> None:
        apply_theme(theme_named(self._store.settings.theme))

    def _place_notices(self) -> None:
        strips: list[QWidget] = [self.notices, self.hint]
        if self._is_started:
            strips = [self.find_bar, *strips, self.downloaded.mention]
        keep_away_from_chips(self._column, self._store.settings.placement == "bar", *strips)

    def _apply_settings(self) -> None:
        self.reading.apply_settings()
        self.downloaded.apply_settings()

    def _follow_system_colours(self) -> None:
        remove_theme()
        self._apply_theme()
        self._store.changed.emit()

    def _retitle(self) -> None:
        document = self.tabs.current.document
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] — nwp")
        self.setWindowModified(document.is_unsaved)


def _menu_titles() -> tuple[str, ...]:
    """`Menus` fills the menus in this order."""
    usual = tr("&File"), tr("&Edit"), tr("F&ormat"), tr("&View")
    return *usual, tr("&Suggestions"), tr("&Read aloud"), tr("&Help")
