"""Each document's language: choosing it, remembering it, and offering another."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from nwp_builder.core.language import Language, shipped_languages
from nwp_desktop.editor.notices import Buttons
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.system_language import first_language, nearest_shipped
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.window.tabs import Tabs
from nwp_desktop.engine import library
from nwp_desktop.engine.variants import spelled_as

_PAUSE_MS = 1200
_CHARACTERS_AROUND_CARET = 1500
_FILES_REMEMBERED = 300


class _TabLanguage:
    def __init__(self, language: Language, is_remembered: bool) -> None:
        self.language = language
        self.is_remembered = is_remembered
        """Whether the file was in this language the last time too."""
        self.noted = ("", "")
        """The path and the tag as they were last written to the History."""
        self.offers: dict[str, str] = {}
        """The text of each offer made, by language code, so that none is made twice."""


class Languages(QObject):
    """Keeps a language for each tab. The window opens the predictor for the current one."""

    changed = Signal()
    """The current language may be another: a tab was shown, or the writer chose one."""
    build_wanted = Signal()

    def __init__(self, tabs: Tabs, store: Store) -> None:
        super().__init__(tabs)
        self._tabs, self._store = tabs, store
        self._states = WeakKeyDictionary[DocumentTab, _TabLanguage]()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._offer_switch)
        tabs.added.connect(self._follow)
        tabs.currentChanged.connect(self.changed)

    @property
    def current(self) -> Language:
        """The current tab's language or, if no database has that any more, a shipped one."""
        language = self._state(self._tabs.current).language
        return language if self._store.settings.serves(language) else first_language()

    def choices(self) -> list[Language]:
        """The shipped languages, then those that only the writer's ticked databases have."""
        own = library.languages(self._store.settings.databases)
        others = {each.code: each for each in own if not each.model}
        return [*shipped_languages(), *others.values()]

    def choose(self, language: Language, tab: DocumentTab | None = None) -> None:
        """Sets a tab's language. New documents follow if the tab was new and empty, or if only
        the regional spelling changes: one letter in another language is no change of habit."""
        tab = tab or self._tabs.current
        state = self._state(tab)
        state.language = language
        tab.document.set_language(language.tag)
        for text in state.offers.values():
            tab.notices.withdraw(text)
        self._note(tab)
        usual = self._store.settings.usual_language()
        if tab.document.file.path is None and (tab.document.is_empty or language.same_as(usual)):
            self._store.change(language=language.tag)
        self.changed.emit()

    def switch_to(self, language: Language) -> None:
        """For a database's language, which keeps the current tab's regional spelling if it can."""
        if not language.same_as(self.current):
            self.choose(nearest_shipped(language) or language)

    def lacking(self, language: Language) -> tuple[str, Buttons]:
        """The text and the buttons of a notice about a language that nwp does not ship."""
        text = tr(
            "nwp does not have this language yet: {language}. It can learn it from your text."
        )
        buttons: Buttons = {
            tr("&Build from My Text…"): self.build_wanted.emit,
            tr("&Dismiss"): None,
        }
        return text.format(language=language_name(language.tag)), buttons

    def _state(self, tab: DocumentTab) -> _TabLanguage:
        if tab not in self._states:
            path = tab.document.file.path
            remembered = self._store.history().languages.get(str(path)) if path else None
            tag = tab.document.language or remembered
            language = Language.of(tag) if tag else self._store.settings.usual_language()
            self._states[tab] = _TabLanguage(language, remembered is not None)
            tab.document.set_language(language.tag)
        return self._states[tab]

    def _follow(self, tab: DocumentTab) -> None:
        tab.document.status_changed.connect(partial(self._note_if_saved, tab))
        tab.document.edited.connect(self._pause.start)
        if not self._state(tab).is_remembered:
            self._pause.start()

    def _note_if_saved(self, tab: DocumentTab) -> None:
        """The first key changes the status too, and must not wait for the disk."""
        if not tab.document.is_unsaved:
            self._note(tab)

    def _note(self, tab: DocumentTab) -> None:
        state, path = self._state(tab), tab.document.file.path
        if path is not None and state.noted != (noted := (str(path), state.language.tag)):
            state.noted = noted
            self._store.remember_first("languages", path, state.language.tag, _FILES_REMEMBERED)

    def _offer_switch(self) -> None:
        from nwp_builder.core.detection import plain_language

        tab = self._tabs.current
        lines, caret, state = tab.document.lines, tab.view.caret, self._state(tab)
        if tab.document.is_empty or not self._store.settings.suggestions:
            return
        reach = _CHARACTERS_AROUND_CARET
        sample = lines.before(caret, reach) + lines.after(caret, reach)
        found = plain_language(sample)
        if found is None or found.same_as(self.current) or found.code in state.offers:
            return
        if self._store.settings.serves(found):
            found = nearest_shipped(spelled_as(sample, found)) or found
            name = language_name(found.tag)
            text = tr("This text seems to be in another language: {language}.").format(
                language=name
            )
            switch = tr("S&witch to {language}").format(language=name)
            buttons: Buttons = {switch: partial(self.choose, found, tab), tr("&Dismiss"): None}
        else:
            text, buttons = self.lacking(found)
        tab.notices.offer(text, buttons)
        state.offers[found.code] = text
