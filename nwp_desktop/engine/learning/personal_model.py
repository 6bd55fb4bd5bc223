"""What the writer has written: near the caret, in the document, and in the profile."""

from collections import deque
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain
from pathlib import Path

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.learning.layers import DOCUMENT, NEARBY, PROFILE, Layers, Reliance
from nwp_desktop.engine.learning.passage import Passage, PassageReader
from nwp_desktop.engine.learning.profile import Profile
from nwp_desktop.engine.learning.profile_view import ProfileView
from nwp_desktop.engine.learning.tally import Memory, Tally
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context, Found

DOCUMENT_CHARACTERS = 100_000
LATELY_CHARACTERS = 6000
"""Until a document is set, so much of what was last learned stands in for it."""
_LEARNED_AT_ONCE = 200_000
_FRESH_HALF_LIFE = 120
_FRESHNESS = [2 ** (-age / _FRESH_HALF_LIFE) for age in range(6 * _FRESH_HALF_LIFE)]


class PersonalModel:
    """The rescorer that raises the words and phrases that the writer has used."""

    def __init__(self, mixture: Mixture, profile: Path | None) -> None:
        self._mixture = mixture
        self._reader = PassageReader(mixture.language, mixture.__contains__)
        self.profile: Profile | None = None
        self.view: ProfileView | None = None
        self._document: Tally | None = None
        self._nearby, self._nearby_text = Tally(), ""
        self._lately = Tally()
        self._fresh = lru_cache(1)(_by_freshness)
        self._at_caret: Layers | None = None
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
        if self._document is None:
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

    def applies(self, caret: Caret) -> bool:
        return self.is_active

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        self._at_caret = self._layers(caret.context)
        return self._at_caret.best(caret.prefix, count)

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        return (self._at_caret or self._layers(caret.context)).mix(words, found)

    def _layers(self, context: Context) -> Layers:
        memories: list[tuple[Memory, Reliance]] = [
            (self._nearby, NEARBY),
            (self._document or self._lately, DOCUMENT),
        ]
        if self.view:
            memories.append((self.view, PROFILE))
        texts = (self._nearby,) if self._document else (self._nearby, self._lately)
        return Layers(self._mixture, context, memories, self._fresh(*texts))


def _by_freshness(*tallies: Tally) -> dict[str, float]:
    """Counts the last words of texts that are given latest first."""
    counts: dict[str, float] = {}
    words = chain.from_iterable(reversed(tally.words) for tally in tallies)
    for word, freshness in zip(words, _FRESHNESS, strict=False):
        counts[word] = counts.get(word, 0) + freshness
    return counts
