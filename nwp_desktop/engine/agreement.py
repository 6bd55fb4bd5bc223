"""Favours the words whose kind fits the words before them, such as a plural noun after "unas".

A model of a few million words has seen few of the pairs that a writer needs, and falls back on how
common each word is. Then four forms of one adjective fill the chips. Classes of words are few
enough for all their pairs to have been seen.
"""

import math
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import UNKNOWN
from nwp_builder.core.word_classes import AFFINITY_SCALE, CLASSES, WORD_CLASSES_FILE, WordClasses
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Found

WEIGHTS = ((0.8, 0.7, 0.6), (0.0, 0.7, 0.6), (0.0, 0.0, 0.6))
"""How much each distance's affinity counts, by how many words of the context a model matched.
What a model matched, it has already weighed."""
CANDIDATES = 30
_NO_AFFINITY = bytes(CLASSES)


class Agreement:
    """The rescorer that weighs word classes. It applies where a shipped model has them."""

    sees_capitals = False

    def __init__(self, mixture: Mixture, language: Language) -> None:
        self._mixture = mixture
        is_shipped = any(model.path == language.model for model in mixture.models)
        self._path = language.file(WORD_CLASSES_FILE) if is_shipped else None
        self._class_of = lru_cache(8192)(self._find_class)

    def knows(self, word: str) -> bool:
        """Whether the folded word is listed, as many are that are too rare for the model."""
        return self._class_of(word) is not None

    def applies(self, caret: Caret) -> bool:
        return self._path is not None

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        """A word that fits well may be far down the models' list."""
        fitted = self.rescore(
            caret, (), self._mixture.best(caret.context, caret.prefix, CANDIDATES)
        )
        return sorted(fitted, key=fitted.__getitem__, reverse=True)[:count]

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        if (classes := self._classes) is None:
            return found
        near, middle, far = self._affinities(classes, caret)
        fitted = dict(found)
        for word, (probability, matched) in found.items():
            if (kind := self._class_of(word)) is not None and matched < len(WEIGHTS):
                first, second, third = WEIGHTS[matched]
                affinity = first * near[kind] + second * middle[kind] + third * far[kind]
                # Scaling the odds keeps a probability below 1.
                scaled = probability * math.exp(affinity / AFFINITY_SCALE)
                fitted[word] = (scaled / (1 - probability + scaled), matched)
        return fitted

    def spelling(self, word: str) -> str | None:
        return None

    def _affinities(self, classes: WordClasses, caret: Caret) -> list[memoryview | bytes]:
        rows: list[memoryview | bytes] = [_NO_AFFINITY] * len(WEIGHTS[0])
        for distance, token in enumerate(caret.context[::-1][: len(rows)], 1):
            kind = self._class_of(token)
            kind = self._class_of(UNKNOWN) if kind is None else kind
            rows[distance - 1] = classes.affinities(kind or 0, distance)
        return rows

    def _find_class(self, word: str) -> int | None:
        return self._classes.class_of(word) if self._classes else None

    @cached_property
    def _classes(self) -> WordClasses | None:
        return WordClasses(self._path) if self._path else None
