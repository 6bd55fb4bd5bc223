"""In: blocks of spellings, and the counts of word pairs. Out: the letter case that a word takes
after another, wherever that is not its usual case.

Only the pairs in which case is of interest are counted here. The rest of a pair's count, which the
counting stage knows, is the word in its usual case after a word with no telling capital.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.tokens import BOUNDARY_ID, FIRST_WORD
from nwp_builder.options import BuildOptions
from nwp_builder.stages.arrays import Ints, Mask, mask, run_edges, run_sums, sort_with_order
from nwp_builder.stages.count import Counts
from nwp_builder.stages.encode import OPENING_IDS, Block
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.vocabulary import Vocabulary, starts_with_capital

NAME_SHARE = 0.85
"""Two words are a name when both have a capital this often, as "New York" does."""

# What is known of a spelling, as bits.
_OPENS, _WORD, _CAPITAL, _ALL_CAPITALS, _UNUSUAL, _SMALL = (np.uint8(1 << n) for n in range(6))
# What the word before is like. A capital tells nothing at a sentence's opening or in an acronym.
_AFTER_SMALL, _AFTER_CAPITAL, _AFTER_OPENING, _IGNORED = range(4)
_STATES = 4


class CaseRow(NamedTuple):
    """A row of the `cases` table: a word's id, and lists of spellings that may follow it."""

    word: int
    after_small: str
    after_capital: str
    after_opening: str
    names: str


class _Tally(NamedTuple):
    keys: Ints
    """(word before * _STATES + its state) * number of spellings + spelling."""
    seen: Ints


def find_cases(
    spellings: Any,
    blocks: list[Block],
    vocabulary: Vocabulary,
    counts: Counts,
    options: BuildOptions,
) -> list[CaseRow]:
    usual = pc.coalesce(vocabulary.spellings, vocabulary.folded)
    word_of, size = vocabulary.id_of_spelling, len(vocabulary)
    flags = _flags(spellings, usual, word_of)
    # This runs beside SQLite, which must have a core to itself.
    workers = max(1, options.workers - 1)
    tally = _merged(ordered_map(lambda block: _tally(block, flags, word_of), blocks, workers))
    before, spelling = np.divmod(tally.keys, len(spellings))
    previous, state = np.divmod(before, _STATES)
    word, seen = word_of.take(spelling), tally.seen
    pairs, pair = np.unique(previous * size + word, return_inverse=True)
    total = _pair_counts(counts, pairs, size).take(pair)
    in_state = np.bincount(pair * _STATES + state, seen, len(pairs) * _STATES).reshape(-1, _STATES)
    _, capital, opening, ignored = in_state.take(pair, axis=0).T

    min_count = options.min_count or 1
    rivals = np.choose(
        state, [total - capital - opening - ignored, capital, total - capital - ignored, total]
    )
    wins = (seen > min_count) & (total > 0) & (2 * seen > rivals + 1)
    is_proper = starts_with_capital(usual)
    # A name changes what the writer has already typed, so a large text must show it more often.
    is_name = (
        (seen >= 2 * min_count**2)
        & (total > 0)
        & (state == _AFTER_CAPITAL)
        & (flags.take(spelling) & (_CAPITAL | _ALL_CAPITALS) == _CAPITAL)
        & (seen >= NAME_SHARE * (total - opening - ignored))
        & (is_proper.take(previous) | is_proper.take(word))
    )
    wins &= ~_among(pair, is_name)
    small = wins & (state == _AFTER_SMALL)
    # The other two lists hold only what differs from the first, or else from the usual case.
    expected = np.full(len(pairs), -1)
    expected[pair[small]] = spelling[small]
    expected = expected.take(pair)
    wins &= np.where(expected < 0, flags.take(spelling) & _UNUSUAL > 0, expected != spelling)
    lists = small, wins & (state == _AFTER_CAPITAL), wins & (state == _AFTER_OPENING), is_name
    texts = [_joined(previous[chosen], spellings.take(spelling[chosen])) for chosen in lists]
    return [
        CaseRow(number, *(text.get(number, "") for text in texts))
        for number in sorted(set().union(*texts))
    ]


