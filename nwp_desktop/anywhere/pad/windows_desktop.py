"""The pad's key and its paste on Windows."""

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter, QCoreApplication
from PySide6.QtGui import QWindow

from nwp_desktop.anywhere.pad.desktop import Desktop
from nwp_desktop.anywhere.terminals import is_terminal

assert sys.platform == "win32"

_user = ctypes.WinDLL("user32")
_user.GetForegroundWindow.restype = wintypes.HWND
_MODIFIERS = {"Alt": 1, "Ctrl": 2}
_KEYS = {"F9": 0x78, "Pause": 0x13, "Insert": 0x2D, "Space": 0x20}
_NO_REPEAT, _WM_HOTKEY, _KEY_UP = 0x4000, 0x312, 2
_CONTROL, _V = 0x11, 0x56
_KEY_ID = 1
_TASKBARS = ("Shell_TrayWnd", "Shell_SecondaryTrayWnd")


class _HotKeyFilter(QAbstractNativeEventFilter):
    def __init__(self, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._pressed = pressed

    def nativeEventFilter(self, _kind: Any, message: int) -> tuple[bool, int]:
        is_ours = wintypes.MSG.from_address(int(message)).message == _WM_HOTKEY
        if is_ours:
            self._pressed()
        return is_ours, 0


class WindowsDesktop(Desktop):
    """Registers one hot key, which needs no keyboard hook, and pastes with simulated keys."""

    def __init__(self) -> None:
        super().__init__()
        self._filter = _HotKeyFilter(self.key_pressed.emit)
        # The key is posted to this window, which is never shown.
        self._receiver = QWindow()
        if app := QCoreApplication.instance():
            app.installNativeEventFilter(self._filter)

    def register(self, key: str) -> bool:
        *held, name = key.split("+")
        receiver = wintypes.HWND(self._receiver.winId())
        _user.UnregisterHotKey(receiver, _KEY_ID)
        modifiers = sum(_MODIFIERS[each] for each in held) | _NO_REPEAT
        return bool(_user.RegisterHotKey(receiver, _KEY_ID, modifiers, _KEYS[name]))

    def active_window(self) -> int:
        window, process = _user.GetForegroundWindow() or 0, wintypes.DWORD()
        _user.GetWindowThreadProcessId(wintypes.HWND(window), ctypes.byref(process))
        return 0 if process.value == os.getpid() or _class_of(window) in _TASKBARS else window

    def takes_paste(self, window: int) -> bool:
        name = _class_of(window)
        return bool(name) and not is_terminal(name)

    def activate(self, window: int) -> None:
        _user.SetForegroundWindow(wintypes.HWND(window))

    def paste(self) -> None:
        for key, flags in ((_CONTROL, 0), (_V, 0), (_V, _KEY_UP), (_CONTROL, _KEY_UP)):
            _user.keybd_event(key, _user.MapVirtualKeyW(key, 0), flags, None)


def _class_of(window: int) -> str:
    name = ctypes.create_unicode_buffer(256)
    _user.GetClassNameW(wintypes.HWND(window), name, len(name))
    return name.value
