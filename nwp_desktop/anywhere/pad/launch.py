"""Starts the pad or, if it is running already, brings it up."""

import ctypes
import hashlib
import os
import sys
from pathlib import Path

from nwp_desktop.editor.launch import application, keep_collections_short
from nwp_desktop.engine import paths

_WAIT_MS = 1000
_ANY_PROCESS = -1


def run() -> int:
    if _call_running_pad():
        return 0
    app = application()
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtNetwork import QLocalServer

    from nwp_desktop.anywhere.pad.desktop import this_desktop
    from nwp_desktop.anywhere.pad.window import Pad

    # A call carries nothing: connecting is the whole message.
    server = QLocalServer(app)
    server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    QLocalServer.removeServer(_address())
    server.listen(_address())
    pad = Pad(this_desktop())

    def answer() -> None:
        server.nextPendingConnection().deleteLater()
        pad.bring_up()

    def leave() -> None:
        server.close()
        app.aboutToQuit.disconnect(pad.shut_down)
        pad.hide()
        pad.shut_down()
        pad.deleteLater()
        clipboard = QGuiApplication.clipboard()
        # On Linux the clipboard ends with its owner, so the process stays until the next copy.
        if sys.platform == "linux" and clipboard.ownsClipboard():
            clipboard.dataChanged.connect(app.quit)
        else:
            app.quit()

    server.newConnection.connect(answer)
    QGuiApplication.setQuitOnLastWindowClosed(False)
    pad.quit_wanted.connect(leave)
    app.aboutToQuit.connect(server.close)
    app.aboutToQuit.connect(pad.shut_down)
    pad.bring_up()
    keep_collections_short(pad.services.assistant)
    return app.exec()


def _call_running_pad() -> bool:
    try:
        from PySide6.QtNetwork import QLocalSocket
    except ImportError:
        return False  # Starting the application will say what is missing.
    if sys.platform == "win32":
        # Windows lets a running program come to the front only if a newly started one allows it.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket = QLocalSocket()
    socket.connectToServer(_address())
    return socket.waitForConnected(_WAIT_MS)


def _address() -> str:
    """One for each user and display."""
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    name = "nwp-pad-" + hashlib.sha256(os.fsencode(f"{paths.data_dir()}{display}")).hexdigest()[:16]
    folder = os.environ.get("XDG_RUNTIME_DIR") if sys.platform == "linux" else None
    return str(Path(folder, name)) if folder else name
