"""What the pad asks of the system: a key of its own, and a paste into another program."""

import sys

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication


class Desktop(QObject):
    """A desktop that allows neither, such as Wayland or macOS. Subclasses do what theirs allow."""

    key_pressed = Signal()

    def register(self, key: str) -> bool:
        """Claims a key in every program, and gives up the last one. Returns False if refused."""
        return False

    def release(self) -> None:
        """Gives the key back before the process ends."""

    def active_window(self) -> int:
        """The window of another program that has the keyboard, or 0."""
        return 0

    def takes_paste(self, window: int) -> bool:
        """False for a window that has closed, and for a terminal, which would run the text."""
        return False

    def activate(self, window: int) -> None:
        """Asks for the keyboard to go to a window. That may take a moment."""

    def paste(self) -> None:
        """Presses Ctrl+V in the active window."""


def this_desktop() -> Desktop:
    platform = QGuiApplication.platformName()
    if sys.platform == "win32" and platform == "windows":
        from nwp_desktop.anywhere.pad.windows_desktop import WindowsDesktop

        return WindowsDesktop()
    if sys.platform == "linux" and platform == "xcb":
        from nwp_desktop.anywhere.pad.x11_desktop import X11Desktop

        # Under Wayland, the X server knows only some windows, so a paste could go astray.
        if not (desktop := X11Desktop()).is_on_wayland:
            return desktop
    return Desktop()
