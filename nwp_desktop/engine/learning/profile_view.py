"""Reads a profile while the writer types. With a write-ahead log it never waits for a change."""

from collections.abc import Callable
from functools import lru_cache
from math import log
from pathlib import Path

from nwp_builder.core.language import Language
from nwp_desktop.engine.learning.followers import Followers
from nwp_desktop.engine.learning.forms import FormsOfWords
from nwp_desktop.engine.learning.profile import blocked_forms
from nwp_desktop.engine.learning.profile_file import HALF_LIFE, Clock, ProfileFile, Text, Weight
from nwp_desktop.engine.ngrams.model import Context

_READ_WAIT = 0.05
"""Seconds. Only recovery after a crash, or another program's lock, makes a reader wait at all."""
_POOR_SPELLING = 0.03
"""A writer who slips in this share of words, or more, gets corrections at full strength."""
_WORDS_TO_JUDGE = 1000
_LEAST_SLIPPING = 0.1
_WORTH_KEEPING = 20
"""A context with this many words stays in memory, and only its changes are read again."""
_MOST_KEPT = 500


class ProfileView:
    """What a profile holds for one language, with the parts in use kept in memory."""

    def __init__(self, path: Path, language: Language, is_known: Callable[[str], bool]) -> None:
        self._file = ProfileFile(path, _READ_WAIT)
        self._language = language
        self._is_known = is_known
        self._version = self._revision = self._lists = self._removals = -1
        self._scale = 1.0
        self._kept: dict[Context, tuple[int, dict[str, float]]] = {}
        self.slipping = 1.0
        """How likely this writer is to slip, where 1 is a poor speller or a stranger."""
        self.own_words: dict[str, bool] = {}
        """Words that no database had but that recurred, and (True) those added on purpose."""
        self.added: list[str] = []
        """The latter alone, in alphabetical order."""
        self.blocked = FormsOfWords((), is_known)
        self.abbreviations: dict[str, str] = {}
        self._followers = lru_cache(512)(self._read_followers)

    def close(self) -> None:
        self._file.close()

    def refresh(self) -> None:
        """Takes in what this or another running copy has written."""
        [(version,)] = self._file.read(tuple[tuple[int]], "PRAGMA data_version")
        if version == self._version:
            return
        [(clock, self._revision, lists, removals, slips)] = self._file.read(
            tuple[tuple[Clock, int, int, int, Weight]],
            "SELECT clock, revision, lists, removals, slips FROM state",
        )
        self._scale = 2 ** (-clock / HALF_LIFE)
        self._followers.cache_clear()
        if removals != self._removals:
            self._kept.clear()
        # Reading the words here reports a damaged profile when it is opened.
        self.followers(())
        # The faded counts of all the words learned, in any language, add up to this.
        words = HALF_LIFE / log(2) * (1 - self._scale)
        rate = (slips * self._scale / _POOR_SPELLING + _WORDS_TO_JUDGE) / (words + _WORDS_TO_JUDGE)
        self.slipping = min(max(rate, _LEAST_SLIPPING), 1)
        if lists != self._lists:
            self._read_lists()
        self._version, self._lists, self._removals = version, lists, removals

    def followers(self, context: Context) -> Followers:
        return self._followers(context)

    def is_added(self, word: str) -> bool:
        """Unlike `own_words`, this needs no refresh."""
        sql = "SELECT 1 FROM words WHERE language = ? AND word = ? AND added"
        return bool(self._file.read(list[tuple[int]], sql, self._language.code, word))

    def _read_lists(self) -> None:
        own = self._file.read(
            list[tuple[Text, int]],
            "SELECT word, added FROM words WHERE language = ? AND (added OR (novel AND seen > 1))",
            self._language.code,
        )
        self.own_words = {word: bool(added) for word, added in own}
        self.added = sorted(word for word, added in own if added)
        self.blocked = blocked_forms(self._file, self._language, self._is_known)
        self.abbreviations = dict(
            self._file.read(list[tuple[Text, Text]], "SELECT short, text FROM abbreviations")
        )

    def spelling(self, word: str) -> str | None:
        """None unless the word has recurred or was added."""
        rows = self._file.read(
            list[tuple[Text]],
            "SELECT spelling FROM words WHERE language = ? AND word = ? AND (added OR seen > 1)",
            self._language.code,
            word,
        )
        return rows[0][0] if rows else None

    def _read_followers(self, context: Context) -> Followers:
        since, weights = self._kept.pop(context, (-1, {}))
        weights.update(
            self._file.read(
                list[tuple[Text, Weight]],
                "SELECT word, weight FROM grams"
                " WHERE language = ? AND context = ? AND revision > ?",
                self._language.code,
                " ".join(context),
                since,
            )
        )
        if len(weights) >= _WORTH_KEEPING:
            self._kept[context] = (self._revision, weights)
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(key for key in self._kept if key)]
        return Followers(weights, self._scale)
