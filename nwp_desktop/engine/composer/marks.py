"""Which mistakes are marked in a text that is being written.

Sentences are checked one by one, on some other thread, and the results are kept by their text.
So an edit has only its own sentence checked again, however long the document is.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from os.path import commonprefix

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, WORD, fold, typed_word
from nwp_desktop.engine.composer.interface import Mark

_LONGEST_SENTENCE = 600
_SENTENCES_KEPT = 20_000
_LINES_KEPT = 300
_WORDS_TO_WAIT = 3
_NEARBY = 60
_GAP = re.compile(r"\s+")
_GAP_AFTER_MARK = re.compile(r"\s(?<=[^\w\s,]\s)\s*")


class Marks:
    """Keeps the mistakes found so far, and decides which of them to show yet."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._found: dict[str, Sequence[Mark]] = {}
        self._current: set[str] = set()
        self._ignored: set[tuple[str, ...]] = set()
        # For lines lately asked about: the text then, and whether each of its marks was showing.
        self._last: dict[int, tuple[str, dict[Mark, bool]]] = {}

    def look_again(self, language: Language) -> None:
        """Has everything checked afresh. The old marks stay until then, so that none flickers."""
        self._language = language
        self._current.clear()

    def sentences(self, line: str) -> Sequence[tuple[int, str]]:
        """The pieces in which a line is checked, each with the column at which it starts."""
        return _sentences(line, self._language)

    def is_checked(self, sentence: str) -> bool:
        return sentence in self._current

    def store(self, sentence: str, found: Sequence[Mark]) -> None:
        self._found.pop(sentence, None)
        self._found[sentence] = found
        self._current.add(sentence)
        if len(self._found) > _SENTENCES_KEPT:
            for old in list(islice(self._found, _SENTENCES_KEPT // 2)):
                del self._found[old]
                self._current.discard(old)

    def ignore(self, line: str, mark: Mark) -> None:
        """Unmarks an unknown word everywhere, and a doubtful one between the same neighbours."""
        self._ignored.add(_identity(line, mark))

    def found_in(self, line: str, start: int, sentence: str) -> list[Mark]:
        """The mistakes of one of the line's sentences, less those that the writer ignores."""
        marks = (mark.moved(start) for mark in self._found.get(sentence, ()))
        return [mark for mark in marks if not self._is_ignored(line, mark)]

    def showing(
        self, number: int, line: str, typing_at: int | None = None, has_paused: bool = False
    ) -> list[Mark]:
        """The marks to draw on a line. `typing_at` is the caret's column, if it is being typed."""
        earlier = _carried(*self._last.pop(number, ("", {})), line)
        was_showing = {mark[:2] for mark, is_showing in earlier.items() if is_showing}
        marks: dict[Mark, bool] = {}
        for start, sentence in self.sentences(line):
            if sentence in self._found:
                found = self.found_in(line, start, sentence)
            else:
                found = [mark for mark in earlier if start <= mark.start < start + len(sentence)]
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

    def _is_ignored(self, line: str, mark: Mark) -> bool:
        return bool(self._ignored) and _identity(line, mark) in self._ignored

    def _is_due(self, line: str, mark: Mark, caret: int, has_paused: bool) -> bool:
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


@lru_cache(_LINES_KEPT)
def _sentences(line: str, language: Language) -> list[tuple[int, str]]:
    pieces, start = [], 0
    for end in (*_sentence_ends(line, language), len(line)):
        while start < end:
            # A sentence with no end in sight is cut between words.
            is_long = end - start > _LONGEST_SENTENCE
            gap = _GAP.search(line, start + _LONGEST_SENTENCE, end) if is_long else None
            stop = gap.end() if gap else end
            if sentence := line[start:stop].rstrip():
                pieces.append((start, sentence))
            start = stop
    return pieces


def _sentence_ends(line: str, language: Language) -> Iterator[int]:
    for gap in _GAP_AFTER_MARK.finditer(line):
        chunk = line[max(0, gap.start() - _NEARBY) : gap.start()].split()[-1]
        if _ends_sentence(chunk, language):
            yield gap.end()


@lru_cache(4096)
def _ends_sentence(chunk: str, language: Language) -> bool:
    return language.tokenize(chunk)[-1:] == [BOUNDARY]


def _carried(old: str, marks: dict[Mark, bool], new: str) -> dict[Mark, bool]:
    """The marks of a line as it was, moved to where their words now are. Edited words lose them."""
    if old == new or not marks:
        return marks
    head = len(commonprefix([old, new]))  # noqa: RUF071
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))  # noqa: RUF071
    carried = {}
    for mark, is_showing in marks.items():
        if mark.end <= head or mark.start >= len(old) - tail:
            moved = mark.moved(0 if mark.end <= head else len(new) - len(old))
            if not (new[: moved.start][-1:].isalnum() or new[moved.end :][:1].isalnum()):
                carried[moved] = is_showing
    return carried


def _identity(line: str, mark: Mark) -> tuple[str, ...]:
    words: Iterable[str] = [line[mark.start : mark.end]]
    if not mark.is_unknown:
        before = WORD.findall(line[max(0, mark.start - _NEARBY) : mark.start])[-1:]
        after = WORD.findall(line[mark.end : mark.end + _NEARBY])[:1]
        words = ["".join(before), *words, "".join(after)]
    return tuple(map(fold, words))
