"""Which mistakes are marked in a text that is being written.

A paragraph is checked on some other thread, a long one in pieces of several sentences. Results
are kept by their text, so an edit has only its own piece checked again, however long the document.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, WORD, fold, typed_word
from nwp_desktop.engine.difference import difference
from nwp_desktop.engine.proofreading.mistake import Mistake

_LEAST_PIECE = 500
_PIECES_KEPT = 10_000
_LINES_KEPT = 300
_WORDS_TO_WAIT = 3
_NEARBY = 60
_GAP = re.compile(r"\s+")
_GAP_AFTER_MARK = re.compile(r"\s(?<=[^\w\s,]\s)\s*")


class Marks:
    """Keeps the mistakes found so far, and decides which of them to show yet."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._found: dict[str, Sequence[Mistake]] = {}
        self._current: set[str] = set()
        self._ignored: set[tuple[str, ...]] = set()
        # For lines lately asked about: the text then, and whether each of its marks was showing.
        self._last: dict[int, tuple[str, dict[Mistake, bool]]] = {}

    def look_again(self, language: Language) -> None:
        """Has everything checked afresh. The old marks stay until then, so that none flickers."""
        self._language = language
        self._current.clear()

    def pieces(self, line: str) -> Sequence[tuple[int, str]]:
        """The pieces in which a line is checked, each with the column at which it starts."""
        return _pieces(line, self._language)

    def is_checked(self, piece: str) -> bool:
        return piece in self._current

    def store(self, piece: str, found: Sequence[Mistake]) -> None:
        self._found.pop(piece, None)
        self._found[piece] = found
        self._current.add(piece)
        if len(self._found) > _PIECES_KEPT:
            for old in list(islice(self._found, _PIECES_KEPT // 2)):
                del self._found[old]
                self._current.discard(old)

    def ignore(self, line: str, mark: Mistake) -> None:
        """Unmarks an unknown word everywhere, and a doubtful one between the same neighbours."""
        self._ignored.add(_identity(line, mark))

    def found_in(self, line: str, start: int, piece: str) -> list[Mistake]:
        """The mistakes of one of the line's pieces, less those that the writer ignores."""
        marks = (moved(mark, start) for mark in self._found.get(piece, ()))
        return [mark for mark in marks if not self._is_ignored(line, mark)]

    def showing(
        self, number: int, line: str, typing_at: int | None = None, has_paused: bool = False
    ) -> list[Mistake]:
        """The marks to draw on a line. `typing_at` is the caret's column, if it is being typed."""
        earlier = _carried(*self._last.pop(number, ("", {})), line)
        was_showing = {mark[:2] for mark, is_showing in earlier.items() if is_showing}
        marks: dict[Mistake, bool] = {}
        for start, piece in self.pieces(line):
            if piece in self._found:
                found = self.found_in(line, start, piece)
            else:
                found = [mark for mark in earlier if start <= mark.start < start + len(piece)]
            for mark in found:
                is_due = (
                    typing_at is None
                    or mark[:2] in was_showing
                    or self._is_due(line, mark, typing_at, has_paused)
                )
                marks[mark] = is_due and not self._is_ignored(line, mark)
        self._last[number] = line, marks
        if len(self._last) > _LINES_KEPT:
            del self._last[next(iter(self._last))]
        return [mark for mark, is_showing in marks.items() if is_showing]

    def _is_ignored(self, line: str, mark: Mistake) -> bool:
        return bool(self._ignored) and _identity(line, mark) in self._ignored

    def _is_due(self, line: str, mark: Mistake, caret: int, has_paused: bool) -> bool:
        """Whether enough has been written after a mistake to be sure of it."""
        unfinished = len(typed_word(line[:caret]))
        if unfinished and mark.start < caret and caret - unfinished < mark.end:
            return False
        if mark.is_unknown:
            return True
        between = line[mark.end : caret - unfinished] or line[caret : mark.start]
        tokens = self._language.tokenize(between[: 4 * _NEARBY])
        # A half-written word is poor evidence against the word before it, pause or no pause.
        is_ready = has_paused and (bool(tokens) or not unfinished)
        return is_ready or len(tokens) >= _WORDS_TO_WAIT or BOUNDARY in tokens


def moved(mark: Mistake, by: int) -> Mistake:
    return mark._replace(start=mark.start + by, end=mark.end + by)


@lru_cache(_LINES_KEPT)
def _pieces(line: str, language: Language) -> list[tuple[int, str]]:
    pieces, start = [], 0
    while start < len(line):
        stop = _end_of_piece(line, start, language)
        if piece := line[start:stop].rstrip():
            pieces.append((start, piece))
        start = stop
    return pieces


def _end_of_piece(line: str, start: int, language: Language) -> int:
    """After the first sentence that makes the piece long enough, or else between two words."""
    for gap in _GAP_AFTER_MARK.finditer(line, start + _LEAST_PIECE, start + 2 * _LEAST_PIECE):
        chunk = line[gap.start() - _NEARBY : gap.start()].split()[-1]
        if language.tokenize(chunk)[-1:] == [BOUNDARY]:
            return gap.end()
    any_gap = _GAP.search(line, start + 2 * _LEAST_PIECE)
    return any_gap.end() if any_gap else len(line)


def _carried(old: str, marks: dict[Mistake, bool], new: str) -> dict[Mistake, bool]:
    """The marks of a line as it was, moved to where their words now are. Edited words lose them."""
    if old == new or not marks:
        return marks
    head, end, _ = difference(old, new)
    carried = {}
    for mark, is_showing in marks.items():
        if mark.end <= head or mark.start >= end:
            now = moved(mark, 0 if mark.end <= head else len(new) - len(old))
            if not (new[: now.start][-1:].isalnum() or new[now.end :][:1].isalnum()):
                carried[now] = is_showing
    return carried


def _identity(line: str, mark: Mistake) -> tuple[str, ...]:
    words: Iterable[str] = [line[mark.start : mark.end]]
    if not mark.is_unknown:
        before = WORD.findall(line[max(0, mark.start - _NEARBY) : mark.start])[-1:]
        after = WORD.findall(line[mark.end : mark.end + _NEARBY])[:1]
        words = ["".join(before), *words, "".join(after)]
    return tuple(map(fold, words))
