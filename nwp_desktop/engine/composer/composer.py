"""One writer's typing: what is offered, what a chip or the next key does, and what is learned."""

import time
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from nwp_builder.core.tokens import LONGEST_WORD, fold, typed_word
from nwp_desktop.engine.caret import RECENT_CHARACTERS
from nwp_desktop.engine.composer.apostrophes import ApostropheStyle
from nwp_desktop.engine.composer.authorship import Authorship, Passage, Place
from nwp_desktop.engine.composer.capitals import TypedCapitals
from nwp_desktop.engine.composer.confusables import with_examples
from nwp_desktop.engine.composer.digits import TakenDigit, ends_in_number
from nwp_desktop.engine.composer.interface import Choice, Preferences, Replacement, WordSource
from nwp_desktop.engine.composer.punctuation import needs_space_before
from nwp_desktop.engine.composer.spacing import PendingSpace, accept
from nwp_desktop.engine.composer.steadiness import Offer, keep_leader, skip_passed
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.suggestion import Kind, Suggestion

CONTEXT = RECENT_CHARACTERS + 2 * LONGEST_WORD
"""How much text a Composer can use on each side of the caret. It has room for the typed word, so
that the predictor sees the same context at each of the word's letters."""
_MOST_CORRECTIONS = 7
"""This leaves number keys free for ignoring the mistake and for adding the word."""
_MOST_SKIPPED = 20
_COMPARED = 200
"""Two places count as the same when this many characters match on each side of the caret."""


class _Arrival(Enum):
    """How the caret came to be where it is."""

    MOVED = auto()
    ASKED = auto()
    TYPED = auto()


