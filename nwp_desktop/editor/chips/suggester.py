"""Joins a text box and its row of chips to a Composer, which makes the decisions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QMenuBar

from nwp_desktop.editor.chips.between_keys import BetweenKeys
from nwp_desktop.editor.chips.labels import TAB, USUAL_STYLE, Label, label, number_key
from nwp_desktop.editor.chips.row import ChipRow
from nwp_desktop.editor.page.proofreader import PageProofreader
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.composer.composer import CONTEXT, Composer
from nwp_desktop.engine.composer.interface import Choice, Replacement
from nwp_desktop.engine.composer.marks import moved
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.suggestion import Suggestion

Action = Callable[[], None]


class Suggester(QObject):
    """Reports the text to the Composer at the right moments, and carries out what it answers."""

    taken = Signal()

    def __init__(
        self,
        view: TextView,
        row: ChipRow,
        composer: Composer,
        proofreader: PageProofreader,
        services: Services,
    ) -> None:
        super().__init__(view)
        self.composer, self.proofreader = composer, proofreader
        self._view, self._row, self._document = view, row, view.source
        self._assistant, self._store = services.assistant, services.store
        self._is_current = False
        # A file that opens with the caret in a mistake shows no chips.
        self._has_been_used = False
        self._pointed_out: Mistake | None = None
        self._commands: list[tuple[str, Action]] = []
        self._pressed: tuple[tuple[int, int], Action | None] | None = None
        # One edit sends several signals, and the caret's rectangle is stale in all of them.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._update)
        self._between_keys = BetweenKeys(composer, self._assistant, self)
        self._between_keys.answered.connect(self._refine)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show)
        for signal in (
            self._document.edited,
            view.cursorPositionChanged,
            view.selectionChanged,
            view.composing_changed,
            view.click_ended,
        ):
            signal.connect(self.invalidate)
        view.key_handled.connect(self._follow_writer)
        view.click_ended.connect(self._follow_writer)
        proofreader.marks_changed.connect(self._follow_marks)
        proofreader.arrived.connect(self._review)
        row.pressed.connect(self._press)
        row.clicked.connect(self._click)
        row.punctuating.connect(self._finish_word)
        self._assistant.warmed_up.connect(self._follow_warm_up)

    @property
    def key_style(self) -> str:
        """Which keys take chips now. Arrows and digits do not while they may mean themselves."""
        style, composer = self._store.settings.number_keys, self.composer
        is_plain = composer.may_be_in_number or (style == "Arrows" and not composer.is_writing)
        return USUAL_STYLE if is_plain else style

    def invalidate(self) -> None:
        """Notes that the chips on screen are out of date, and has them replaced soon."""
        self._is_current = False
        self._pause.stop()
        self._between_keys.cancel()
        self._soon.start()

    def start_over(self) -> None:
        self.composer.start_over()
        self.invalidate()

    def check_focus(self) -> None:
        """Hides or shows the chips for a change of focus. Those that may stay are left alone."""
        if not self._is_current or not self._may_show():
            self.invalidate()

    def catch_up(self) -> None:
        """Brings the chips up to date now, so that they are painted together with the text."""
        if self._soon.isActive():
            self._update()

    def ask_for_chips(self) -> None:
        self.catch_up()
        self.composer.ask()
        self._view.ensureCursorVisible()
        self.invalidate()
        self.catch_up()

    def dismiss(self) -> None:
        self.composer.dismiss()
        self.invalidate()
        self.catch_up()

    def labels(self) -> list[Label]:
        """What the chips on screen say, commands included."""
        return [chip.label for chip in self._row.showing()] if self._is_current else []

    def showing(self) -> list[Suggestion]:
        return [each.suggestion for each in self.labels() if each.suggestion]

    def corrections(self) -> list[Choice]:
        """The corrections of the marked word at the caret, if there is one."""
        self._has_been_used = True
        self._update()
        return self.composer.corrections()

    def commands(self) -> list[tuple[str, Action]]:
        """What else can be done about the marked mistake at the caret."""
        mark = self.proofreader.at_caret()
        commands: list[tuple[str, Action]] = (
            [(tr("Ignore"), self.proofreader.ignore)] if mark else []
        )
        if mark and mark.is_unknown and self._assistant.profile is not None:
            commands.append((tr("Add to my words"), self.proofreader.add))
        return commands

    def go_to_mistake(self, backward: bool = False) -> None:
        self.catch_up()
        # A correction can leave the caret at the start of the next mistake, which is still to come.
        is_seen = self.composer.is_mending and (backward or self.proofreader.is_leading)
        self.proofreader.go_to_mistake(backward, stay=not is_seen)

    def take(self, index: int, presses: int, digit: str = "") -> None:
        if action := self._chosen(index, presses, digit):
            action()

    def insert(self, choice: Choice, presses: int = 1, digit: str = "") -> None:
        self._make(self.composer.take(choice, presses, digit))
        self.taken.emit()

    def type(self, text: str) -> bool:
        """Reports text that is about to be typed. True if it has been dealt with here."""
        if replacement := self._report_typing(text):
            self._make(replacement)
            self._view.note_typing()
        return replacement is not None

    def type_over(self, marks: str) -> bool:
        """Steps over closing marks that a chip's space stands before. False if there is none."""
        self.catch_up()
        if replacement := self.composer.step_over(marks):
            self._make(replacement)
        return replacement is not None

    def commit(self, event: QInputMethodEvent) -> None:
        """Treats what an input method or a dead key is about to write like any typed text."""
        text = "" if event.replacementLength() else event.commitString()
        if text and (replacement := self._report_typing(text)):
            line, column = self._view.caret
            start = self._document.position(Point(line, column - replacement.back))
            back = self._view.textCursor().position() - start if replacement.back else 0
            event.setCommitString(replacement.text, -back, back)

    def _finish_word(self) -> None:
        self.catch_up()
        self.composer.finish_word()

    def _report_typing(self, text: str) -> Replacement | None:
        if self._view.textCursor().hasSelection():
            return None
        self.catch_up()
        self.invalidate()
        return self.composer.press(text)

    def _make(self, replacement: Replacement) -> None:
        back, forward, text, skip, given, is_own = replacement
        line, column = self._view.caret
        if back or forward or text:
            with self.composer.authorship.writing(is_own, given):
                self._view.replace(Point(line, column - back), Point(line, column + forward), text)
        if skip:
            line, column = self._view.caret
            self._view.setTextCursor(self._document.cursor(Point(line, column + skip)))
        self.invalidate()
        self.catch_up()

    def _follow_writer(self) -> None:
        self._has_been_used = True
        self.catch_up()

    def _follow_marks(self) -> None:
        # Chips for writing are left alone, since the writer may be about to take one.
        if not self.composer.is_writing and self._mark() != self._pointed_out:
            self.invalidate()

    def _review(self) -> None:
        self._follow_writer()
        self.composer.review()
        self._update()

    def _mark(self) -> Mistake | None:
        mark = self.proofreader.at_caret() if self._has_been_used else None
        return mark and moved(mark, -self._view.caret_in_block.column)

    def _follow_warm_up(self) -> None:
        # There were no corrections until the spelling index was built.
        if self._is_current and not self.composer.showing:
            self.invalidate()

    def _update(self) -> None:
        self._soon.stop()
        lines, caret = self._document.lines, self._view.caret
        self.composer.move_to(
            lines.before(caret, CONTEXT), lines.after(caret, CONTEXT), self._view.is_typing
        )
        self._pointed_out = None if self._view.is_typing else self._mark()
        self.composer.point_out(self._pointed_out)
        if not self._may_show():
            self._clear()
            return
        settings = self._store.settings
        if settings.pause and not self.composer.is_mending:
            self._clear()
            self._pause.start(settings.pause)
        else:
            self._show()
        self._between_keys.start()

    def _may_show(self) -> bool:
        view = self._view
        # This is not hasFocus(), because chips stay while a menu or the settings are open.
        focus = view.window().focusWidget()
        is_in_use = view.isVisible() and (focus in (view, None) or isinstance(focus, QMenuBar))
        is_busy = view.is_composing or view.textCursor().hasSelection() or self._is_held()
        is_wanted = self._store.settings.suggestions or self.proofreader.is_leading
        return is_wanted and is_in_use and not is_busy

    def _is_held(self) -> bool:
        """Whether the text must keep still, as the writer is in the middle of clicking on it."""
        return self._view.is_clicking and not self.composer.preferences.after_moving

    def _clear(self) -> None:
        """Hides the chips. Their room stays while more are likely, so the text does not bounce."""
        is_writing = self._store.settings.suggestions and self.composer.is_writing
        is_selecting = self._view.textCursor().hasSelection()
        self._row.clear(keep_room=self._is_held() or (is_writing and not is_selecting))

    def _show(self) -> None:
        self.composer.offer()
        self._is_current = True
        self._present()

    def _present(self) -> None:
        self._commands = self.commands() if self.composer.is_mending else []
        offered = [label(choice) for choice in self.composer.showing]
        if offered := offered + [Label(name) for name, _ in self._commands]:
            style, is_mending = self.key_style, self.composer.is_mending
            keys = [number_key(style, index, is_mending) for index in range(len(offered))]
            self._row.present(offered, [TAB, *keys[1:]] if self.composer.tab_takes else keys)
        else:
            self._clear()

    def _refine(self) -> None:
        if self._is_current and not self._row.is_pressed() and self.composer.refine():
            self._present()

    def _chosen(self, index: int, presses: int = 1, digit: str = "") -> Action | None:
        if not self._is_current or index >= len(self._row.showing()):
            return None
        if (command := index - len(self.composer.showing)) >= 0:
            return self._commands[command][1]
        choice = self.composer.chosen(index)
        return partial(self.insert, choice, presses, digit) if choice else None

    def _press(self, index: int) -> None:
        self._view.was_clicked_last = False
        self._pressed = self._view.state, None if self._row.is_new() else self._chosen(index)

    def _click(self, index: int) -> None:
        # A screen reader's "press" can come without a button going down.
        state, action = self._pressed or (self._view.state, self._chosen(index))
        self._pressed = None
        if action is not None and state == self._view.state:
            action()
