"""The keys that take or dismiss chips. Every other key keeps its meaning."""

import sys
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from nwp_desktop.editor.chips.labels import MISTAKE_KEY_INDEX, USUAL_STYLE
from nwp_desktop.editor.chips.suggester import Suggester
from nwp_desktop.editor.formatting.formatter import Formatter
from nwp_desktop.editor.page.view import TextView, typed_text
from nwp_desktop.editor.settings import Store
from nwp_desktop.engine.turns import hold_background

_Modifier = Qt.KeyboardModifier
_HELD = {"Alt": _Modifier.AltModifier, "Ctrl": _Modifier.ControlModifier}
_ARROWS = Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Right
_MODIFIER_KEYS = Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta
# Some layouts need Shift for digits. On Windows, Alt and the keypad type characters by number.
_IGNORED = _Modifier.ShiftModifier | (
    _Modifier.NoModifier if sys.platform == "win32" else _Modifier.KeypadModifier
)

# The keys 1 to 9 and 0 by their place on the keyboard, whatever the layout writes with them.
_NUMBER_ROW = {"win32": range(2, 12), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)}.get(
    sys.platform, range(10, 20)
)


def chip_index(event: QKeyEvent, style: str) -> int | None:
    """Which chip a number key stands for. The tenth can only be a phrase."""
    if style == "F" and event.modifiers() == _Modifier.NoModifier:
        index = event.key() - Qt.Key.Key_F1
        return index if 0 <= index < 10 else None
    if _held(event, _IGNORED) != _HELD.get(style, _HELD[USUAL_STYLE]):
        return None
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return (event.key() - Qt.Key.Key_1) % 10
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    # A remote desktop may number its keys in its own way, and a plain letter is never on that row.
    is_letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
    return _NUMBER_ROW.index(place) if place in _NUMBER_ROW and not is_letter else None


def plain_key_index(event: QKeyEvent, style: str) -> int | None:
    """Which chip a digit or an arrow stands for, in the styles that use them."""
    if style == "Arrows" and event.key() in _ARROWS and not _held(event, _Modifier.KeypadModifier):
        return _ARROWS.index(event.key()) + 1
    held = _held(event, _Modifier.KeypadModifier | _Modifier.ShiftModifier)
    is_digit = Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 and not held
    return (event.key() - Qt.Key.Key_1) % 10 if style == "Digits" and is_digit else None


def _held(event: QKeyEvent, ignored: Qt.KeyboardModifier) -> Qt.KeyboardModifier:
    # On Windows, PySide's `~` on a modifier also clears every modifier with a higher value.
    return (event.modifiers() | ignored) ^ ignored


class ChipKeys(QObject):
    """Sees each key before the text box does, and passes on those that concern the chips."""

    def __init__(
        self, view: TextView, suggester: Suggester, formatter: Formatter, store: Store
    ) -> None:
        super().__init__(view)
        self._view, self._suggester, self._store = view, suggester, store
        self._formatter = formatter
        view.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress:
            hold_background()
            return self._press(cast(QKeyEvent, event))
        if kind == QEvent.Type.InputMethod:
            hold_background()
            self._suggester.commit(cast(QInputMethodEvent, event))
        elif kind == QEvent.Type.ShortcutOverride:
            # Claimed here, F3 reaches the chips rather than the menu.
            if self._number(cast(QKeyEvent, event)) is not None:
                event.accept()
                return True
        elif kind in (QEvent.Type.FocusIn, QEvent.Type.FocusOut, QEvent.Type.Show):
            self._suggester.check_focus()
        return False

    def _number(self, event: QKeyEvent) -> int | None:
        settings = self._store.settings
        is_wanted = settings.suggestions or self._suggester.labels()
        index = chip_index(event, settings.number_keys) if is_wanted else None
        if index == MISTAKE_KEY_INDEX and event.key() == Qt.Key.Key_F7:
            is_offered = index < len(self._suggester.labels())
            return index if is_offered and not self._suggester.composer.is_mending else None
        # Ctrl+0 and F10 have other uses, and keep them unless there is a tenth chip.
        return None if index == 9 and len(self._suggester.labels()) < 10 else index

    def _press(self, event: QKeyEvent) -> bool:
        suggester = self._suggester
        if event.key() not in _MODIFIER_KEYS:
            self._view.end_click()
        suggester.catch_up()
        index, digit = self._number(event), ""
        presses = 1 if event.modifiers() == _Modifier.NoModifier else 2
        if event.modifiers() == _Modifier.NoModifier and suggester.labels():
            if event.key() == Qt.Key.Key_Escape:
                suggester.dismiss()
                return True
            if event.key() == Qt.Key.Key_Tab and suggester.composer.tab_takes:
                index, presses = 0, 1
        plain = plain_key_index(event, suggester.key_style)
        if plain is not None and plain < len(suggester.labels()):
            index, presses, digit = plain, 1, typed_text(event)
        if index is not None:
            # A key held too long must not pour out words.
            # One pressed just after F7 is meant for a correction, not for the chips still showing.
            if not event.isAutoRepeat() and not suggester.proofreader.is_searching:
                suggester.take(index, presses, digit)
            return True
        text = typed_text(event)
        if text == "\n" and self._formatter.press_enter(event):
            return True
        return bool(text) and suggester.type(text)
