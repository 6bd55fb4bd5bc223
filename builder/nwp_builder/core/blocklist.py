"""Lists of words with wildcards, and the block list of words that a database must never hold."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.patterns import lazy_pattern
from nwp_builder.core.tokens import WORD
from nwp_resources import LANGUAGES

_ENTRY = lazy_pattern(rf"\*?{WORD.pattern}\*?")


class WordSet:
    """Answers `folded_word in word_set`.

    A * at either end of an entry stands for any letters. An entry also covers its possessive.
    """

    def __init__(self, entries: Iterable[str]) -> None:
        self._words = set(entries)
        stems = [entry for entry in self._words if "*" in entry]
        self._is_plain = not stems
        self._starts = tuple(stem[:-1] for stem in stems if stem[0] != "*")
        self._ends = tuple(stem[1:] for stem in stems if stem[-1] != "*")
        inner = [stem[1:-1] for stem in stems if stem[0] == stem[-1]]
        self._inner = re.compile("|".join(map(re.escape, inner))) if inner else None

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, folded: str) -> bool:
        if self._is_plain and "'" not in folded:
            return folded in self._words
        stem = folded.partition("'")[0]
        return (
            folded in self._words
            or stem in self._words
            or folded.startswith(self._starts)
            or stem.endswith(self._ends)
            or (self._inner is not None and self._inner.search(folded) is not None)
        )


class BlockList(WordSet):
    """The words of a file that has one entry on each line. With no file it is empty."""

    def __init__(self, path: Path | None, language: Language | None = None) -> None:
        super().__init__(map((language or Language.of()).fold, _entries(path) if path else ()))


def _entries(path: Path) -> list[str]:
    # The shipped lists are known to be UTF-8, which spares the editor loading the detector.
    text = path.read_text("utf-8") if LANGUAGES in path.parents else read_small_text(path)
    entries: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        entry = line.partition("#")[0]
        # Plain entries need no pattern, which would be slow to compile as the editor starts.
        is_plain = not entry or entry.removeprefix("*").removesuffix("*").isalpha()
        found = entry.split() if is_plain else _ENTRY.findall(entry)
        # Blocking each word of a phrase would silently take out words like "of".
        if len(found) > 1:
            raise NwpError(f"Line {number} of {path} has several words. Put one on each line.")
        entries += found
    return entries
