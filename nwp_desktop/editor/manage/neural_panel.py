"""Gets the neural model, from the network or from a folder."""

import shutil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import Message, button, file_size, paragraph, row
from nwp_desktop.editor.manage.job import Job, Progress
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import stack
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import fetch, store


class NeuralPanel(QWidget):
    """The buttons and the progress of getting the neural model."""

    ready = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._size = file_size(store.DOWNLOAD_BYTES)
        if_it_dies = tr(
            "Getting the model stopped unexpectedly. Close other programs and try again."
        )
        self._job = Job(fetch.__name__, if_it_dies, self)
        self._state, self._message = paragraph(), Message()
        self._state.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        stages = {
            "Downloading": tr("Downloading {size}").format(size=self._size),
            "Preparing": tr("Getting it ready"),
        }
        self._progress = Progress(self._job, stages)
        self._download = button("", self._start)
        self._folder = button(tr("Use a &Folder…"), self._choose_folder)
        self._cancel = button(tr("Ca&ncel"), self._job.cancel)
        about = tr(
            "The neural model makes English suggestions better. "
            "What you write stays on this computer."
        )
        layout = stack(self, paragraph(about), self._state, self._progress, self._message)
        layout.setSpacing(12)
        layout.addLayout(row(self._download, self._folder, self._cancel, None))
        layout.addStretch()
        self._job.succeeded.connect(self._succeed)
        self._job.failed.connect(self._message.warn)
        self._job.cancelled.connect(lambda: self._message.say(tr("Cancelled.")))
        self._job.ended.connect(self._tidy)
        self._refresh()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Folder with the Model’s Files")):
            self._start(folder)

    def _start(self, *folder: str) -> None:
        self._message.say("")
        self._progress.restart()
        self._job.start(folder)
        self._refresh()

    def _succeed(self) -> None:
        self._message.say(tr("The model is ready."))
        self.ready.emit()

    def _tidy(self) -> None:
        # Only a job that advanced held the lock. Otherwise the files are another copy's.
        if self._job.has_advanced:
            shutil.rmtree(paths.neural_dir() / fetch.STAGING, ignore_errors=True)
        self._refresh()

    def _refresh(self) -> None:
        can_run, is_running = store.extra_installed(), self._job.is_running
        is_there = store.is_ready(paths.neural_dir())
        to_get = tr(
            "It is one download of {size} from huggingface.co. If you already have its files, "
            "{first} and {second}, choose their folder instead."
        ).format(size=self._size, first=store.SAFETENSORS, second=store.TOKENIZER)
        state = tr("It is on this computer.") if is_there else to_get
        self._state.setText(state if can_run else translated(store.INSTALL_HINT))
        self._state.setVisible(not is_running)
        self._progress.setVisible(is_running)
        label = tr("&Download Again ({size})") if is_there else tr("&Download ({size})")
        self._download.setText(label.format(size=self._size))
        self._download.setAccessibleDescription(self._state.text())
        buttons = (self._download, self._folder, self._cancel)
        shown = (self._cancel,) if is_running else buttons[:2]
        had_focus = any(each.hasFocus() for each in buttons)
        for each in buttons:
            each.setVisible(each in shown)
            each.setEnabled(can_run)
        if had_focus:
            shown[0].setFocus()
