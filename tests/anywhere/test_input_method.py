"""The engine's answers to IBus's calls, for programs that behave as real ones were seen to."""

import asyncio
import gc
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

if sys.platform != "linux":
    pytest.skip("IBus is for Linux", allow_module_level=True)

from dbus_fast import Message, Variant

from nwp_desktop import Predictor
from nwp_desktop.anywhere.input_method import engine, keys, protocol
from nwp_desktop.anywhere.input_method.writing import Writing
from nwp_desktop.anywhere.terminals import is_terminal
from nwp_desktop.editor.settings import Settings

LEFT, RIGHT, RELEASE, DEAD_ACUTE = 0xFF51, 0xFF53, 1 << 30, 0xFE51
SYMBOLS = {"\t": keys.TAB, "\b": keys.BACKSPACE, "\n": keys.ENTERS[0], "\x1b": keys.ESCAPE}
KINDS = ["gtk", "late", "chromium", "libreoffice"]


class Program:
    """One text field, and the Host of its engine. `kind` says how it reports its text."""

    def __init__(self, predictor, kind, settings):
        self.kind, self.settings = kind, replace(Settings(), **settings)
        self.before = self.after = ""
        self.chips, self.reports, self.now = [], [], 0.0
        self.writing, self.thread = Writing(predictor), ThreadPoolExecutor(1)
        self.writing.clock = lambda: self.now
        self.loop = asyncio.new_event_loop()
        self.engine = self.in_loop(lambda: engine.Engine("/engine", self.receive, self))
        self.call("FocusInId", "/field", f"gtk3-im:{kind}")

    def submit(self, work):
        return self.thread.submit(work, self.writing)

    def enter(self, _client, may_learn):
        self.writing.enter(self.settings, may_learn)
        return True

    def in_loop(self, act):
        async def run():
            return act()

        return self.loop.run_until_complete(run())

    def call(self, member, *body, settles=True):
        message = Message(path="/engine", member=member, body=list(body), serial=1)
        reply = self.in_loop(lambda: self.engine.answer(message))
        if settles:
            self.thread.submit(int).result()
            self.in_loop(int)
        return reply.body

    def receive(self, signal):
        match signal.member, signal.body:
            case "CommitText", [text]:
                self.before += text.value[2]
            case "DeleteSurroundingText", [offset, count] if self.kind != "chromium":
                if self.kind == "libreoffice" and not self.after:
                    kept = self.before.rstrip(" ")
                    self.before, self.after = kept, self.before[len(kept) :]
                self.before = self.before[: len(self.before) + offset]
                self.after = self.after[count + offset :]
            case "ForwardKeyEvent", [symbol, *_]:
                # Chromium would write the unshifted character of a forwarded key.
                assert symbol in (LEFT, RIGHT, keys.BACKSPACE)
                self.apply(symbol)
            case "UpdateLookupTable", [table, is_visible]:
                self.chips = [each.value[2] for each in table.value[7]] if is_visible else []

    def apply(self, symbol):
        if symbol == keys.BACKSPACE:
            self.before = self.before[:-1]
        elif symbol == LEFT:
            self.before, self.after = self.before[:-1], self.before[-1] + self.after
        elif symbol == RIGHT:
            self.before, self.after = self.before + self.after[0], self.after[1:]
        elif symbol != keys.ESCAPE:
            self.before += chr(symbol & 0xFF)

    def report(self):
        before = self.before
        if self.kind == "libreoffice":
            before = (before if self.after else before.rstrip(" ")).rpartition(". ")[2]
        self.reports.append((protocol.text(before + self.after), len(before), len(before)))
        if self.kind != "chromium" and len(self.reports) > 2 * (self.kind == "late"):
            self.call("SetSurroundingText", *self.reports.pop(0))

    def press(self, symbol, state=0, releases=True, settles=True):
        self.now += 1
        if self.call("ProcessKeyEvent", symbol, 0, state, settles=settles) == [False]:
            self.apply(symbol)
        if releases and settles:
            self.call("ProcessKeyEvent", symbol, 0, state | RELEASE)
            self.report()

    def type(self, text):
        for character in text:
            self.press(SYMBOLS.get(character, ord(character)))
        return self.before + self.after

    def be(self, purpose, hints=0):
        self.call("Set", protocol.ENGINE, "ContentType", Variant("(uu)", (purpose, hints)))


@pytest.fixture
def predictor(letters_model, tmp_path):
    with Predictor(letters_model, tmp_path / "profile.db") as predictor:
        predictor.warm_up()
        yield predictor


@pytest.fixture
def program(predictor, monkeypatch):
    monkeypatch.setattr(engine, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(engine, "_FROZEN_SECONDS", 600)
    opened = []

    def open_program(kind="gtk", **settings):
        opened.append(Program(predictor, kind, settings))
        return opened[-1]

    yield open_program
    for each in opened:
        each.thread.shutdown()
        each.loop.close()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Tha\t\t? So", "Thank you? So"),
        ("Yes. We didn't recieve\t.", "Yes. We didn't receive."),
        ("The projx\b\t's end", "The project's end"),
        ("The pro\t is", "The project is"),
        ("The pro\x1b\t", "The pro\t"),
        ("\tThe", "\tThe"),
    ],
)
def test_the_editors_keys_spacing_and_corrections(program, kind, typed, written):
    assert program(kind).type(typed) == written


