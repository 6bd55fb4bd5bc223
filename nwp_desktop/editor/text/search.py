"""Find and replace, for plain text within a line."""

from collections.abc import Iterator, Sequence
from itertools import chain

import regex

from nwp_desktop.editor.text.lines import Point

_APOSTROPHES = regex.compile("['’]")


class TextSearch:
    """What the find bar looks for. Straight and curly apostrophes match each other."""

    def __init__(self, text: str, match_case: bool = False, whole_words: bool = False) -> None:
        pattern = _APOSTROPHES.sub("['’]", regex.escape(text))
        if whole_words:
            pattern = rf"(?<!\w|\w['’]){pattern}(?!['’]?\w)"
        self._pattern = regex.compile(pattern, 0 if match_case else regex.IGNORECASE)

    def count(self, lines: Sequence[str]) -> int:
        return len(self._pattern.findall("\n".join(lines)))

    def matches(self, line: str, start: int, end: int) -> bool:
        match = self._pattern.match(line, start)
        return match is not None and match.end() == end

    def find(
        self, lines: Sequence[str], origin: Point, backward: bool = False
    ) -> tuple[Point, Point] | None:
        """The nearest match from `origin` in that direction, going round the end of the text."""
        line, column = origin
        if backward:
            numbers = chain(range(line, -1, -1), range(len(lines) - 1, line - 1, -1))
        else:
            numbers = chain(range(line, len(lines)), range(line + 1))
        for step, number in enumerate(numbers):
            if backward:
                found = self._pattern.finditer(lines[number])
                earlier = [match for match in found if step or match.end() <= column]
                match = earlier[-1] if earlier else None
            else:
                match = self._pattern.search(lines[number], 0 if step else column)
            if match:
                return Point(number, match.start()), Point(number, match.end())
        return None

    def replaced(self, lines: Sequence[str], replacement: str) -> Iterator[tuple[int, str, int]]:
        """For each line with a match: its number, its new text and how many matches it had."""
        template = replacement.replace("\\", "\\\\")
        for number, line in enumerate(lines):
            new, count = self._pattern.subn(template, line)
            if count:
                yield number, new, count