def _flags(spellings: Any, usual: Any, word_of: Ints) -> Any:
    is_word = word_of >= FIRST_WORD
    flags = is_word * _WORD
    flags |= starts_with_capital(spellings) * _CAPITAL
    flags |= mask(pc.utf8_is_upper(spellings)) * _ALL_CAPITALS
    flags |= mask(pc.utf8_is_lower(spellings)) * _SMALL
    flags |= mask(pc.not_equal(spellings, usual.take(word_of))) * is_word * _UNUSUAL
    flags[:FIRST_WORD] = 0
    flags[OPENING_IDS] = _OPENS
    return flags


def _tally(block: Block, flags_of: Any, word_of: Ints) -> _Tally:
    tokens = block.tokens.load()
    # A block ends with a boundary, so rolling it puts one before its first word.
    flags = flags_of.take(tokens)
    before = np.roll(flags, 1)
    is_telling = before & (_CAPITAL | _ALL_CAPITALS) == _CAPITAL
    is_telling &= np.roll(before, 1) & _OPENS == 0
    matters = is_telling | (flags & _UNUSUAL > 0) | (flags & before & _CAPITAL > 0)
    places = np.flatnonzero(matters & (flags & _WORD > 0) & (before & _OPENS == 0))
    own, before = flags.take(places), before.take(places)
    state = np.where(before & _CAPITAL, _AFTER_OPENING, _AFTER_SMALL)
    state[is_telling.take(places)] = _AFTER_CAPITAL
    state[own & before & _ALL_CAPITALS > 0] = _IGNORED

    # A writer who begins a sentence without a capital leaves it off names too.
    lowered = np.flatnonzero(own & (_SMALL | _UNUSUAL) == _SMALL | _UNUSUAL)
    starts = np.concatenate([[0], np.flatnonzero(tokens == BOUNDARY_ID) + 1])
    first_words = starts.take(np.searchsorted(starts, places.take(lowered), "right") - 1)
    state[lowered[flags.take(first_words) & _SMALL > 0]] = _IGNORED

    previous = word_of.take(tokens.take(places - 1)).astype(np.int64)
    keys = (previous * _STATES + state) * len(flags_of) + tokens.take(places)
    return _Tally(*np.unique(keys, return_counts=True))


def _merged(tallies: Iterable[_Tally]) -> _Tally:
    def merge(parts: list[_Tally]) -> _Tally:
        keys, order = sort_with_order(np.concatenate([part.keys for part in parts]))
        edges = run_edges(keys)
        seen = np.concatenate([part.seen for part in parts]).take(order)
        return _Tally(keys.take(edges[:-1]), run_sums(seen, edges))

    parts: list[_Tally] = []
    for tally in tallies:
        parts.append(tally)
        # Merging now and then bounds the memory, and doing it seldom bounds the time.
        if sum(len(part.keys) for part in parts[1:]) > max(len(parts[0].keys), 2_000_000):
            parts = [merge(parts)]
    return merge(parts)


def _pair_counts(counts: Counts, pairs: Ints, size: int) -> Ints:
    """How often each of the sorted pairs occurs; 0 for one that the model may not keep."""
    found = np.zeros(len(pairs), np.int64)
    for shard in counts.shards:
        if shard.shares_bigrams:
            continue
        level = shard.load_bigrams()
        keys = level.oldest.take(level.context).astype(np.int64) * size + level.word
        if len(keys):
            span = slice(np.searchsorted(pairs, keys[0]), np.searchsorted(pairs, keys[-1], "right"))
            places = np.searchsorted(keys, pairs[span])
            found[span] = level.seen.take(places) * (keys.take(places) == pairs[span])
    return found


def _among(groups: Ints, chosen: Mask) -> Mask:
    """Which rows share a group with a chosen one."""
    return np.isin(groups, groups[chosen], kind="table")


def _joined(previous: Ints, spellings: Any) -> dict[int, str]:
    edges = run_edges(previous)
    texts = pc.binary_join(pa.ListArray.from_arrays(edges.astype(np.int32), spellings), " ")
    return dict(zip(previous.take(edges[:-1]).tolist(), texts.to_pylist(), strict=True))
