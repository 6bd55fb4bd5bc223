"""Where chips go. Everything is worked out left to right, and mirrored for right-to-left text."""

from collections.abc import Sequence
from typing import NamedTuple

GAP = 6
_FROM_TEXT = 12
_FROM_LINE = 4


class Box(NamedTuple):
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


class Caret(NamedTuple):
    box: Box
    line: Box
    """The text of the visual line that the caret is on."""
    text_follows: bool
    right_to_left: bool


def beside_caret(widths: Sequence[int], height: int, caret: Caret, bounds: Box) -> list[Box]:
    """A box for each chip that fits: in the line if all do, otherwise below it or above it."""
    if caret.right_to_left:
        mirrored = Caret(
            _mirror(caret.box, bounds), _mirror(caret.line, bounds), caret.text_follows, False
        )
        return [_mirror(box, bounds) for box in beside_caret(widths, height, mirrored, bounds)]
    rows = _wrap([min(width, bounds.width) for width in widths], bounds.width)
    if not rows:
        return []
    line, span = caret.line, max(map(_span, rows))
    # With mixed directions the caret is not always at the end of the line's text.
    x = max(caret.box.right, line.right) + _FROM_TEXT
    y = line.y + (line.height - height) // 2
    if len(rows) > 1 or caret.text_follows or x + span > bounds.right:
        x = max(bounds.x, min(caret.box.x - _FROM_TEXT, bounds.right - span))
        pitch = height + GAP
        fit_below = (bounds.bottom - line.bottom - _FROM_LINE + GAP) // pitch
        fit_above = (line.y - _FROM_LINE - bounds.y + GAP) // pitch
        if fit_below >= min(len(rows), fit_above):
            rows, y = rows[: max(0, fit_below)], line.bottom + _FROM_LINE
        else:
            rows = rows[: max(0, fit_above)]
            y = line.y - _FROM_LINE + GAP - len(rows) * pitch
    else:
        y = max(bounds.y, min(y, bounds.bottom - height))
    return _boxes(rows, x, y, height)


def in_bar(count: int, narrowest: int, height: int, bounds: Box, right_to_left: bool) -> list[Box]:
    """Equal cells along the bottom, whose places do not depend on the words in them."""
    most = max(1, (bounds.width + GAP) // (narrowest + GAP))
    row_count = -(-count // most)
    columns = -(-count // row_count)
    width = (bounds.width + GAP) // columns - GAP
    rows = [[width] * columns] * row_count
    boxes = _boxes(rows, bounds.x, bounds.bottom + GAP - row_count * (height + GAP), height)
    return [_mirror(box, bounds) if right_to_left else box for box in boxes[:count]]


def _wrap(widths: Sequence[int], room: int) -> list[list[int]]:
    rows: list[list[int]] = []
    for width in widths:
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
