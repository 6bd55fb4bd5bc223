"""A model file's tables, as arrays."""

from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nwp_builder.core.model_format import READ_ERRORS, ROOT, damaged, open_model
from nwp_builder.stages.arrays import Ints


class StoredOrder(NamedTuple):
    """The n-grams and contexts of one length."""

    rows: Ints
    """Each n-gram's word ids, oldest first."""
    values: Ints
    contexts: Ints
    backoffs: Ints


class StoredModel(NamedTuple):
    """A whole model in memory, for exporting."""

    words: list[str]
    orders: list[StoredOrder]


def load_costs(path: Path) -> StoredModel:
    """The words as they are looked up, and the cost of each n-gram."""
    return _load(path, "folded", "cost")


def load_counts(path: Path) -> StoredModel:
    """The words in their usual case, and the count of each n-gram: 0 if the model has none."""
    return _load(path, "coalesce(spelling, folded)", "coalesce(count, 0)")


def _load(path: Path, word: str, value: str) -> StoredModel:
    connection, meta = open_model(path)

    def columns(table: str, *names: str) -> Ints:
        are_whole = " AND ".join(f"typeof({name}) = 'integer'" for name in names)
        if connection.execute(f"SELECT 1 FROM {table} WHERE NOT ({are_whole})").fetchone():
            raise damaged(path, "a row holds an impossible value")
        cursor = connection.execute(f"SELECT {', '.join(names)} FROM {table}")
        return np.fromiter(chain.from_iterable(cursor), np.int64).reshape(-1, len(names)).T

    try:
        with closing(connection):
            words = [
                text for (text,) in connection.execute(f"SELECT {word} FROM words ORDER BY id")
            ]
            ngrams = columns("ngrams", "key", value)
            contexts = columns("contexts", "key", "id", "backoff")
    except READ_ERRORS as error:
        raise damaged(path, error) from error
    if not words or not all(isinstance(text, str) for text in words):
        raise damaged(path, "words are missing")
    ids = np.concatenate([ngrams[0] // len(words), contexts[0] // len(words), contexts[1]])
    if ngrams.size and 0 <= ids.min() <= ids.max() <= contexts.shape[1]:
        orders = _by_order(ngrams, contexts, len(words), meta.order)
        if sum(len(order.rows) for order in orders) == ngrams.shape[1]:
            return StoredModel(words, orders)
    raise damaged(path, "its tables do not fit together")


def _by_order(ngrams: Ints, contexts: Ints, size: int, highest: int) -> list[StoredOrder]:
    context, word = np.divmod(ngrams[0], size)
    (parent, oldest), ids = np.divmod(contexts[0], size), contexts[1]
    orders: list[StoredOrder] = []
    level_ids, level_rows = np.array([ROOT]), np.empty((1, 0), np.int32)
    while len(level_ids) and len(orders) < highest:
        place = np.full(len(ids) + 1, -1)
        place[level_ids] = np.arange(len(level_ids))
        grams, longer = np.flatnonzero(place[context] >= 0), np.flatnonzero(place[parent] >= 0)
        rows = np.column_stack([level_rows[place[context[grams]]], word[grams].astype(np.int32)])
        level_ids = ids[longer]
        level_rows = np.column_stack(
            [oldest[longer].astype(np.int32), level_rows[place[parent[longer]]]]
        )
        orders.append(StoredOrder(rows, ngrams[1][grams], level_rows, contexts[2][longer]))
    return orders
