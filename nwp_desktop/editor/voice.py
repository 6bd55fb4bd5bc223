"""The system's voice, in a process of its own, since starting it takes a second or two.

Standard input carries a SpeechRequest on each line, and standard output a SpeechReport, as JSON.
The process ends with its input. Its one optional argument names one of Qt's speech engines.
"""

import re
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTextBoundaryFinder, QTimer, Signal

from nwp_desktop.editor.speech import SpeechReport, SpeechRequest
from nwp_desktop.editor.text.lines import utf16_length

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_FIRST_PACE = 0.055
"""Seconds for each character, until a sentence has been timed. This is eSpeak's usual pace."""
_SLOWEST, _FASTEST = 0.2, 0.025
_LONG_ENOUGH_TO_TIME = 20
_START_WAIT_MS = 3000
_STOP_WAIT_MS = 300


class _Sentence(NamedTuple):
    request: SpeechRequest
    start: int
    text: str


class Voice(QObject):
    """Speaks requests a sentence at a time, and reports each word as it is reached.

    Some engines, such as Linux's, do not say which word they are at. Their words are reported
    at the pace of the last sentence, and each new sentence puts the reports back in step.
    """

    requested = Signal(object)
    reported = Signal(object)

    def __init__(self, engine: QTextToSpeech) -> None:
        super().__init__()
        self._engine = engine
        self._waiting = deque[_Sentence]()
        self._speaking: _Sentence | None = None
        self._is_stopping = False
        self._words = deque[re.Match[str]]()
        self._began, self._pace = 0.0, _FIRST_PACE
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._pace_word)
        # An engine may never answer, as when it is stopped before it has begun.
        self._give_up = QTimer(self, singleShot=True)
        self._give_up.timeout.connect(self._next)
        self.requested.connect(self._take)
        engine.stateChanged.connect(self._follow)
        engine.sayingWord.connect(lambda _word, _id, start, length: self._report(start, length))
        engine.errorOccurred.connect(
            lambda _kind, text: self.reported.emit(SpeechReport(error=text))
        )

    def _take(self, request: SpeechRequest) -> None:
        if request.interrupts:
            self._waiting.clear()
            self._pacer.stop()
        self._waiting.extend(_sentences(request))
        if self._speaking is None:
            self._next()
        elif request.interrupts:
            self._is_stopping = True
            self._give_up.start(_STOP_WAIT_MS)
            self._engine.stop()

    def _follow(self, state: QTextToSpeech.State) -> None:
        if self._speaking is None:
            return
        if state != self._engine.State.Speaking:
            self._learn_pace(self._speaking.text)
            self._give_up.start(0)
        elif not self._is_stopping:
            self._give_up.stop()
            self._began = time.monotonic()
            if self._engine.Capability.WordByWordProgress not in self._engine.engineCapabilities():
                self._words = deque(_WORD.finditer(self._speaking.text))
                self._pace_word()

    def _learn_pace(self, text: str) -> None:
        if not self._is_stopping and len(text) >= _LONG_ENOUGH_TO_TIME:
            pace = (time.monotonic() - self._began) / len(text)
            self._pace = min(max(pace, _FASTEST), _SLOWEST)

    def _next(self) -> None:
        self._pacer.stop()
        last, self._is_stopping = self._speaking, False
        self._speaking = self._waiting.popleft() if self._waiting else None
        if last and not (self._speaking and self._speaking.request is last.request):
            self.reported.emit(SpeechReport(last.request.number))
        if self._speaking:
            self._choose_locale(self._speaking.request.language)
            self._give_up.start(_START_WAIT_MS)
            self._engine.say(self._speaking.text)

    def _choose_locale(self, tag: str) -> None:
        wanted = QLocale(tag)
        spoken = self._engine.availableLocales()
        similar = [each for each in spoken if each.language() == wanted.language()]
        if (
            similar
            and (best := wanted if wanted in similar else similar[0]) != self._engine.locale()
        ):
            self._engine.setLocale(best)

    def _pace_word(self) -> None:
        if self._words:
            word = self._words.popleft()
            self._report(utf16_length(word.string[: word.start()]), utf16_length(word[0]))
            if self._words:
                self._pacer.start(
                    round(1000 * self._pace * (self._words[0].start() - word.start()))
                )

    def _report(self, start: int, length: int) -> None:
        if self._speaking and not self._is_stopping:
            number, offset = self._speaking.request.number, self._speaking.start
            self.reported.emit(SpeechReport(number, offset + start, length))


def _sentences(request: SpeechRequest) -> Iterator[_Sentence]:
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Sentence, request.text)
    units, start = request.text.encode("utf-16-le"), 0
    while (end := finder.toNextBoundary()) > 0:
        if (text := units[2 * start : 2 * end].decode("utf-16-le")).strip():
            yield _Sentence(request, start, text)
        start = end


def _write(report: SpeechReport) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def _listen(voice: Voice) -> None:
    for line in sys.stdin.buffer:
        voice.requested.emit(msgspec.json.decode(line, type=SpeechRequest))
    voice.requested.emit(SpeechRequest(0))
    QTimer.singleShot(0, voice, QCoreApplication.quit)


def main(name: str = "") -> int:
    app = QCoreApplication([])
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        _write(SpeechReport(error=error.msg))
        return 1
    engine = QTextToSpeech(name)
    # Qt ships a silent mock engine, and picks it when no other loads.
    if engine.state() == QTextToSpeech.State.Error or (engine.engine() == "mock" and not name):
        _write(SpeechReport(error=engine.errorString() or "no voice was found"))
        return 1
    voice = Voice(engine)
    voice.reported.connect(_write)
    # Only now: on Windows, loading a library blocks while another thread reads the pipe.
    threading.Thread(target=_listen, args=[voice], daemon=True).start()
    return app.exec()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
