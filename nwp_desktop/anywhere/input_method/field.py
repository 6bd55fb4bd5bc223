"""What the input method knows of the text in another program."""

from collections import deque
from typing import NamedTuple

from nwp_desktop.engine.composer.authorship import Authorship, Place
from nwp_desktop.engine.composer.composer import CONTEXT
from nwp_desktop.engine.composer.interface import Replacement
from nwp_desktop.engine.difference import shared_start

UNKNOWN = ", "
"""Stands for text that cannot be seen, so that what follows it is not given a capital."""
FILLER = "xx"
"""Written after a final space and deleted at once, since LibreOffice ignores such a space."""
# A program may curl the quotes that are typed, and keep spaces as no-break ones.
_PLAIN = str.maketrans("\xa0‘’“”", " ''\"\"")
_COMPARED = 40
_MOST_UNCONFIRMED = 100


class Edit(NamedTuple):
    """A change for the program to make: characters to remove on each side, and text to write."""

    back: int
    forward: int
    text: str
    by_keys: bool = False
    """Whether keys must do the deleting. A program that reports no text deletes none on request."""
    hides_space: bool = False
    """Whether the program has left the space before the caret out of its report."""


class Field:
    """The text around the caret since the caret last jumped, and who wrote it.

    A program reports its text late or never, so each key's effect is worked out here at once.
    """

    def __init__(self, before: str = "", after: str = "", reported: str = "") -> None:
        self.before, self.after = before[-CONTEXT:], after[:CONTEXT]
        self.authorship = Authorship((self.before + self.after).split("\n"))
        self._reported = reported
        # The states that the program may still report, oldest first.
        self._unconfirmed = deque[tuple[str, str]](maxlen=_MOST_UNCONFIRMED)

    @property
    def caret(self) -> Place:
        return self.before.count("\n"), len(self.before.rpartition("\n")[2])

    def expects(self, before: str, after: str) -> bool:
        """Whether a program's report shows this text, now or before the latest keys."""
        self._reported, reported = before, _near_caret(before, after)
        while self._unconfirmed:
            if _shows(reported, self._unconfirmed[0]):
                return True
            self._unconfirmed.popleft()
        return _shows(reported, _near_caret(self.before, self.after))

    def has_space_hidden_from(self, reported: str) -> bool:
        """Whether a space stands before the caret that the program's report leaves out."""
        return self.before.endswith(" ") and not reported.endswith(" ")

    def change(self, change: Replacement) -> Edit:
        """Follows a replacement, and gives the smallest edit that makes it."""
        back, forward, text, skip, given, is_own = change
        line, column = self.caret
        with self.authorship.writing(is_own, given):
            self.authorship.follow((line, column - back), (line, column + forward), text)
        # An input method cannot move the caret, so it writes again what the caret should pass.
        text += self.after[forward : forward + skip]
        same = shared_start(self.before[len(self.before) - back :], text)
        edit = Edit(back - same, forward + skip, text[same:])
        self._unconfirmed.append(_near_caret(self.before, self.after))
        if edit.back or edit.forward:
            edit = edit._replace(hides_space=self.has_space_hidden_from(self._reported))
            filled = self.before + FILLER * edit.hides_space
            self._unconfirmed.append(_near_caret(filled, self.after))
            halfway = Replacement(edit.back, edit.forward, "").applied(self.before, self.after)
            self._unconfirmed.append(_near_caret(*halfway))
        self.before, self.after = change.applied(self.before, self.after)
        return edit


def _shows(reported: tuple[str, str], known: tuple[str, str]) -> bool:
    # LibreOffice reports only the caret's sentence.
    is_end = bool(reported[0]) and known[0].endswith(" " + reported[0])
    return (is_end or reported[0] == known[0]) and reported[1] == known[1]


def _near_caret(before: str, after: str) -> tuple[str, str]:
    # Most programs report only the caret's paragraph.
    before = before.rpartition("\n")[2].translate(_PLAIN)
    after = after[:_COMPARED].partition("\n")[0].translate(_PLAIN)
    # LibreOffice leaves out the spaces at the paragraph's end.
    return (before if after else before.rstrip(" "))[-_COMPARED:], after
