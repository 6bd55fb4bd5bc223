"""A model file's tables, as arrays."""

import sqlite3
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nwp_builder.core.model_format import ROOT, damaged, open_model
from nwp_builder.stages.arrays import Ints


class Order(NamedTuple):
    rows: Ints
    """The n-grams of one length: word ids, oldest first."""
    values: Ints
    contexts: Ints
    """The contexts of the same length."""
    backoffs: Ints


class StoredModel(NamedTuple):
    words: list[str]
    orders: list[Order]


def load_costs(path: Path) -> StoredModel:
    """The words as they are looked up, and the cost of each n-gram."""
    return _load(path, "folded", "cost")


def load_counts(path: Path) -> StoredModel:
    """The words in their usual case, and the count of each n-gram: 0 if the model has none."""
    return _load(path, "coalesce(spelling, folded)", "coalesce(count, 0)")


def _load(path: Path, word: str, value: str) -> StoredModel:
    connection, meta = open_model(path)

    def columns(query: str) -> Ints:
        cursor = connection.execute(query)
        return (
            np.fromiter(chain.from_iterable(cursor), np.int64)
            .reshape(-1, len(cursor.description))
            .T
        )

    try:
        with closing(connection):
            words = [
                text + "" for (text,) in connection.execute(f"SELECT {word} FROM words ORDER BY id")
            ]
            ngrams = columns(f"SELECT key, {value} FROM ngrams")
            contexts = columns("SELECT key, id, backoff FROM contexts")
        return StoredModel(words, _by_order(ngrams, contexts, len(words), meta.order))
    except (sqlite3.Error, ValueError, TypeError, IndexError) as error:
        raise damaged(path, error) from error


def _by_order(ngrams: Ints, contexts: Ints, size: int, highest: int) -> list[Order]:
    context, word = np.divmod(ngrams[0], max(size, 1))
    (parent, oldest), ids = np.divmod(contexts[0], max(size, 1)), contexts[1]
    orders: list[Order] = []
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
        orders.append(Order(rows, ngrams[1][grams], level_rows, contexts[2][longer]))
    if not size or not len(word) or sum(len(order.rows) for order in orders) != len(word):
        raise ValueError("its tables do not fit together")
    return orders
