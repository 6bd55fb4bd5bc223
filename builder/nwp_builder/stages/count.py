"""Stage 4. In: shards of rows. Out: each shard's n-grams of order 2 and up that are worth keeping,
and the sums over all n-grams that smoothing needs.

Adjusted counts follow Heafield et al. (2013), "Scalable Modified Kneser-Ney Language Model
Estimation", section 3.2: below the highest order, an n-gram counts once for each distinct word
that precedes it, unless it starts a sentence.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from nwp_builder.core.tokens import BOUNDARY_ID, UNKNOWN_ID
from nwp_builder.options import SOURCE_BITS, BuildOptions, Progress
from nwp_builder.stages.arrays import (
    Floats,
    Ints,
    Mask,
    number_keys,
    number_runs,
    run_edges,
    run_sums,
    sort_with_order,
)
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.shard import Rows, Shard, Shards
from nwp_builder.stages.spill import Spill, Stored

LOUDEST_SOURCE = 3
"""With `min_sources`, one source counts for at most this many times the others together."""


class Level(NamedTuple):
    """The n-grams of one order in one shard, sorted by context and word."""

    # For each context:
    parent: Ints
    """The place, in the level below, of this context without its oldest word."""
    oldest: Ints
    total: Floats
    """The mass of all its n-grams, dropped ones included."""
    # For each n-gram:
    context: Ints
    word: Ints
    seen: Ints
    adjusted: Ints
    mass: Floats | Ints
    """The adjusted count, with each part of it weighted by its source."""
    worth: Floats | Ints
    """`seen`, weighted by source."""


class Counted(NamedTuple):
    """One shard's levels, stored until they are smoothed."""

    stored: list[list[Stored]]
    shares_bigrams: bool
    """The first level is the same as that of the shard before."""

    @property
    def size(self) -> int:
        """How many n-grams it adds."""
        words = Level._fields.index("word")
        return sum(arrays[words].size for arrays in self.stored[self.shares_bigrams :])

    def load(self) -> list[Level]:
        return [_unpack([array.load() for array in arrays]) for arrays in self.stored]

    def load_bigrams(self) -> Level:
        return _unpack([array.load() for array in self.stored[0]])


@dataclass
class Counts:
    """The counted shards, and the sums over all of them."""

    continuations: Ints
    """For each word, how many distinct words precede it."""
    continuation_mass: Floats
    counts_of_counts: Ints
    """[order, c]: how many n-grams have adjusted count c, for c up to 4."""
    shards: list[Counted] = field(default_factory=list)


class _Contexts(NamedTuple):
    parent: Ints
    oldest: Ints
    is_padding: Mask
    """Reaches back past the start of its sentence."""
    has_unknown: Mask


class _Grams(NamedTuple):
    keys: Ints
    """Context << bits | word."""
    seen: Ints
    worth: Floats | None
    extensions: Ints
    extension_mass: Floats | None
    sources: Ints | None = None
    """A bit for each source that has the n-gram."""


class _Sifted(NamedTuple):
    arrays: list[Stored]
    counts_of_counts: Ints
    places: Ints
    """Each context's place among those that were kept."""


def count(
    shards: Shards, size: int, options: BuildOptions, spill: Spill, progress: Progress
) -> Counts:
    """`size` is that of the vocabulary."""
    counter = _Counter(size.bit_length(), options, spill)
    counts = Counts(
        np.zeros(size, np.int64), np.zeros(size), np.zeros((options.order + 1, 6), np.int64)
    )

    def count_shard(shard: Shard) -> tuple[Shard, _Grams, list[_Sifted]]:
        return shard, *counter.count(shard, shards.load(shard, options.min_sources > 1))

    def reported() -> Iterator[tuple[Shard, _Grams, list[_Sifted]]]:
        for result in ordered_map(count_shard, shards.plan, options.workers):
            progress("Counting", result[0].number + 1, len(shards.plan))
            yield result

    results = reported()
    for shard, bigrams, higher in results:
        group = [higher]
        for _ in shard.siblings[1:]:
            _, more, higher = next(results)
            bigrams = _merge(bigrams, more)
            group.append(higher)
        first = counter.sift(_last_words(shard), bigrams, None)
        words = bigrams.keys & counter.word_mask
        np.add.at(counts.continuations, words, 1)
        np.add.at(counts.continuation_mass, words, _mean_weight(bigrams))
        counts.counts_of_counts[2] += first.counts_of_counts
        for place, higher in enumerate(group):
            for order, level in enumerate(higher, 3):
                counts.counts_of_counts[order] += level.counts_of_counts
            counts.shards.append(Counted([level.arrays for level in (first, *higher)], place > 0))
    return counts


