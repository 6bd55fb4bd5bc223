"""Gets the neural model, from the network or from a folder."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import Message, button, file_size, paragraph, row
from nwp_desktop.editor.manage.job import Job, Progress
from nwp_desktop.editor.translation import number, tr
from nwp_desktop.editor.widgets import stack
from nwp_desktop.editor.window.downloaded_model import advice_when_slow
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import fetch, pace, runtime, store
from nwp_desktop.engine.neural.catalogue import LARGE, MODELS, SAFETENSORS, SMALL, TOKENIZER


class NeuralPanel(QWidget):
    """The choice of size, the buttons and the progress of getting the neural model."""

    arrived = Signal(bool)
    """A new model is in place. True if it is fast enough on this computer to be turned on."""
    ended = Signal()
    """An attempt is over, however it went."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        if_it_dies = tr(
            "Getting the model stopped unexpectedly. Close other programs and try again."
        )
        self._job = Job(fetch.__name__, if_it_dies, self)
        self._state, self._message = paragraph(), Message()
        self._state.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._size = QComboBox()
        self._size.setAccessibleName(tr("Size of the model"))
        self._size.addItem(tr("Small, for most computers"), SMALL)
        self._size.addItem(tr("Large and better, for a fast computer"), LARGE)
        self._select_usual_size()
        stages = {
            "Installing": tr("Installing the libraries that run it"),
            "Downloading": tr("Downloading the model"),
            "Checking": tr("Checking the files"),
            "Preparing": tr("Getting it ready"),
            "Timing": tr("Timing it on this computer"),
        }
        self._progress = Progress(self._job, stages)
        self._download = button("", self.download)
        self._download.setAutoDefault(False)  # Enter closes the settings, and downloads nothing.
        self._folder = button(tr("Use a &Folder…"), self._choose_folder)
        self._cancel = button(tr("Ca&ncel"), self._job.cancel)
        about = tr(
            "The neural model makes English suggestions better. "
            "What you write stays on this computer."
        )
        layout = stack(self, paragraph(about), self._state, self._size, self._progress)
        layout.setSpacing(10)
        layout.addLayout(row(self._download, self._folder, self._cancel, None))
        layout.addWidget(self._message)
        layout.addStretch()
        self._size.currentIndexChanged.connect(self._refresh)
        self._job.succeeded.connect(self._succeed)
        self._job.failed.connect(self._message.warn)
        self._job.cancelled.connect(lambda: self._message.say(tr("Cancelled.")))
        self._job.ended.connect(self._tidy)
        self._refresh()

    def download(self) -> None:
        if not self._job.is_running:
            self._start("--size", self._size.currentData())

    def _select_usual_size(self) -> None:
        self._size.setCurrentIndex(self._size.findData(fetch.usual_size(paths.neural_dir())))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Folder with the Model’s Files")):
            self._start(folder)

    def _start(self, *arguments: str) -> None:
        self._message.say("")
        self._progress.restart()
        self._job.start(arguments)
        self._refresh()

    def _succeed(self, seconds: float) -> None:
        self._select_usual_size()
        is_too_slow = pace.is_too_slow(seconds)
        if is_too_slow:
            text = tr(
                "The model takes {seconds} seconds to answer on this computer. "
                "That is too slow to help, so it is turned off."
            )
            self._message.warn(f"{text.format(seconds=number(seconds, 2))} {advice_when_slow()}")
        else:
            text = tr("The model is ready and turned on. It answers in {seconds} seconds.")
            self._message.say(text.format(seconds=number(max(seconds, 0.01), 2)))
        self.arrived.emit(not is_too_slow)

    def _tidy(self) -> None:
        store.tidy(paths.neural_dir())
        self._refresh()
        self.ended.emit()

    def _describe_state(self, size_there: str | None) -> str:
        if not runtime.is_within_reach():
            return translated(runtime.install_hint())
        if size_there == SMALL:
            return tr("The small model is on this computer.")
        if size_there == LARGE:
            return tr("The large model is on this computer.")
        if not runtime.is_installed():
            return tr("It comes from huggingface.co, and nwp installs the libraries that run it.")
        return tr("It is one download from huggingface.co.")

    def _refresh(self) -> None:
        can_get, is_running = runtime.is_within_reach(), self._job.is_running
        model = store.stored(paths.neural_dir())
        size_there = model.size if model and runtime.is_installed() else None
        self._state.setText(self._describe_state(size_there))
        self._state.setVisible(not is_running)
        self._progress.setVisible(is_running)
        size = self._size.currentData()
        label = tr("&Download Again ({size})") if size == size_there else tr("&Download ({size})")
        self._download.setText(label.format(size=file_size(MODELS[size].download_bytes)))
        self._download.setAccessibleDescription(self._state.text())
        files = tr("If you already have {first} and {second}, choose their folder.")
        self._folder.setToolTip(files.format(first=SAFETENSORS, second=TOKENIZER))
        buttons = (self._download, self._folder, self._cancel)
        shown = (self._cancel,) if is_running else buttons[:2]
        leaving = (*buttons[:2], self._size) if is_running else (self._cancel,)
        had_focus = any(each.hasFocus() for each in leaving)
        for each in buttons:
            each.setVisible(each in shown)
            each.setEnabled(can_get)
        if had_focus:
            shown[0].setFocus()
        self._size.setEnabled(can_get and not is_running)
