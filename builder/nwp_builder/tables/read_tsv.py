"""Parses a table of n-grams with counts, a batch of lines at a time."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import HIGHEST_ORDER
from nwp_builder.stages.arrays import Ints, mask, run_edges
from nwp_builder.tables.layout import LAST, Layout, cells, find_layout, whole_number
from nwp_builder.tables.text import NumberedLines, Tokens

LARGEST_TOTAL = 10**15
"""Of all counts. Sums stay exact in floating point."""


class CountSection(NamedTuple):
    """A table's n-grams of one order, as token numbers with their counts."""

    rows: Ints
    counts: Ints


def read_tsv(batches: Iterator[NumberedLines]) -> tuple[Tokens, list[CountSection]]:
    """The n-grams of each order, from 1 up to the highest that occurs."""
    first = next(batches)
    layout = find_layout(first)
    titles = first.text[: layout.titles]
    tokens, total = Tokens(), 0.0
    parts: list[list[CountSection]] = [[] for _ in range(HIGHEST_ORDER)]
    for batch in chain([first], batches):
        # Tables that were joined end to end repeat their titles.
        lines, words, orders, counts = _parse(
            batch.where(~mask(pc.is_in(batch.text, titles))), layout
        )
        running = total + np.cumsum(counts, dtype=float)
        lines.require(running <= LARGEST_TOTAL, f"takes the counts past {LARGEST_TOTAL:,} in all")
        total += counts.sum()
        ids, starts = tokens.number(words), np.cumsum(orders) - orders
        # A spreadsheet may end with the sum of its counts, in a row named "Total".
        is_sum = len(counts) > 2 and orders[-1] == 1 and 2 * counts[-1] == total
        if is_sum and words[-1].as_py().lower() == "total":
            counts[-1] = 0
        for order, found in enumerate(parts, 1):
            chosen = (orders == order) & (counts > 0)
            found.append(CountSection(ids[starts[chosen, None] + np.arange(order)], counts[chosen]))
    tables = [CountSection(*map(np.concatenate, zip(*found, strict=True))) for found in parts]
    while tables and not len(tables[-1].rows):
        tables.pop()
    if not tables:
        raise NwpError("it has no n-gram with a count above 0")
    return tokens, tables


def _parse(lines: NumberedLines, layout: Layout) -> tuple[NumberedLines, Any, Ints, Ints]:
    """The lines that hold anything; all their words in one array; how many each has; its count."""
    split = pc.split_pattern(_with_tabs(lines.text, layout.delimiter), "\t")
    values = pc.utf8_trim_whitespace(split.flatten())
    filled = np.flatnonzero(mask(pc.not_equal(values, "")))
    row = pc.list_parent_indices(split).to_numpy()[filled]
    values, column = values.take(filled), filled - split.offsets.to_numpy()[row]
    edges = run_edges(row)
    lines = NumberedLines(lines.text.take(row[edges[:-1]]), lines.numbers[row[edges[:-1]]])
    row = np.repeat(np.arange(len(edges) - 1), np.diff(edges))

    is_count = column == layout.counts
    if layout.counts == LAST:
        is_count[edges[1:] - 1] = True
    counts = np.full(len(lines.numbers), -1, np.int64)
    counts[row[is_count]] = _counts(values.filter(is_count))
    lines.require(counts >= 0, "has no count, or one that is not a whole number")

    is_words = ~is_count if layout.words is None else np.isin(column, layout.words)
    words = pc.utf8_split_whitespace(values.filter(is_words))
    sizes = np.diff(words.offsets.to_numpy())
    orders = np.bincount(row[is_words], sizes, len(counts)).astype(np.int64)
    lines.require(orders > 0, "has a count but no words")
    lines.require(orders <= HIGHEST_ORDER, f"has more than {HIGHEST_ORDER} words")
    return lines, words.flatten(), orders, counts


def _with_tabs(text: Any, delimiter: str) -> Any:
    """The same cells, with tabs between them and no quoting."""
    quoted = pc.match_substring(text, '"')
    plain = [
        "\t".join(cell.replace("\t", " ") for cell in cells(line, delimiter))
        for line in text.filter(quoted).to_pylist()
    ]
    if delimiter == " ":
        text = pc.binary_join(pc.utf8_split_whitespace(pc.utf8_trim_whitespace(text)), "\t")
    elif delimiter != "\t":
        text = pc.replace_substring(pc.replace_substring(text, "\t", " "), delimiter, "\t")
    return pc.replace_with_mask(text, quoted, pa.array(plain, pa.string())) if plain else text


def _counts(values: Any) -> Ints:
    encoded = values.dictionary_encode()
    numbers = [
        min(whole_number(cell), LARGEST_TOTAL + 1) for cell in encoded.dictionary.to_pylist()
    ]
    return np.asarray(pa.array(numbers, pa.int64()).take(encoded.indices))
