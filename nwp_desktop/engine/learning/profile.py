"""Changes a profile. Every method may be called from any thread, and is on disk when it returns."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import LONGEST_WORD, UNKNOWN, WORD, fold
from nwp_desktop.engine.learning.forms import FormsOfWords
from nwp_desktop.engine.learning.profile_file import (
    WRITE_WAIT,
    ProfileError,
    ProfileFile,
    Text,
)
from nwp_desktop.engine.learning.text import IndexedText
from nwp_desktop.engine.learning.upgrade import bring_up_to_date
from nwp_desktop.engine.ngrams.mixture import Mixture

MOST_GRAMS = 1_000_000
LONGEST_EXPANSION = 10_000
_USES_OF_A_LISTED_PHRASE = 3
"""One use of a phrase may be chance, and counts for little."""
_COUNT_GRAM = (
    "INSERT INTO grams VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
    " SET weight = weight + excluded.weight, revision = excluded.revision"
)
_COUNT_SLIPS = "UPDATE state SET slips = slips + ?"
_HYPHEN = re.compile("(?<=.)[-‐‑](?=.)")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Word(NamedTuple):
    """A stored word, as My Words lists it."""

    spelling: str
    seen: int
    added: bool
    """On purpose, as opposed to learned."""
    novel: bool
    """No database had it when it was learned."""

    @property
    def is_unknown(self) -> bool:
        """Whether nothing vouches for it, so that it may be a name, jargon or a misspelling."""
        return self.novel and not self.added


def blocked_forms(
    file: ProfileFile, language: Language, is_known: Callable[[str], bool]
) -> FormsOfWords:
    """A word is blocked in every language, however each one folds its spelling."""
    rows = file.read(list[tuple[Text, Text]], "SELECT word, spelling FROM blocked")
    words = (form for word, spelling in rows for form in (word, language.fold(spelling)))
    return FormsOfWords(words, is_known)


class Profile:
    """The writer's stored words. What is learned or added belongs to the language in use, while
    listing, forgetting, blocking and abbreviations cover every language."""

    def __init__(
        self,
        path: Path,
        mixture: Mixture,
        is_slip: Callable[[str, str], bool],
        erased: Callable[[], None],
    ) -> None:
        """`erased` is called after words are taken out, for those who hold copies in memory."""
        self.path = path
        self._mixture = mixture
        self._language = mixture.language
        self._code = mixture.language.code
        self._is_known = mixture.__contains__
        self._is_slip = is_slip
        self._erased = erased
        self._file = ProfileFile(path, WRITE_WAIT)
        try:
            bring_up_to_date(self._file, mixture)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def learn(self, text: IndexedText, least: int = 1) -> None:
        """Counts the text's words, and those of its phrases that come `least` times or more."""
        if not text.words:
            return
        with self._changing(lists=False) as database:
            blocked = self._blocked_forms()
            text = text.without({w for w in text.places if w in blocked and not self._is_known(w)})
            database.execute("UPDATE state SET clock = clock + ?", [len(text.words)])
            self._count_words(text)
            self._count_grams(text.ngrams(least))
            self._trim()

    def count_correction(self) -> None:
        """Notes that the writer took one, which the corrected text no longer shows."""
        with self._changing(lists=False) as database:
            database.execute(_COUNT_SLIPS, [self._file.worth_now()])

    def words(self) -> list[Word]:
        """Every stored word that is not blocked, in alphabetical order."""
        rows = self._file.read(
            list[tuple[Text, Text, int, int, int]],
            "SELECT word, spelling, seen, added, novel FROM words"
            " ORDER BY word, added DESC, language = '', language != ?, seen DESC",
            self._code,
        )
        blocked = self._blocked_forms()
        words: dict[str, Word] = {}
        for word, spelling, seen, added, novel in rows:
            if word not in words and word not in blocked:
                is_novel = bool(novel) and not self._is_known(word)
                words[word] = Word(spelling, seen, bool(added), is_novel)
        return list(words.values())

    def add(self, *words: str) -> None:
        keyed = self._keyed(words)
        with self._changing() as database:
            database.executemany("DELETE FROM blocked WHERE word = ? OR spelling = ?", keyed)
            database.executemany(
                "INSERT INTO words (language, word, spelling, added) VALUES (?, ?, ?, 1)"
                " ON CONFLICT DO UPDATE SET added = 1, spelling = excluded.spelling",
                [(self._code, *pair) for pair in keyed],
            )
            self._count_grams(("", word, 1) for word, _ in keyed)

    def remove(self, *words: str) -> None:
        """Forgets every form of the words, in every language, and every phrase that holds one.
        It leaves no trace in the files."""
        parts = [part for word in words for part in self._own_parts(WORD.findall(word))]
        here = FormsOfWords(map(self._language.fold, parts), self._is_known)
        elsewhere = FormsOfWords(map(_in_any_language, parts), self._is_known)
        with self._changing():
            stored = self._file.read(list[tuple[str, Text]], "SELECT language, word FROM words")
            gone = {
                word
                for language, word in stored
                if word in here or (language != self._code and _in_any_language(word) in elsewhere)
            }
            # A word may be left only in phrases, once its own row has been trimmed.
            gone |= set(map(self._language.fold, parts))
            self._file.delete_words(gone)
        self._scrub()

    def blocked(self) -> list[str]:
        rows = self._file.read(list[tuple[Text]], "SELECT spelling FROM blocked ORDER BY word")
        return [word for (word,) in rows]

    def block(self, *words: str) -> None:
        """No form of the words is offered again, nor stored unless a database has it."""
        keyed = self._keyed(part for word in words for part in self._block_parts(word))
        with self._changing() as database:
            database.executemany("INSERT OR REPLACE INTO blocked VALUES (?, ?)", keyed)

    def unblock(self, *words: str) -> None:
        parts = (part for word in words for part in self._block_parts(word))
        self._delete("DELETE FROM blocked WHERE word = ?1 OR spelling = ?2", parts)

    def abbreviations(self) -> dict[str, str]:
        sql = "SELECT short, text FROM abbreviations ORDER BY short"
        return dict(self._file.read(list[tuple[Text, Text]], sql))

    def define(self, short: str, text: str) -> None:
        if not text.strip() or len(text) > LONGEST_EXPANSION:
            raise NwpError(f"An abbreviation must stand for 1 to {LONGEST_EXPANSION:,} characters.")
        if _SURROGATE.search(text):
            raise NwpError("The abbreviation's text holds half of a character. Type it again.")
        [(key, _)] = self._keyed([short])
        with self._changing() as database:
            database.execute("INSERT OR REPLACE INTO abbreviations VALUES (?, ?)", [key, text])

    def undefine(self, *shorts: str) -> None:
        self._delete("DELETE FROM abbreviations WHERE short IN (?1, ?2)", shorts)

    def export_to(self, path: str | os.PathLike[str]) -> None:
        """Writes the writer's own words, the blocked words and the abbreviations. Misspellings
        are left out, since importing them would add them on purpose."""
        from nwp_desktop.engine.learning import word_lists

        own = [
            spelling
            for spelling, seen, added, novel in self.words()
            if added
            or (novel and seen > 1 and not self._is_slip(self._language.fold(spelling), spelling))
        ]
        lists = word_lists.WordLists(own, self.blocked(), self.abbreviations())
        word_lists.write(Path(path), lists)

    def import_from(self, path: str | os.PathLike[str]) -> int:
        """Adds an exported file, or a list with a word or term on each line, whole or not at all.
        Returns how many entries it had."""
        from nwp_desktop.engine.learning import word_lists

        lists, phrases, entries = word_lists.read(Path(path), self._mixture)
        with self._changing():
            self.add(*lists.words)
            self.block(*lists.blocked)
            for short, text in lists.abbreviations.items():
                self.define(short, text)
            self._count_phrases(phrases)
        return entries

    def erase(self) -> None:
        with self._changing() as database:
            for table in ("grams", "words", "claims", "blocked", "abbreviations"):
                database.execute(f"DELETE FROM {table}")
            database.execute("UPDATE state SET clock = 0, slips = 0, removals = removals + 1")
        self._scrub()

    def _count_words(self, text: IndexedText) -> None:
        database, seen = self._file.database, text.followers(()).weights
        spellings = {word: text.spelling(word) for word in seen}
        novel = {word for word in seen if not self._is_known(word)}
        # A name has a capital, and a word that comes again is the writer's own.
        once = [word for word in novel if seen[word] == 1 and spellings[word] == word]
        is_stored = "SELECT 1 FROM words WHERE language = ? AND word = ?"
        slips = sum(not database.execute(is_stored, [self._code, w]).fetchall() for w in once)
        if novel:
            database.execute(_COUNT_SLIPS, [slips * self._file.worth_now()])
            database.execute("UPDATE state SET lists = lists + 1")
        database.executemany(
            "INSERT INTO words VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT DO UPDATE SET"
            " seen = seen + excluded.seen, novel = excluded.novel, spelling = CASE"
            " WHEN added OR excluded.spelling = word THEN spelling ELSE excluded.spelling END",
            [(self._code, w, spellings[w], seen[w], int(w in novel)) for w in sorted(seen)],
        )

    def _count_phrases(self, phrases: Iterable[list[str]]) -> None:
        tokens = [(UNKNOWN, UNKNOWN)]
        for phrase in phrases:
            tokens += [*self._keyed(phrase), (UNKNOWN, UNKNOWN)]
        if tokens[1:]:
            grams = IndexedText(tokens).ngrams()
            self._count_grams(
                (context, word, _USES_OF_A_LISTED_PHRASE) for context, word, _ in grams if context
            )

    def _count_grams(self, grams: Iterable[tuple[str, str, float]]) -> None:
        code, worth = self._code, self._file.worth_now()
        [(revision,)] = self._file.read(tuple[tuple[int]], "SELECT revision FROM state")
        rows = ((code, context, word, n * worth, revision) for context, word, n in grams)
        counted = self._file.database.executemany(_COUNT_GRAM, rows).rowcount
        self._file.database.execute("UPDATE state SET grams = grams + ?", [counted])

    def _trim(self) -> None:
        """Drops the n-grams that are rarest and oldest, once there are nearly too many."""
        database = self._file.database
        [(at_most,)] = self._file.read(tuple[tuple[int]], "SELECT grams FROM state")
        if at_most <= MOST_GRAMS:
            return
        [(grams,)] = self._file.read(tuple[tuple[int]], "SELECT count(*) FROM grams")
        if grams > MOST_GRAMS * 19 // 20:
            grams -= database.execute(
                "DELETE FROM grams WHERE (language, context, word) IN"
                " (SELECT language, context, word FROM grams WHERE context != ''"
                " OR (language, word) NOT IN (SELECT language, word FROM words WHERE added)"
                " ORDER BY weight, length(context) DESC LIMIT ?)",
                [grams - MOST_GRAMS * 4 // 5],
            ).rowcount
            database.execute(
                "DELETE FROM words WHERE NOT EXISTS (SELECT 1 FROM grams"
                " WHERE language = words.language AND context = '' AND word = words.word)"
            )
            database.execute("UPDATE state SET lists = lists + 1, removals = removals + 1")
        database.execute("UPDATE state SET grams = ?", [grams])

    def _own_parts(self, parts: list[str]) -> list[str]:
        """Of the parts of a word such as "Zorb-like", those that no database has, or else all."""
        parts = [self._language.split_elision(part)[1] for part in parts]
        return [part for part in parts if not self._is_known(self._language.fold(part))] or parts

    def _block_parts(self, word: str) -> list[str]:
        parts = self._own_parts(_HYPHEN.split(word.strip()))
        # Blocking "well-known" must not block "well", so it stays whole and is refused.
        return [word] if len(parts) > 1 and self._is_known(self._language.fold(parts[0])) else parts

    def _blocked_forms(self) -> FormsOfWords:
        return blocked_forms(self._file, self._language, self._is_known)

    def _delete(self, sql: str, words: Iterable[str]) -> None:
        spellings = [word.strip() for word in words if not _SURROGATE.search(word)]
        with self._changing() as database:
            database.executemany(sql, [(self._language.fold(each), each) for each in spellings])
        self._scrub()

    def _scrub(self) -> None:
        self._erased()
        if not self._file.scrub():
            raise ProfileError(
                "Another program is reading the profile, so traces of the removed words remain"
                " on the disk. Close it and remove them again."
            )

    def _keyed(self, words: Iterable[str]) -> list[tuple[str, str]]:
        spellings = [word.strip().replace("’", "'") for word in words]
        for spelling in spellings:
            if len(spelling) > LONGEST_WORD or not WORD.fullmatch(spelling):
                raise NwpError(f"{spelling[:60]!r} is not one word of letters and digits.")
        return [(self._language.fold(spelling), spelling) for spelling in spellings]

    @contextmanager
    def _changing(self, lists: bool = True) -> Iterator[sqlite3.Connection]:
        with self._file.transaction() as database:
            database.execute("UPDATE state SET revision = revision + 1, lists = lists + ?", [lists])
            yield database


def _in_any_language(word: str) -> str:
    """Folded so that languages agree, though some pair "I" with "ı" and others with "i"."""
    return fold(word).replace("ı", "i")
