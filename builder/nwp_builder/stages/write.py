"""Stage 7. In: scored n-grams, shard by shard. Out: the SQLite file."""

import heapq
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from nwp_builder.core import model_format
from nwp_builder.core.metadata import Metadata, Recipe, Verdict
from nwp_builder.core.model_format import COST_SCALE, ROOT, ROOT_SHORTLIST_LENGTH, SHORTLIST_LENGTH
from nwp_builder.core.tokens import FIRST_WORD
from nwp_builder.stages.arrays import Floats, Ints, Mask, run_edges
from nwp_builder.stages.bulk import Filler, scratch_database
from nwp_builder.stages.cases import CaseRow
from nwp_builder.stages.utf8 import each_string
from nwp_builder.stages.vocabulary import Vocabulary

CROWDED = 200
"""A context with more n-grams than this gets a shortlist of its best words."""
COMMONEST = 10


class Table(NamedTuple):
    """One order's n-grams, sorted by context and word, as the file holds them."""

    # For each context:
    parent: Ints
    """The place, in the table below, of this context without its oldest word."""
    oldest: Ints
    backoff: Ints
    total: Ints | None
    # For each n-gram:
    context: Ints
    word: Ints
    seen: Ints | None
    cost: Ints


def costs(probabilities: Floats) -> Ints:
    return np.asarray(np.rint(np.log10(np.maximum(probabilities, 1e-99)) * -COST_SCALE), np.int64)


def compact(tables: list[Table], kept: Sequence[Mask], keep_first: bool) -> list[Table]:
    """Only the kept n-grams, and the contexts that lead to one. `keep_first` spares all contexts
    of one word, for shards that will share them."""
    needed = [np.zeros(len(table.oldest), bool) for table in tables]
    needed[0] |= keep_first
    for depth in reversed(range(len(tables))):
        needed[depth][tables[depth].context[kept[depth]]] = True
        if depth:
            needed[depth - 1][tables[depth].parent[needed[depth]]] = True
    result, below = [], np.zeros(1, np.int64)
    for table, contexts, grams in zip(tables, needed, kept, strict=True):
        places = np.cumsum(contexts) - 1
        linked = table._replace(parent=below.take(table.parent), context=places.take(table.context))
        masks = [contexts] * 4 + [grams] * 4
        pairs = zip(linked, masks, strict=True)
        result.append(
            Table._make(None if column is None else column[mask] for column, mask in pairs)
        )
        below = places
    return result


@contextmanager
def model_writer(path: Path, vocabulary: Vocabulary, order: int) -> Iterator[ModelWriter]:
    """Fills an empty file. SQLite can write the words while the n-grams are still counted."""
    size = len(vocabulary)
    names = map(each_string, (vocabulary.folded, vocabulary.spellings))
    rows = zip(range(size), *names, costs(vocabulary.capitals).tolist(), strict=True)
    with scratch_database(path) as database:
        database.execute(model_format.schema(size))
        database.execute("INSERT INTO words VALUES (?, ?, ?, ?)", rows)
        yield ModelWriter(database, vocabulary, order)