class _Counter:
    def __init__(self, bits: int, options: BuildOptions, spill: Spill) -> None:
        self._bits = bits
        self.word_mask = (1 << bits) - 1
        self._options = options
        self._spill = spill

    def count(self, shard: Shard, rows: Rows) -> tuple[_Grams, list[_Sifted]]:
        """The shard's bigrams, which its group may add to, and its finished higher orders."""
        tree, highest = self._count_rows(shard, rows)
        grams = [highest]
        for contexts in tree[:0:-1]:
            grams.insert(0, self._shorten(grams[0], contexts))
        sifted: list[_Sifted] = []
        places: Ints = np.arange(len(shard.words))
        for contexts, level in zip(tree[1:], grams[1:], strict=True):
            sifted.append(self.sift(contexts, level, places))
            places = sifted[-1].places
        return grams[0], sifted

    def _count_rows(self, shard: Shard, rows: Rows) -> tuple[list[_Contexts], _Grams]:
        """The contexts of each length, and the n-grams of the highest order."""
        bits, (keys, *rest), tree = self._bits, rows.columns, [_last_words(shard)]
        # Each context gets a small id, until that and the rest of the row fit in one 64-bit key.
        while len(rest) > 1 and len(tree[-1].oldest).bit_length() + bits * len(rest) > 63:
            distinct, keys = number_keys(_joined(keys, rest.pop(0), bits))
            tree.append(self._longer(tree[-1], distinct))
        for column in rest:
            keys = _joined(keys, column, bits)
        grams = self._highest(keys, rows)
        # The keys are now sorted, so the contexts that are still inside them lie in runs.
        levels = [grams.keys]
        for _ in rest[1:]:
            shorter, places = number_runs(levels[0] >> bits)
            levels[:1] = shorter, _joined(places, levels[0] & self.word_mask, bits)
        for keys in levels[:-1]:
            tree.append(self._longer(tree[-1], keys))
        return tree, grams._replace(keys=levels[-1])

    def _longer(self, shorter: _Contexts, keys: Ints) -> _Contexts:
        parent, word = keys >> self._bits, keys & self.word_mask
        is_padding = (shorter.oldest == BOUNDARY_ID).take(parent)
        has_unknown = shorter.has_unknown.take(parent) | (word == UNKNOWN_ID)
        return _Contexts(parent, word, is_padding, has_unknown)

    def _highest(self, keys: Ints, rows: Rows) -> _Grams:
        if rows.weights is None:
            keys.sort()
            edges = run_edges(keys)
            seen = np.diff(edges)
            return _Grams(keys.take(edges[:-1]), seen, None, seen, None)
        if rows.sources is not None:
            return _sum_by_source(keys, rows.weights, rows.sources)
        seen = np.ones(len(keys), np.int64)
        return _sum_equal(_Grams(keys, seen, rows.weights, seen, rows.weights))

    def _shorten(self, longer: _Grams, contexts: _Contexts) -> _Grams:
        parents = contexts.parent.take(longer.keys >> self._bits)
        keys, order = sort_with_order(_joined(parents, longer.keys & self.word_mask, self._bits))
        edges = run_edges(keys)
        seen = run_sums(longer.seen.take(order), edges)
        if longer.worth is None:
            return _Grams(keys.take(edges[:-1]), seen, None, np.diff(edges), None)
        worth = run_sums(longer.worth.take(order), edges)
        mass = run_sums((longer.worth / longer.seen).take(order), edges)
        sources = _run_unions(longer.sources, order, edges)
        return _Grams(keys.take(edges[:-1]), seen, worth, np.diff(edges), mass, sources)

    def sift(self, contexts: _Contexts, grams: _Grams, parent_places: Ints | None) -> _Sifted:
        """Takes the sums that need every n-gram, then stores only those that may be kept."""
        options, context = self._options, grams.keys >> self._bits
        adjusted, mass = grams.seen, grams.worth
        if options.method == "kneser-ney" and grams.extensions is not grams.seen:
            starts_sentence = (contexts.oldest == BOUNDARY_ID).take(context)
            adjusted = np.where(starts_sentence, grams.seen, grams.extensions)
            if grams.worth is not None and grams.extension_mass is not None:
                mass = np.where(starts_sentence, grams.worth, grams.extension_mass)
        size = len(contexts.oldest)
        total = np.bincount(context, adjusted if mass is None else mass, size)
        classes = np.minimum(adjusted, 5)
        classes *= (~contexts.is_padding).take(context)

        usable = ~(contexts.is_padding | contexts.has_unknown)
        if options.method == "backoff":
            usable &= np.bincount(context, grams.seen, size) >= options.min_context
        kept = np.flatnonzero(grams.seen >= (options.min_count or 1))
        if grams.sources is not None:
            kept = kept[np.bitwise_count(grams.sources.take(kept)) >= options.min_sources]
        context, word = context.take(kept), grams.keys.take(kept) & self.word_mask
        good = np.flatnonzero(usable.take(context) & (word != UNKNOWN_ID))
        kept, context, word = kept.take(good), context.take(good), word.take(good)

        used = np.arange(size) if parent_places is None else context.take(run_edges(context)[:-1])
        places = np.empty(size, np.int32)
        places[used] = np.arange(len(used))
        parent = contexts.parent.take(used)
        arrays: list[Ints | Floats] = [
            (parent if parent_places is None else parent_places.take(parent)).astype(np.int32),
            contexts.oldest.take(used).astype(np.int32),
            total.take(used),
            places.take(context),
            word.astype(np.int32),
            *(_narrowed(counts.take(kept)) for counts in (grams.seen, adjusted)),
            *(weighted.take(kept) for weighted in (mass, grams.worth) if weighted is not None),
        ]
        stored = [self._spill.put(array) for array in arrays]
        return _Sifted(stored, np.bincount(classes, minlength=6), places)


