"""The menus and their shortcuts."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from nwp_desktop.editor import speech
from nwp_desktop.editor.chips.menus import chip_menu, fill_with_chips, pop_up, word_menu
from nwp_desktop.editor.files import formats
from nwp_desktop.editor.files.text_file import encoding_labels
from nwp_desktop.editor.formatting.marks import Kind, Style
from nwp_desktop.editor.settings import ASK_KEY
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import menu_text
from nwp_desktop.editor.window import printing
from nwp_desktop.engine.suggestion import Suggestion
from nwp_resources import MANUAL_FOLDER

if TYPE_CHECKING:
    from nwp_desktop.editor.window.main_window import MainWindow

Key = QKeySequence.StandardKey
_MAC = sys.platform == "darwin"
_RECENT_SHOWN = 9


def _add(menu: QWidget, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    """Adds an item to a menu. Added to the window instead, it is a shortcut with no item."""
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
    """Fills the menu bar, and pops up the menus of the text and of a chip."""

    def __init__(self, window: MainWindow, menus: Sequence[QMenu]) -> None:
        """`menus` are those of the menu bar, in order and still empty."""
        super().__init__(window)
        self._window, self._tabs = window, window.tabs
        self._store, self._assistant = window.services.store, window.services.assistant
        self._switches: dict[str, QAction] = {}
        fillers = self._file, self._edit, self._format, self._view, self._suggestions
        for menu, fill in zip(menus, (*fillers, self._read_aloud, self._help), strict=True):
            fill(menu)
            menu.installEventFilter(self)
        self._store.changed.connect(self._show_settings)
        self._show_settings()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Has one Esc leave the menu bar too, which would take the next letters for commands."""
        is_press = event.type() == QEvent.Type.KeyPress
        if not (is_press and cast(QKeyEvent, event).matches(Key.Cancel)):
            return False
        cast(QMenu, watched).hide()
        QCoreApplication.sendEvent(self._window.menuBar(), event)
        return True

    def pop_up_for_text(self, at: QPoint) -> None:
        menu = word_menu(self._tabs.current)
        menu.addActions(self._editing)
        self._grey_out_while_open(menu)
        pop_up(menu, at, self._tabs.current)

    def pop_up_for_chip(self, suggestion: Suggestion, at: QPoint) -> None:
        menu = chip_menu(self._tabs.current, suggestion, self._assistant)
        menu.addSeparator()
        menu.addAction(self._my_words)
        pop_up(menu, at, self._tabs.current)

    def _grey_out_while_open(self, menu: QMenu) -> None:
        """Disables what cannot be done, but only while the menu is open.

        Otherwise a shortcut could find its action still disabled after the text has changed.
        """

        def show_state(is_open: bool) -> None:
            for action, is_possible in self._needs.items():
                action.setEnabled(not is_open or is_possible())

        menu.aboutToShow.connect(partial(show_state, True))
        menu.aboutToHide.connect(partial(show_state, False))

    def _file(self, menu: QMenu) -> None:
        window, tabs, store = self._window, self._tabs, self._store
        _add(menu, tr("&New"), window.opening.new, Key.New, Key.AddTab)
        _add(menu, tr("&Open…"), window.opening.choose, Key.Open)
        self._recent = menu.addMenu(tr("Open &Recent"))
        self._recent.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        _add(menu, tr("&Save"), lambda: window.saving.save(tabs.current), Key.Save)
        _add(menu, tr("Save &As…"), lambda: window.saving.save_as(tabs.current), "Ctrl+Shift+S")
        exports, export = menu.addMenu(tr("&Export")), window.saving.export
        _add(exports, tr("&Word Document…"), lambda: export(tabs.current, ".docx"))
        _add(exports, tr("&OpenDocument Text…"), lambda: export(tabs.current, ".odt"))
        _add(exports, tr("&PDF…"), lambda: export(tabs.current, ".pdf"))
        _add(
            menu,
            tr("&Print…"),
            lambda: printing.print_page(tabs.current, store.settings),
            Key.Print,
        )
        more = menu.addMenu(tr("&More"))
        _add(more, tr("Re&load"), lambda: window.opening.reload(tabs.current))
        self._encodings = more.addMenu(tr("Reopen in &Encoding"))
        self._encodings.aboutToShow.connect(self._list_encodings)
        window.status.encoding.setMenu(self._encodings)
        if not _MAC:
            _add(more, tr("Add nwp to the &Desktop’s Menu"), window.dialogs.add_to_desktop)
        menu.addSeparator()
        _add(menu, tr("&Close Tab"), lambda: window.close_tab(tabs.current), "Ctrl+W", Key.Close)
        _add(menu, tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        window, tabs = self._window, self._tabs
        undo = _add(menu, tr("&Undo"), lambda: tabs.current.view.undo(), Key.Undo)
        redo = _add(menu, tr("&Redo"), lambda: tabs.current.view.redo(), Key.Redo, "Ctrl+Y")
        menu.addSeparator()
        cut = _add(menu, tr("Cu&t"), lambda: tabs.current.view.cut(), Key.Cut)
        copy = _add(menu, tr("&Copy"), lambda: tabs.current.view.copy(), Key.Copy)
        _add(menu, tr("Copy A&ll"), window.copy_all, "Ctrl+Shift+C")
        paste = _add(menu, tr("&Paste"), lambda: tabs.current.view.paste(), Key.Paste)
        select = _add(menu, tr("Select &All"), lambda: tabs.current.view.selectAll(), Key.SelectAll)
        # On a Mac, these four work in the system's own file dialogs only with this role.
        for action in (cut, copy, paste, select):
            action.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        self._editing = menu.actions()
        self._needs: dict[QAction, Callable[[], bool]] = {
            undo: lambda: tabs.current.document.text.isUndoAvailable(),
            redo: lambda: tabs.current.document.text.isRedoAvailable(),
            **dict.fromkeys((cut, copy), lambda: tabs.current.view.textCursor().hasSelection()),
        }
        self._grey_out_while_open(menu)
        menu.addSeparator()
        find = window.find_bar
        _add(menu, tr("&Find…"), find.begin, Key.Find)
        _add(self._window, "", find.find_next, "Ctrl+G", Key.FindNext)
        _add(self._window, "", find.find_previous, "Ctrl+Shift+G", Key.FindPrevious)
        _add(menu, tr("R&eplace…"), partial(find.begin, True), "Ctrl+Alt+F" if _MAC else "Ctrl+H")
        menu.addSeparator()
        settings = _add(menu, tr("&Settings…"), window.dialogs.settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _format(self, menu: QMenu) -> None:
        def style(chosen: Style) -> Callable[[], None]:
            return lambda: self._tabs.current.formatter.toggle_style(chosen)

        def kind(chosen: Kind, level: int = 0) -> Callable[[], None]:
            return lambda: self._tabs.current.formatter.toggle_kind(chosen, level)

        _add(menu, tr("&Bold"), style(Style.BOLD), "Ctrl+B")
        _add(menu, tr("&Italic"), style(Style.ITALIC), "Ctrl+I")
        menu.addSeparator()
        # Word's keys for these use digits, which take chips here.
        _add(menu, tr("&Heading"), kind(Kind.HEADING, 1), "Ctrl+Shift+H")
        _add(menu, tr("&Subheading"), kind(Kind.HEADING, 2), "Ctrl+Shift+J")
        _add(menu, tr("S&mall Heading"), kind(Kind.HEADING, 3))
        menu.addSeparator()
        _add(menu, tr("Bulleted &List"), kind(Kind.BULLET), "Ctrl+L")
        _add(menu, tr("&Numbered List"), kind(Kind.NUMBERED), "Ctrl+Shift+N")
        menu.addSeparator()
        _add(menu, tr("&Plain Paragraph"), kind(Kind.TEXT))

    def _view(self, menu: QMenu) -> None:
        window, control = self._window, "Meta" if _MAC else "Ctrl"
        _add(menu, tr("Zoom &In"), partial(window.zoom, 1), Key.ZoomIn, "Ctrl+=")
        _add(menu, tr("Zoom &Out"), partial(window.zoom, -1), Key.ZoomOut)
        _add(menu, tr("&Actual Size"), lambda: self._store.change(zoom=100), "Ctrl+0")
        _add(menu, tr("&Full Screen"), self._toggle_full_screen, "Ctrl+Meta+F" if _MAC else "F11")
        _add(self._window, "", partial(self._tabs.step, 1), f"{control}+Tab", "Ctrl+PgDown")
        _add(self._window, "", partial(self._tabs.step, -1), f"{control}+Shift+Tab", "Ctrl+PgUp")
        menu.addSeparator()
        _add(menu, tr("&Go to Notice"), self._focus_notice)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _focus_notice(self) -> None:
        if notices := self._window.notices.pending + self._tabs.current.notices.pending:
            notices[0].setFocus()

    def _suggestions(self, menu: QMenu) -> None:
        dialogs, tabs = self._window.dialogs, self._tabs
        self._switch(menu, tr("&Show Suggestions"), "suggestions")
        _add(menu, tr("&Next Mistake"), partial(self._go_to_mistake, False), "F7", "Ctrl+;")
        menu.addSeparator()
        self._languages = menu.addMenu(tr("Lan&guage"))
        self._languages.aboutToShow.connect(self._list_languages)
        self._window.status.language.setMenu(self._languages)
        menu.addMenu(tr("Set &Up for Me")).addActions(self._window.presets.actions)
        self._my_words = _add(menu, tr("My &Words…"), dialogs.words)
        menu.addSeparator()
        more = menu.addMenu(tr("&More"))
        _add(more, tr("Show Chips &Here"), lambda: tabs.current.suggester.ask_for_chips(), ASK_KEY)
        _add(more, tr("&Previous Mistake"), partial(self._go_to_mistake, True), "Shift+F7")
        self._switch(more, tr("&Learn from My Writing"), "learning", "Ctrl+Shift+L")
        chips = more.addMenu(tr("&Forget or Block a Chip"))
        chips.aboutToShow.connect(
            lambda: fill_with_chips(chips, tabs.current.suggester.showing(), self._assistant)
        )
        more.addSeparator()
        _add(more, tr("&Build from My Text…"), dialogs.build)
        _add(more, tr("&Databases…"), dialogs.databases)

    def _go_to_mistake(self, backward: bool) -> None:
        self._tabs.current.suggester.go_to_mistake(backward)

    def _read_aloud(self, menu: QMenu) -> None:
        reading = self._window.reading
        _add(menu, tr("&Sentence or Selection"), reading.read_text, "Ctrl+R")
        _add(menu, tr("Next &Chip"), reading.read_next_chip, "Ctrl+Shift+R")
        _add(menu, tr("S&top"), reading.stop, "Ctrl+.")
        menu.addSeparator()
        self._switch(menu, tr("Read Each &Word I Finish"), "speak_words")
        self._switch(menu, tr("Read &Each Sentence I Finish"), "speak_sentences")
        self._switch(menu, tr("Read Chips on &Hover"), "speak_on_hover")
        if not speech.is_installed():
            for action in menu.actions():
                action.setEnabled(False)
            menu.addSeparator()
            _add(menu, tr("How to &Get Speech…"), self._window.dialogs.speech_hint)

    def _help(self, menu: QMenu) -> None:
        dialogs = self._window.dialogs
        _add(menu, tr("&Keys for Chips"), dialogs.keys, Key.HelpContents)
        # Only the installers hold the manual as web pages.
        manual = Path(sys.executable).resolve().parent / MANUAL_FOLDER / "README.html"
        if manual.is_file():
            address = QUrl.fromLocalFile(manual)
            _add(menu, tr("&Manual"), lambda: QDesktopServices.openUrl(address))
        _add(menu, tr("&About nwp"), dialogs.about).setMenuRole(QAction.MenuRole.AboutRole)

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
        _add(self._recent, tr("&Clear This List"), self._window.recent.clear).setEnabled(
            bool(paths)
        )

    def _list_languages(self) -> None:
        self._languages.clear()
        languages = self._window.languages
        for language in languages.choices():
            name = menu_text(language_name(language.tag))
            action = _add(self._languages, name, partial(languages.choose, language))
            action.setCheckable(True)
            action.setChecked(language.tag == languages.current.tag)
        self._languages.addSeparator()
        _add(self._languages, tr("&Another Language…"), self._window.dialogs.another_language)

    def _list_encodings(self) -> None:
        self._encodings.clear()
        page = self._tabs.current
        file = page.document.file
        for codec, name in encoding_labels().items():
            action = _add(self._encodings, name, partial(self._window.opening.reload, page, codec))
            action.setCheckable(True)
            action.setChecked(codec == file.encoding)
            action.setEnabled(bool(file.digest) and not formats.is_document(file.path))
