"""Mixes what the writer has written with what the databases say."""

from collections import deque
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.learning.passage import LONGEST_CONTEXT, Passage, PassageReader
from nwp_desktop.engine.learning.profile import Profile
from nwp_desktop.engine.learning.profile_view import ProfileView
from nwp_desktop.engine.learning.tally import Memory, Tally
from nwp_desktop.engine.mixture import Mixture
from nwp_desktop.engine.model import Context, Found

DOCUMENT_CHARACTERS = 100_000
LATELY_CHARACTERS = 6000
_LEARNED_AT_ONCE = 200_000


class Trust(NamedTuple):
    """A context's counts take the share most * n / (n + per_word * distinct + prior)."""

    most: float
    per_word: float
    prior: float


# For contexts of 0 to 3 tokens, fitted by likelihood on essays, mail, blogs, news and tweets.
NEARBY = (Trust(0.05, 0, 30), Trust(0.3, 2, 2), Trust(0.5, 2, 1), Trust(0.6, 2, 1))
LATELY = (Trust(0.05, 0, 100), Trust(0.3, 3, 3), Trust(0.5, 3, 1), Trust(0.6, 3, 1))
PROFILE = (Trust(0.05, 0, 3000), Trust(0.5, 3, 10), Trust(0.6, 5, 3), Trust(0.6, 5, 3))


class _Layer(NamedTuple):
    memory: Memory
    context: str
    matched: int
    per_count: float
    """The probability that one count gives a word."""


class Writer:
    def __init__(self, mixture: Mixture, profile: Path | None) -> None:
        self._mixture = mixture
        self._reader = PassageReader(mixture.language, mixture.__contains__)
        self.profile: Profile | None = None
        self.view: ProfileView | None = None
        self._document: Tally | None = None
        self._nearby, self._nearby_text = Tally(), ""
        self._lately = Tally()
        self._learned: deque[tuple[int, Passage]] = deque()
        if profile:
            self.profile = Profile(profile, mixture.language, mixture.__contains__, self._clear)
            try:
                self.view = ProfileView(profile)
                self.view.refresh()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        for part in (self.view, self.profile):
            if part:
                part.close()

    @property
    def is_active(self) -> bool:
        return self.view is not None or self._document is not None

    def set_document(self, text: str) -> None:
        self._document = Tally([self._reader.read(text[-DOCUMENT_CHARACTERS:])])

    def learn(self, profile: Profile, text: str, before: str) -> None:
        while text:
            cut = len(text)
            if cut > _LEARNED_AT_ONCE:
                cut = text.rfind(" ", 0, _LEARNED_AT_ONCE) + 1 or _LEARNED_AT_ONCE
            passage = self._reader.read(text[:cut], before)
            profile.learn(passage)
            self._learned.append((cut, passage))
            before, text = text[:cut], text[cut:]
            while sum(size for size, _ in self._learned) > LATELY_CHARACTERS:
                self._learned.popleft()
        self._lately = Tally(passage for _, passage in self._learned)

    def _clear(self) -> None:
        self._learned.clear()
        self._lately = Tally()

    def move_to(self, caret: Caret) -> None:
        if self.view:
            self.view.refresh()
        if self.is_active and caret.before != self._nearby_text:
            self._nearby = Tally([self._reader.read(caret.whole_words_before())])
            self._nearby_text = caret.before

    def spelling(self, word: str) -> str | None:
        """For a word that no database has; None if it may not be offered here."""
        return (
            (self.view and self.view.spelling(word))
            or self._nearby.spellings.get(word)
            or (self._document.spellings.get(word) if self._document else None)
        )

    def layers(self, context: Context) -> "Layers":
        """Longer contexts and nearer text take their share first; the databases get the rest."""
        memories: list[tuple[Memory | None, tuple[Trust, ...]]] = [
            (self._nearby, NEARBY),
            (self._document or self._lately, LATELY),
            (self.view, PROFILE),
        ]
        layers, left = [], 1.0
        for length in range(min(len(context), LONGEST_CONTEXT), -1, -1):
            key = " ".join(context[len(context) - length :])
            for memory, trusts in memories:
                total, distinct = memory.extent(key) if memory else (0, 0)
                if memory and total > 0:
                    most, per_word, prior = trusts[length]
                    per_count = left * most / (total + per_word * distinct + prior)
                    layers.append(_Layer(memory, key, length, per_count))
                    left -= per_count * total
        return Layers(layers, left)


class Layers(NamedTuple):
    layers: list[_Layer]
    left: float

    def best(self, prefix: str, count: int) -> list[str]:
        """Candidates, in no order. Common words with no prefix are left to the databases."""
        return [
            word
            for layer in self.layers
            if prefix or layer.context
            for word in layer.memory.best(layer.context, prefix, count)
        ]

    def mix(self, words: Collection[str], general: Found) -> Found:
        """`general` is what the databases say of those of the words that they have."""
        mixed = {word: (self.left * chance, matched) for word, (chance, matched) in general.items()}
        for memory, context, length, per_count in self.layers:
            counts = memory.counts(context, words)
            for word in words:
                if count := counts.get(word):
                    chance, matched = mixed.get(word, (0.0, 0))
                    mixed[word] = (chance + count * per_count, max(matched, length))
        return mixed
