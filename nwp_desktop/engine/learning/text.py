"""Reads the writer's text into tokens, leaving out whatever may be a secret."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from nwp_builder.core import secrets
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, OPENERS, UNKNOWN
from nwp_desktop.engine.learning.followers import Followers
from nwp_desktop.engine.ngrams.model import Context
from nwp_desktop.engine.turns import give_way

LONGEST_CONTEXT = 3
LEAD_IN = 600
"""So many characters before a text are read for a cue such as "password:"."""
_MARKS = frozenset(MARKS)
_LINE_END = "\0"
"""Stands for a line's end among the chunks."""

Token = tuple[str, str]
"""Folded, and as it was spelled."""


class IndexedText:
    """A text's tokens, with the places of each, so that any n-gram can be counted when needed."""

    def __init__(self, tokens: Sequence[Token] = ()) -> None:
        """The first token must be a mark, which says whether the text starts a sentence."""
        self.tokens = tokens
        self._folded = [folded for folded, _ in tokens]
        self._followers: dict[Context, Followers] = {}

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each word and mark stands."""
        places = defaultdict(list)
        for place, token in enumerate(self._folded):
            places[token].append(place)
        return dict(places)

    @cached_property
    def words(self) -> list[str]:
        """Folded, in the order written."""
        return [token for token in self._folded if token not in _MARKS]

    def followers(self, context: Context) -> Followers:
        """The words that came after the context. The empty context gives every word."""
        found = self._followers.get(context)
        if found is None:
            found = Followers(Counter(self._after(context) if context else self.words))
            if found.total:
                self._followers[context] = found
        return found

    def spelling(self, word: str) -> str | None:
        """The word's letter case, by preference from its last use inside a sentence."""
        places = self.places.get(word)
        if not places:
            return None
        for place in reversed(places):
            if not self._starts_sentence(place):
                return self.tokens[place][1]
        spelling = self.tokens[places[0]][1]
        return word if spelling[1:] == word[1:] else spelling

    def is_name(self, word: str) -> bool:
        """Whether the word recurs, and has a capital every time."""
        places = self.places.get(word, ())
        return len(places) > 1 and all(self.tokens[place][1][0].isupper() for place in places)

    def ngrams(self, least: int = 1) -> Iterator[tuple[str, str, float]]:
        """Each context, as tokens joined by spaces, with a word and how often it followed.
        They come sorted, as SQLite stores them. Phrases seen under `least` times are left out."""
        # This loads NumPy, which suggesting from n-grams alone must not.
        from nwp_desktop.engine.learning.counting import count_ngrams

        return count_ngrams(self._folded, LONGEST_CONTEXT, least)

    def without(self, gone: set[str]) -> IndexedText:
        """The same text with these folded words as unknown tokens."""
        if not gone:
            return self
        return IndexedText([(UNKNOWN, UNKNOWN) if t[0] in gone else t for t in self.tokens])

    def _after(self, context: Context) -> list[str]:
        tokens, size, wanted = self._folded, len(context), list(context)
        ends = [place + 1 for place in self.places.get(context[-1], ())]
        if size > 1:
            ends = [end for end in ends if tokens[end - size : end] == wanted]
        return [tokens[end] for end in ends if end < len(tokens) and tokens[end] not in _MARKS]

    def _starts_sentence(self, place: int) -> bool:
        place -= 1
        while self._folded[place] in OPENERS:
            place -= 1
        return self._folded[place] == BOUNDARY


class TextIndexer:
    """Turns text into an IndexedText that holds no secret."""

    def __init__(self, language: Language, is_known: Callable[[str], bool]) -> None:
        self._language = language
        self._is_known = is_known
        self._chunk = lru_cache(16384)(self._read_chunk)

    def read(self, text: str, before: str = "") -> IndexedText:
        """`before` only tells whether `text` starts a sentence or follows "password:". It may
        have been pasted, so none of its words is kept, not even as context."""
        if not before:
            return IndexedText([(BOUNDARY, BOUNDARY), *self._tokens(secrets.hide(text))])
        before = before[-LEAD_IN:]
        if before[-1].isalnum() and text[:1].isalnum():
            before += " "
        line = (before + " ").splitlines()[-1][:-1]
        earlier = [token for token, _ in self._tokens(line)]
        last = [token for token in earlier if token not in OPENERS][-1:]
        lead = UNKNOWN if last and last != [BOUNDARY] else BOUNDARY
        tokens = list(self._tokens(line + secrets.hide(text, before)))
        return IndexedText([(lead, lead), *tokens[len(earlier) :]])

    def _tokens(self, text: str) -> Iterable[Token]:
        lines = text.replace(_LINE_END, " ").splitlines()
        return chain.from_iterable(map(self._chunk, f" {_LINE_END} ".join(lines).split()))

    def _read_chunk(self, chunk: str) -> list[Token]:
        give_way()
        if chunk == _LINE_END:
            return [(BOUNDARY, BOUNDARY)]
        fold = self._language.fold
        chunk = secrets.unless_secret(chunk, lambda word: self._is_known(fold(word)))
        return [(fold(token), token) for token in self._language.tokenize(chunk)]
