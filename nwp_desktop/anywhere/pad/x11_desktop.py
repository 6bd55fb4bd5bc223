"""The pad's key and its paste on an X server."""

from itertools import product

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication
from Xlib import XK, X, error
from Xlib.display import Display
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from nwp_desktop.anywhere import x11
from nwp_desktop.anywhere.pad.desktop import Desktop
from nwp_desktop.anywhere.terminals import is_terminal

_MODIFIERS = {"Ctrl": X.ControlMask, "Alt": X.Mod1Mask}
_FROM_THE_USER = 2
_PLACE_OF_V = 55


class X11Desktop(Desktop):
    """Grabs one key, so the server sends no other, and pastes through the XTEST extension."""

    def __init__(self) -> None:
        super().__init__()
        self._display = Display()
        self._root = self._display.screen().root
        self._code = self._released_at = 0
        self.is_on_wayland = self._display.query_extension("XWAYLAND") is not None
        QSocketNotifier(self._display.fileno(), QSocketNotifier.Type.Read, self).activated.connect(
            self._read
        )
        # Waiting for an answer also takes events off the socket, and those must still be read.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._read)

    def register(self, key: str) -> bool:
        *held, name = key.split("+")
        self._root.ungrab_key(X.AnyKey, X.AnyModifier)
        self._code = self._keycode(name) or self._keycode(name.lower())
        refusal = error.CatchError(error.BadAccess)
        # Caps Lock and Num Lock count as modifiers.
        for locks in product((0, X.LockMask), (0, X.Mod2Mask)) if self._code else ():
            mask = sum(_MODIFIERS[each] for each in held) + sum(locks)
            self._root.grab_key(self._code, mask, False, X.GrabModeAsync, X.GrabModeAsync, refusal)
        self._sync()
        return bool(self._code) and not refusal.get_error()

    def release(self) -> None:
        self._root.ungrab_key(X.AnyKey, X.AnyModifier)
        self._sync()

    def active_window(self) -> int:
        window = x11.active_window(self._display)
        self._soon.start()
        is_own = any(each.winId() == window for each in QGuiApplication.topLevelWindows())
        return 0 if is_own else window

    def takes_paste(self, window: int) -> bool:
        name = x11.window_class(self._display, window)
        self._soon.start()
        return bool(name) and not is_terminal(name) and self._display.has_extension("XTEST")

    def activate(self, window: int) -> None:
        wish = ClientMessage(
            window=window,
            client_type=self._display.get_atom("_NET_ACTIVE_WINDOW"),
            data=(32, [_FROM_THE_USER, X.CurrentTime, 0, 0, 0]),
        )
        self._root.send_event(wish, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._sync()

    def paste(self) -> None:
        codes = [self._keycode("Control_L"), self._keycode("v") or _PLACE_OF_V]
        for code in codes:
            xtest.fake_input(self._display, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self._display, X.KeyRelease, code)
        self._sync()

    def _keycode(self, name: str) -> int:
        symbol = XK.string_to_keysym(name)
        return self._display.keysym_to_keycode(symbol) if symbol else 0

    def _sync(self) -> None:
        self._display.sync()
        self._soon.start()

    def _read(self) -> None:
        while self._display.pending_events():
            event = self._display.next_event()
            if event.type == X.MappingNotify:
                self._display.refresh_keyboard_mapping(event)
            elif event.type == X.KeyRelease and event.detail == self._code:
                self._released_at = event.time
            elif event.type == X.KeyPress and event.detail == self._code:
                # While the key is down, the server would send every other key here too.
                self._display.ungrab_keyboard(X.CurrentTime)
                self._display.flush()
                # A held key repeats as a release and a press at the same moment.
                if event.time != self._released_at:
                    self.key_pressed.emit()
