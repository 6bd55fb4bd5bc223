"""Reading aloud, through the system's voice. It needs the `speech` extra."""

import sys
from importlib.util import find_spec

import msgspec
from PySide6.QtCore import QObject, QProcess, Signal

from nwp_desktop.editor.child_process import start_module
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.processes import is_frozen

_QUIT_WAIT_MS = 300


class SpeechRequest(msgspec.Struct):
    """Something for the voice to say. With no text, it only stops the voice."""

    number: int
    text: str = ""
    language: str = ""
    interrupts: bool = True
    """If false, it waits for its turn."""


class SpeechReport(msgspec.Struct):
    """The word that the voice has reached, in UTF-16 units. A length of 0 means the end."""

    number: int = 0
    start: int = 0
    length: int = 0
    error: str = ""


def install_hint() -> str:
    if is_frozen():
        return tr("This copy of nwp was made without speech.")
    return tr(
        "Reading aloud needs the speech extra. In the folder that nwp was installed from, run\n\n"
        "    {command}\n\nand start nwp again."
    ).format(command=f'{sys.executable} -m pip install -e ".[speech]"')


def is_installed() -> bool:
    return find_spec("PySide6.QtTextToSpeech") is not None


class Speech(QObject):
    """Sends text to the voice's process, which starts when first needed. Nothing here waits."""

    failed = Signal(str)
    reached = Signal(SpeechReport)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.engine = ""
        """One of Qt's speech engines; empty for the system's usual one."""
        self._requests = 0
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.errorOccurred.connect(lambda: self._fail(self._process.errorString()))

    def prepare(self) -> None:
        """Starts the voice, so that it is ready for the first word."""
        if not self._is_running():
            start_module(self._process, "nwp_desktop.editor.voice", [self.engine])

    def say(self, text: str, language: str = "", interrupts: bool = True) -> int:
        """Returns the number that the reports of this text will carry."""
        self._requests += 1
        if text.strip():
            self.prepare()
            # A lone surrogate cannot be put into JSON.
            text = text.encode(errors="replace").decode()
            self._send(SpeechRequest(self._requests, text, language, interrupts))
        return self._requests

    def stop(self) -> None:
        self._send(SpeechRequest(0))

    def close(self) -> None:
        self._process.blockSignals(True)
        if self._is_running():
            self._process.closeWriteChannel()
            if not self._process.waitForFinished(_QUIT_WAIT_MS):
                self._process.kill()
                self._process.waitForFinished()

    def _is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def _send(self, request: SpeechRequest) -> None:
        if self._is_running():
            self._process.write(msgspec.json.encode(request) + b"\n")

    def _read(self) -> None:
        while self._process.canReadLine():
            try:
                report = msgspec.json.decode(
                    bytes(self._process.readLine().data()), type=SpeechReport
                )
            except msgspec.DecodeError:
                continue  # A speech library may print lines of its own.
            if report.error:
                self._fail(report.error)
            else:
                self.reached.emit(report)

    def _fail(self, reason: str) -> None:
        text = tr("Cannot read aloud: {reason}.").format(reason=translated(reason).rstrip("."))
        if sys.platform == "linux":
            text += " " + tr(
                "On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2."
            )
        self.failed.emit(text)