class Composer:
    """The rules of typing with chips in one text. It draws nothing, and edits nothing itself.

    A front end reports the text with `move_to`, and shows what `offer` returns. It passes each
    typed character to `press` and each chosen chip to `take`, and makes the replacements that
    these return. To have the text learned, it reports its edits to `authorship`.
    """

    def __init__(
        self,
        source: WordSource,
        preferences: Preferences | None = None,
        authorship: Authorship | None = None,
    ) -> None:
        self.authorship = authorship or Authorship()
        self.clock = time.monotonic
        self.presses = 0
        """The key presses and clicks that went on taking chips."""
        self._source = source
        self._mark: Mistake | None = None
        self._before = self._after = ""
        self._arrival = _Arrival.MOVED
        self._offer: Offer | None = None
        self._is_dismissed = False
        self._pending: PendingSpace | None = None
        self._digit: TakenDigit | None = None
        self._apostrophes = ApostropheStyle()
        self._capitals = TypedCapitals()
        # The words that were on offer at earlier letters of this word.
        self._passed: set[str] = set()
        # The first chip of one letter ago.
        self._leader: Suggestion | None = None
        # The text around the caret when it last stood between words.
        self._boundary = ("", "")
        self.configure(preferences or Preferences())

    def configure(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.authorship.is_paused = not preferences.learning
        self.start_over()

    def start_over(self) -> None:
        """Drops the chips, for when the same text may now get other suggestions."""
        self._offer = self._leader = None

    def move_to(self, before: str, after: str = "", typed: bool = False) -> None:
        """Reports the text around the caret. `typed` says that a key has just changed it.

        It is harmless to report what the Composer expects after `press` or `take`.
        """
        if _nearby(before, after) == _nearby(self._before, self._after):
            self._before, self._after = before, after
        else:
            self._pending = self._digit = None
            self._arrive(before, after, _Arrival.TYPED if typed else _Arrival.MOVED)

    def point_out(self, mark: Mistake | None) -> None:
        """Reports the marked mistake that the caret is in. Its offsets count from the caret."""
        self._mark = mark

    def note_document(self, text: str) -> None:
        """Shows more of the text than lies around the caret, so that chips follow its style."""
        self._apostrophes.note_document(text)

    @property
    def before(self) -> str:
        """The text before the caret, as the predictor is given it."""
        return self._before

    @property
    def showing(self) -> Sequence[Choice]:
        return self._offer.showing if self._offer else []

    @property
    def is_writing(self) -> bool:
        """Whether the writer is at work here, and has not just put the caret here to read."""
        is_empty = not self._before and not self._after
        return (self._arrival is not _Arrival.MOVED or is_empty) and not self._is_dismissed

    @property
    def is_mending(self) -> bool:
        """Whether the writer has come back to a marked mistake, and is offered its corrections."""
        return bool(self._mark) and self._arrival is _Arrival.MOVED and not self._is_dismissed

    @property
    def wants_words(self) -> bool:
        """Whether the predictor is asked for words here."""
        preferences = self.preferences
        is_due = preferences.at_each_letter or not typed_word(self._before)
        if preferences.digits_take and ends_in_number(self._before):
            return False
        is_wanted = self.is_writing or (preferences.after_moving and not self._is_dismissed)
        return is_wanted and not self.is_mending and (is_due or self._arrival is _Arrival.ASKED)

    @property
    def tab_takes(self) -> bool:
        """Whether Tab takes the first chip. Until a line has text, Tab indents it."""
        has_text = bool(self._before.rpartition("\n")[2].strip())
        return self.preferences.tab_takes and has_text

    @property
    def may_be_in_number(self) -> bool:
        """Whether a digit has just taken a chip, so that another would make a number of both."""
        return self._digit is not None

    def offer(self) -> Sequence[Choice]:
        """The chips to show now, best first."""
        self._offer = Offer(self._explained_choices(), self.clock())
        return self._offer.showing

    def after_first_chip(self) -> str | None:
        """About what `before` becomes if the first chip is taken, for a predictor to prepare."""
        if not self.showing:
            return None
        change, _ = accept(self._before, "", self.showing[0], self._source.language, True, True)
        return change.applied(self._before, "")[0][-CONTEXT:]

    def refine(self) -> bool:
        """Asks again, now that a slower model has answered. True if `showing` may have changed."""
        return self._offer is not None and self._offer.refine(
            self._explained_choices(), self.clock()
        )

    def ask(self) -> None:
        """Has words offered here, though the writer has typed nothing or has dismissed them."""
        self._arrival, self._is_dismissed = _Arrival.ASKED, False

    def review(self) -> None:
        """Turns from writing to the mistake at the caret, though the caret has not moved."""
        self._arrival, self._is_dismissed = _Arrival.MOVED, False

    def dismiss(self) -> None:
        """Offers nothing until the text changes or the caret moves."""
        self._is_dismissed, self._offer = True, None

    def corrections(self) -> list[Choice]:
        """The corrections of the marked mistake at the caret, if there is one."""
        if self._mark is None:
            return []
        start, end, words, _ = self._mark
        written = self._before[len(self._before) + start :] + self._after[:end]
        count = min(self.preferences.count, _MOST_CORRECTIONS)
        found = [Suggestion(word, 0.0, Kind.CORRECTION, "", written) for word in words[:count]]
        return [Choice(self._styled(suggestion), end, mends=True) for suggestion in found]

    def chosen(self, index: int) -> Choice | None:
        """The chip that a key or button pressed now for this place was meant to take."""
        seen = self._offer.seen(self.clock()) if self._offer else []
        return seen[index] if index < len(seen) else None

    def take(self, choice: Choice, presses: int = 1, digit: str = "") -> Replacement:
        """Takes a chip, at the cost of `presses` keys or clicks, or with a plain `digit`."""
        self.presses += presses
        if choice.suggestion.kind is Kind.CORRECTION and self.preferences.learning:
            self._source.count_correction()
        before, after = self._before, self._after
        is_new_word = self._boundary == _nearby(
            before.removesuffix(choice.suggestion.replaces), after
        )
        replacement, self._pending = accept(
            before, after, choice, self._source.language, self.preferences.auto_space, is_new_word
        )
        may_be_number = digit and not choice.mends
        self._digit = TakenDigit(digit, before, after, replacement) if may_be_number else None
        arrival = _Arrival.MOVED if choice.mends else _Arrival.TYPED
        self._arrive(*replacement.applied(before, after), arrival)
        self._leader = None
        return replacement

    def finish_word(self) -> None:
        """Has the mark that is typed next spaced as if the word before it came from a chip."""
        language = self._source.language
        is_word_end = self._before[-1:].isalpha() and needs_space_before(self._after, language)
        if self.preferences.auto_space and is_word_end:
            self._pending = PendingSpace(self._before.rpartition("\n")[2], language, True, "")

    def press(self, key: str) -> Replacement | None:
        """Reports typed text. If there is a replacement, it is made instead of typing the text."""
        plain = replacement = Replacement(0, 0, key)
        self._apostrophes.note_typing(self._before, key)
        if self._digit and (number := self._digit.as_number(key)):
            replacement, self._pending, self._digit = number, None, None
            self.presses -= 1
        elif pending := self._pending:
            replacement = pending.press(key)
            # A space typed after a chip's own space is a press that the chip did not save.
            self.presses += pending.was_added and not replacement.text
            self._pending = None if pending.is_settled else pending
        if self.preferences.capitalize_typed:
            replacement = self._capitals.applied(self._before, replacement, self._source.language)
        if self._digit and not self._digit.follow(key, replacement):
            self._digit = None
        self._arrive(*replacement.applied(self._before, self._after), _Arrival.TYPED)
        return None if replacement == plain else replacement

    def step_over(self, marks: str) -> Replacement | None:
        """Passes the closing marks after the caret as if they were typed, so that a chip's space
        moves behind them. It is None if there is no such space."""
        if self._pending is None or not self._after.startswith(marks):
            return None
        self._after = self._after[len(marks) :]
        return (self.press(marks) or Replacement(0, 0, marks))._replace(forward=len(marks))

    @property
    def keys_saved(self) -> int:
        """The characters that chips wrote and that are still there, less the presses they cost."""
        return max(0, self.authorship.given - self.presses)

    def learn(self, start: Place | None = None, end: Place | None = None) -> None:
        """Learns what was typed in a part of the text, or in all of it, and is not yet learned.

        Call it when the writer shows that they keep the text, such as by copying or sending it.
        """
        if self.preferences.learning:
            self._learn(self.authorship.take(start, end))

    def learn_finished(self, caret: Place) -> None:
        """Like `learn`, for a writer who may go on typing the word at the caret."""
        if self.preferences.learning:
            self._learn(self.authorship.take_finished(caret))

    def disown(self, words: Iterable[str]) -> None:
        """Keeps forgotten words from being learned again from what has been typed so far."""
        self.authorship.disown(words, self._source.language)

    def _learn(self, passages: Iterable[Passage]) -> None:
        for text, before in passages:
            self._source.learn(text, before)

    def _arrive(self, before: str, after: str, arrival: _Arrival) -> None:
        is_next_letter = arrival is _Arrival.TYPED and _nearby(before[:-1], after) == _nearby(
            self._before, self._after
        )
        self._leader = self.showing[0].suggestion if is_next_letter and self.showing else None
        if is_next_letter and self.preferences.skip_passed and typed_word(before):
            self._passed.update(fold(choice.suggestion.word) for choice in self.showing)
        else:
            self._passed.clear()
        self._before, self._after, self._arrival = before[-CONTEXT:], after, arrival
        self._offer, self._mark, self._is_dismissed = None, None, False
        if not typed_word(before):
            self._boundary = _nearby(before, after)

    def _explained_choices(self) -> list[Choice]:
        return with_examples(self._choices(), self._source.language)

    def _choices(self) -> list[Choice]:
        if not self.wants_words:
            return self.corrections() if self.is_mending else []
        count, capitals = self.preferences.count, self.preferences.auto_capitals
        spare = min(len(self._passed), _MOST_SKIPPED)
        words = self._source.suggest(self._before, count + spare, capitals=capitals)
        if self._passed:
            words = skip_passed(self._passed, words)[:count]
        else:
            words = keep_leader(self._leader, words)
        wants_phrase = words and self.preferences.phrases
        phrase = (
            self._source.phrase(self._before, words, capitals=capitals) if wants_phrase else None
        )
        return [Choice(self._styled(each)) for each in (*words, phrase) if each]

    def _styled(self, suggestion: Suggestion) -> Suggestion:
        return self._apostrophes.applied(suggestion, self._before, self._after)


def _nearby(before: str, after: str) -> tuple[str, str]:
    return before[-_COMPARED:], after[:_COMPARED]
