"""Counts the n-grams of a text that is to be learned."""

from collections.abc import Iterator

import numpy as np

from nwp_builder.core.tokens import BOUNDARY, MARKS, UNKNOWN

_NO_TOKEN = ""
"""Fills the end of a short context, so that it sorts before the longer ones."""


def count_ngrams(
    folded: list[str], longest_context: int, least: int
) -> Iterator[tuple[str, str, float]]:
    """`IndexedText.ngrams` says what this gives."""
    # The tokens are numbered in order, so sorting rows of numbers sorts the phrases.
    names = sorted({_NO_TOKEN, *MARKS, *folded})
    numbers = {name: number for number, name in enumerate(names)}
    tokens = np.fromiter(map(numbers.__getitem__, folded), int, len(folded))

    # Each round counts the n-grams that begin at `starts`, then lengthens them by the token before.
    starts = np.flatnonzero(~np.isin(tokens, [numbers[mark] for mark in MARKS]))
    keys, tables = tokens[starts], []
    for length in range(longest_context + 1):
        _, firsts, kinds, counts = np.unique_all(keys)
        is_kept = counts >= (least if length else 1)
        grams = tokens[starts[firsts[is_kept], None] + np.arange(length + 1)]
        filling = np.full((len(grams), longest_context - length), numbers[_NO_TOKEN])
        tables.append(np.column_stack([grams[:, :-1], filling, grams[:, -1], counts[is_kept]]))
        goes_on = (counts[kinds] >= least) & (starts > 0)
        goes_on &= (tokens[starts] != numbers[BOUNDARY]) & (tokens[starts - 1] != numbers[UNKNOWN])
        starts = starts[goes_on] - 1
        keys = kinds[goes_on] * len(names) + tokens[starts]

    columns = np.concatenate(tables).T
    columns = columns[:, np.lexsort(columns[-2::-1])]
    *context, words = np.array(names, object)[columns[:-1]].tolist()
    contexts = map(str.rstrip, map(" ".join, zip(*context, strict=True)))
    return zip(contexts, words, columns[-1].tolist(), strict=True)
