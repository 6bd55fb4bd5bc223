"""Where chips go. Everything is worked out left to right, and mirrored for right-to-left text."""

from collections.abc import Sequence
from typing import NamedTuple

GAP = 6
_FROM_TEXT = 12
FROM_LINE = 4


class Box(NamedTuple):
    """A rectangle, in pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


class CaretPlace(NamedTuple):
    """Where the caret is on screen, and what text is near it."""

    box: Box
    line: Box
    """The text of the visual line that the caret is on."""
    text_follows: bool
    right_to_left: bool
    word_x: int
    """Where the word that is being typed begins."""
    text_below: bool = False
    line_gap: int = 0
    """The empty height between this line and the one above."""
    line_number: tuple[int, int] = (0, 0)
    """The number of the paragraph, and of the visual line in it."""


class LastPlace:
    """What keeps chips from going back and forth as words of other lengths are offered."""

    line: object = None
    word_x = 0
    furthest: int | None = None
    """How far along this line they may start. It is None until they have gone below it."""


def beside_caret(
    widths: Sequence[int], height: int, caret: CaretPlace, bounds: Box, last: LastPlace
) -> list[Box]:
    """A box for each chip that fits: after the text if all do, and otherwise below its line.

    Chips that have gone below a line stay there, and move only from one word to the next.
    """
    if caret.right_to_left:
        mirrored = caret._replace(
            box=_mirror(caret.box, bounds),
            line=_mirror(caret.line, bounds),
            word_x=bounds.x + bounds.right - caret.word_x,
            right_to_left=False,
        )
        boxes = beside_caret(widths, height, mirrored, bounds, last)
        return [_mirror(box, bounds) for box in boxes]
    rows = wrap(widths, bounds.width)
    if not rows:
        return []
    if last.line != (caret.line_number, bounds):
        last.line, last.furthest = (caret.line_number, bounds), None
    line, span = caret.line, max(map(_span, rows))
    # With mixed directions the caret is not always at the end of the line's text.
    x = max(caret.box.right, line.right) + _FROM_TEXT
    y = max(bounds.y, line.y - min((height - line.height) // 2, caret.line_gap))
    fits = len(rows) == 1 and x + span <= bounds.right and y + height <= bounds.bottom
    if fits and last.furthest is None and not (caret.text_follows or caret.text_below):
        return _boxes(rows, x, y, height)
    furthest = bounds.right if last.furthest is None else last.furthest
    # A long row that has gone must not leave a short one far from the next word.
    if caret.word_x != last.word_x and furthest + span < caret.word_x:
        furthest = bounds.right
    last.word_x, last.furthest = caret.word_x, min(furthest, bounds.right - span)
    x, y = max(bounds.x, min(caret.word_x - _FROM_TEXT, last.furthest)), line.bottom + FROM_LINE
    return _boxes(rows[: max(0, (bounds.bottom - y + GAP) // (height + GAP))], x, y, height)


def in_bar(count: int, narrowest: int, height: int, bounds: Box, right_to_left: bool) -> list[Box]:
    """Equal cells along the bottom, whose places do not depend on the words in them."""
    most = max(1, (bounds.width + GAP) // (narrowest + GAP))
    row_count = -(-count // most)
    columns = -(-count // row_count)
    width = (bounds.width + GAP) // columns - GAP
    rows = [[width] * columns] * row_count
    boxes = _boxes(rows, bounds.x, bounds.bottom + GAP - row_count * (height + GAP), height)
    return [_mirror(box, bounds) if right_to_left else box for box in boxes[:count]]


def wrap(widths: Sequence[int], room: int) -> list[list[int]]:
    """The widths in rows that are each at most `room` wide."""
    rows: list[list[int]] = []
    for width in (min(each, room) for each in widths):
        if rows and _span([*rows[-1], width]) <= room:
            rows[-1].append(width)
        else:
            rows.append([width])
    return rows


def _span(row: Sequence[int]) -> int:
    return sum(row) + GAP * (len(row) - 1)


def _boxes(rows: Sequence[Sequence[int]], x: int, y: int, height: int) -> list[Box]:
    return [
        Box(x + sum(row[:column]) + GAP * column, y + number * (height + GAP), width, height)
        for number, row in enumerate(rows)
        for column, width in enumerate(row)
    ]


def _mirror(box: Box, bounds: Box) -> Box:
    return box._replace(x=bounds.x + bounds.right - box.right)
