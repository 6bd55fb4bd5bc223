"""Joins the keys and the text of another program to a Composer, which makes the decisions."""

import time
from dataclasses import replace

from nwp_builder.core.tokens import rest_of_word, typed_word
from nwp_desktop.anywhere.input_method import keys
from nwp_desktop.anywhere.input_method.field import UNKNOWN, Edit, Field
from nwp_desktop.anywhere.input_method.keys import Key
from nwp_desktop.editor.chips.labels import TAB, face, number_key
from nwp_desktop.editor.page.document_tab import preferences
from nwp_desktop.editor.settings import Settings
from nwp_desktop.engine.composer.composer import CONTEXT, Composer
from nwp_desktop.engine.composer.interface import Replacement, WordSource
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.suggestion import Kind

Chips = list[tuple[str, str]]
"""The key and the face of each chip."""
_ECHO_SECONDS = 0.4
_SLOWEST_ECHO_SECONDS = 2.0


class Writing:
    """The writer's typing in whichever field has the keyboard.

    No text is ever held back: the program types each ordinary key itself, and chips edit what it
    has typed. So nothing is lost if the input method stops.
    """

    def __init__(self, source: WordSource) -> None:
        self.clock = time.monotonic
        self._source = source
        self.enter(Settings(), may_learn=False)

    def enter(self, settings: Settings, may_learn: bool = True) -> None:
        """Starts on a field that has just been given the keyboard."""
        self._settings = settings
        self._may_learn = may_learn and settings.learning and settings.learn_elsewhere
        self._reports_text = False
        self._has_selection = self._awaits_echo = self._has_offered = False
        self._edited_at = self._erased_at = -_SLOWEST_ECHO_SECONDS
        self._place = self._edited_from = 0, 0
        self._edited_length = 0
        self._start(Field())

    def leave(self) -> None:
        """Learns what was typed, if the writer has turned that on, and forgets it."""
        self._composer.learn()
        self._start(Field())

    def lose_track(self) -> None:
        """Forgets the text, since the caret may now be anywhere."""
        self._composer.learn_finished(self._field.caret)
        self._start(Field(UNKNOWN))

    def see(self, text: str, caret: int, anchor: int) -> None:
        """Takes in the program's own report of its text."""
        self._reports_text |= bool(text)
        self._has_selection = caret != anchor
        before, after = text[: min(caret, anchor)], text[max(caret, anchor) :]
        if self._reports_text and not self._field.expects(before, after):
            # A change that follows a key at once is the program's own doing, such as a capital.
            is_typed = self._is_awake and self.clock() - self._edited_at < _ECHO_SECONDS
            lacks_space = is_typed and not after and self._field.has_space_hidden_from(before)
            self._composer.learn_finished(self._field.caret)
            self._start(Field(f"{before} " if lacks_space else before, after, reported=before))
            if is_typed:
                self._wake()

    def reset(self) -> None:
        """The program says that the caret has jumped. Many say so after a deletion too."""
        if self.clock() - self._erased_at < _ECHO_SECONDS:
            return
        if self._reports_text:
            self._is_awake = False
        else:
            self.lose_track()

    def caret_moved(self, x: int, y: int, height: int) -> None:
        """The caret is elsewhere on the screen. Some programs give no other sign of a click."""
        waited = self.clock() - self._edited_at
        self._place = x, y
        # Chromium may report a key's effect only at the next key. So a move is no click if the
        # last edit explains it, with each letter at most as wide as the caret is high.
        from_x, from_y = self._edited_from
        is_in_reach = y == from_y and abs(x - from_x) <= self._edited_length * height
        # A chip's word may also have gone to the next line.
        is_in_reach |= self._edited_length > 1 and 0 < y - from_y < 2 * height and x < from_x
        if self._awaits_echo and waited < _SLOWEST_ECHO_SECONDS:
            self._awaits_echo, self._edited_at = False, self.clock()
        elif waited > _ECHO_SECONDS and not (is_in_reach or self._reports_text):
            self.lose_track()

    def press(self, key: Key, text: str, sees_chips: bool) -> Edit | None:
        """Gives the edit to make instead of the key, or None if the program should have the key."""
        index = keys.chip_index(key, text, self._settings.number_keys)
        if key.symbol == keys.TAB and not key.held and self._composer.tab_takes:
            index = 0
        if index is not None and sees_chips and (edit := self.take(index)):
            return edit
        if key.symbol == keys.ESCAPE and self._is_showing():
            self._is_awake = False
            return Edit(0, 0, "")
        if key.symbol == keys.SPACE and key.held == keys.CONTROL:
            self._wake()
            self._point_out_word()
            return Edit(0, 0, "")
        if text and not key.is_command:
            return self.type(text)
        if key.symbol == keys.BACKSPACE and not key.is_command and self._can_erase():
            self._make(Replacement(1, 0, ""))
        elif key.symbol in keys.ENTERS:
            self._composer.learn()
            self._make(Replacement(0, 0, "\n"))
            self._start(Field(self._field.before, self._field.after))
        elif self._reports_text:
            # The program's next report will tell what the key did.
            self._composer.learn_finished(self._field.caret)
            self._start(Field(self._field.before, self._field.after))
        else:
            self.lose_track()
        return None

    def type(self, text: str) -> Edit | None:
        """Gives the edit to make instead of writing the text, if the rules call for one."""
        change = None if self._has_selection else self._composer.press(text)
        edit = self._make(change or Replacement(0, 0, text))
        return edit if change else None

    def take(self, index: int) -> Edit | None:
        choice = self._composer.chosen(index) if self._is_showing() else None
        return self._make(self._composer.take(choice)) if choice else None

    def chips(self) -> Chips:
        if not self._is_awake or self._has_selection:
            return []
        composer, style = self._composer, self._settings.number_keys
        if not self._has_offered:
            composer.offer()
            self._has_offered = True
        return [
            (TAB if not at and composer.tab_takes else number_key(style, at), face(each.suggestion))
            for at, each in enumerate(composer.showing)
        ]

    def _is_showing(self) -> bool:
        return self._is_awake and not self._has_selection and bool(self._composer.showing)

    def _can_erase(self) -> bool:
        before = self._field.before
        return not self._has_selection and before != UNKNOWN and before[-1:] not in ("", "\n")

    def _point_out_word(self) -> None:
        """Turns to the corrections of the whole word that the caret is inside, if it has any."""
        typed, rest = typed_word(self._field.before), rest_of_word(self._field.after)
        if typed and rest:
            text = self._field.before + rest
            found = self._source.suggest(text, self._settings.chip_count, capitals=False)
            if words := tuple(each.word for each in found if each.kind is Kind.CORRECTION):
                self._composer.review()
                self._composer.point_out(Mistake(-len(typed), len(rest), words, True))

    def _wake(self) -> None:
        self._is_awake, self._has_offered = True, False
        self._composer.ask()

    def _start(self, field: Field) -> None:
        # Chips wait for a key, so that Tab and Escape keep their meaning in a form.
        self._field, self._is_awake = field, False
        chosen = replace(preferences(self._settings), learning=self._may_learn)
        self._composer = Composer(self._source, chosen, field.authorship)
        self._composer.move_to(field.before, field.after)

    def _make(self, change: Replacement) -> Edit:
        field = self._field
        edit = field.change(change)
        self._composer.move_to(field.before[-CONTEXT:], field.after, typed=True)
        self._is_awake, self._has_selection = self._settings.suggestions, False
        self._has_offered = False
        self._awaits_echo, self._edited_at = True, self.clock()
        self._edited_from, self._edited_length = self._place, max(edit.back, len(edit.text))
        if edit.back or edit.forward:
            self._erased_at = self.clock()
            return edit._replace(by_keys=not self._reports_text)
        return edit
