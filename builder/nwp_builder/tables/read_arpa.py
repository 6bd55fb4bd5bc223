"""Parses an ARPA file, a batch of lines at a time."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import HIGHEST_ORDER
from nwp_builder.stages.arrays import Floats, Ints, mask
from nwp_builder.tables.text import MOST_NGRAMS, NumberedLines, TableError, Tokens, shown

START = "\\data\\"
_DECLARATION = re.compile(r"ngram\s+(\d{1,3})\s*=\s*(\d{1,18})", re.ASCII)
_LOG_ZERO = -99
_ROUNDING = 1e-3  # some toolkits write a probability of 1 as slightly more


class ArpaSection(NamedTuple):
    """An ARPA file's n-grams of one order, as token numbers with their two logarithms."""

    rows: Ints
    log_probabilities: Floats
    log_backoffs: Floats


def read_arpa(batches: Iterable[NumberedLines]) -> tuple[Tokens, list[ArpaSection]]:
    parser = _Parser()
    last = 1
    for text, numbers in batches:
        lines = NumberedLines(pc.ascii_trim_whitespace(text), numbers)
        headings = np.flatnonzero(mask(pc.starts_with(lines.text, "\\"))).tolist()
        for heading, stop in pairwise([-1, *headings, len(numbers)]):
            if heading >= 0 and parser.heading(lines.text[heading].as_py(), int(numbers[heading])):
                return parser.tokens, parser.sections
            parser.entries(lines.where(slice(heading + 1, stop)))
        last = int(numbers[-1])
    if parser.order < 0:
        raise NwpError(f"it has no {START} line, so it is not an ARPA file")
    raise TableError(last, "the file is cut short: it ends with no \\end\\ line")


class _Parser:
    def __init__(self) -> None:
        self.tokens = Tokens()
        self.sections: list[ArpaSection] = []
        self.order = -1
        """Of the section being read: -1 before the declarations, and 0 among them."""
        self._declared: list[int] = []
        self._parts: list[ArpaSection] = []

    def heading(self, text: str, line: int) -> bool:
        """Whether it is the end."""
        if self.order < 0:
            self.order = 0 if text == START else -1
            return False
        if self.order:
            self._close_section(line)
        elif not (self._declared and self._declared[0]):
            raise TableError(line, "no 1-grams are declared above it, as in 'ngram 1=20'")
        self.order += 1
        is_end = self.order > len(self._declared)
        if text == "\\end\\" and not any(self._declared[self.order - 1 :]):
            return True
        expected = "\\end\\" if is_end else f"\\{self.order}-grams:"
        if text != expected:
            raise TableError(line, f"expected {expected}")
        return False

    def entries(self, lines: NumberedLines) -> None:
        if self.order == 0:
            for text, number in zip(lines.text.to_pylist(), lines.numbers.tolist(), strict=True):
                self._declare(text, number)
        elif self.order > 0 and len(lines.numbers):
            self._parts.append(self._parse(lines))

    def _declare(self, text: str, line: int) -> None:
        order = len(self._declared) + 1
        match = _DECLARATION.fullmatch(text)
        if not match or int(match[1]) != order:
            raise TableError(line, f"expected 'ngram {order}=COUNT', not {shown(text)}")
        self._declared.append(int(match[2]))
        if order > HIGHEST_ORDER:
            raise TableError(line, f"the order can be at most {HIGHEST_ORDER}")
        if sum(self._declared) > MOST_NGRAMS:
            raise TableError(line, f"a table can have at most {MOST_NGRAMS:,} n-grams")

    def _close_section(self, line: int) -> None:
        found, declared = (
            sum(len(part.rows) for part in self._parts),
            self._declared[self.order - 1],
        )
        if found != declared:
            problem = f"{found:,} {self.order}-grams end here, but {declared:,} were declared"
            raise TableError(line, problem)
        empty = ArpaSection(np.empty((0, self.order), np.int32), np.empty(0), np.empty(0))
        self.sections.append(
            ArpaSection(*map(np.concatenate, zip(empty, *self._parts, strict=True)))
        )
        self._parts = []

    def _parse(self, lines: NumberedLines) -> ArpaSection:
        order = self.order
        split = pc.ascii_split_whitespace(lines.text)
        fields, edges = split.flatten(), split.offsets.to_numpy()
        starts, sizes = edges[:-1], np.diff(edges)
        has_backoff = sizes == order + 2
        lines.require(
            has_backoff | (sizes == order + 1),
            f"is not a log probability, a {order}-gram and perhaps a back-off weight",
        )
        probabilities = _numbers(fields.take(starts))
        lines.require(probabilities <= _ROUNDING, "does not start with a log probability")
        backoffs = np.zeros(len(starts))
        backoffs[has_backoff] = _numbers(fields.take(starts[has_backoff] + order + 1))
        lines.require(backoffs <= -_LOG_ZERO, "has a word too many, or a bad back-off weight")

        known = len(self.tokens)
        words = fields.take((starts[:, None] + np.arange(1, order + 1)).ravel())
        rows = self.tokens.number(words).reshape(-1, order)
        if order > 1 and len(self.tokens) > known:
            lines.require(rows.max(axis=1) < known, "has a word that is not among the 1-grams")
        return ArpaSection(rows, probabilities.clip(_LOG_ZERO, 0), backoffs.clip(_LOG_ZERO))


def _numbers(fields: Any) -> Floats:
    """NaN, which passes no comparison, for what is not a number."""
    try:
        return np.asarray(fields.cast(pa.float64()).to_numpy())
    except pa.ArrowInvalid:
        good = pc.match_substring_regex(fields, r"(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf)$")
        return np.asarray(pc.if_else(good, fields, "nan").cast(pa.float64()).to_numpy())
