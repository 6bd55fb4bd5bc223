"""What the two table formats share: numbered lines in batches, and numbered tokens."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.detection import likeliest_language
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, QUOTE, UNKNOWN, letters_only
from nwp_builder.options import Progress
from nwp_builder.sources.archives import decompressed
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import decoded, whole_lines
from nwp_builder.sources.streams import Allowance, metered
from nwp_builder.stages.arrays import Floats, Ints, Mask, mask

_SAMPLE_WORDS = 2000
SENTENCE_END = "</s>"
SPREADSHEET_NAMES = {QUOTE: "<quote>", "-": "<hyphen>"}
"""A spreadsheet would take these two marks for quoting and for a formula."""
MOST_NGRAMS = 50_000_000
MOST_TOKENS = 5_000_000

_MARK_NAMED = {
    **{mark: mark for mark in MARKS},
    **{name: mark for mark, name in SPREADSHEET_NAMES.items()},
    SENTENCE_END: BOUNDARY,
}


class TableError(NwpError):
    """A fault in one line of a table. The caller puts the file's name before its text."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


def shown(text: str) -> str:
    """A piece of the file, fit for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


class NumberedLines(NamedTuple):
    """A batch of a table's lines, with their numbers for error messages."""

    text: Any
    """An Arrow array."""
    numbers: Ints

    def where(self, kept: Mask | slice) -> NumberedLines:
        text = self.text[kept] if isinstance(kept, slice) else self.text.filter(kept)
        return NumberedLines(text, self.numbers[kept])

    def require(self, good: Mask, problem: str) -> None:
        if not good.all():
            first = int(np.argmin(good))
            line = shown(self.text[first].as_py().strip())
            raise TableError(int(self.numbers[first]), f"{line} {problem}")


@contextmanager
def open_lines(
    path: Path, reading: ReadOptions, progress: Progress
) -> Iterator[Iterator[NumberedLines]]:
    """The lines that are not blank, in batches that are not empty."""
    allowance = Allowance()

    def batches(file: Any) -> Iterator[NumberedLines]:
        stream = metered(decompressed(metered(file, allowance.earn)), allowance.spend)
        size, first, kept = path.stat().st_size, 1, 0
        for block in whole_lines(map(_without_odd_breaks, decoded(stream, reading))):
            text = pc.split_pattern(pa.array([block]), "\n").flatten()[:-1]
            lines = NumberedLines(text, np.arange(first, first + len(text), dtype=np.int64))
            lines = lines.where(mask(pc.not_equal(pc.ascii_trim_whitespace(text), "")))
            first, kept = first + len(text), kept + len(lines.text)
            if kept > MOST_NGRAMS:
                raise TableError(first, f"a table can have at most {MOST_NGRAMS:,} n-grams")
            progress("Reading", allowance.packed, size)
            if len(lines.text):
                yield lines

    try:
        with path.open("rb") as file:
            yield batches(file)
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged or cut short"
        raise NwpError(reason) from error


def _without_odd_breaks(text: str) -> str:
    """Other programs leave these inside tokens."""
    for character in "\f\v\u2028\u2029":
        text = text.replace(character, "\ufffd")
    return text


class Tokens(dict[str, int]):
    """Numbers a table's tokens as they are met."""

    def __missing__(self, token: str) -> int:
        if len(self) >= MOST_TOKENS:
            raise NwpError(f"a table can have at most {MOST_TOKENS:,} different words")
        self[token] = number = len(self)
        return number

    def number(self, tokens: Any) -> Ints:
        encoded = tokens.dictionary_encode()
        ids: Ints = np.fromiter(map(self.__getitem__, encoded.dictionary.to_pylist()), np.int32)
        return np.asarray(ids.take(encoded.indices.to_numpy()))

    def named(self, name: str) -> Mask:
        """Which tokens are this mark, as in `<s>` or `<S>`."""
        found = np.zeros(len(self), bool)
        found[[self[form] for form in (name, name.upper()) if form in self]] = True
        return found

    def language(self, tag: str | None, tokens: Ints, frequencies: Floats | Ints) -> Language:
        """That of the tag, or else that of a text in which the tokens are this frequent."""
        if tag:
            return Language.of(tag)
        names = list(self)
        is_word = np.array([name[:1].isalpha() for name in names])
        shares = np.bincount(tokens, frequencies, len(names)) * is_word
        times = np.rint(shares * _SAMPLE_WORDS / max(shares.sum(), 1e-300)).astype(int)
        words = np.repeat(np.arange(len(names)), times)
        return likeliest_language(" ".join(names[word] for word in words))

    def spellings(self, language: Language, only_letters: bool = False) -> tuple[Any, Ints]:
        """Our own tokens, as an Arrow array that begins with MARKS, and each token's place in it.

        What our tokenizer would not give as one token, such as "well-known", is unknown.
        """
        places = {mark: place for place, mark in enumerate(MARKS)}
        # Speech recognisers' tables are in capitals throughout, which says nothing of any word.
        shouts = 10 * sum(map(str.isupper, self)) > 9 * sum(token[0].isalpha() for token in self)
        found = []
        for token in self:
            mark = _MARK_NAMED.get(token.lower())
            ours = [mark] if mark else language.tokenize(token.lower() if shouts else token)
            if len(ours) == 2 and language.is_elided(language.fold(ours[0])):
                ours = ["".join(ours)]
            ours = letters_only(ours) if only_letters else ours
            found.append(places.setdefault(ours[0] if len(ours) == 1 else UNKNOWN, len(places)))
        return pa.array(list(places), pa.string()), np.array(found, np.int32)
