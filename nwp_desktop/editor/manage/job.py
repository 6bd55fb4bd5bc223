"""Long work in a process of its own, and the widget that shows how far it is."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from nwp_desktop.editor.child_process import start_module
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.translation import percent, tr
from nwp_desktop.editor.widgets import plain_label, stack

_STEPS = 1000
"""A progress bar's range is 32 bits, too few to count bytes."""


class Job(QObject):
    """Runs one of the engine's modules that report in lines of JSON."""

    advanced = Signal(str, object, object)
    """The stage, how much of it is done, and how much there is (0 if not known)."""
    succeeded = Signal(object)
    failed = Signal(str)
    cancelled = Signal()
    ended = Signal()
    """Follows any of the three above: the process is gone."""

    def __init__(self, module: str, if_it_dies: str, parent: QObject) -> None:
        super().__init__(parent)
        self._module, self._if_it_dies = module, if_it_dies
        self._said: dict[str, Any] = {}
        self._is_cancelled = False
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._finish)
        self._process.errorOccurred.connect(self._check_start)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._stop_now)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def start(self, arguments: Sequence[str] = (), request: object = None) -> None:
        self._said, self._is_cancelled = {}, False
        start_module(self._process, self._module, arguments)
        if request is not None and self.is_running:
            self._process.write(f"{json.dumps(request)}\n".encode())

    def cancel(self) -> None:
        """Killing is immediate, and the same on every platform. The owner tidies up on `ended`."""
        self._is_cancelled = True
        self._process.kill()

    def _stop_now(self) -> None:
        self.cancel()
        self._process.waitForFinished()

    def _read(self) -> None:
        news: dict[str, Any] = {}
        while self._process.canReadLine():
            with suppress(ValueError, TypeError):  # A library may print lines of its own.
                news |= json.loads(bytes(self._process.readLine().data()))
        self._said |= news
        if "stage" in news:
            self.advanced.emit(news["stage"], news["done"], news["total"])

    def _finish(self, code: int, status: QProcess.ExitStatus) -> None:
        self._read()
        # A result counts even if the process then dies while Python shuts down.
        is_done = "result" in self._said or (not code and status == QProcess.ExitStatus.NormalExit)
        if self._is_cancelled:
            self.cancelled.emit()
        elif is_done:
            self.succeeded.emit(self._said.get("result"))
        else:
            self.failed.emit(translated(self._said.get("error", self._if_it_dies)))
        self.ended.emit()

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            text = tr("nwp could not start {program}: {reason}")
            self.failed.emit(
                text.format(program=sys.executable, reason=self._process.errorString())
            )
            self.ended.emit()


class Progress(QWidget):
    """Shows a job's stage in words, above a progress bar."""

    def __init__(self, job: Job, stages: Mapping[str, str]) -> None:
        """`stages` has the words to show for each of the job's stages."""
        super().__init__()
        self._stages = stages
        self._label = plain_label(wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        stack(self, self._label, self._bar).setSpacing(8)
        job.advanced.connect(self._advance)

    def restart(self) -> None:
        self._advance(tr("Starting"), 0, 0)

    def _advance(self, stage: str, done: int, total: int) -> None:
        words = self._stages.get(stage, stage)
        share = min(done / total, 1) if total else 0
        self._label.setText(f"{words}… {percent(100 * share)}" if total else f"{words}…")
        self._bar.setAccessibleDescription(words)
        self._bar.setMaximum(_STEPS if total else 0)
        self._bar.setValue(int(share * _STEPS))
