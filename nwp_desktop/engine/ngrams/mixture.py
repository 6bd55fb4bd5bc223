"""Several models as one, by linear interpolation."""

import math
from collections.abc import Collection, Container, Sequence
from contextlib import ExitStack
from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_desktop.engine.ngrams.model import Context, Entry, Found, Model

_SIZE_POWER = 0.16
"""With no better knowledge, a model's weight is this power of the words it was built from."""
_WORDS_IF_UNKNOWN = 10_000_000
_LEAST_SHARE = 0.002
"""No database is shut out altogether: the writer chose it for its words."""


class Mixture:
    """The databases in use. Its `language` is that of the text, and sets the rules for all."""

    def __init__(
        self,
        paths: Sequence[Path],
        weights: Sequence[float] | None = None,
        language: Language | None = None,
        own_share: float | None = None,
    ) -> None:
        if not paths:
            raise NwpError("Name at least one database.")
        if weights is not None and (
            len(weights) != len(paths) or not all(0 < weight < math.inf for weight in weights)
        ):
            raise NwpError("Give one weight above 0 for each database, or none at all.")
        if own_share is not None and not 0 <= own_share <= 1:
            raise NwpError("The share of your own databases must be from 0 to 1.")
        with ExitStack() as opened:
            self.models = []
            for path in paths:
                self.models.append(Model(path))
                opened.callback(self.models[-1].close)
            self.close = opened.pop_all().close
        # These answer as the methods of `Model` do, and a lone model answers for itself.
        first, is_alone = self.models[0], len(self.models) == 1
        self.best = first.best if is_alone else self._mixed_best
        self.look_up = first.look_up if is_alone else self._mixed_look_up
        self.entry = first.entry if is_alone else self._mixed_entry
        self.hidden: Container[str] = ()
        """Words that several models together answer as if they did not have."""
        self.shipped = next(filter(_is_shipped, self.models), None)
        """The one of the models that came with nwp."""
        self.weigh(weights or _default_weights(self.models))
        if self.shipped and len(self.models) > 1 and weights is None:
            if own_share is None:
                self.is_fixed = False
            else:
                self.give_own_share(own_share)
                self.weigh(self._shares)
        models = [self.shipped] if self.shipped else [model for _, model in self._parts]
        languages = [model.language for model in models]
        self.language = language or next(
            (each for each in languages if each.is_determined), Language.of()
        )

    def weigh(self, weights: Sequence[float]) -> None:
        """Fixes the weights, which then no longer follow the text."""
        self.weights = [weight / sum(weights) for weight in weights]
        self.is_fixed = True
        self._share_out(self.weights)

    @property
    def usual_own_share(self) -> float:
        """The part of `weights` that is not the shipped model's."""
        pairs = zip(self.weights, self.models, strict=True)
        return sum(weight for weight, model in pairs if model is not self.shipped)

    def give_own_share(self, share: float | None) -> None:
        """Gives this much to the writer's own databases for now; None goes back to `weights`."""
        if share is None:
            self._share_out(self.weights)
            return
        share = min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE)
        scale, pairs = share / self.usual_own_share, zip(self.weights, self.models, strict=True)
        self._share_out([1 - share if m is self.shipped else scale * w for w, m in pairs])

    def share_of(self, model: Model) -> float:
        """The weight that the model has now."""
        return self._shares[self.models.index(model)]

    def _share_out(self, shares: list[float]) -> None:
        self._shares = shares
        self._parts = sorted(zip(shares, self.models, strict=True), key=lambda part: -part[0])

    def __contains__(self, word: str) -> bool:
        return any(word in model for model in self.models) and word not in self.hidden

    def _mixed_best(self, context: Context, prefix: str, count: int) -> Found:
        # Fagin's threshold algorithm: read deeper until no unread word can make the list.
        depth = 2 * count
        while True:
            lists = [model.best(context, prefix, depth) for _, model in self._parts]
            unread = sum(
                weight * next(reversed(found.values()))[0]
                for (weight, _), found in zip(self._parts, lists, strict=True)
                if len(found) == depth
            )
            words = dict.fromkeys(word for found in lists for word in found)
            for (_, model), found in zip(self._parts, lists, strict=True):
                if len(found) == depth:
                    found |= model.look_up(context, words.keys() - found.keys())
            ranked = sorted(self._mixed(lists).items(), key=lambda item: -item[1][0])[:count]
            if not unread or (len(ranked) == count and ranked[-1][1][0] >= unread):
                return dict(ranked)
            depth *= 2

    def _mixed_look_up(self, context: Context, words: Collection[str]) -> Found:
        return self._mixed([model.look_up(context, words) for _, model in self._parts])

    def best_with_capital(self, context: Context, prefix: str, count: int) -> Found:
        """Words among which are the likeliest to be typed with a capital inside a sentence."""
        lists = (model.best_with_capital(context, prefix, count) for model in self.models)
        return self.look_up(context, sorted(set().union(*lists)))

    def _mixed_entry(self, word: str) -> Entry | None:
        """The letter case is that of the model in which the word weighs most."""
        entries = ((weight, model.entry(word)) for weight, model in self._parts)
        shares = [(weight * entry.frequency, entry) for weight, entry in entries if entry]
        if not shares or word in self.hidden:
            return None
        return max(shares)[1]._replace(frequency=sum(share for share, _ in shares))

    def _mixed(self, lists: list[Found]) -> Found:
        mixed: Found = {}
        for (weight, _), found in zip(self._parts, lists, strict=True):
            for word, (probability, matched) in found.items():
                so_far, longest = mixed.get(word, (0.0, 0))
                mixed[word] = (so_far + weight * probability, max(longest, matched))
        return {word: row for word, row in mixed.items() if word not in self.hidden}


def _is_shipped(model: Model) -> bool:
    shipped = model.language.model
    return shipped is not None and shipped.samefile(model.path)


def _default_weights(models: list[Model]) -> list[float]:
    """A model tuned on held-out text has the odds that it earned against the largest one."""
    sizes = [float(model.meta.words or _WORDS_IF_UNKNOWN) for model in models]
    shares = [model.meta.mix_weight for model in models]
    largest = max((size for size, share in zip(sizes, shares, strict=True) if not share), default=1)
    return [
        share / (1 - share) if share else (size / largest) ** _SIZE_POWER
        for size, share in zip(sizes, shares, strict=True)
    ]
