"""Words that a database must never hold."""

from pathlib import Path

import regex

from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import WORD
from nwp_resources import BLOCK_LIST

_ENTRY = regex.compile(rf"\*?{WORD.pattern}\*?")


class BlockList:
    """`folded_word in block_list`. An entry also covers its possessive."""

    def __init__(self, path: Path | None, language: Language | None = None) -> None:
        language = language or Language.of()
        entries = [language.fold(entry) for entry in _entries(path, language.tag)] if path else []
        self._words = {entry for entry in entries if "*" not in entry}
        stems = [entry for entry in entries if "*" in entry]
        self._starts = tuple(stem[:-1] for stem in stems if stem[0] != "*")
        self._ends = tuple(stem[1:] for stem in stems if stem[-1] != "*")
        inner = [stem[1:-1] for stem in stems if stem[0] == stem[-1]]
        self._inner = regex.compile("|".join(map(regex.escape, inner)) or "(?!)").search

    def __contains__(self, folded: str) -> bool:
        stem = folded.partition("'")[0]
        return (
            folded in self._words
            or stem in self._words
            or folded.startswith(self._starts)
            or stem.endswith(self._ends)
            or self._inner(folded) is not None
        )


def _entries(path: Path, language: str) -> list[str]:
    # The shipped list is known to be UTF-8, which spares the editor loading the detector.
    text = path.read_text("utf-8") if path == BLOCK_LIST else read_small_text(path, language)
    entries = []
    for number, line in enumerate(text.splitlines(), 1):
        found = _ENTRY.findall(line.partition("#")[0])
        # Blocking each word of a phrase would silently take out words like "of".
        if len(found) > 1:
            raise NwpError(f"Line {number} of {path} has several words. Put one on each line.")
        entries += found
    return entries
