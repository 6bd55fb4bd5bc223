"""What the writer has written: near the caret, in the document, and in the profile."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from nwp_builder.core.tokens import BOUNDARY
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.learning.followers import Followers
from nwp_desktop.engine.learning.layers import RAREST, Layers
from nwp_desktop.engine.learning.profile import Profile
from nwp_desktop.engine.learning.profile_view import ProfileView
from nwp_desktop.engine.learning.slips import SlipDetector
from nwp_desktop.engine.learning.text import IndexedText, TextIndexer
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context, Found
from nwp_desktop.engine.prefixes import starting_with
from nwp_desktop.engine.spelling.corrector import Corrector

DOCUMENT_CHARACTERS = 100_000
LATELY_TOKENS = 1300
"""Until a document is set, so much of what was last learned stands in for it."""
_LEARNED_AT_ONCE = 500_000
"""Characters. A longer text is stored in parts, so that another running copy gets its turn."""
_LEARNED_IN_FULL = 1_500_000
"""Of a longer text, phrases that come once are stored only from so many characters at its end.
The profile has no room for the older ones."""
_RECENT_HALF_LIFE = 120
_RECENCY = [2 ** (-age / _RECENT_HALF_LIFE) for age in range(6 * _RECENT_HALF_LIFE)]
_SHORTEST_USUAL_SLIP = 3
_USUAL_SLIPS = 3
_SAME_SLIP_AGAIN = 0.5
"""The likelihood that a writer who has misspelled a word begins it that way again."""
_ADDED_WORD = 5e-5
"""The least probability of a word that was added on purpose, as the words of a topic are."""
_ALL_ADDED_WORDS = 0.01
"""A long list shares out this much instead."""
_NOTHING = IndexedText()


class PersonalModel:
    """The rescorer that raises the words and phrases that the writer has used."""

    sees_capitals = False

    def __init__(self, mixture: Mixture, profile: Path | None, corrector: Corrector) -> None:
        self._mixture = mixture
        self._reader = TextIndexer(mixture.language, mixture.__contains__)
        self.slips = SlipDetector(mixture, corrector)
        self.profile: Profile | None = None
        self.view: ProfileView | None = None
        self._document: IndexedText | None = None
        self._nearby = _NOTHING
        self._read_nearby = lru_cache(8)(self._reader.read)
        self._lately = _NOTHING
        self._recent_in = lru_cache(1)(_by_recency)
        self._layers = lru_cache(8)(self._find_layers)
        if profile:
            self.profile = Profile(profile, mixture, self.slips.is_slip, self._clear)
            try:
                self.view = ProfileView(profile, mixture.language, mixture.__contains__)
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
        document = self._reader.read(text[-DOCUMENT_CHARACTERS:], text[:-DOCUMENT_CHARACTERS])
        # Indexing it here keeps that work off the thread that answers key presses.
        document.followers(()), document.places
        self._document = document

    def learn(self, text: str, before: str) -> None:
        if self.profile is None:
            return
        for start, end in _parts(text):
            part = self._reader.read(text[start:end], before)
            self.profile.learn(part, least=1 if len(text) - start <= _LEARNED_IN_FULL else 2)
            before = text[start:end]
            lately = [*self._lately.tokens, *part.tokens[-LATELY_TOKENS:]][-LATELY_TOKENS:]
            self._lately = IndexedText([(BOUNDARY, BOUNDARY), *lately])

    def _clear(self) -> None:
        self._lately = _NOTHING

    def move_to(self, caret: Caret) -> None:
        if self.view:
            self.view.refresh()
        if self.is_active:
            self._nearby = self._read_nearby(caret.whole_words_before())

    def knows(self, word: str) -> bool:
        """Whether the writer vouches for a folded word: they added or blocked it, or it recurs in
        the profile, or as a name in the document, and is no misspelling. Any thread may ask."""
        view, document = self.view, self._document
        if view and (word in view.blocked or view.is_added(word)):
            return True
        spelling = view.spelling(word) if view else None
        if document and document.is_name(word):
            spelling = document.spelling(word)
        return spelling is not None and not self.slips.is_slip(word, spelling)

    def spelling(self, word: str) -> str | None:
        """For a word that no database has; None if it may not be offered here."""
        spelling = self._written_as(word)
        if spelling and not self._is_added(word) and self.slips.is_slip(word, spelling):
            return None
        return spelling

    def is_own_slip(self, word: str) -> bool:
        """Whether the writer has misspelled a word this way. A neural model may copy that."""
        return bool(self._meant(word))

    def usual_slips(self, caret: Caret) -> dict[str, float]:
        """The words that this writer has misspelled beginning with these letters, each with the
        likelihood of typing the letters for it."""
        prefix, slips = caret.prefix, {}
        if self.is_active and len(prefix) >= _SHORTEST_USUAL_SLIP:
            for word in self.layers(caret.context).best(prefix, _USUAL_SLIPS):
                meant = self._meant(word)
                if meant and not meant.startswith(prefix):
                    slips[meant] = _SAME_SLIP_AGAIN
        return slips

    def capitalizes(self, word: str) -> bool:
        """Whether the writer has given the word a capital inside a sentence."""
        texts = (self._nearby, self._document or self._lately, self.view or _NOTHING)
        return any((text.spelling(word) or "")[:1].isupper() for text in texts)

    def applies(self, caret: Caret) -> bool:
        return self.is_active

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        words = self.layers(caret.context).best(caret.prefix, count)
        if self.view and len(caret.prefix) > 1:
            words += starting_with(self.view.added, caret.prefix)[:count]
        return words

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        mixed = self.layers(caret.context).mix(words, found)
        if caret.prefix and self.view and self.view.added:
            least = min(_ADDED_WORD, _ALL_ADDED_WORDS / len(self.view.added))
            for word in filter(self.view.own_words.get, words):
                mixed[word] = max(mixed.get(word, (0.0, 0)), (least, 0))
        if caret.prefix and len(mixed) > len(found):
            self._drop_leading_slips(mixed, found, caret.prefix)
        return mixed

    def layers(self, context: Context) -> Layers:
        """The mix after this context, which all the letters of a word share."""
        # The profile's counts are a new object after each change to it.
        counts = self.view.followers(()) if self.view else None
        return self._layers(context, self._nearby, self._document, self._lately, counts)

    def _drop_leading_slips(self, mixed: Found, known: Found, prefix: str) -> None:
        """A slip is never shown, but as the likeliest word it would crowd out the corrections.
        Its probability goes to the word that was meant."""
        best = max((mixed[w][0] for w in known if w in mixed and w.startswith(prefix)), default=0)
        for word in [word for word in mixed if word not in known and mixed[word][0] > best]:
            if meant := self._meant(word):
                chance, _ = mixed.pop(word)
                if meant in mixed:
                    mixed[meant] = (min(mixed[meant][0] + chance, 1), mixed[meant][1])

    def _meant(self, word: str) -> str | None:
        """The known word for which the writer has typed this one, if it is a slip."""
        if word in self._mixture or self._is_added(word):
            return None
        spelling = self._written_as(word)
        return self.slips.meant(word, spelling) if spelling else None

    def _is_added(self, word: str) -> bool:
        return self.view is not None and self.view.own_words.get(word, False)

    def _written_as(self, word: str) -> str | None:
        texts = (self.view or _NOTHING, self._nearby, self._document or _NOTHING)
        return next(filter(None, (text.spelling(word) for text in texts)), None)

    def _find_layers(
        self,
        context: Context,
        nearby: IndexedText,
        document: IndexedText | None,
        lately: IndexedText,
        _: Followers | None,
    ) -> Layers:
        fade = 2 ** (-len(nearby.words) / _RECENT_HALF_LIFE)
        recent = _by_recency(nearby), self._recent_in(_NOTHING if document else lately).faded(fade)
        memories = (nearby, document or lately, self.view or _NOTHING)
        return Layers(context, memories, recent, self._frequency)

    def _frequency(self, word: str) -> float:
        entry = self._mixture.entry(word)
        return max(entry.frequency if entry else 0, RAREST)


def _parts(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(text):
        end = start + _LEARNED_AT_ONCE
        if end < len(text):
            end = text.rfind(" ", start, end) + 1 or end
        yield start, end
        start = end


def _by_recency(text: IndexedText) -> Followers:
    """Counts the text's last words, the latest for most."""
    counts: dict[str, float] = {}
    for word, worth in zip(reversed(text.words), _RECENCY, strict=False):
        counts[word] = counts.get(word, 0) + worth
    return Followers(counts)
