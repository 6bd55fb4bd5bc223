"""Formatted text without its marks: what documents are written from and read into."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from nwp_desktop.editor.formatting.marks import (
    Kind,
    Prefix,
    Style,
    is_in_word,
    pairs_in,
    prefix_of,
    spans_in,
)

DEEPEST_LIST = 9
BULLETS = "•◦▪"
HEADING_SIZES = (1.6, 1.35, 1.15, 1, 1, 1)
"""Of each level, as a multiple of the text's size."""
# XML has no way to hold these.
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Run(NamedTuple):
    """Some text that is all in one style."""

    text: str
    style: Style = Style.PLAIN


@dataclass
class Paragraph:
    """One line of the editor."""

    runs: list[Run]
    kind: Kind = Kind.TEXT
    level: int = 0
    """A heading's level from 1, or an item's depth from 0."""
    number: int = 0
    suffix: str = ""
    """The dot or bracket after an item's number."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def is_item(self) -> bool:
        return self.kind in (Kind.BULLET, Kind.NUMBERED)

    @property
    def is_right_to_left(self) -> bool:
        directions = map(unicodedata.bidirectional, self.text)
        return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


@dataclass
class ItemList:
    """Items of one kind and depth, numbered without a gap, each with the lists inside it."""

    items: list[tuple[Paragraph, list[ItemList]]] = field(default_factory=list)

    @property
    def first(self) -> Paragraph:
        return self.items[0][0]

    def goes_on_with(self, item: Paragraph) -> bool:
        last = self.items[-1][0]
        is_next = item.kind is Kind.BULLET or item.number == last.number + 1
        return is_next and (item.kind, item.suffix) == (last.kind, last.suffix)


def parse(lines: Sequence[str]) -> list[Paragraph]:
    """A paragraph for each line, so that line breaks and empty lines stay as they were typed."""
    prefixes = list(map(prefix_of, lines))
    for index in _lone_numbers(prefixes):
        prefixes[index] = Prefix()
    paragraphs = []
    indents: list[int] = []
    for line, (kind, start, end, number, suffix) in zip(lines, prefixes, strict=True):
        shown = _UNPRINTABLE.sub(" ", line)
        runs = [Run(shown[a:b], style) for a, b, style, mark in spans_in(line, end) if not mark]
        # A backslash may stand between an indent and plain text.
        if kind is Kind.TEXT and start:
            runs.insert(0, Run(line[:start]))
        runs = joined(runs) if len(runs) > 1 else runs
        paragraph = Paragraph(runs, kind, number)
        if paragraph.is_item:
            indent = len(line[:start].expandtabs(4))
            outer = [each for each in indents if each < indent - 1]
            indents = [*outer[: DEEPEST_LIST - 1], indent]
            paragraph = Paragraph(runs, kind, len(indents) - 1, number, suffix)
        else:
            indents = []
        paragraphs.append(paragraph)
    return paragraphs


def with_lists(paragraphs: Iterable[Paragraph]) -> list[Paragraph | ItemList]:
    """Gathers the items that `parse` gave into nested lists."""
    blocks: list[Paragraph | ItemList] = []
    lists: list[ItemList] = []
    for paragraph in paragraphs:
        if not paragraph.is_item:
            blocks.append(paragraph)
            lists = []
            continue
        depth = paragraph.level
        if depth < len(lists) and lists[depth].goes_on_with(paragraph):
            del lists[depth + 1 :]
        else:
            lists[depth:] = [ItemList()]
            (lists[depth - 1].items[-1][1] if depth else blocks).append(lists[depth])
        lists[depth].items.append((paragraph, []))
    return blocks


def as_marked_text(paragraphs: Iterable[Paragraph]) -> str:
    """The text that `parse` would read these paragraphs from, as nearly as marks can say it."""
    lines = []
    for paragraph in paragraphs:
        prefix = {
            Kind.TEXT: "",
            Kind.HEADING: "#" * min(paragraph.level, len(HEADING_SIZES)) + " ",
            Kind.BULLET: "    " * paragraph.level + "- ",
            Kind.NUMBERED: "    " * paragraph.level + f"{paragraph.number}{paragraph.suffix} ",
        }[paragraph.kind]
        for runs in _split_at_breaks(paragraph.runs):
            line = marked(runs)
            found = prefix_of(line)
            # A typed number reads the same whether or not it is taken for an item.
            if not prefix and found.kind in (Kind.HEADING, Kind.BULLET):
                line = f"{line[: found.start]}\\{line[found.start :]}"
            lines.append(prefix + line if line or paragraph.is_item else "")
            prefix = " " * len(prefix) if paragraph.is_item else prefix
    return "\n".join(lines)


def marked(runs: Sequence[Run]) -> str:
    """One line with its marks. A style on part of a word spreads to the whole word."""
    text = "".join(run.text for run in runs)
    # A backslash keeps the text's own stars from being read as marks. A row of them needs one.
    openings = [pair.opening for pair in pairs_in(text) if pair.style]
    backslashes = {at: "\\" for at in openings if text[at - 1 : at] != text[at]}
    marks = dict(backslashes)
    for style in Style:
        for stretch in _stretches(runs, text, style):
            for at in stretch:
                marks[at] = "*" * style + marks.get(at, "")
    if not marks:
        return text
    # If the marks would change the words when they are read back, the styles are left out.
    for attempt in (marks, backslashes):
        cuts = sorted(attempt)
        pieces = (attempt[a] + text[a:b] for a, b in zip(cuts, [*cuts[1:], None], strict=False))
        line = text[: cuts[0] if cuts else None] + "".join(pieces)
        if "".join(line[a:b] for a, b, _, is_mark in spans_in(line) if not is_mark) == text:
            return line
    return text


def joined(runs: Iterable[Run]) -> list[Run]:
    """Without empty runs, and with neighbours of the same style made one."""
    groups = groupby((run for run in runs if run.text), key=lambda run: run.style)
    return [Run("".join(run.text for run in group), style) for style, group in groups]


def _stretches(runs: Sequence[Run], text: str, style: Style) -> list[tuple[int, int]]:
    """Where a style lies, moved off spaces and out to the places where marks may stand."""
    stretches: list[tuple[int, int]] = []
    at = 0
    for piece, found in runs:
        start, end = at + len(piece) - len(piece.lstrip()), at + len(piece.rstrip())
        at += len(piece)
        done = stretches[-1][1] if stretches else 0
        if not found & style or end <= max(start, done):
            continue
        while start > done and (is_in_word(text, start - 1) or text[start - 1] in ")]}/"):
            start -= 1
        while is_in_word(text, end):
            end += 1
        if stretches and not text[done:start].strip():
            start = stretches.pop()[0]
        stretches.append((start, end))
    return stretches


def _split_at_breaks(runs: Sequence[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for text, style in runs:
        first, *others = re.split("\r\n|[\n\r\u2028\u2029\ufdd0\ufdd1]", text)
        lines[-1].append(Run(first, style))
        lines += [[Run(other, style)] for other in others]
    return lines


def _lone_numbers(prefixes: Sequence[Prefix]) -> set[int]:
    """The lines that only begin with a number, as "3. Mai" does, and are part of no sequence."""
    latest: dict[tuple[int, str, int], int] = {}
    lone = set()
    for index, (kind, indent, _, number, suffix) in enumerate(prefixes):
        if kind is Kind.NUMBERED:
            previous = latest.pop((indent, suffix, number - 1), None)
            latest[indent, suffix, number] = index
            if previous is not None:
                lone.discard(previous)
            elif number > 1:
                lone.add(index)
    return lone
