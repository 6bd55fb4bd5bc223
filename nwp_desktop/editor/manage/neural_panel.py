"""Gets the neural model, from the network or from a folder."""

import shutil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from nwp_desktop.editor.manage.job import Job, Progress
from nwp_desktop.editor.manage.parts import Message, button, file_size, paragraph, row
from nwp_desktop.editor.widgets import stack
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import fetch, store

_SIZE = file_size(store.DOWNLOAD_BYTES)
_STAGES = {"Downloading": f"Downloading {_SIZE}", "Preparing": "Getting it ready"}
_ABOUT = "The neural model makes English suggestions better. What you write stays on this computer."
_TO_GET = (
    f"It is one download of {_SIZE} from huggingface.co. If you already have its files, "
    f"{store.SAFETENSORS} and {store.TOKENIZER}, choose their folder instead."
)
_IF_IT_DIES = "Getting the model stopped unexpectedly. Close other programs and try again."


class NeuralPanel(QWidget):
    ready = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._job = Job(fetch.__name__, _IF_IT_DIES, self)
        self._state, self._message = paragraph(), Message()
        self._state.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._progress = Progress(self._job, _STAGES)
        self._download = button("", self._start)
        self._folder = button("Use a &Folder…", self._choose_folder)
        self._cancel = button("Ca&ncel", self._job.cancel)
        layout = stack(self, paragraph(_ABOUT), self._state, self._progress, self._message)
        layout.setSpacing(12)
        layout.addLayout(row(self._download, self._folder, self._cancel, None))
        layout.addStretch()
        self._job.succeeded.connect(self._succeed)
        self._job.failed.connect(self._message.warn)
        self._job.cancelled.connect(lambda: self._message.say("Cancelled."))
        self._job.ended.connect(self._tidy)
        self._refresh()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Folder with the Model’s Files"):
            self._start(folder)

    def _start(self, *folder: str) -> None:
        self._message.say("")
        self._progress.restart()
        self._job.start(folder)
        self._refresh()

    def _succeed(self) -> None:
        self._message.say("The model is ready.")
        self.ready.emit()

    def _tidy(self) -> None:
        # Only a job that advanced held the lock. Otherwise the files are another copy's.
        if self._job.has_advanced:
            shutil.rmtree(paths.neural_dir() / fetch.STAGING, ignore_errors=True)
        self._refresh()

    def _refresh(self) -> None:
        can_run, is_running = store.extra_installed(), self._job.is_running
        is_there = store.is_ready(paths.neural_dir())
        state = "It is on this computer." if is_there else _TO_GET
        self._state.setText(state if can_run else store.INSTALL_HINT)
        self._state.setVisible(not is_running)
        self._progress.setVisible(is_running)
        self._download.setText(f"&Download{' Again' if is_there else ''} ({_SIZE})")
        self._download.setAccessibleDescription(self._state.text())
        buttons = (self._download, self._folder, self._cancel)
        shown = (self._cancel,) if is_running else buttons[:2]
        had_focus = any(each.hasFocus() for each in buttons)
        for each in buttons:
            each.setVisible(each in shown)
            each.setEnabled(can_run)
        if had_focus:
            shown[0].setFocus()
