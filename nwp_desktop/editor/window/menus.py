"""The menus and their shortcuts."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from nwp_desktop.editor import speech
from nwp_desktop.editor.chips.menus import add_chip_actions, add_corrections, fill_with_chips
from nwp_desktop.editor.files.text_file import ENCODINGS
from nwp_desktop.editor.widgets import menu_text
from nwp_desktop.editor.window import printing
from nwp_desktop.engine.suggestion import Suggestion

if TYPE_CHECKING:
    from nwp_desktop.editor.window.main_window import MainWindow

Key = QKeySequence.StandardKey
_MAC = sys.platform == "darwin"
_RECENT_SHOWN = 9


def _add(menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: run())
    # Qt would otherwise guess from the label what belongs in a Mac's application menu.
    action.setMenuRole(QAction.MenuRole.NoRole)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [binding for binding in bindings if binding not in shortcuts]
    action.setShortcuts(shortcuts)
    return action


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._tabs = window, window.tabs
        self._store, self._assistant = window.services.store, window.services.assistant
        self._switches: dict[str, QAction] = {}
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        self._suggestions(bar.addMenu("&Suggestions"))
        self._read_aloud(bar.addMenu("&Read aloud"))
        self._help(bar.addMenu("&Help"))
        self._store.changed.connect(self._show_settings)
        self._show_settings()

    def pop_up_for_text(self, at: QPoint) -> None:
        page, menu = self._tabs.current, self._popup()
        if not page.view.textCursor().hasSelection():
            add_corrections(menu, page.view, page.suggester, self._assistant)
        menu.addActions(self._editing)
        self._grey_out_while_open(menu)
        menu.popup(at)

    def pop_up_for_chip(self, suggestion: Suggestion, at: QPoint) -> None:
        menu = self._popup()
        add_chip_actions(menu, suggestion, self._assistant)
        menu.addSeparator()
        menu.addAction(self._my_words)
        menu.popup(at)

    def _grey_out_while_open(self, menu: QMenu) -> None:
        """Only while it is open, so that a shortcut never meets a stale state."""

        def show_state(is_open: bool) -> None:
            for action, is_possible in self._needs.items():
                action.setEnabled(not is_open or is_possible())

        menu.aboutToShow.connect(partial(show_state, True))
        menu.aboutToHide.connect(partial(show_state, False))

    def _popup(self) -> QMenu:
        menu = QMenu(self._window)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu

    def _file(self, menu: QMenu) -> None:
        window, tabs, store = self._window, self._tabs, self._store
        _add(menu, "&New", window.opening.new, Key.New, Key.AddTab)
        _add(menu, "&Open…", window.opening.choose, Key.Open)
        self._recent = menu.addMenu("Open &Recent")
        self._recent.aboutToShow.connect(self._list_recent)
        _add(menu, "Re&load", lambda: window.opening.reload(tabs.current))
        self.encodings = menu.addMenu("Reopen in &Encoding")
        self.encodings.aboutToShow.connect(self._list_encodings)
        menu.addSeparator()
        _add(menu, "&Save", lambda: window.saving.save(tabs.current), Key.Save)
        _add(menu, "Save &As…", lambda: window.saving.save_as(tabs.current), "Ctrl+Shift+S")
        _add(menu, "Export as P&DF…", lambda: printing.export_pdf(tabs.current, store.settings))
        _add(menu, "&Print…", lambda: printing.print_page(tabs.current, store.settings), Key.Print)
        menu.addSeparator()
        _add(menu, "&Close Tab", lambda: window.close_page(tabs.current), "Ctrl+W", Key.Close)
        _add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        window, tabs = self._window, self._tabs
        undo = _add(menu, "&Undo", lambda: tabs.current.view.undo(), Key.Undo)
        redo = _add(menu, "&Redo", lambda: tabs.current.view.redo(), Key.Redo, "Ctrl+Y")
        menu.addSeparator()
        cut = _add(menu, "Cu&t", lambda: tabs.current.view.cut(), Key.Cut)
        copy = _add(menu, "&Copy", lambda: tabs.current.view.copy(), Key.Copy)
        _add(menu, "Copy A&ll", window.copy_all, "Ctrl+Shift+C")
        _add(menu, "&Paste", lambda: tabs.current.view.paste(), Key.Paste)
        _add(menu, "Select &All", lambda: tabs.current.view.selectAll(), Key.SelectAll)
        self._editing = menu.actions()
        self._needs: dict[QAction, Callable[[], bool]] = {
            undo: lambda: tabs.current.document.text.isUndoAvailable(),
            redo: lambda: tabs.current.document.text.isRedoAvailable(),
            **dict.fromkeys((cut, copy), lambda: tabs.current.view.textCursor().hasSelection()),
        }
        self._grey_out_while_open(menu)
        menu.addSeparator()
        find = window.find_bar
        _add(menu, "&Find…", find.begin, Key.Find)
        _add(menu, "Find &Next", find.find_next, "Ctrl+G", Key.FindNext)
        _add(menu, "Find Pre&vious", find.find_previous, "Ctrl+Shift+G", Key.FindPrevious)
        _add(menu, "R&eplace…", partial(find.begin, True), "Ctrl+Alt+F" if _MAC else "Ctrl+H")
        menu.addSeparator()
        settings = _add(menu, "&Settings…", window.dialogs.settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _view(self, menu: QMenu) -> None:
        window, control = self._window, "Meta" if _MAC else "Ctrl"
        _add(menu, "Zoom &In", partial(window.zoom, 1), Key.ZoomIn, "Ctrl+=")
        _add(menu, "Zoom &Out", partial(window.zoom, -1), Key.ZoomOut)
        _add(menu, "&Actual Size", lambda: self._store.change(zoom=100), "Ctrl+0")
        _add(menu, "&Full Screen", window.toggle_full_screen, "Ctrl+Meta+F" if _MAC else "F11")
        menu.addSeparator()
        _add(menu, "&Next Tab", partial(self._tabs.step, 1), f"{control}+Tab", "Ctrl+PgDown")
        back = f"{control}+Shift+Tab", "Ctrl+PgUp"
        _add(menu, "&Previous Tab", partial(self._tabs.step, -1), *back)
        _add(menu, "&Go to Notice", window.focus_notice)

    def _suggestions(self, menu: QMenu) -> None:
        dialogs = self._window.dialogs
        self._switch(menu, "&Show Suggestions", "suggestions")
        self._switch(menu, "&Learn from My Writing", "learning", "Ctrl+Shift+L")
        self._switch(menu, "&Underline Unknown Words", "underline")
        menu.addSeparator()
        chips = menu.addMenu("&Forget or Block a Chip")
        chips.aboutToShow.connect(
            lambda: fill_with_chips(chips, self._tabs.current.suggester.showing(), self._assistant)
        )
        self._my_words = _add(menu, "My &Words…", dialogs.words)
        menu.addSeparator()
        _add(menu, "&Databases…", dialogs.databases)
        _add(menu, "&Build from My Text…", dialogs.build)

    def _read_aloud(self, menu: QMenu) -> None:
        reading = self._window.reading
        _add(menu, "&Sentence or Selection", reading.read_text, "Ctrl+R")
        _add(menu, "Next &Chip", reading.read_next_chip, "Ctrl+Shift+R")
        _add(menu, "S&top", reading.speech.stop, "Ctrl+.")
        self._switch(menu, "Read Chips on &Hover", "speak_on_hover")
        if not speech.is_installed():
            for action in menu.actions():
                action.setEnabled(False)
            menu.addSeparator()
            _add(menu, "How to &Get Speech…", self._window.dialogs.speech_hint)

    def _help(self, menu: QMenu) -> None:
        dialogs = self._window.dialogs
        _add(menu, "&Keys for Chips", dialogs.keys, Key.HelpContents)
        if sys.platform != "darwin":
            _add(menu, "Add nwp to the &Desktop’s Menu", dialogs.add_to_desktop)
        _add(menu, "&About nwp", dialogs.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _switch(self, menu: QMenu, text: str, name: str, *keys: str) -> None:
        def toggle() -> None:
            self._store.change(**{name: not getattr(self._store.settings, name)})

        self._switches[name] = _add(menu, text, toggle, *keys)
        self._switches[name].setCheckable(True)

    def _show_settings(self) -> None:
        for name, action in self._switches.items():
            action.setChecked(getattr(self._store.settings, name))
        self._switches["suggestions"].setShortcut(QKeySequence(self._store.settings.toggle_key))

    def _list_recent(self) -> None:
        self._recent.clear()
        paths = [path for path in self._window.recent.paths() if path.is_file()][:_RECENT_SHOWN]
        for number, path in enumerate(paths, 1):
            label = f"&{number}  {menu_text(path.name)}  —  {menu_text(path.parent.name)}"
            _add(self._recent, label, partial(self._window.opening.open, path))
        self._recent.addSeparator()
        _add(self._recent, "&Clear This List", self._window.recent.clear).setEnabled(bool(paths))

    def _list_encodings(self) -> None:
        self.encodings.clear()
        page = self._tabs.current
        for codec, name in ENCODINGS.items():
            action = _add(self.encodings, name, partial(self._window.opening.reload, page, codec))
            action.setCheckable(True)
            action.setChecked(codec == page.document.file.encoding)
            action.setEnabled(bool(page.document.file.digest))
