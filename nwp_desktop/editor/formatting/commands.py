"""What the Format menu does to a line of text. Nothing here knows about Qt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nwp_desktop.editor.formatting.marks import (
    Kind,
    Style,
    is_in_word,
    pairs_in,
    prefix_of,
    spans_in,
)
from nwp_desktop.editor.formatting.paragraphs import Run, joined, marked, parse

_CLOSING_MARKS = re.compile(r"\*{0,3}")


class Changed(NamedTuple):
    """A line after a command, and the part of it that is then selected."""

    line: str
    start: int
    end: int


def has_style(line: str, start: int, end: int, style: Style) -> bool:
    """Whether all the words between two columns have the style."""
    return all(
        span.style & style
        for span in spans_in(line, prefix_of(line).end)
        if not span.is_mark and line[max(start, span.start) : min(end, span.end)].strip()
    )


def restyle(line: str, start: int, end: int, style: Style, is_on: bool) -> Changed:
    """Gives the words between two columns a style, or takes it away. Other marks stay as typed."""
    text_start = prefix_of(line).end
    start, end = _whole_words(line, max(start, text_start), max(end, text_start))
    first, last = start, end
    pairs = pairs_in(line, text_start)
    # Marks that overlap the words, or touch them, are written afresh.
    for pair in sorted(pairs, key=lambda each: each.opening):
        if pair.opening <= last and pair.end >= start:
            last = max(last, pair.end)
    for pair in sorted(pairs, key=lambda each: -each.end):
        if pair.end >= first and pair.opening <= last:
            first = min(first, pair.opening)
    # The runs before, inside and after the selection.
    parts: list[list[Run]] = [[], [], []]
    for span in spans_in(line, text_start):
        for part, (left, right) in enumerate([(first, start), (start, end), (end, last)]):
            text = "" if span.is_mark else line[max(left, span.start) : min(right, span.end)]
            chosen = span.style | style if is_on else span.style & ~style
            parts[part].append(Run(text, chosen if part == 1 else span.style))
    middle = marked(joined(run for part in parts for run in part))
    before, selected = (sum(len(run.text) for run in part) for part in parts[:2])
    columns = [at for a, b, _, is_mark in spans_in(middle) if not is_mark for at in range(a, b)]
    chosen_columns = columns[before : before + selected]
    changed = line[:first] + middle + line[last:]
    # Stars that are part of the text can pair up with the new marks.
    if not chosen_columns or parse([changed])[0].text != parse([line])[0].text:
        return Changed(line, start, end)
    return Changed(changed, first + chosen_columns[0], first + chosen_columns[-1] + 1)


def is_before_closing_mark(line: str, caret: int, style: Style) -> bool:
    """Whether the stars after the caret end this style."""
    end = len(line) - len(line[caret:].lstrip("*"))
    pairs = pairs_in(line, prefix_of(line).end)
    return any(pair.style is style and caret <= pair.closing < end for pair in pairs)


def toggle_at_caret(line: str, caret: int, style: Style) -> Changed:
    """What Bold or Italic does with no selection.

    It removes an empty pair of marks, or steps out of the marks that are being typed in, or
    restyles the word at the caret. Where there is no word, it opens a pair to type into.
    """
    caret = max(caret, prefix_of(line).end)
    before, after = line[:caret], line[caret:]
    behind, ahead = len(before) - len(before.rstrip("*")), len(after) - len(after.lstrip("*"))
    is_empty_pair = 0 < behind <= min(ahead, 3) and not is_in_word(line, caret - behind - 1)
    is_after_marks = not ahead and any(pair.end == caret for pair in pairs_in(line))
    if is_empty_pair and behind & style:
        return _with_caret(before[:-style], after[style:])
    pairs = [pair for pair in pairs_in(line, prefix_of(line).end) if pair.style is style]
    if not is_empty_pair and is_before_closing_mark(line, caret, style):
        words = before.rstrip(" ")
        return _with_caret(words + after[:style] + before[len(words) :], after[style:])
    caret -= behind * is_after_marks
    is_inside = any(pair.opening < caret < pair.end for pair in pairs)
    start, end = _whole_words(line, caret, caret)
    if start == end and not (is_inside or is_after_marks):
        return _with_caret(before + "*" * style, "*" * style + after)
    if start == end:
        around = pairs if is_inside else pairs_in(line)
        start, end = next(((p.opening, p.end) for p in around if p.opening < caret < p.end), (0, 0))
    is_at_end = is_after_marks or caret == end
    line, first, last = restyle(line, start, end, style, not is_inside)
    # After the word, typing goes on outside the new marks.
    closing = len(line) - last - len(line[last:].lstrip("*"))
    caret = last + closing if is_at_end else min(first + caret - start, last)
    return Changed(line, caret, caret)


def past_closing_marks(line: str, caret: int) -> Changed | None:
    """Moves the caret past the marks that end a line, so that Enter leaves them on this line."""
    rest = line[caret:]
    if not rest or not _CLOSING_MARKS.fullmatch(rest):
        return None
    if any(pair.style and pair.closing >= caret for pair in pairs_in(line, prefix_of(line).end)):
        return _with_caret(line[:caret].rstrip(" ") + rest, "")
    return None


def with_kind(lines: Sequence[str], kind: Kind, level: int = 0, above: str = "") -> list[str]:
    """Makes headings or items of the lines, or plain text if they all are such already."""
    chosen = [line for line in lines if line.strip()] or lines
    prefixes = map(prefix_of, chosen)
    if all(each.kind is kind and level in (0, each.number) for each in prefixes):
        kind = Kind.TEXT
    previous = prefix_of(above)
    number = previous.number if previous.kind is Kind.NUMBERED else 0
    changed = []
    for line in lines:
        if line.strip() or chosen is lines:
            found, number = prefix_of(line), number + 1
            indent = line[: len(line) - len(line.lstrip(" \t"))]
            text = line[max(len(indent), found.end * (found.kind is not Kind.TEXT)) :]
            line = {
                Kind.TEXT: indent,
                Kind.HEADING: "#" * level + " ",
                Kind.BULLET: f"{indent}- ",
                Kind.NUMBERED: f"{indent}{number}. ",
            }[kind] + text
        changed.append(line)
    return changed


def next_item(line: str) -> str:
    """The mark of the item after this one, or nothing if the line is no item."""
    kind, start, end, number, suffix = prefix_of(line)
    if kind is Kind.NUMBERED:
        return f"{line[:start]}{number + 1}{suffix} "
    return line[:end] if kind is Kind.BULLET else ""


def _whole_words(line: str, start: int, end: int) -> tuple[int, int]:
    text = line[start:end]
    if text.strip():
        start, end = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
    elif text:
        return start, end
    while _joins_word(line, start - 1):
        start -= 1
    while _joins_word(line, end):
        end += 1
    return start, end


def _joins_word(line: str, at: int) -> bool:
    is_between_letters = is_in_word(line, at - 1) and is_in_word(line, at + 1)
    return is_in_word(line, at) or (is_between_letters and line[at] in "'’")


def _with_caret(before: str, after: str) -> Changed:
    return Changed(before + after, len(before), len(before))
