"""Writes a model as an ARPA file, or as a TSV of n-grams with their counts."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.atomic import replacing
from nwp_builder.core.errors import NwpError
from nwp_builder.core.model_format import COST_SCALE, is_model
from nwp_builder.core.tokens import BOUNDARY, BOUNDARY_ID
from nwp_builder.sources.formats import bare_name
from nwp_builder.stages.arrays import Ints, pieces
from nwp_builder.stages.utf8 import utf8_of
from nwp_builder.tables.lattice import complete
from nwp_builder.tables.stored import StoredOrder, load_costs, load_counts
from nwp_builder.tables.text import SENTENCE_END, SPREADSHEET_NAMES

_NEVER = 99 * COST_SCALE
_COMPRESSORS: dict[str, Callable[[Any], Any]] = {
    ".gz": lambda file: gzip.GzipFile("", "wb", 3, file, mtime=0),
    ".bz2": partial(bz2.BZ2File, mode="wb"),
    ".xz": partial(lzma.LZMAFile, mode="wb", preset=1),
}


def export(model: Path | str, output: Path | str) -> None:
    """The format goes by the name: .arpa or .tsv, perhaps with .gz, .bz2 or .xz after it."""
    model, output = Path(model), Path(output)
    parts = {".arpa": _arpa, ".tsv": _tsv}.get(Path(bare_name(output.name)).suffix)
    if parts is None:
        raise NwpError(f"The name {output.name!r} must end in .arpa or .tsv, to say the format.")
    if is_model(output):
        raise NwpError(f"{output} is a database, and would be lost. Choose another name.")
    compressor = _COMPRESSORS.get(output.suffix.lower(), nullcontext)
    with replacing(output) as scratch, scratch.open("wb") as raw, compressor(raw) as file:
        for part in parts(model):
            file.write(part)


def _tsv(model: Path) -> Iterator[bytes]:
    words, orders = load_counts(model)
    if not orders[0].values.any():
        raise NwpError(f"{model} was imported from ARPA and has no counts. Export it as .arpa.")
    names = pa.array([*(SPREADSHEET_NAMES.get(word, word) for word in words), SENTENCE_END])
    for rows, counts, _, _ in orders:
        ranked = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        for batch in map(ranked.__getitem__, pieces(len(ranked))):
            yield _lines(_text(names, rows[batch]), pa.array(counts[batch]).cast(pa.string()))


def _arpa(model: Path) -> Iterator[bytes]:
    words, stored = load_costs(model)
    names = pa.array([*words, SENTENCE_END])
    sections = list(_closed(stored, len(words)))
    sizes = [len(rows) + (rows.shape[1] == 1) for rows, _, _ in sections]
    yield b"\\data\\\n" + b"".join(b"ngram %d=%d\n" % pair for pair in enumerate(sizes, 1))
    for order, (rows, costs, backoffs) in enumerate(sections, 1):
        yield b"\n\\%d-grams:\n" % order
        if order == 1:
            # Our one boundary is two tokens here: a start is only context, an end only predicted.
            is_boundary = rows[:, 0] == BOUNDARY_ID
            yield _lines(_logs(np.array([_NEVER])), BOUNDARY, _logs(backoffs[is_boundary]))
            backoffs = backoffs * ~is_boundary
        for batch in pieces(len(rows)):
            weights = [_logs(backoffs[batch])] if order < len(sections) else []
            yield _lines(_logs(costs[batch]), _text(names, rows[batch]), *weights)
    yield b"\n\\end\\\n"


def _closed(stored: list[StoredOrder], size: int) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Rows, costs and back-off costs, with the prefixes and suffixes that pruning left out.

    ARPA keeps a back-off weight on the n-gram that is its context, and KenLM finds an n-gram by
    way of its suffixes. What is added has its backed-off probability, so no score changes.
    """
    given = [np.concatenate([order.rows, order.contexts[order.backoffs != 0]]) for order in stored]
    given[0] = np.append(given[0], [[BOUNDARY_ID]], axis=0)
    while not len(given[-1]):
        given.pop()
    if len(given) == 1:  # KenLM refuses a model of single words
        nothing = np.empty((0, 2), np.int32)
        stored = [stored[0], StoredOrder(nothing, nothing[:, 0], nothing, nothing[:, 0])]
        given.append(np.full((1, 2), BOUNDARY_ID))
    shorter, shorter_backoffs = np.array([_NEVER]), np.zeros(1, np.int64)
    for order, own in zip(complete(given, size), stored, strict=False):
        costs = np.maximum(shorter_backoffs[order.prefix] + shorter[order.suffix], 0)
        costs[order.places[: len(own.rows)]] = own.values
        weights = own.backoffs[own.backoffs != 0]
        backoffs = np.zeros(len(costs), np.int64)
        backoffs[order.places[len(own.rows) :][: len(weights)]] = weights
        shorter, shorter_backoffs = costs, backoffs
        # Of single words the lattice has every id, marks that the text never had included.
        listed = np.unique(order.places) if own is stored[0] else slice(None)
        yield order.rows[listed], costs[listed], backoffs[listed]


def _text(names: Any, rows: Ints) -> Any:
    """The last of `names` is for a boundary that is predicted."""
    last = np.where(rows[:, -1] == BOUNDARY_ID, len(names) - 1, rows[:, -1])
    return pc.binary_join_element_wise(*map(names.take, [*rows.T[:-1], last]), " ")


def _logs(costs: Ints) -> Any:
    encoded = pa.array(-costs / COST_SCALE).dictionary_encode()
    return encoded.dictionary.cast(pa.string()).take(encoded.indices)


def _lines(*columns: Any) -> bytes:
    cells = pc.binary_join_element_wise(*columns, "\t")
    return utf8_of(pc.binary_join_element_wise(cells, "", "\n")).tobytes()