class ModelWriter:
    """Call `add_unigrams`, then `add_shard` for each shard, then `finish`."""

    def __init__(self, database: Filler, vocabulary: Vocabulary, order: int) -> None:
        self._database = database
        self._vocabulary = vocabulary
        self._size = len(vocabulary)
        self._ngrams = [0] * order
        self._commonest: list[list[tuple[int, list[int]]]] = [[] for _ in range(order)]
        self._next_context = self._bigram_contexts = ROOT + 1

    def add_unigrams(self, listed: Mask, seen: Ints | None, probabilities: Floats) -> None:
        words = np.flatnonzero(listed)
        root, counts = np.zeros(1, np.int64), None if seen is None else seen[words]
        table = Table(root, root, root, None, 0 * words, words, counts, costs(probabilities[words]))
        self._add_ngrams([], table, ROOT)

    def add_shard(self, tables: list[Table], shares_bigrams: bool = False) -> None:
        """`tables` are for orders 2 and up."""
        first_parent = ROOT
        for depth, table in enumerate(tables):
            if depth == 0 and shares_bigrams:
                first_parent = self._bigram_contexts
                continue
            first = self._next_context
            self._next_context += len(table.oldest)
            if depth == 0:
                self._bigram_contexts = first
            self._database.insert(
                "contexts",
                key=(table.parent.astype(np.int64) + first_parent) * self._size + table.oldest,
                id=np.arange(first, self._next_context),
                backoff=table.backoff,
                total=table.total,
            )
            self._add_ngrams(tables[: depth + 1], table, first)
            first_parent = first

    def finish(self, recipe: Recipe, cases: list[CaseRow] | None = None) -> None:
        """`cases` is None if the model's source does not show letter case in context."""
        vocabulary = self._vocabulary
        self._database.execute("INSERT INTO cases VALUES (?, ?, ?, ?, ?)", cases or [])
        commonest = [
            [(" ".join(vocabulary.folded.take(ids).to_pylist()), -seen) for seen, ids in best]
            for best in self._commonest
        ]
        metadata = Metadata(
            order=len(self._ngrams),
            language=vocabulary.language.tag,
            vocabulary=self._size - FIRST_WORD,
            coverage=vocabulary.coverage,
            ngrams=self._ngrams,
            commonest=commonest,
            words=sum(source.words for source in recipe.sources),
            has_cases=cases is not None,
            **msgspec.structs.asdict(recipe),
        )
        _store(self._database, metadata)

    def _add_ngrams(self, path: list[Table], table: Table, first: int) -> None:
        keys = (table.context.astype(np.int64) + first) * self._size + table.word
        self._database.insert("ngrams", key=keys, count=table.seen, cost=table.cost)
        self._ngrams[len(path)] += len(keys)
        self._add_shortlists(table, first)
        if table.seen is not None:
            self._note_commonest(path, table, table.seen)

    def _add_shortlists(self, table: Table, first: int) -> None:
        edges = run_edges(table.context)
        rows = []
        for run in np.flatnonzero(np.diff(edges) > CROWDED):
            start, stop = edges[run : run + 2]
            words = table.word[start:stop]
            entries = (table.cost[start:stop] << 32 | words)[words >= FIRST_WORD]
            entries.sort()
            length = ROOT_SHORTLIST_LENGTH if first == ROOT else SHORTLIST_LENGTH
            pairs = entries[:length].astype(">i8").view(">i4").astype("<i4")
            rows.append((first + int(table.context[start]), pairs.tobytes()))
        self._database.execute("INSERT INTO shortlists VALUES (?, ?)", rows)

    def _note_commonest(self, path: list[Table], table: Table, seen: Ints) -> None:
        best = self._commonest[len(path)]
        is_words = np.ones(1, bool)
        for below in path:
            is_words = is_words.take(below.parent) & (below.oldest >= FIRST_WORD)
        # Only n-grams without marks are listed, and few have a count high enough.
        seen = seen * (is_words.take(table.context) & (table.word >= FIRST_WORD))
        least = -best[-1][0] if len(best) == COMMONEST else 1
        if len(seen) > COMMONEST:
            least = max(least, np.partition(seen, -COMMONEST)[-COMMONEST])
        places = np.flatnonzero(seen >= least)
        columns, context = [], table.context[places]
        for below in reversed(path):
            columns.append(below.oldest[context])
            context = below.parent[context]
        grams = np.stack([*columns, table.word[places]], axis=1)
        rank = -seen[places]
        top = np.lexsort((*grams.T[::-1], rank))[:COMMONEST]
        found = zip(rank[top].tolist(), grams[top].tolist(), strict=True)
        best[:] = heapq.nsmallest(COMMONEST, [*best, *found])


def add_verdict(path: Path, verdict: Verdict) -> None:
    """Adds to the metadata of a model that is not yet in use."""
    with scratch_database(path) as database:
        _store(database, verdict)


def _store(database: Filler, metadata: Metadata | Verdict) -> None:
    fields = msgspec.to_builtins(metadata).items()
    rows = [(name, json.dumps(value)) for name, value in fields if value is not None]
    database.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)
