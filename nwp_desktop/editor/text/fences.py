"""Which lines of a text are code, set off by rows of backticks as in Markdown."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from nwp_desktop.editor.text.lines import Edit

# Markdown also allows tildes, but writers use a row of those to divide a story.
_FENCE = re.compile(r"[ \t]*+`{3,}+[^`]*+")


class Fences:
    """Keeps the numbers of the fence lines in step with a text, without reading it all again."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._numbers = self._found(range(len(lines)))

    def follow(self, edit: Edit) -> bool:
        """Reports an edit that has been made to the lines. True if a fence came or went."""
        count = len(self._numbers)
        numbers, last = self._numbers, edit.start.after(edit.inserted).line
        moved = [n + last - edit.end.line for n in numbers[bisect_right(numbers, edit.end.line) :]]
        found = self._found(range(edit.start.line, last + 1))
        numbers[bisect_left(numbers, edit.start.line) :] = found + moved
        return len(numbers) != count

    def is_code(self, number: int) -> bool:
        """A fence that is never closed hides nothing, so a stray one cannot end the checking."""
        at = bisect_left(self._numbers, number)
        return number in self._numbers[at : at + 1] or (at % 2 == 1 and at < len(self._numbers))

    def _found(self, numbers: range) -> list[int]:
        lines = self._lines
        return [n for n in numbers if "```" in lines[n] and _FENCE.fullmatch(lines[n])]
