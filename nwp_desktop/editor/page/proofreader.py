"""Has a document's text checked in the background, and leads the writer to its mistakes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer, Signal

from nwp_builder.core.tokens import typed_word
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.page.underlines import visible_blocks
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.composer.marks import Marks
from nwp_desktop.engine.proofreading.mistake import Mistake

_AFTER_PAINT_MS = 10
_PAUSE_MS = 1500
_SLOW_SEARCH_MS = 700
# Batches are small, so that the line being typed never waits long behind one.
_BATCH_CHARACTERS = 600
_LINES_A_TURN = 200


class PageProofreader(QObject):
    """Checks what is on screen, and as much more as it takes to reach the next mistake.

    Its lines are Qt's blocks, so that an edit in a very long line has only a part read again.
    """

    marks_changed = Signal()
    arrived = Signal()
    """The caret has been put in a mistake at the writer's request."""
    said = Signal(str)

    def __init__(self, view: TextView, assistant: Assistant) -> None:
        super().__init__(view)
        self._view, self._assistant, self._document = view, assistant, view.source
        self._marks = Marks(assistant.language)
        self._is_marking = True
        self._has_paused = False
        self._asked: list[str] | None = None
        self._is_answer_stale = False
        self._search: Iterator[list[str]] | None = None
        # The mistake that the caret was led to, until it moves or the text changes.
        self._led: Mistake | None = None
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_PAINT_MS)
        self._soon.timeout.connect(self._work)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._note_pause)
        self._slow_search = QTimer(self, singleShot=True, interval=_SLOW_SEARCH_MS)
        self._slow_search.timeout.connect(self._say_if_searching)
        self._document.edited.connect(self._note_activity)
        view.cursorPositionChanged.connect(self._note_activity)
        view.moved.connect(self._work_soon)
        assistant.checked.connect(self._receive)

    @property
    def is_busy(self) -> bool:
        return self._asked is not None or self._soon.isActive()

    @property
    def is_searching(self) -> bool:
        """Whether the writer has asked for the next mistake, and it is not yet found."""
        return self._search is not None

    @property
    def is_leading(self) -> bool:
        """Whether the caret is in a mistake because the writer asked for the next one."""
        return self._led is not None

    def set_marking(self, is_marking: bool) -> None:
        """Without marking, mistakes are looked for only when the writer asks for the next."""
        self._is_marking = is_marking
        self._work_soon()

    def look_again(self) -> None:
        """Checks afresh, for when the words that are known may have changed."""
        self._marks.look_again(self._assistant.language)
        self._is_answer_stale = True
        self._work_soon()

    def marks(self, number: int) -> list[Mistake]:
        """The marks to draw on a line."""
        if not self._is_marking:
            return self.led_to(number)
        view = self._view
        is_typed = view.is_typing and number == view.textCursor().blockNumber()
        typing_at = view.caret_in_block.column if is_typed else None
        return self._marks.showing(number, self._line(number), typing_at, self._has_paused)

    def led_to(self, number: int) -> list[Mistake]:
        """The mistake that the caret was led to, if it is on this line."""
        return [self._led] if self._led and number == self._view.caret_in_block.line else []

    def at_caret(self) -> Mistake | None:
        """The marked mistake that the caret is in or beside."""
        number, column = self._view.caret_in_block
        marks = self.marks(number)
        return next((mark for mark in reversed(marks) if mark.start <= column <= mark.end), None)

    def marked_names(self) -> set[str]:
        """The unknown words with a capital that are marked on the caret's line."""
        number = self._view.caret_in_block.line
        unknown = (mark for mark in self.marks(number) if mark.is_unknown)
        words = (self._line(number)[mark.start : mark.end] for mark in unknown)
        return {word for word in words if word[0].isupper()}

    def go_to_mistake(self, backward: bool = False, stay: bool = False) -> None:
        """Goes to the next mistake, round the end of the text. `stay` allows the caret's own."""
        self._search = self._find(backward, stay)
        self._slow_search.start()
        self._work()

    def ignore(self) -> None:
        if mark := self.at_caret():
            self._marks.ignore(self._line(self._view.caret_in_block.line), mark)
            self._led = None
            self._view.viewport().update()
            self.marks_changed.emit()

    def add(self) -> None:
        """Adds the unknown word at the caret to the writer's own words."""
        if mark := self.at_caret():
            self._assistant.add(self._line(self._view.caret_in_block.line)[mark.start : mark.end])
            self.ignore()  # The mark goes at once, without waiting for the profile.

    def _line(self, number: int) -> str:
        """A line's text, or nothing if it is code, which has no spelling."""
        document = self._document
        is_code = document.fences.is_code(document.folds.start_of(number).line)
        return "" if is_code else document.block_text(number)

    def _note_activity(self) -> None:
        if self._led:
            self._view.viewport().update()  # That mistake loses its frame.
        self._has_paused, self._search, self._led = False, None, None
        self._pause.start()
        self._work_soon()

    def _note_pause(self) -> None:
        with self._showing_changes(lambda number: number == self._view.caret_in_block.line):
            self._has_paused = True
        self._work_soon()

    def _say_if_searching(self) -> None:
        if self._search is not None:
            self.said.emit(tr("Looking for the next mistake…"))

    def _work_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _work(self) -> None:
        self._soon.stop()
        if self._asked is not None or not self._view.isVisible():
            return
        wanted = next(self._search, None) if self._search else None
        if wanted is None:
            self._search, wanted = None, self._batch(self._pieces_on_screen())
        if wanted:
            self._asked, self._is_answer_stale = wanted, False
            self._assistant.check(wanted)
        elif self._search:
            self._soon.start()

    def _receive(self, pieces: list[str], found: list[list[Mistake]]) -> None:
        if pieces != self._asked:
            return
        self._asked = None
        if not self._is_answer_stale:
            with self._showing_changes(lambda at: any(each in self._line(at) for each in pieces)):
                for piece, marks in zip(pieces, found, strict=True):
                    self._marks.store(piece, marks)
        self._work()

    @contextmanager
    def _showing_changes(self, may_change: Callable[[int], bool]) -> Iterator[None]:
        """Repaints only those lines in sight whose marks are different afterwards."""
        blocks = [each for each in visible_blocks(self._view) if may_change(each.number)]
        earlier = [(each, self.marks(each.number)) for each in blocks]
        yield
        if changed := [each.block for each, marks in earlier if self.marks(each.number) != marks]:
            for block in changed:
                self._document.layout.updateBlock.emit(block)
            self.marks_changed.emit()

    def _batch(self, pieces: Iterator[str]) -> list[str]:
        batch: list[str] = []
        for piece in pieces:
            if not self._marks.is_checked(piece) and piece not in batch:
                batch.append(piece)
                if sum(map(len, batch)) >= _BATCH_CHARACTERS:
                    break
        return batch

    def _pieces_on_screen(self) -> Iterator[str]:
        view = self._view
        if not self._is_marking:
            return
        caret = view.caret_in_block
        spans = {block.number: (block.start, block.end) for block in visible_blocks(view)}
        # The piece that is being typed is checked after each word, and not at every letter.
        is_mid_word = view.is_typing and typed_word(self._line(caret.line)[: caret.column])
        waiting = caret if is_mid_word and not self._has_paused else Point(-1, 0)
        for number in sorted(spans, key=lambda number: abs(number - caret.line)):
            first, last = spans[number]
            for start, piece in self._marks.pieces(self._line(number)):
                end = start + len(piece)
                if start < last and end > first and not (number, start) < waiting <= (number, end):
                    yield piece

    def _find(self, backward: bool, stay: bool) -> Iterator[list[str]]:
        """Searches in steps, and at last moves the caret to the mistake. Each step yields the
        pieces that must be checked before it can go on, or an empty list to let the window draw."""
        caret, count = self._view.caret_in_block, self._document.text.blockCount()
        step = -1 if backward else 1
        for turn in range(count + 1):
            number = (caret.line + step * turn) % count
            line = self._line(number)
            pieces = self._marks.pieces(line)[::step]
            if not turn:
                pieces = [
                    (start, text)
                    for start, text in pieces
                    if _is_ahead(start, start + len(text), caret.column, backward, True)
                ]
            for index, (start, piece) in enumerate(pieces):
                while not self._marks.is_checked(piece):
                    yield self._batch(text for _, text in pieces[index : index + 20])
                for mark in self._marks.found_in(line, start, piece)[::step]:
                    if turn or _is_ahead(mark.start, mark.end, caret.column, backward, stay):
                        self._lead_to(number, mark)
                        return
            if turn % _LINES_A_TURN == _LINES_A_TURN - 1:
                yield []
        self.said.emit(tr("No mistakes found"))

    def _lead_to(self, number: int, mark: Mistake) -> None:
        view = self._view
        view.setFocus()
        view.stop_typing()
        scrolled_to = view.verticalScrollBar().value()
        line, column = self._document.folds.start_of(number)
        view.setTextCursor(self._document.cursor(Point(line, column + mark.end)))
        if view.verticalScrollBar().value() != scrolled_to:
            view.centerCursor()  # The words on both sides help the writer to choose.
        self._led = mark
        view.viewport().update()
        self.arrived.emit()


def _is_ahead(start: int, end: int, caret: int, backward: bool, may_touch: bool) -> bool:
    if start <= caret <= end:
        return may_touch
    return end < caret if backward else start > caret
