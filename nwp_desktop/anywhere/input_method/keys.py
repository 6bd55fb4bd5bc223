"""What the keys that IBus reports mean: their text, their accents, and the chips they take."""

import ctypes
import locale
import os
from functools import cache
from typing import NamedTuple

import regex

SHIFT, CONTROL, ALT = 1, 1 << 2, 1 << 3
_SUPER = 1 << 6 | 1 << 26
_RELEASE = 1 << 30

SPACE, BACKSPACE, TAB, ESCAPE = 0x20, 0xFF08, 0xFF09, 0xFF1B
ENTERS = 0xFF0D, 0xFF8D
_F1 = 0xFFBE
_ARROWS = 0xFF51, 0xFF52, 0xFF54, 0xFF53
_MODIFIERS = {*range(0xFFE1, 0xFFEF), *range(0xFE01, 0xFE14), 0xFF7E, 0xFF7F}
_NUMBER_ROW = range(2, 12)
_COMPOSING, _COMPOSED, _CANCELLED = 1, 2, 3


class Key(NamedTuple):
    """One key event: its X keysym, its place on the keyboard, and the modifiers."""

    symbol: int
    code: int = 0
    state: int = 0

    @property
    def is_release(self) -> bool:
        return bool(self.state & _RELEASE)

    @property
    def is_modifier(self) -> bool:
        return self.symbol in _MODIFIERS

    @property
    def held(self) -> int:
        return self.state & (SHIFT | CONTROL | ALT | _SUPER)

    @property
    def is_command(self) -> bool:
        return bool(self.held & ~SHIFT)


_LEFT, _RIGHT = Key(_ARROWS[0], 105), Key(_ARROWS[-1], 106)


def chip_index(key: Key, text: str, style: str) -> int | None:
    """Which chip a key stands for, by the `number_keys` setting. `text` is what it writes."""
    if style == "F":
        return key.symbol - _F1 if 0 <= key.symbol - _F1 < 10 and not key.held else None
    if style == "Arrows" and key.symbol in _ARROWS and not key.held:
        return _ARROWS.index(key.symbol) + 1
    # Some layouts need Shift for digits.
    is_held = key.held & ~SHIFT == (CONTROL if style == "Ctrl" else ALT)
    is_plain = style == "Digits" and not key.is_command
    if text.isascii() and text.isdigit() and (is_held or is_plain):
        return (int(text) - 1) % 10
    return _NUMBER_ROW.index(key.code) if is_held and key.code in _NUMBER_ROW else None


def erasing(count: int, written: str = "") -> list[Key]:
    """The keys that delete characters in front of what has just been written, and come back."""
    steps = len(regex.findall(r"\X", written))
    return [_LEFT] * steps + [Key(BACKSPACE, 14)] * count + [_RIGHT] * steps


class Keyboard:
    """Turns keys into text with libxkbcommon.

    Programs leave dead keys and the Compose key to the input method, so it must do them itself.
    """

    def __init__(self) -> None:
        self._xkb, table = _compose_table()
        self._state = ctypes.c_void_p(self._xkb.xkb_compose_state_new(table, 0) if table else None)

    def text(self, key: Key) -> str:
        """What the key writes by itself, if anything."""
        character = chr(self._xkb.xkb_keysym_to_utf32(key.symbol))
        return character if character >= " " and character != "\x7f" else ""

    def compose(self, key: Key) -> str | None:
        """Follows a dead-key or Compose sequence.

        Returns its text at its last key, "" at its earlier keys, and None for any other key.
        """
        if not self._state or key.is_command:
            return None
        self._xkb.xkb_compose_state_feed(self._state, key.symbol)
        status = self._xkb.xkb_compose_state_get_status(self._state)
        if status == _COMPOSED:
            written = ctypes.create_string_buffer(256)
            self._xkb.xkb_compose_state_get_utf8(self._state, written, len(written))
            return written.value.decode(errors="ignore")
        is_taken_back = status == _CANCELLED and key.symbol in (BACKSPACE, ESCAPE)
        return "" if status == _COMPOSING or is_taken_back else None

    def reset(self) -> None:
        if self._state:
            self._xkb.xkb_compose_state_reset(self._state)


@cache
def _compose_table() -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    """The library, and its table of sequences for the locale, which all engines share."""
    xkb = ctypes.CDLL("libxkbcommon.so.0")
    for name in ("context_new", "compose_table_new_from_locale", "compose_state_new"):
        getattr(xkb, f"xkb_{name}").restype = ctypes.c_void_p
    context = ctypes.c_void_p(xkb.xkb_context_new(0))
    own = locale.setlocale(locale.LC_CTYPE)
    name = own if "utf" in own.lower() and not own.startswith("C.") else "en_US.UTF-8"
    return xkb, ctypes.c_void_p(
        xkb.xkb_compose_table_new_from_locale(context, os.fsencode(name), 0)
    )
