"""How a table of counts is laid out, judged from its first lines, and how it writes numbers."""

import csv
import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from nwp_builder.tables.text import NumberedLines, TableError, shown

LAST = -1
_SAMPLE = 300
_MOST_TITLES = 20
_NUMBER = re.compile(r"[-+]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?%?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*")
_DECIMAL = re.compile(r"\+?\d{1,20}(?:[.,]\d{1,20})?(?:[eE]\+?\d\d?)?")
_COUNT_NAME = re.compile(r"(?i)counts?|freq(?:uency)?|occurrences")
_WORDS_NAME = re.compile(
    r"(?i)(?:\w{1,4}[-_ ]?gram|phrase|word|w|token|term|text|context|prefix|next)s?[_ ]?\d?"
)
_SPOILT_COUNT = re.compile(r"(?i)-?inf(?:inity)?|nan|n/?a|null|none|#.+|\W+|.*\d{2}.*")
_BARE_QUOTE = re.compile(r'(?:^|\t)"\s')


class Layout(NamedTuple):
    """Where a table of counts has its titles, words and counts."""

    delimiter: str
    titles: int
    """How many lines come before the n-grams."""
    counts: int
    """The column of the counts, or LAST for each row's last cell that is not empty."""
    words: list[int] | None
    """The columns of the words, or None for all the others."""


def cells(line: str, delimiter: str) -> list[str]:
    """Spreadsheets quote cells; other programs write a quotation mark as it is."""
    if delimiter == " ":
        return line.split()
    if '"' in line and not (delimiter == "\t" and _BARE_QUOTE.search(line)):
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=delimiter, strict=True, skipinitialspace=True))
    return line.split(delimiter)


def whole_number(cell: str) -> int:
    """-1 if it is none. A count has no fraction, so 1.234 and 1,234 both have thousands."""
    cell = re.sub(r"[.,]00?$", "", cell)
    if grouped := _GROUPED.fullmatch(cell):
        cell = cell.replace(grouped[1], "")
    if _DECIMAL.fullmatch(cell) and (value := Decimal(cell.replace(",", "."))) == int(value):
        return int(value)
    return -1


def find_layout(lines: NumberedLines) -> Layout:
    sample = lines.text[:_SAMPLE].to_pylist()

    def split(delimiter: str) -> list[list[str]]:
        return [[cell.strip() for cell in cells(line, delimiter)] for line in sample]

    delimiter = max("\t;,|", key=lambda delimiter: sum(map(_is_data, split(delimiter))))
    if not any(map(_is_data, split(delimiter))) and not any("\t" in line for line in sample):
        delimiter = " "
    rows = split(delimiter)
    titles = next((n for n, row in enumerate(rows) if _is_data(row)), len(rows))
    if titles >= min(len(rows), _MOST_TITLES):
        problem = f"no row of an n-gram, a tab and a count is at or just after {shown(sample[0])}"
        raise TableError(int(lines.numbers[0]), problem)
    data = [row for row in rows[titles:] if _is_data(row)]
    numeric = _numeric_columns(data)
    # A first row with a bad count must be reported. Titles end at a header or an empty row.
    headers = [n for n in range(titles) if _is_header(rows[n])]
    header = rows[headers[-1]] if headers else []
    if headers:
        titles = headers[-1] + 1
    elif (
        titles and any(rows[titles - 1]) and lines.numbers[titles] == lines.numbers[titles - 1] + 1
    ):
        titles = next(n for n, row in enumerate(rows) if not _is_title(sample[n], row))
    named = [n for n in numeric if n < len(header) and _COUNT_NAME.fullmatch(header[n])]
    if named:
        words = [n for n, name in enumerate(header) if _WORDS_NAME.fullmatch(name)]
        others = [n for n in range(max(map(len, data))) if n not in numeric]
        return Layout(delimiter, titles, named[0], words or (others if numeric[1:] else None))
    if numeric[1:]:
        problem = "several columns hold numbers; add a header line that names one 'count'"
        raise TableError(int(lines.numbers[titles]), problem)
    ends = sum(bool(_NUMBER.fullmatch([cell for cell in row if cell][-1])) for row in data)
    return Layout(delimiter, titles, numeric[0] if numeric and ends < len(data) / 2 else LAST, None)


def _is_data(row: list[str]) -> bool:
    return sum(map(bool, row)) > 1 and any(map(_NUMBER.fullmatch, row))


def _is_header(row: list[str]) -> bool:
    names = [cell for cell in row if cell]
    return len(names) > 1 and (
        any(map(_COUNT_NAME.fullmatch, names)) or not _SPOILT_COUNT.fullmatch(names[-1])
    )


def _is_title(line: str, row: list[str]) -> bool:
    is_one_cell = len(row) == 1 and line.count('"') % 2 == 0
    return not _is_data(row) and (is_one_cell or not any(row) or line.startswith(("#", "sep=")))


def _numeric_columns(rows: list[list[str]]) -> list[int]:
    numbers = Counter(n for row in rows for n, cell in enumerate(row) if _NUMBER.fullmatch(cell))
    return sorted(column for column, count in numbers.items() if count > 0.9 * len(rows))
