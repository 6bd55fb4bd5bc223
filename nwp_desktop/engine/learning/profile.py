"""Changes a profile. Every method may be called from any thread, and is on disk when it returns."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import LONGEST_WORD, WORD
from nwp_desktop.engine.learning import word_lists
from nwp_desktop.engine.learning.passage import Passage
from nwp_desktop.engine.learning.profile_file import (
    HALF_LIFE,
    WRITE_WAIT,
    ProfileError,
    connect,
    reporting,
)

MOST_GRAMS = 1_000_000
LONGEST_EXPANSION = 10_000
_COUNT_GRAM = (
    "INSERT INTO grams VALUES (?, ?, ?)"
    " ON CONFLICT (context, word) DO UPDATE SET weight = weight + excluded.weight"
)


class Word(NamedTuple):
    spelling: str
    seen: int
    added: bool
    """On purpose, as opposed to learned."""
    novel: bool
    """No database had it when it was learned."""


class Profile:
    def __init__(
        self,
        path: Path,
        language: Language,
        is_known: Callable[[str], bool],
        erased: Callable[[], None],
    ) -> None:
        """`erased` is called after words are taken out, for those who hold copies in memory."""
        self.path = path
        self._language = language
        self._is_known = is_known
        self._erased = erased
        self._lock = threading.RLock()
        self._database = connect(path, WRITE_WAIT)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def learn(self, passage: Passage) -> None:
        seen = {word: passage.grams["", word] for word in passage.spellings}
        if not seen:
            return
        with self._changing(lists=False) as database:
            database.execute("UPDATE state SET clock = clock + ?", [sum(seen.values())])
            worth = self._worth_now()
            rows = sorted((*gram, count * worth) for gram, count in passage.grams.items())
            database.executemany(_COUNT_GRAM, rows)
            novel = {word for word in seen if not self._is_known(word)}
            # A name has a capital, and a word that comes again is the writer's own.
            once = [word for word in novel if seen[word] == 1 and passage.spellings[word] == word]
            database.executemany(
                "UPDATE state SET slips = slips + ? WHERE ? NOT IN (SELECT word FROM words)",
                [(worth, word) for word in once],
            )
            database.executemany(
                "INSERT INTO words VALUES (?, ?, ?, 0, ?) ON CONFLICT (word) DO UPDATE SET"
                " seen = seen + excluded.seen, novel = excluded.novel, spelling = CASE"
                " WHEN added OR excluded.spelling = word THEN spelling ELSE excluded.spelling END",
                [(word, passage.spellings[word], n, word in novel) for word, n in seen.items()],
            )
            if self._trim() or novel:
                database.execute("UPDATE state SET revision = revision + 1")

    def count_correction(self) -> None:
        """Notes that the writer took one, which the corrected text no longer shows."""
        with self._changing(lists=False) as database:
            database.execute("UPDATE state SET slips = slips + ?", [self._worth_now()])

    def words(self) -> list[Word]:
        """Every stored word that is not blocked, in alphabetical order."""
        rows = self._read(
            "SELECT spelling, seen, added, novel FROM words"
            " WHERE word NOT IN (SELECT word FROM blocked) ORDER BY word"
        )
        return [Word(text, seen, bool(added), bool(novel)) for text, seen, added, novel in rows]

    def add(self, *words: str) -> None:
        with self._changing() as database:
            for word, spelling in self._keyed(words):
                database.execute("DELETE FROM blocked WHERE word = ?", [word])
                database.execute(
                    "INSERT INTO words (word, spelling, added) VALUES (?, ?, 1)"
                    " ON CONFLICT (word) DO UPDATE SET added = 1, spelling = excluded.spelling",
                    [word, spelling],
                )
                database.execute(_COUNT_GRAM, ["", word, self._worth_now()])

    def remove(self, *words: str) -> None:
        """Forgets the words and every phrase that holds one, leaving no trace in the files."""
        gone = {self._language.fold(word.strip()) for word in words}
        with self._changing() as database:
            database.create_function("holds", 1, lambda text: not gone.isdisjoint(text.split()))
            # One word is by far the usual case, and SQLite finds it without calling Python.
            hint = next(iter(gone)) if len(gone) == 1 else ""
            database.execute(
                "DELETE FROM grams WHERE (instr(word, ?1) AND holds(word))"
                " OR (instr(context, ?1) AND holds(context))",
                [hint],
            )
            database.execute("DELETE FROM words WHERE holds(word)")
        self._scrub()

    def blocked(self) -> list[str]:
        return [word for (word,) in self._read("SELECT spelling FROM blocked ORDER BY word")]

    def block(self, *words: str) -> None:
        with self._changing() as database:
            database.executemany("INSERT OR REPLACE INTO blocked VALUES (?, ?)", self._keyed(words))

    def unblock(self, *words: str) -> None:
        self._delete("DELETE FROM blocked WHERE word = ?", words)

    def abbreviations(self) -> dict[str, str]:
        return dict(self._read("SELECT short, text FROM abbreviations ORDER BY short"))

    def define(self, short: str, text: str) -> None:
        if not text.strip() or len(text) > LONGEST_EXPANSION:
            raise NwpError(f"An abbreviation must stand for 1 to {LONGEST_EXPANSION:,} characters.")
        [(key, _)] = self._keyed([short])
        with self._changing() as database:
            database.execute("INSERT OR REPLACE INTO abbreviations VALUES (?, ?)", [key, text])

    def undefine(self, *shorts: str) -> None:
        self._delete("DELETE FROM abbreviations WHERE short = ?", shorts)

    def export_to(self, path: Path) -> None:
        """Writes the writer's own words, the blocked words and the abbreviations."""
        own = [w.spelling for w in self.words() if w.added or (w.novel and w.seen > 1)]
        word_lists.write(path, word_lists.WordLists(own, self.blocked(), self.abbreviations()))

    def import_from(self, path: Path) -> int:
        """Adds an exported file, or a list with one word on each line, whole or not at all.
        Returns how many entries it had."""
        lists = word_lists.read(path, self._language.tag)
        with self._changing():
            self.add(*lists.words)
            self.block(*lists.blocked)
            for short, text in lists.abbreviations.items():
                self.define(short, text)
        return sum(map(len, lists))

    def erase(self) -> None:
        with self._changing() as database:
            for table in ("contexts", "grams", "words", "blocked", "abbreviations"):
                database.execute(f"DELETE FROM {table}")
            database.execute("UPDATE state SET clock = 0, slips = 0")
        self._scrub()

    def _trim(self) -> bool:
        """Drops the fifth of the n-grams that are rarest and oldest, once there are too many."""
        [(grams,)] = self._read("SELECT grams FROM state")
        if grams <= MOST_GRAMS:
            return False
        self._database.execute(
            "DELETE FROM grams WHERE (context, word) IN (SELECT context, word FROM grams"
            " WHERE context != '' OR word NOT IN (SELECT word FROM words WHERE added)"
            " ORDER BY weight, length(context) DESC LIMIT ?)",
            [grams - MOST_GRAMS * 4 // 5],
        )
        self._database.execute(
            "DELETE FROM words WHERE word NOT IN (SELECT word FROM grams WHERE context = '')"
        )
        return True

    def _delete(self, sql: str, words: Iterable[str]) -> None:
        with self._changing() as database:
            database.executemany(sql, [[self._language.fold(word.strip())] for word in words])
        self._scrub()

    def _scrub(self) -> None:
        """Secure deletion misses copies that page splits left behind, and those in the log."""
        self._erased()
        with self._lock, reporting(self.path):
            self._database.execute("VACUUM")
            [(busy, _, _)] = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise ProfileError(
                "Another program is reading the profile, so traces of the removed words remain"
                " on the disk. Close it and remove them again."
            )

    def _worth_now(self) -> float:
        [(clock,)] = self._read("SELECT clock FROM state")
        return float(2 ** (clock / HALF_LIFE))

    def _keyed(self, words: Iterable[str]) -> list[tuple[str, str]]:
        spellings = [word.strip().replace("’", "'") for word in words]
        for spelling in spellings:
            if len(spelling) > LONGEST_WORD or not WORD.fullmatch(spelling):
                raise NwpError(f"{spelling[:60]!r} is not one word of letters and digits.")
        return [(self._language.fold(spelling), spelling) for spelling in spellings]

    def _read(self, sql: str) -> list[Any]:
        with self._lock, reporting(self.path):
            return self._database.execute(sql).fetchall()

    @contextmanager
    def _changing(self, lists: bool = True) -> Iterator[sqlite3.Connection]:
        with self._lock, reporting(self.path):
            if self._database.in_transaction:
                yield self._database
                return
            self._database.execute("BEGIN IMMEDIATE")
            with self._database:
                yield self._database
                self._database.execute("UPDATE state SET revision = revision + ?", [lists])
