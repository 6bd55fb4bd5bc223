"""The input method between a real ibus-daemon and a real GTK program."""

import asyncio
import signal
import sys
import threading
from pathlib import Path

import platformdirs
import psutil
import pytest

from nwp_desktop import Predictor
from nwp_desktop.engine import paths

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="IBus is for Linux")
DAEMON = "ibus-daemon", "--panel=disable", "--config=disable", "--emoji-extension=disable"


class Panel:
    """Stands where the desktop's candidate window does, and notes the chips that it is sent."""

    def __init__(self, address):
        self.chips, self.ever_shown = [], []
        self.is_ready = threading.Event()
        threading.Thread(target=asyncio.run, args=[self.serve(address)], daemon=True).start()
        assert self.is_ready.wait(60)

    async def serve(self, address):
        from dbus_fast.aio import MessageBus

        bus = await MessageBus(address).connect()
        bus.add_message_handler(self.answer)
        await bus.request_name("org.freedesktop.IBus.Panel")
        self.is_ready.set()
        try:
            await bus.wait_for_disconnect()
        except EOFError, OSError:
            return

    def answer(self, call):
        from dbus_fast import Message, MessageType

        if call.message_type is not MessageType.METHOD_CALL or call.member == "GetAll":
            return None
        if call.member == "UpdateLookupTable":
            table, is_visible = call.body
            self.chips = [each.value[2] for each in table.value[7]] if is_visible else []
            self.ever_shown += self.chips
        elif call.member == "HideLookupTable":
            self.chips = []
        return Message.new_method_return(call)


@pytest.fixture
def ibus(screen, needs, settings):
    needs("ibus", "ibus-daemon")
    if not any(Path("/usr/lib").glob("*/gtk-3.0/*/immodules/im-ibus.so")):
        pytest.skip("GTK 3 lacks its IBus module (ibus-gtk3)")
    screen.env |= {"GTK_IM_MODULE": "ibus"}
    screen.start(*DAEMON, "--timeout=8000")
    screen.wait_for(lambda: screen.run("ibus", "address").startswith("unix:"))
    screen.panel = Panel(screen.run("ibus", "address"))
    return screen


def start_engine(ibus):
    engine = ibus.nwp("input-method")
    ibus.wait_for(lambda: ibus.run("ibus", "engine"), "nwp")
    return engine


def open_field_with_chips(ibus):
    """A program connects to IBus a moment after it shows, and until then types by itself."""
    read = ibus.open_field()
    ibus.wait_for(lambda: ibus.press("ctrl+space") or ibus.panel.chips)
    return read


def take(ibus, word, key=None):
    ibus.wait_for(lambda: word in ibus.panel.chips)
    ibus.press(key or f"alt+{ibus.panel.chips.index(word) + 1}")


def learned():
    with Predictor(profile=paths.profile_path(), ngrams_only=True) as predictor:
        return {word.spelling for word in predictor.profile.words()}


def test_a_sentence_typed_with_chips_arrives_right(ibus):
    start_engine(ibus)
    read = open_field_with_chips(ibus)
    ibus.type("Tha")
    ibus.wait_for(lambda: ibus.panel.chips[:1], ["Thank"])
    ibus.press("Tab")
    take(ibus, "you")
    ibus.wait_for(read, "Thank you ")
    ibus.type("for the lettre")
    ibus.wait_for(read, "Thank you for the lettre")
    take(ibus, "letter")
    ibus.type(", Zo")
    ibus.press("dead_diaeresis", "e", "exclam")
    ibus.wait_for(read, "Thank you for the letter, Zoë!")
    ibus.press("Return")
    ibus.wait_for(lambda: ibus.panel.chips, [])
    assert learned() == set()


def test_secret_fields_get_no_chips_and_teach_nothing(ibus, settings):
    settings(learn_elsewhere=True)
    start_engine(ibus)
    for purpose in ("PASSWORD", "PIN", "TERMINAL"):
        read = ibus.open_field(purpose)
        ibus.type("the marmot is re")
        ibus.press("Return")
        ibus.wait_for(read, "the marmot is re")
    assert ibus.panel.ever_shown == []
    open_field_with_chips(ibus)
    ibus.type("the wombat is ready")
    ibus.press("Return")
    ibus.wait_for(lambda: "wombat" in learned())
    assert "marmot" not in learned()


def test_no_key_is_lost_when_it_freezes_or_dies(ibus):
    engine = start_engine(ibus)
    read = open_field_with_chips(ibus)
    ibus.type("the pro")
    take(ibus, "project")
    ibus.wait_for(read, "the project ")
    engine.send_signal(signal.SIGSTOP)
    try:
        ibus.type(", so")
        ibus.wait_for(read, "the project , so")
    finally:
        engine.send_signal(signal.SIGCONT)
    ibus.type(" we")
    ibus.wait_for(read, "the project , so we")
    engine.send_signal(signal.SIGSTOP)
    ibus.type(" go")
    engine.kill()
    ibus.type(" on")
    ibus.wait_for(read, "the project , so we go on")


def test_one_action_installs_it_and_one_removes_it(ibus, qtbot, monkeypatch, private_home):
    from nwp_desktop.editor.manage.anywhere_panel import AnywherePanel

    def engines():
        ours = {"XDG_DATA_HOME": ibus.env["XDG_DATA_HOME"]}.items()
        every = psutil.process_iter(["cmdline", "environ"])
        found = (each for each in every if ours <= (each.info["environ"] or {}).items())
        return [each for each in found if "input-method" in each.info["cmdline"]]

    def listed():
        return ibus.run("gsettings", "get", "org.freedesktop.ibus.general", "preload-engines")

    for name, value in ibus.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("IBUS_ADDRESS", ibus.run("ibus", "address"))
    ibus.run("gsettings", "set", "org.freedesktop.ibus.general", "preload-engines", "['xkb:fr']")
    panel = AnywherePanel()
    qtbot.addWidget(panel)
    panel.input_method.click()
    qtbot.waitUntil(lambda: panel.input_method.text().startswith("Remove"), timeout=60_000)
    ibus.wait_for(lambda: ibus.run("ibus", "engine"), "nwp")
    assert (listed(), len(engines())) == ("['xkb:fr', 'nwp']", 1)
    folder = platformdirs.user_data_path() / "ibus/component"
    known = ibus.run("ibus", "read-cache")
    assert "<name>nwp</name>" in known and "<name>xkb:us::eng</name>" in known

    panel.input_method.click()
    qtbot.waitUntil(lambda: panel.input_method.text().startswith("Install"), timeout=60_000)
    ibus.wait_for(engines, [])
    assert listed() == "['xkb:fr']"
    assert not [*private_home.rglob("*nwp*.desktop"), *private_home.rglob("*nwp*.conf")]
    assert not any(folder.iterdir())
