"""Answers IBus's calls. The Writing runs on another thread, so a stall there holds up no key."""

import asyncio
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from dbus_fast import Message, MessageType, Variant

from nwp_desktop.anywhere.input_method import keys, protocol
from nwp_desktop.anywhere.input_method.field import FILLER, Edit
from nwp_desktop.anywhere.input_method.keys import Key, Keyboard
from nwp_desktop.anywhere.input_method.writing import Chips, Writing

PATIENCE_SECONDS = 0.5
"""A key that the Writing has not answered in this time goes to the program as it is."""
_ERASING_SECONDS = 0.1
_SHOWING_SECONDS = 0.06
_BEAT_SECONDS = 1.0
_FROZEN_SECONDS = 5.0


class Host(Protocol):
    """What an Engine needs from the process around it."""

    def submit[T](self, work: Callable[[Writing], T]) -> Future[T]:
        """Runs `work` on the Writing's thread, after all that was submitted before."""

    def enter(self, client: str, may_learn: bool) -> bool:
        """Starts on a field, on the Writing's thread. Returns False if it is to get no chips."""


class Engine:
    """One IBus engine object. It passes keys to the Writing, and sends back edits and chips."""

    def __init__(self, path: str, send: Callable[[Message], object], host: Host) -> None:
        self._path, self._send, self._host = path, send, host
        self._loop = asyncio.get_running_loop()
        self._keyboard = Keyboard()
        self._client: str | None = None
        self._capabilities = self._purpose = self._hints = 0
        self._surrounding: tuple[str, int, int] | None = None
        # None until a field's first key, by when IBus has said what kind of field it is.
        self._entered: Future[bool] | None = None
        self._stalled: Future[Edit | None] | None = None
        self._chips: Chips = []
        self._turn = 0
        self._taken: int | None = None
        self._beaten_at = self._deaf_until = time.monotonic()
        self._beat()

    def answer(self, call: Message) -> Message:
        match call.member, call.body:
            case "ProcessKeyEvent", [symbol, code, state]:
                return Message.new_method_return(call, "b", [self._press(Key(symbol, code, state))])
            case "GetAll", _:
                return Message.new_method_return(call, "a{sv}", [{}])
            case "Get", [_, name]:
                is_so = name in ("FocusId", "ActiveSurroundingText")
                return Message.new_method_return(call, "v", [Variant("b", is_so)])
            case "Set", [_, "ContentType", kind]:
                self._leave()
                self._purpose, self._hints = kind.value
            case "SetCapabilities", [capabilities]:
                self._capabilities = capabilities
            case "FocusIn" | "FocusInId" | "Enable", arguments:
                self._leave()
                self._client = arguments[1] if arguments else self._client
                self._signal("RequireSurroundingText")
            case "FocusOut" | "FocusOutId" | "Disable", _:
                self._leave()
                self._client = self._surrounding = None
            case "Destroy", _:
                self._leave()
                self._next_beat.cancel()
            case "SetSurroundingText", [text, caret, anchor] if self._is_prose():
                self._surrounding = seen = text.value[2], caret, anchor
                self._tell(lambda writing: writing.see(*seen))
            case "SetCursorLocation", [x, y, _, height]:
                self._tell(lambda writing: writing.caret_moved(x, y, height))
            case "Reset", _:
                self._tell(Writing.reset)
            case "CandidateClicked", [index, *_] if self._chips:
                self._edit(lambda writing: writing.take(index))
        return Message.new_method_return(call)

    def _press(self, key: Key) -> bool:
        if key.is_release:
            self._taken = None
        if key.is_release or key.is_modifier or self._has_been_frozen():
            return False
        # A key held too long must not pour out words.
        if key.symbol == self._taken:
            return True
        composed = self._keyboard.compose(key)
        if composed is not None:
            if composed and not self._edit(lambda writing: writing.type(composed)):
                self._commit(composed)
            return True
        text, chips = self._keyboard.text(key), self._chips
        is_handled = self._edit(lambda writing: writing.press(key, text, bool(chips)))
        if is_handled and chips and (key.is_command or not text or text.isdigit()):
            self._taken = key.symbol
        return is_handled

    def _is_prose(self) -> bool:
        # Old X programs, such as xterm, have no way to say that a password is being typed.
        if self._client is None:
            can_tell = bool(self._capabilities & protocol.SUPPLIES_TEXT)
        else:
            can_tell = self._client not in ("xim", "fake")
        is_hidden = self._hints & protocol.HIDDEN_HINT
        return can_tell and self._purpose in protocol.PROSE_PURPOSES and not is_hidden

    def _edit(self, work: Callable[[Writing], Edit | None]) -> bool:
        """Passes a key or a click to the Writing. Returns True if that has dealt with it."""
        if not self._is_prose() or (self._stalled and not self._stalled.done()):
            return False
        entered = self._entered = self._entered or self._enter()
        answered = self._host.submit(lambda writing: work(writing) if entered.result() else None)
        try:
            edit = answered.result(PATIENCE_SECONDS)
        except Exception:
            # The key goes to the program. So do the next ones, until the Writing has caught up.
            self._stalled = answered
            self._lose_track()
            return False
        if edit:
            self._make(edit)
        self._offer()
        return edit is not None

    def _enter(self) -> Future[bool]:
        client, seen = self._client or "", self._surrounding
        may_learn = not self._hints & protocol.PRIVATE_HINT

        def enter(writing: Writing) -> bool:
            is_wanted = self._host.enter(client, may_learn)
            if is_wanted and seen:
                writing.see(*seen)
            return is_wanted

        return self._host.submit(enter)

    def _leave(self) -> None:
        if self._entered:
            self._host.submit(Writing.leave)
        self._entered = self._taken = None
        self._keyboard.reset()
        self._hide()

    def _lose_track(self) -> None:
        self._host.submit(Writing.lose_track)
        self._hide()

    def _tell(self, work: Callable[[Writing], None]) -> None:
        if self._entered:
            self._host.submit(work)
            self._offer()

    def _make(self, edit: Edit) -> None:
        back, forward, text, by_keys, hides_space = edit
        if by_keys:
            self._make_by_keys(back, text)
            return
        if hides_space:
            # LibreOffice would delete a letter in place of the space, unless letters follow it.
            self._commit(FILLER)
            back += len(FILLER)
        if back or forward:
            self._signal("DeleteSurroundingText", "iu", -back, back + forward)
        if text:
            self._commit(text)

    def _make_by_keys(self, back: int, text: str) -> None:
        # A program writes committed text at once but queues keys, so the text has to come first.
        # That fails in right-to-left text, where an arrow may go either way, so there it waits.
        if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
            self._loop.call_later(_ERASING_SECONDS, self._commit, text)
            text = ""
        elif text:
            self._commit(text)
        for key in keys.erasing(back, text):
            self._signal("ForwardKeyEvent", "uuu", *key)

    def _commit(self, text: str) -> None:
        self._signal("CommitText", "v", protocol.text(text))

    def _offer(self) -> None:
        """Works out the chips and shows them, after IBus's current call has been answered."""
        self._turn = turn = self._turn + 1

        def work_out(writing: Writing) -> None:
            if turn == self._turn:
                self._loop.call_soon_threadsafe(self._show, writing.chips(), turn)

        self._loop.call_soon(self._host.submit, work_out)

    def _hide(self) -> None:
        self._turn += 1
        self._show([], self._turn)

    def _show(self, chips: Chips, turn: int) -> None:
        # The same chips are sent again, since the desktop may have hidden them by itself.
        if turn == self._turn and (chips or self._chips):
            if not self._chips:
                # IBus's window comes back at its old place, and moves only when its size changes.
                (key, face), *others = chips
                wider = [(f" {key}", face), *others]
                self._loop.call_later(_SHOWING_SECONDS, self._show, wider, turn)
            self._chips = chips
            self._signal("UpdateLookupTable", "vb", protocol.lookup_table(chips), bool(chips))

    def _beat(self) -> None:
        """Notes the time each second, so that a gap shows that the process was frozen."""
        self._has_been_frozen()
        self._beaten_at = time.monotonic()
        self._next_beat = self._loop.call_later(_BEAT_SECONDS, self._beat)

    def _has_been_frozen(self) -> bool:
        """Whether keys may have waited so long that IBus has given them to the program already."""
        now = time.monotonic()
        if now - self._beaten_at > _FROZEN_SECONDS:
            self._beaten_at, self._deaf_until = now, now + _BEAT_SECONDS
            self._lose_track()
        return now < self._deaf_until

    def _signal(self, name: str, signature: str = "", *body: object) -> None:
        self._send(
            Message(
                message_type=MessageType.SIGNAL,
                path=self._path,
                interface=protocol.ENGINE,
                member=name,
                signature=signature,
                body=list(body),
            )
        )
