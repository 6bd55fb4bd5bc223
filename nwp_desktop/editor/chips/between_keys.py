"""The work that is done once the chips are painted, while the writer reaches for the next key."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from nwp_builder.core.tokens import typed_word
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.engine.composer.composer import CONTEXT, Composer
from nwp_desktop.engine.neural.question import Opinion, Question

_BETWEEN_STEPS_MS = 1
_BEFORE_CHIP_IS_READ_MS = 120


class BetweenKeys(QObject):
    """Prepares the predictor for the start of the next word, which is its slowest answer. It also
    puts the text to the downloaded model, and drops any answer that is about older text."""

    answered = Signal()

    def __init__(self, composer: Composer, assistant: Assistant, parent: QObject) -> None:
        super().__init__(parent)
        self._composer, self._assistant = composer, assistant
        self._question: Question | None = None
        self._steps: Iterator[int] = iter(())
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)
        assistant.refined.connect(self._receive)

    def start(self) -> None:
        self._steps = self._work()
        self._timer.start(0)

    def cancel(self) -> None:
        self._timer.stop()
        self._question = None

    def _step(self) -> None:
        if wait := next(self._steps, None):
            self._timer.start(wait)

    def _work(self) -> Iterator[int]:
        """Yields the milliseconds to wait before each step, so that a key can come in between."""
        composer, assistant, before = self._composer, self._assistant, self._composer.before
        if composer.wants_words:
            self._question = assistant.ask(before, composer.preferences.count)
        yield _BETWEEN_STEPS_MS
        if composer.is_writing and before[-1:].strip():
            for key in " ,." if assistant.knows(typed_word(before)) else " ":
                yield _BETWEEN_STEPS_MS
                assistant.prepare((before + key)[-CONTEXT:])
        yield _BEFORE_CHIP_IS_READ_MS
        # With no chips, it prepares for a letter, as the caret may have come to a new place.
        assistant.prepare(composer.after_first_chip() or before)

    def _receive(self, question: Question, opinion: Opinion) -> None:
        if question == self._question:
            self._assistant.receive(question, opinion)
            self.answered.emit()
