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
_HABIT_LOSS_PER_TOKEN = 0.09


class Trust(NamedTuple):
    """A context's counts take the share most * n / (n + per_word * distinct + prior)."""

    most: float
    per_word: float
    prior: float
    discount: float
    """Taken from each count, since a word seen once may have been chance."""


class Habit(NamedTuple):
    """A word that the writer uses more than the databases expect gains in every context, by
    ((count + prior) / (expected + prior)) ** power."""

    power: float
    prior: float


# For contexts of 0 to 3 tokens, fitted to the right word's rank in essays and everyday text.
NEARBY = (
    Trust(0.4, 4.3, 330, 0.1),
    Trust(0.7, 2.1, 6.7, 0.6),
    Trust(0.73, 2, 1.5, 0.25),
    Trust(0.63, 2.6, 4.6, 0.3),
)
LATELY = (
    Trust(0.17, 25, 100, 0.5),
    Trust(0.45, 10, 17, 0.7),
    Trust(0.6, 11, 2.4, 0.7),
    Trust(0.73, 1.5, 0.8, 0.2),
)
PROFILE = (
    Trust(0.06, 60, 100, 0.35),
    Trust(0.88, 10, 95, 0.74),
    Trust(0.8, 6.7, 1.7, 0.7),
    Trust(0.77, 2, 1.8, 0.6),
)
HABITS = (Habit(0.4, 0.5), Habit(0.21, 0.5), Habit(0.84, 0.7))


class _Layer(NamedTuple):
    memory: Memory
    context: str
    matched: int
    per_count: float
    """The probability that one count gives a word."""
    discount: float
    total: float
    habit: Habit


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

    def learn(self, text: str, before: str) -> None:
        if self.profile is None:
            return
        while text:
            cut = len(text)
            if cut > _LEARNED_AT_ONCE:
                cut = text.rfind(" ", 0, _LEARNED_AT_ONCE) + 1 or _LEARNED_AT_ONCE
            passage = self._reader.read(text[:cut], before)
            self.profile.learn(passage)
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

    def capitalizes(self, word: str) -> bool:
        """Whether the writer has given the word a capital inside a sentence."""
        spellings = [
            tally.spellings.get(word) for tally in (self._nearby, self._document or self._lately)
        ]
        spellings.append(self.view.spelling(word) if self.view else None)
        return any(spelling[0].isupper() for spelling in spellings if spelling)

    def layers(self, context: Context) -> "Layers":
        """Longer contexts and nearer text take their share first; the databases get the rest."""
        memories: list[tuple[Memory | None, tuple[Trust, ...], Habit]] = [
            (self._nearby, NEARBY, HABITS[0]),
            (self._document or self._lately, LATELY, HABITS[1]),
            (self.view, PROFILE, HABITS[2]),
        ]
        layers, left = [], 1.0
        for length in range(min(len(context), LONGEST_CONTEXT), -1, -1):
            key = " ".join(context[len(context) - length :])
            for memory, trusts, habit in memories:
                total, distinct = memory.extent(key) if memory else (0, 0)
                if memory and total > 0:
                    most, per_word, prior, discount = trusts[length]
                    per_count = left * most / (total + per_word * distinct + prior)
                    layers.append(_Layer(memory, key, length, per_count, discount, total, habit))
                    left -= per_count * max(total - discount * distinct, 0)
        return Layers(layers, left, self._mixture)


class Layers(NamedTuple):
    layers: list[_Layer]
    left: float
    mixture: Mixture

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
        tables = [(layer, layer.memory.counts(layer.context, words)) for layer in self.layers]
        habits = [
            (*layer.habit, layer.total, counts) for layer, counts in tables if not layer.context
        ]
        mixed: Found = {}
        for word, (chance, matched) in general.items():
            entry = self.mixture.entry(word)
            frequency = entry.frequency if entry else 0
            # A long match already says most of what there is to know about the word.
            strength = 1 - _HABIT_LOSS_PER_TOKEN * matched
            for power, prior, total, counts in habits:
                ratio = (counts.get(word, 0) + prior) / (total * frequency + prior)
                chance *= ratio ** (power * strength)
            mixed[word] = (self.left * chance, matched)
        for layer, counts in tables:
            for word in words:
                if count := counts.get(word):
                    chance, matched = mixed.get(word, (0.0, 0))
                    chance += max(count - layer.discount, 0) * layer.per_count
                    mixed[word] = (chance, max(matched, layer.matched))
        return mixed
