"""Starts the editor. Qt is imported only here, so that its absence can be explained."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor import requirements
from nwp_resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from nwp_desktop.editor.assistant import Assistant

_AFTER_FIRST_PAINT_MS = 300


def run(files: list[Path]) -> int:
    gc.disable()  # Starting makes many objects and no garbage.
    app = application()
    from nwp_desktop.editor.window.main_window import MainWindow

    window = MainWindow(files)
    window.show()
    keep_collections_short(window.services.assistant)
    return app.exec()


def prepare_process() -> None:
    """Sets up a process that answers keys. It must come before NumPy is loaded."""
    # A key press takes the interpreter's lock again after each query. At the usual 5 ms a turn,
    # any work in the background would cost frames.
    sys.setswitchinterval(0.00002)
    # The network needs no more threads, and each new one would spin for a tenth of a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Ctrl+C in the terminal ends the process at once; recovery has the text.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def keep_collections_short(assistant: Assistant) -> None:
    """Leaves the imports and the spelling index out of garbage collection, which would drop frames
    to walk them. If collecting has been turned off, it resumes after the warm-up."""
    from PySide6.QtCore import Qt

    def resume() -> None:
        gc.freeze()
        gc.enable()

    gc.freeze()
    assistant.warmed_up.connect(resume, Qt.ConnectionType.SingleShotConnection)


def _collect_fully_only_when_away(app: QApplication) -> None:
    """A full collection walks the predictor's caches, so it waits until the writer is elsewhere."""
    from PySide6.QtCore import Qt

    def collect(state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive and gc.isenabled():
            gc.collect()

    gc.set_threshold(700, 2, 10**9)
    app.applicationStateChanged.connect(collect)


def application() -> QApplication:
    """Starts Qt for the editor or the pad."""
    requirements.check_display()
    try:
        from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise NwpError(requirements.explain_import(error)) from None

    from nwp_desktop.editor.translation import install_translations

    def explain_instead_of_aborting(kind: QtMsgType, _context: object, _message: str) -> None:
        # Qt aborts when this returns, so no exception could get out.
        if kind == QtMsgType.QtFatalMsg:
            print(f"nwp: {requirements.explain_failed_start()}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(explain_instead_of_aborting)
    # The native styles of Windows and macOS ignore much of a palette.
    app = QApplication.instance() or QApplication(["nwp", "-style", "Fusion"])
    assert isinstance(app, QApplication)
    qInstallMessageHandler(None)
    QApplication.setApplicationName("nwp")
    QApplication.setDesktopFileName("nwp")
    prepare_process()
    install_translations(app)
    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, app, lambda: _finish_starting(app))
    return app


def _finish_starting(app: QApplication) -> None:
    from PySide6.QtGui import QIcon

    from nwp_desktop.editor import own_focus

    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "nwp.svg")))
    _collect_fully_only_when_away(app)
    if sys.platform == "linux":
        own_focus.hold_while_active(app)
