"""What is read aloud, and when."""

from PySide6.QtCore import QObject

from nwp_desktop.editor import speech
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.words import sentence_at
from nwp_desktop.editor.window.tabs import Tabs


class Reading(QObject):
    def __init__(self, tabs: Tabs, services: Services) -> None:
        super().__init__(tabs)
        self.speech = speech.Speech(self)
        self._tabs, self._services = tabs, services
        self._last_chip: tuple[object, int] = (None, 0)

    def read_text(self) -> None:
        view = self._tabs.current.view
        line, column = view.caret
        self._say(view.selected_text() or sentence_at(view.source.lines.texts[line], column))

    def read_next_chip(self) -> None:
        """One chip a press, so that the listener can take the one they have just heard."""
        showing = self._tabs.current.suggester.showing()
        if showing:
            last_showing, index = self._last_chip
            index = (index + 1) % len(showing) if showing == last_showing else 0
            self._last_chip = showing, index
            self._say(f"{(index + 1) % 10}, {showing[index].word}")

    def read_pointed_word(self, word: str) -> None:
        if self._services.store.settings.speak_on_hover and speech.is_installed():
            self._say(word)

    def _say(self, text: str) -> None:
        self.speech.say(text, self._services.assistant.language.tag)
