"""Gives a number back when its first digit has taken a chip."""

import re

from nwp_desktop.engine.composer.interface import Replacement

_SEPARATOR = "[.,:/-]"
_IN_NUMBER = re.compile(rf"(?:\d{_SEPARATOR}?|[#$£€¥+=])\Z")
_MAY_GO_ON = re.compile(rf"\d{_SEPARATOR}?")
_NUMBER = re.compile(rf"\d(?:{_SEPARATOR}?\d|[%°])")


def ends_in_number(text: str) -> bool:
    return bool(_IN_NUMBER.search(text[-2:]))


class TakenDigit:
    """A digit that took a chip, until the next keys show whether it began a number instead."""

    def __init__(self, digit: str, before: str, after: str, change: Replacement) -> None:
        self._keys = digit
        self._is_apart = not before[-1:].isalnum()
        # What the chip replaced or stepped over on each side of the caret.
        self._before = before[len(before) - change.back :]
        self._after = after[: change.forward + change.skip]
        self._written = len(change.text) + change.skip

    def as_number(self, key: str) -> Replacement | None:
        """Puts what was typed in place of the chip's word, if this key makes it a number."""
        keys = self._keys + key
        # A chip brings its own space, so a space after a lone digit ends a number.
        if not (_NUMBER.fullmatch(keys) or (self._is_apart and keys[1:] in (" ", "\n"))):
            return None
        return Replacement(self._written, 0, self._before + keys + self._after, -len(self._after))

    def follow(self, key: str, change: Replacement) -> bool:
        """Reports any other key and what it did. False once no number can come of it."""
        self._keys += key
        self._written += len(change.text) - change.back
        return bool(_MAY_GO_ON.fullmatch(self._keys))
