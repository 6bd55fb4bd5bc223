"""Runs the input method: the writing on Qt's thread, and the talk with IBus on another."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from Xlib.display import Display
from Xlib.error import ConnectionClosedError, DisplayError

from nwp_desktop.anywhere import x11
from nwp_desktop.anywhere.input_method import bus
from nwp_desktop.anywhere.input_method.writing import Writing
from nwp_desktop.anywhere.shared_settings import follow_settings
from nwp_desktop.anywhere.terminals import is_terminal
from nwp_desktop.editor import own_focus
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.launch import keep_collections_short, prepare_process
from nwp_desktop.editor.settings import Store


class QtHost(QObject):
    """Holds the settings, the predictor and the Writing, and does the Engine's work on them."""

    ended = Signal()
    _submitted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._store, self.assistant = Store(), Assistant()
        self._writing = Writing(self.assistant)
        self._submitted.connect(self._do, Qt.ConnectionType.QueuedConnection)
        self.assistant.notice.connect(lambda text: print(f"nwp: {text}", file=sys.stderr))
        keep_collections_short(self.assistant)
        follow_settings(self._store, self.assistant)

    def submit[T](self, work: Callable[[Writing], T]) -> Future[T]:
        future = Future[T]()
        self._submitted.emit(work, future)
        return future

    def enter(self, client: str, may_learn: bool) -> bool:
        follow_settings(self._store, self.assistant)
        self._writing.enter(self._store.settings, may_learn)
        return not (own_focus.is_held() or is_terminal(f"{client} {_active_program()}"))

    def _do(self, work: Callable[[Writing], object], future: Future[Any]) -> None:
        try:
            future.set_result(work(self._writing))
        except Exception as error:
            # The error's own words could quote the writer's text, and this may go to a log.
            print(f"nwp: The input method met a {type(error).__name__}.", file=sys.stderr)
            future.set_exception(error)


def _active_program() -> str:
    """Qt's programs do not give IBus their names, but an X server knows them."""
    if os.environ.get("DISPLAY"):
        with suppress(DisplayError, ConnectionClosedError, OSError), closing(Display()) as display:
            return x11.window_class(display, x11.active_window(display))
    return ""


def run(selects: bool) -> None:
    app = QCoreApplication(["nwp"])
    prepare_process()
    host = QtHost()
    host.ended.connect(app.quit, Qt.ConnectionType.QueuedConnection)
    with closing(host.assistant), ThreadPoolExecutor(1, "ibus") as thread:
        served = thread.submit(asyncio.run, bus.serve(host, selects))
        served.add_done_callback(lambda _: host.ended.emit())
        app.exec()
    served.result()


if __name__ == "__main__":
    # IBus starts the engine this way when the writer picks it from the desktop's list.
    run(selects=False)
