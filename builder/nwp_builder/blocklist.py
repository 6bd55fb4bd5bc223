"""Words that a database must never hold."""

from pathlib import Path

import regex

from nwp_builder.decoding import decode
from nwp_builder.errors import NwpError
from nwp_builder.tokens import WORD, fold

LARGEST_FILE = 16 << 20
_ENTRY = regex.compile(rf"\*?{WORD.pattern}\*?")


class BlockList:
    """`folded_word in block_list`. An entry also covers its possessive."""

    def __init__(self, path: Path | None, language: str = "") -> None:
        entries = [fold(entry, language) for entry in _entries(path)] if path else []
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


def _entries(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise NwpError(f"it is larger than {LARGEST_FILE >> 20} MiB")
        entries = []
        for number, line in enumerate(decode(data).text.splitlines(), 1):
            found = _ENTRY.findall(line.partition("#")[0])
            # Blocking each word of a phrase would silently take out words like "of".
            if len(found) > 1:
                raise NwpError(f"line {number} has more than one word; put one on each line")
            entries += found
    except (OSError, NwpError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise NwpError(f"The block list {path} cannot be used: {reason}.") from error
    return entries
