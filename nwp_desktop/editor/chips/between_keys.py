"""The work that is done once the chips are painted, while the writer reaches for the next key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from nwp_builder.core.tokens import typed_word
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.engine.composer.composer import CONTEXT, Composer
from nwp_desktop.engine.neural.question import Opinion, Question

_WORD_ENDS = {" ": 2, ",": 6, ".": 9}
"""The keys that end most words, each with the milliseconds after which it is prepared for."""
_BEFORE_CHIP_IS_READ_MS = 120


class BetweenKeys(QObject):
    """Prepares the predictor for the start of the next word, which is its slowest answer. It also
    puts the text to the downloaded model, and drops any answer that is about older text."""

    answered = Signal()

    def __init__(self, composer: Composer, assistant: Assistant, parent: QObject) -> None:
        super().__init__(parent)
        self._composer, self._assistant = composer, assistant
        self._question: Question | None = None
        self._after_paint = self._timer(0, self._begin)
        self._preparing = [
            *(self._timer(ms, partial(self._prepare_for, key)) for key, ms in _WORD_ENDS.items()),
            self._timer(_BEFORE_CHIP_IS_READ_MS, self._prepare_for_chip),
        ]
        assistant.refined.connect(self._receive)

    def start(self) -> None:
        self._after_paint.start()

    def cancel(self) -> None:
        for timer in (self._after_paint, *self._preparing):
            timer.stop()
        self._question = None

    def _timer(self, milliseconds: int, work: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(work)
        return timer

    def _prepare_for(self, key: str) -> None:
        before = self._composer.before
        is_likely = before[-1:].strip() if key == " " else self._assistant.knows(typed_word(before))
        if self._composer.is_writing and is_likely:
            self._assistant.prepare((before + key)[-CONTEXT:])

    def _prepare_for_chip(self) -> None:
        """With no chips, it prepares for a letter, as the caret may have come to a new place."""
        self._assistant.prepare(self._composer.after_first_chip() or self._composer.before)

    def _begin(self) -> None:
        for timer in self._preparing:
            timer.start()
        composer = self._composer
        if composer.wants_words:
            self._question = self._assistant.ask(composer.before, composer.preferences.count)

    def _receive(self, question: Question, opinion: Opinion) -> None:
        if question == self._question:
            self._assistant.receive(question, opinion)
            self.answered.emit()
