"""Any set of n-grams, completed so that each one's prefix and suffix are in it too.

Tables from elsewhere, and our own pruned models, have gaps. With those filled, backing off and
summing over extensions are both a matter of following two links.
"""

from typing import NamedTuple

import numpy as np

from nwp_builder.stages.arrays import Ints, Mask, number_keys, sort_with_order


class Order(NamedTuple):
    """The n-grams of one length. Single words are all there, each at its id."""

    rows: Ints
    """Word ids, oldest first. Sorted by suffix and then oldest word, as a model's contexts are."""
    prefix: Ints
    """The place, in the order below, of the n-gram without its last word."""
    suffix: Ints
    """The same, without its first word."""
    places: Ints
    """Where each of the rows that were given went."""

    def by_context(self, kept: Mask) -> Ints:
        """The places of the kept n-grams, sorted by context and word."""
        places = np.flatnonzero(kept)
        words = self.rows[places, -1]
        keys = self.prefix[places].astype(np.int64) * (int(words.max(initial=0)) + 1) + words
        return places[sort_with_order(keys)[1]]


def complete(given: list[Ints], size: int) -> list[Order]:
    """`given[n - 1]` has n columns of ids below `size`, and may repeat rows."""
    orders: list[Order] = []
    above = np.empty((0, len(given) + 1), np.int32)
    for own in reversed(given):
        every = np.concatenate([own, above[:, :-1], above[:, 1:]], dtype=np.int32)
        if own.shape[1] == 1:
            rows, places = np.arange(size, dtype=np.int32)[:, None], every[:, 0]
        else:
            count, places = number_rows(every)
            examples = np.empty(count, np.intp)
            examples[places] = np.arange(len(places))
            rows = every.take(examples, axis=0)
        own_places, prefix, suffix = np.split(
            places.astype(np.int32), [len(own), len(own) + len(above)]
        )
        if orders:
            orders[0] = orders[0]._replace(prefix=prefix, suffix=suffix)
        root = np.zeros(len(rows), np.int32)
        orders.insert(0, Order(rows, root, root, own_places))
        above = rows
    return orders


def number_rows(rows: Ints) -> tuple[int, Ints]:
    """How many distinct rows there are, and each one's place when sorted from the last column."""
    bits = int(rows.max(initial=0)).bit_length()
    keys: Ints = rows[:, -1].astype(np.int64)
    for column in range(rows.shape[1] - 2, 0, -1):
        keys = keys << bits | rows[:, column]
        if int(keys.max(initial=0)).bit_length() + bits + len(keys).bit_length() > 63:
            keys = number_keys(keys)[1]
    distinct, places = number_keys(keys << bits | rows[:, 0])
    return len(distinct), places