def test_a_chip_inside_text_passes_the_space_that_is_there(program):
    field = program()
    field.before, field.after = "The ", " is ready"
    field.report()
    field.type("pro\t")
    assert (field.before, field.after) == ("The project ", "is ready")


@pytest.mark.parametrize(
    ("style", "key"), [("Alt", (ord("1"), keys.ALT)), ("F", (0xFFBE,)), ("Digits", (ord("1"),))]
)
def test_number_keys_follow_the_setting(program, style, key):
    field = program(number_keys=style)
    field.type("The pro")
    field.press(*key)
    assert field.before == "The project "


def test_a_click_takes_a_chip_and_a_held_key_takes_only_one(program):
    field = program()
    field.type("Tha")
    field.call("CandidateClicked", field.chips.index("Thank"), 1, 0)
    for _ in range(3):
        field.press(keys.TAB, releases=False)
    assert field.before == "Thank you "


def test_asking_inside_a_misspelled_word_corrects_all_of_it(program):
    field = program()
    field.before, field.after = "We didn't reci", "eve the letter"
    field.report()
    field.press(keys.SPACE, keys.CONTROL)
    assert field.type("\t") == "We didn't receive the letter"


def test_dead_keys_still_make_accents(program):
    field = program()
    field.type("caf")
    field.press(DEAD_ACUTE)
    assert field.type("e!") == "café!"


@pytest.mark.parametrize("sign", [("Reset",), ("SetCursorLocation", 10, 300, 0, 20)])
def test_no_chip_outlives_a_click_in_a_program_that_reports_no_text(program, sign):
    field = program("chromium")
    field.type("We didn't recieve")
    field.call("SetCursorLocation", 200, 100, 0, 20)
    field.before, field.after, field.now = "We ", "didn't recieve", field.now + 1
    field.call(*sign)
    assert field.chips == []
    assert field.type("\t") == "We \tdidn't recieve"


def test_a_sentence_does_not_begin_where_the_caret_has_only_jumped(program):
    field = program("chromium", capitalize_typed=True)
    field.type("we go")
    field.press(LEFT)
    assert field.type("o") == "We goo"


def learned(predictor):
    return {word.spelling for word in predictor.profile.words()}


@pytest.mark.parametrize("kind", KINDS)
def test_it_learns_only_when_turned_on_and_only_what_was_typed(program, predictor, kind):
    program(kind).type("the marmot is ready\n")
    program(kind, learn_elsewhere=True, learning=False).type("the marmot is ready\n")
    private = program(kind, learn_elsewhere=True)
    private.be(0, protocol.PRIVATE_HINT)
    private.type("the marmot is ready\n")
    assert learned(predictor) == set()
    field = program(kind, learn_elsewhere=True)
    field.before = "the quoted okapi and "
    for _ in range(3):
        field.report()
    field.type("the wombat is ready")
    field.call("FocusOut")
    assert {"wombat", "okapi"} & learned(predictor) == {"wombat"}


@pytest.mark.parametrize("purpose", [2, 3, 4, 5, 6, 8, 9, 10, "xim"])
def test_it_is_silent_where_no_prose_is_written(program, predictor, purpose):
    field = program(learn_elsewhere=True)
    if purpose == "xim":
        field.call("FocusInId", "/old", "xim")
    else:
        field.be(purpose)
    assert field.type("the marmot pro\t") == "the marmot pro\t"
    assert field.chips == []
    field.call("FocusOut")
    assert learned(predictor) == set()


def test_terminals_are_known_by_name():
    assert all(map(is_terminal, ["gtk3-im:gnome-terminal-server", "konsole", "xterm XTerm"]))
    assert not any(map(is_terminal, ["gtk3-im:chromium", "gtk3-im:soffice", "mattermost"]))


def test_keys_reach_the_program_while_the_predictor_is_stuck(program, monkeypatch):
    field, is_free = program("chromium"), threading.Event()
    field.type("The pro\t")
    field.thread.submit(is_free.wait)
    with monkeypatch.context() as patch:
        patch.setattr(engine, "PATIENCE_SECONDS", 0.01)
        for character in ", ok":
            field.press(ord(character), settles=False)
    is_free.set()
    field.call("SetCapabilities", 0)
    assert field.type(" the pro\t") == "The project , ok the project "


def test_a_destroyed_engine_is_freed(program):
    field = program()
    field.type("Thank")
    field.call("Destroy")
    destroyed, field.engine = weakref.ref(field.engine), None
    field.loop.run_until_complete(asyncio.sleep(0.1))
    gc.collect()
    assert destroyed() is None
