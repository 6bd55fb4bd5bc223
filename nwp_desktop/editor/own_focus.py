"""Tells the input method when a window of nwp has the keyboard, since that has chips already."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from nwp_desktop.editor.files.locks import Lock
from nwp_desktop.engine import paths


def hold_while_active(app: QGuiApplication) -> None:
    locks: list[Lock] = []

    def follow(state: Qt.ApplicationState) -> None:
        while locks:
            locks.pop().release()
        if state == Qt.ApplicationState.ApplicationActive:
            # Each process has its own, as one may gain the keyboard before another has lost it.
            locks.append(Lock(paths.data_dir() / f"active-{app.applicationPid()}.lock"))
            locks[0].claim()

    follow(app.applicationState())
    app.applicationStateChanged.connect(follow)
    app.aboutToQuit.connect(lambda: follow(Qt.ApplicationState.ApplicationInactive))


def is_held() -> bool:
    for lock in map(Lock, paths.data_dir().glob("active-*.lock")):
        if not lock.claim():
            return True
        lock.release()
    return False
