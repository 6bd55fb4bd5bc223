"""Says what is missing when Qt cannot start. Qt's own message blames the wrong library."""

import os
import sys

from nwp_builder.core.errors import NwpError
from nwp_desktop.engine.processes import is_frozen

_DEBIAN = (
    "sudo apt install libegl1 libgl1 libxkbcommon0 libfontconfig1 libglib2.0-0 libdbus-1-3 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_WITHOUT_WINDOW = "`nwp predict` and the other commands work without one."


def check_display() -> None:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        raise NwpError(
            "The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. "
            f"Start it from a desktop, or over `ssh -X`. {_WITHOUT_WINDOW}"
        )


def explain_import(error: ImportError) -> str:
    if isinstance(error, ModuleNotFoundError) or sys.platform != "linux":
        if is_frozen():
            return f"Qt cannot be loaded ({error}). Install nwp again."
        return (
            f"Qt cannot be loaded ({error}). Install it with\n"
            f"    {sys.executable} -m pip install --force-reinstall PySide6-Essentials"
        )
    return _missing_library(error)


def explain_failed_start() -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    if sys.platform == "linux":
        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        try:
            ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
        except OSError as error:
            return _missing_library(error)
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    tried = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
    return (
        f"Cannot open a window on the display ({tried or 'the default one'}). "
        f"Start the editor from a running desktop. {_WITHOUT_WINDOW}"
    )


def _missing_library(error: Exception) -> str:
    return (
        f"The editor needs a system library that is missing ({error}).\n"
        f"On Debian or Ubuntu, this installs all that it needs:\n    {_DEBIAN}"
    )
