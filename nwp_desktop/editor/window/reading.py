"""What is read aloud, and when."""

import re
from collections import deque
from functools import partial

from PySide6.QtCore import QObject

from nwp_builder.core.tokens import BOUNDARY
from nwp_desktop.editor import speech
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.text.words import sentence_at
from nwp_desktop.editor.window.spoken_word import SpokenWord
from nwp_desktop.editor.window.tabs import Tabs

_LONGEST_SENTENCE = 1000
_WORD_ENDS = ".,;:!?…)"
_FROM_FIRST_TO_LAST_LETTER = re.compile(r"\w(?:.*\w)?")


class Reading(QObject):
    """Reads text and chips on request, and reads back words and sentences as they are finished."""

    def __init__(self, tabs: Tabs, services: Services) -> None:
        super().__init__(tabs)
        self.speech = speech.Speech(self)
        self.spoken_word = SpokenWord(self)
        self._tabs, self._store, self._assistant = tabs, services.store, services.assistant
        self._last_chip: tuple[object, int] = (None, 0)
        self._last_read: dict[str, tuple[Point, str]] = {}
        self._is_silent = False
        self.speech.reached.connect(self.spoken_word.show)
        self.speech.failed.connect(self._fall_silent)
        tabs.currentChanged.connect(self.stop)

    def apply_settings(self) -> None:
        settings = self._store.settings
        self._is_silent = not speech.is_installed()
        is_wanted = settings.speak_words or settings.speak_sentences or settings.speak_on_hover
        if is_wanted and not self._is_silent:
            self.speech.prepare()

    def read_text(self) -> None:
        view = self._tabs.current.view
        start, text = view.selection[0], view.selected_text()
        if not text:
            line = view.source.lines.texts[start.line]
            text = sentence_at(line, start.column, self._assistant.language)
            # The last copy of the sentence that begins before the caret is the one meant.
            column = line.rfind(text, 0, start.column + len(text))
            start = Point(start.line, column if column >= 0 else line.find(text))
        self.spoken_word.follow(self._say(text), view, start, scrolls=True)

    def read_next_chip(self) -> None:
        """One chip a press, so that the listener can take the one they have just heard."""
        showing = self._tabs.current.suggester.labels()
        if showing:
            last_showing, index = self._last_chip
            index = (index + 1) % len(showing) if showing == last_showing else 0
            self._last_chip = showing, index
            self._say(f"{(index + 1) % 10}, {showing[index].speech}")

    def read_pointed_word(self, word: str) -> None:
        if self._store.settings.speak_on_hover and not self._is_silent:
            self._say(word)

    def stop(self) -> None:
        self.speech.stop()
        self.spoken_word.forget()

    def follow(self, tab: DocumentTab) -> None:
        tab.chips.pointed_at.connect(self.read_pointed_word)
        tab.chips.speak_wanted.connect(self.read_text)
        text = tab.document.text
        lengths = deque([text.characterCount()] * 2, maxlen=2)

        def after_key() -> None:
            # Deleting back to the end of a word does not finish it.
            if tab.view.is_typing and lengths[1] >= lengths[0]:
                self._read_back(tab)

        tab.document.edited.connect(lambda: lengths.append(text.characterCount()))
        tab.view.key_handled.connect(after_key)
        tab.suggester.taken.connect(partial(self._read_back, tab))

    def _read_back(self, tab: DocumentTab) -> None:
        """Reads the word or the sentence that the last key or chip has finished, if any."""
        settings = self._store.settings
        if not (settings.speak_words or settings.speak_sentences) or self._is_silent:
            return
        caret, lines = tab.view.caret, tab.document.lines.texts
        is_new_line = caret.column == 0 and caret.line > 0
        number = caret.line - is_new_line
        end = len(lines[number]) if is_new_line else caret.column
        offset = max(0, end - _LONGEST_SENTENCE)
        before = lines[number][offset:end]
        if not before.strip() or not (
            is_new_line or before[-1].isspace() or before[-1] in _WORD_ENDS
        ):
            return
        language, before = self._assistant.language, before.rstrip()
        chunk_start = len(before) - len(before.split()[-1])
        starts = {"word": chunk_start} if settings.speak_words else {}
        is_sentence = is_new_line or language.tokenize(before[chunk_start:])[-1:] == [BOUNDARY]
        if settings.speak_sentences and is_sentence:
            starts["sentence"] = before.rfind(sentence_at(before, len(before), language))
        interrupts = True
        for kind, start in starts.items():
            letters = _FROM_FIRST_TO_LAST_LETTER.search(before, start)
            point = Point(number, offset + start)
            # A mark and then a space would otherwise have the same words read twice.
            if letters and self._last_read.get(kind) != (point, letters[0]):
                self._last_read[kind] = point, letters[0]
                if kind == "word":
                    self._say(letters[0], interrupts=not self.spoken_word.is_following)
                    interrupts = False
                else:
                    self.spoken_word.follow(self._say(before[start:], interrupts), tab.view, point)

    def _fall_silent(self) -> None:
        """Without this, a voice that cannot start would be tried again at every word."""
        self._is_silent = True
        self.spoken_word.forget()

    def _say(self, text: str, interrupts: bool = True) -> int:
        if interrupts:
            self.spoken_word.forget()
        return self.speech.say(text, self._assistant.language.tag, interrupts)
