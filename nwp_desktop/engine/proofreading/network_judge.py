"""Scores a stretch, and other readings of it, with the built-in network."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import log

import numpy as np

from nwp_builder.core.tokens import BOUNDARY
from nwp_desktop.engine.network.matrix import Floats
from nwp_desktop.engine.network.rescorer import USUAL_UNKNOWN
from nwp_desktop.engine.network.transformer import Transformer
from nwp_desktop.engine.network.weights import Weights

_BRANCHES_AT_ONCE = 24

Request = tuple[int, Sequence[str]]
"""A place in the stretch, and tokens to score there."""


class NetworkJudge:
    """Holds a Transformer of its own, so it serves one thread at a time."""

    def __init__(self, weights: Weights, alone: Callable[[str], float]) -> None:
        """`alone` gives a token's log-probability with no context. By it, the words that the
        network lacks share out the probability of its unknown token."""
        self._weights = weights
        self._alone = alone
        self._transformer = Transformer(weights)

    def read(self, tokens: Sequence[str]) -> list[float]:
        """Takes a new stretch, and gives the log-probability of each token; 0 for the first."""
        ids = self._ids(tokens)
        if tokens[0] == BOUNDARY:
            ids[0] = self._weights.line
        self._transformer.rewind(0)
        self._transformer.read(ids[:-1])
        return [0.0, *self._scores(self._transformer.states[: len(ids) - 1], tokens[1:])]

    def choices(self, place: int, tokens: Sequence[str]) -> list[float]:
        """The score of each of the tokens in this place."""
        return self._scores(self._transformer.states[place - 1], tokens)

    def runs(self, requests: Sequence[Request]) -> list[list[float]]:
        """For each request, the scores of all but the first token as they follow one another."""
        scores: list[float] = []
        branches = [(place, tokens) for place, tokens in requests if len(tokens) > 1]
        for start in range(0, len(branches), _BRANCHES_AT_ONCE):
            batch = branches[start : start + _BRANCHES_AT_ONCE]
            states = self._transformer.branch([(at, self._ids(run[:-1])) for at, run in batch])
            scores += self._scores(states, [token for _, run in batch for token in run[1:]])
        ends = accumulate((len(tokens) - 1 for _, tokens in requests), initial=0)
        return [scores[start:end] for start, end in pairwise(ends)]

    def _ids(self, tokens: Sequence[str]) -> list[int]:
        ids, unknown = self._weights.ids, self._weights.unknown
        return [ids.get(token, unknown) for token in tokens]

    def _scores(self, states: Floats, tokens: Sequence[str]) -> list[float]:
        ids = self._weights.ids
        logits: list[float] = np.minimum(
            self._weights.logits(states, self._ids(tokens)), 0
        ).tolist()
        return [
            logit if token in ids else logit + self._alone(token) - log(USUAL_UNKNOWN)
            for token, logit in zip(tokens, logits, strict=True)
        ]
