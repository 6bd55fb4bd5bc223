"""Decides which chips show and when, and carries out the writer's choice."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMenuBar

from nwp_builder.core.tokens import LONGEST_WORD, typed_word
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.chips.row import ChipRow
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.text.accepting import Choice, Space, Tidy, accept, tab_indents, tidy
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.text.steadiness import Offer, keep_leader
from nwp_desktop.editor.text.words import unknown_word_at
from nwp_desktop.engine.caret import RECENT_CHARACTERS
from nwp_desktop.engine.neural.question import Opinion, Question
from nwp_desktop.engine.suggestion import Kind, Suggestion

# With room for the typed word, so that the engine sees the same context at each of its letters.
_CONTEXT = RECENT_CHARACTERS + 2 * LONGEST_WORD
State = tuple[int, int]


class Suggester(QObject):
    taken = Signal()

    def __init__(self, view: TextView, row: ChipRow, assistant: Assistant, store: Store) -> None:
        super().__init__(view)
        self.clock = time.monotonic
        self._view, self._row, self._assistant, self._store = view, row, assistant, store
        self._document = view.source
        self._offer: Offer | None = None
        self._question: Question | None = None
        self._leader: tuple[Point, Suggestion] | None = None
        self._carried: Suggestion | None = None
        # Where the caret last stood between words, and what followed it.
        self._last_boundary: tuple[Point, str] | None = None
        self._dismissed: State | None = None
        self._pressed: tuple[State, Choice | None] | None = None
        self._space: tuple[State, Space] | None = None
        # One edit sends several signals, and the caret's rectangle is stale in all of them.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._update)
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(self._ask)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show)
        for signal in (
            self._document.edited,
            view.cursorPositionChanged,
            view.selectionChanged,
            view.composing_changed,
        ):
            signal.connect(self.invalidate)
        view.key_handled.connect(self.catch_up)
        row.pressed.connect(self._press)
        row.clicked.connect(self._click)
        assistant.refined.connect(self._refine)
        assistant.warmed_up.connect(self._fill_if_empty)

    def invalidate(self) -> None:
        self._offer = self._question = None
        self._pause.stop()
        self._after_paint.stop()
        self._soon.start()

    def start_over(self) -> None:
        self._leader = None
        self.invalidate()

    def check_focus(self) -> None:
        """Chips that are showing and still may stay as they are, refined ones included."""
        if self._offer is None or not self._may_show():
            self.invalidate()

    def catch_up(self) -> None:
        """Brings the chips up to date now, so that they are painted together with the text."""
        if self._soon.isActive():
            self._update()

    def dismiss(self) -> None:
        self._dismissed = self._view.state
        self.invalidate()
        self.catch_up()

    def showing(self) -> list[Suggestion]:
        choices = self._offer.showing if self._offer else []
        return [choice.suggestion for choice in choices[: len(self._row.showing())]]

    def tab_accepts(self) -> bool:
        line, column = self._view.caret
        before = self._document.lines.texts[line][:column]
        return self._store.settings.tab_accepts and not tab_indents(before)

    def take(self, index: int, presses: int) -> None:
        if choice := self._seen(index):
            self.insert(choice, presses)

    def insert(self, choice: Choice, presses: int = 1) -> None:
        """Puts a choice into the caret's line."""
        number = self._view.caret.line
        line = self._document.lines.texts[number]
        word_start = Point(number, choice.column - len(choice.suggestion.replaces))
        is_new_word = self._last_boundary == (word_start, line[choice.column :])
        auto_space = self._store.settings.auto_space
        start, end, text, space = accept(line, choice, auto_space, is_new_word)
        is_own = choice.suggestion.kind is not Kind.ABBREVIATION
        self._document.keys_spent += presses
        if choice.suggestion.kind is Kind.CORRECTION and self._document.is_learning:
            self._assistant.count_correction()
        with self._document.writing(is_own, given=len(text) - (end - start)):
            self._view.replace(Point(number, start), Point(number, end), text)
        if space is Space.PASSED:
            caret = self._view.caret
            self._view.setTextCursor(self._document.cursor(caret.after(" ")))
        self._space, self._leader = (self._view.state, space), None
        self.invalidate()
        self.catch_up()
        self.taken.emit()

    def tidy_before(self, key: str) -> bool:
        """Sees to the space that a chip left. True if that leaves nothing for the key to do."""
        state, space = self._space or (None, Space.NONE)
        self._space = None
        if state != self._view.state or self._view.textCursor().hasSelection():
            return False
        line, column = self._view.caret
        before = self._document.lines.texts[line][:column]
        action = tidy(before, key, space, self._assistant.language)
        if action is Tidy.REMOVE_SPACE:
            self._view.textCursor().deletePreviousChar()
        elif action is Tidy.SKIP_KEY:
            self._document.keys_spent += space is Space.ADDED
        return action is Tidy.SKIP_KEY

    def corrections(self, point: Point) -> list[Choice]:
        """For the underlined word at `point`, if there is one."""
        line = self._document.lines.texts[point.line]
        settings = self._store.settings
        span = settings.underline and unknown_word_at(line, point.column, self._assistant.knows)
        if not span:
            return []
        before = self._document.lines.before(Point(point.line, span[1]), _CONTEXT)
        found = self._assistant.corrections(before, settings.chip_count)
        return [Choice(suggestion, span[1]) for suggestion in found]

    def _fill_if_empty(self) -> None:
        """There are no corrections while the spelling index is being built."""
        if self._offer is not None and not self._offer.showing:
            self.invalidate()

    def _update(self) -> None:
        self._soon.stop()
        caret = self._view.caret
        line = self._document.lines.texts[caret.line]
        if not typed_word(line[: caret.column]):
            self._last_boundary = caret, line[caret.column :]
        if self._dismissed != self._view.state:
            self._dismissed = None
        if not self._may_show():
            self._row.present([])
            return
        settings = self._store.settings
        self._carried = self._leader_of_last_letter()
        if settings.pause:
            self._row.present([])
            self._pause.start(settings.pause)
        else:
            self._show()
        if settings.neural:
            self._after_paint.start()

    def _ask(self) -> None:
        if self._wants_words():
            self._question = self._assistant.ask(self._before(), self._store.settings.chip_count)

    def _may_show(self) -> bool:
        view = self._view
        # Not hasFocus(): chips stay while a menu or the settings are open.
        focus = view.window().focusWidget()
        is_in_use = view.isVisible() and (focus in (view, None) or isinstance(focus, QMenuBar))
        is_busy = view.is_composing or view.textCursor().hasSelection()
        return self._store.settings.suggestions and is_in_use and not (is_busy or self._dismissed)

    def _wants_words(self) -> bool:
        return self._store.settings.timing == "letters" or not typed_word(self._before())

    def _before(self) -> str:
        return self._document.lines.before(self._view.caret, _CONTEXT)

    def _show(self) -> None:
        self._offer = Offer(self._choices(), self.clock())
        self._present(self._offer.showing)

    def _refine(self, question: Question, opinion: Opinion) -> None:
        if question != self._question:
            return
        self._assistant.receive(question, opinion)
        if self._offer is None or self._row.is_pressed():
            return
        if self._offer.refine(self._choices(), self.clock()):
            self._present(self._offer.showing)

    def _present(self, choices: Sequence[Choice]) -> None:
        self._row.present([choice.suggestion for choice in choices], self.tab_accepts())
        self._leader = (self._view.caret, choices[0].suggestion) if choices else None

    def _choices(self) -> list[Choice]:
        settings, caret = self._store.settings, self._view.caret
        # At the very end of a line the word may be unfinished, and completions compete.
        has_returned = not self._view.is_typing and self._document.lines.after(caret, 1).strip("\n")
        choices = self.corrections(caret) if has_returned and not self._just_taken() else []
        if not self._wants_words():
            return choices
        before, count, capitals = self._before(), settings.chip_count, settings.auto_capitals
        words = self._assistant.suggest(before, count, capitals)
        words = keep_leader(self._carried, words)
        offered = {choice.suggestion.word for choice in choices}
        choices += [Choice(word, caret.column) for word in words if word.word not in offered]
        phrase = self._assistant.phrase(before, words, capitals) if words else None
        return choices[:count] + ([Choice(phrase, caret.column)] if phrase else [])

    def _just_taken(self) -> bool:
        return self._space is not None and self._space[0] == self._view.state

    def _leader_of_last_letter(self) -> Suggestion | None:
        if self._leader is None or not self._view.is_typing:
            return None
        (line, column), leader = self._leader
        return leader if self._view.caret == (line, column + 1) else None

    def _seen(self, index: int) -> Choice | None:
        if self._offer is None or index >= len(self._row.showing()):
            return None
        seen = self._offer.seen(self.clock())
        return seen[index] if index < len(seen) else None

    def _press(self, index: int) -> None:
        self._view.was_clicked_last = False
        self._pressed = self._view.state, self._seen(index)

    def _click(self, index: int) -> None:
        # A screen reader's "press" can come without a button going down.
        state, choice = self._pressed or (self._view.state, self._seen(index))
        self._pressed = None
        if choice is not None and state == self._view.state:
            self.insert(choice)
