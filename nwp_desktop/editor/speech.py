"""Reading aloud, through the system's voice. It needs the `speech` extra."""

import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

from nwp_desktop.editor.translation import tr

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


def install_hint() -> str:
    return tr(
        "Reading aloud needs the speech extra. In the folder that nwp was installed from, run\n\n"
        "    {command}\n\nand start nwp again."
    ).format(command=f'{sys.executable} -m pip install -e ".[speech]"')


def is_installed() -> bool:
    return find_spec(tr("PySide6.QtTextToSpeech")) is not None


class Speech(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._voice: QTextToSpeech | None = None

    def say(self, text: str, language: str = "") -> None:
        """Cuts short whatever was being said."""
        if self._voice is None:
            self._voice = self._start()
        if self._voice is None or not text.strip():
            return
        wanted = QLocale(language)
        if language and wanted.language() != self._voice.locale().language():
            spoken = self._voice.availableLocales()
            similar = [each for each in spoken if each.language() == wanted.language()]
            if similar:
                self._voice.setLocale(wanted if wanted in similar else similar[0])
        self._voice.say(text)

    def stop(self) -> None:
        if self._voice is not None:
            self._voice.stop()

    def _start(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            self._fail(error.msg)
            return None
        # The mock engine ships with Qt, and would be picked in silence when no other loads.
        voice = QTextToSpeech(self)
        if voice.state() == QTextToSpeech.State.Error or voice.engine() == "mock":
            self._fail(voice.errorString() or "no voice was found")
            voice.deleteLater()
            return None
        voice.errorOccurred.connect(lambda _reason, message: self._fail(message))
        return voice

    def _fail(self, reason: str) -> None:
        hint = (
            " " + tr("On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.")
            if sys.platform == "linux"
            else ""
        )
        self.failed.emit(f"Cannot read aloud: {reason.rstrip('.')}.{hint}")
