"""Makes a model from a ready-made table."""

from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from nwp_builder.core.atomic import replacing
from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import SourceSummary
from nwp_builder.core.model_format import check_replaceable
from nwp_builder.options import BuildOptions, Progress, Source, no_progress
from nwp_builder.sources.formats import bare_name
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import check_encoding
from nwp_builder.tables.counts import model_from_counts
from nwp_builder.tables.layout import LAST, find_layout
from nwp_builder.tables.probabilities import model_from_probabilities
from nwp_builder.tables.read_arpa import START, read_arpa
from nwp_builder.tables.read_tsv import read_tsv
from nwp_builder.tables.text import NumberedLines, open_lines

_SNIFFED_LINES = 300


def is_table(path: Path | str) -> bool:
    """Whether the file is named as a table, or plainly is one under another name."""
    path = Path(path)
    if bare_name(path.name).endswith((".arpa", ".tsv")):
        return not path.is_dir()
    try:
        if not path.is_file():  # a pipe can be read only once
            return False
        with open_lines(path, ReadOptions(), no_progress) as batches:
            head = next(batches).where(slice(_SNIFFED_LINES))
        if _is_arpa(head):
            return True
        _, sections = read_tsv(iter([head]))
        layout = find_layout(head)
    except NwpError, OSError, StopIteration:
        return False
    is_delimited = layout.delimiter == "\t" or bare_name(path.name).endswith(".csv")
    only_rises = all((np.diff(section.counts) > 0).all() for section in sections)
    is_numbered_text = only_rises and layout.counts != LAST
    return is_delimited and not is_numbered_text and 2 * layout.titles <= len(head.numbers)


def import_table(
    path: Path | str,
    output: Path | str,
    options: BuildOptions | None = None,
    progress: Progress = no_progress,
    reading: ReadOptions | None = None,
) -> None:
    """An ARPA file is already smoothed, so only the language and word lists apply to it."""
    path, output, options = Path(path), Path(output), options or BuildOptions()
    reading = reading or ReadOptions()
    if options.sample < 1 or options.held_out:
        raise NwpError("--sample and --held-out need text: they do not apply to a table.")
    if options.no_names or options.min_sources > 1 or options.lexicon:
        raise NwpError("--no-names, --min-sources and --lexicon need text, not a table.")
    check_encoding(reading)
    check_replaceable(output)
    BlockList(options.block_list)  # A bad list should fail now, not after the reading.
    try:
        with open_lines(path, reading, progress) as batches:
            head = next(batches, None)
            if head is None:
                raise NwpError("it is empty")
            if is_arpa := _is_arpa(head) or bare_name(path.name).endswith(".arpa"):
                tokens, scored = read_arpa(chain([head], batches))
            else:
                tokens, counted = read_tsv(chain([head], batches))
    except NwpError as error:
        raise NwpError(f"Cannot import {path}: {error}.") from error
    lines = sum(len(section.rows) for section in (scored if is_arpa else counted))
    source = SourceSummary(Source(path).name, 1.0, lines)
    with replacing(output) as scratch:
        if is_arpa:
            model_from_probabilities(scratch, tokens, scored, options, source, progress)
        else:
            model_from_counts(scratch, tokens, counted, options, source, progress)


def _is_arpa(head: NumberedLines) -> bool:
    return START in pc.ascii_trim_whitespace(head.text[:_SNIFFED_LINES]).to_pylist()
