"""Puts the text to the downloaded neural model, whose answer may reorder the chips."""

from PySide6.QtCore import QObject, QTimer, Signal

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.engine.composer.composer import Composer
from nwp_desktop.engine.neural.question import Opinion, Question


class Refinement(QObject):
    """Asks once the first chips are painted, and drops any answer that is about older text."""

    answered = Signal()

    def __init__(self, composer: Composer, assistant: Assistant, parent: QObject) -> None:
        super().__init__(parent)
        self._composer, self._assistant = composer, assistant
        self._question: Question | None = None
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(self._ask)
        assistant.refined.connect(self._receive)

    def start(self) -> None:
        self._after_paint.start()

    def cancel(self) -> None:
        self._after_paint.stop()
        self._question = None

    def _ask(self) -> None:
        composer = self._composer
        if composer.wants_words:
            self._question = self._assistant.ask(composer.before, composer.preferences.count)

    def _receive(self, question: Question, opinion: Opinion) -> None:
        if question == self._question:
            self._assistant.receive(question, opinion)
            self.answered.emit()