def _unpack(arrays: list[Any]) -> Level:
    """Counts are stored in narrow types. Without weights, `mass` and `worth` are not stored at
    all, since they equal `adjusted` and `seen`."""
    seen, adjusted = (counts.astype(np.int64, copy=False) for counts in arrays[5:7])
    return Level._make([*arrays[:5], seen, adjusted, *(arrays[7:] or (adjusted, seen))])


def _narrowed(counts: Ints) -> Ints:
    return counts.astype(np.min_scalar_type(-1 - counts.max(initial=0)))


def _joined(high: Ints, low: Ints, bits: int) -> Ints:
    """`high` is overwritten."""
    high <<= bits
    high |= low
    return high


def _last_words(shard: Shard) -> _Contexts:
    words = np.arange(shard.words.start, shard.words.stop)
    return _Contexts(np.zeros_like(words), words, np.zeros(len(words), bool), words == UNKNOWN_ID)


def _mean_weight(grams: _Grams) -> Floats | float:
    return 1.0 if grams.worth is None else grams.worth / grams.seen


def _merge(first: _Grams, second: _Grams) -> _Grams:
    pairs = zip(first, second, strict=True)
    columns = (None if a is None or b is None else np.concatenate([a, b]) for a, b in pairs)
    return _sum_equal(_Grams._make(columns))


def _sum_equal(grams: _Grams) -> _Grams:
    keys, order = sort_with_order(grams.keys)
    edges = run_edges(keys)
    sums = (None if part is None else run_sums(part.take(order), edges) for part in grams[1:-1])
    return _Grams._make([keys.take(edges[:-1]), *sums, _run_unions(grams.sources, order, edges)])


def _sum_by_source(keys: Ints, weights: Floats, sources: Ints) -> _Grams:
    """Sums equal rows, and turns down the source that has the most of each n-gram."""
    keys, order = sort_with_order(keys)
    edges = run_edges(keys)
    seen, weights = np.diff(edges), weights.take(order).astype(float, copy=False)
    # The sort is stable, so the rows of one n-gram from one source lie together.
    parts = run_edges(np.repeat(np.arange(len(seen)), seen) << 24 | sources.take(order))
    loudest = np.maximum.reduceat(run_sums(weights, parts), np.searchsorted(parts, edges[:-1]))
    total = run_sums(weights, edges)
    others = total - loudest
    worth = others + np.minimum(loudest, LOUDEST_SOURCE * np.maximum(others, total / seen))
    bits = _run_unions(1 << sources % SOURCE_BITS, order, edges)
    return _Grams(keys.take(edges[:-1]), seen, worth, seen, worth, bits)


def _run_unions(bits: Ints | None, order: Ints, edges: Ints) -> Ints | None:
    return None if bits is None else np.bitwise_or.reduceat(bits.take(order), edges[:-1])
