"""Other programs' windows on an X server."""

from contextlib import suppress

from Xlib import X, error
from Xlib.display import Display


def active_window(display: Display) -> int:
    """The window that the window manager has given the keyboard to, or 0."""
    name = display.get_atom("_NET_ACTIVE_WINDOW")
    found = display.screen().root.get_full_property(name, X.AnyPropertyType)
    return int(found.value[0]) if found and len(found.value) else 0


def window_class(display: Display, window: int) -> str:
    """The names that a window's program goes by. It is empty if the window has closed."""
    with suppress(error.XError):
        return " ".join(display.create_resource_object("window", window).get_wm_class() or ())
    return ""
