import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from nwp_desktop.editor.settings import Store
from nwp_desktop.engine import paths

SENTENCES = """\
Thank you very much for the letter.
We didn't receive the letter because it rained.
The project is ready.
"""
SYSTEM_PYTHON = "/usr/bin/python3"
PATIENCE = 60


class Screen:
    """An X server of the test's own, with a window manager and a private D-Bus."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        inherited = ("DISPLAY", "WAYLAND_", "IBUS_", "DBUS_", "XAUTHORITY", "QT_", "GDK_")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(inherited)}
        self.env |= {"GSETTINGS_BACKEND": "keyfile", "NO_AT_BRIDGE": "1", "GIO_USE_VFS": "local"}

    def open(self):
        number = self.first_line("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
        self.env["DISPLAY"] = f":{number}"
        address = self.first_line("dbus-daemon", "--session", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        self.start("openbox")
        self.wait_for(lambda: self.run("xdotool", "get_num_desktops"))

    def start(self, *command, **options):
        self.processes.append(subprocess.Popen(command, env=self.env, **options))
        return self.processes[-1]

    def first_line(self, *command):
        with self.start(*command, stdout=subprocess.PIPE, text=True).stdout as printed:
            return printed.readline().strip()

    def run(self, *command):
        done = subprocess.run(command, env=self.env, capture_output=True, timeout=PATIENCE)
        return done.stdout.decode().strip()

    def nwp(self, *arguments):
        return self.start(sys.executable, "-m", "nwp_desktop", *arguments)

    def wait_for(self, read, expected=None):
        deadline = time.monotonic() + PATIENCE
        while not ((found := read()) if expected is None else (found := read()) == expected):
            assert time.monotonic() < deadline, f"{found!r} is not {expected!r}"
            time.sleep(0.05)

    def wait_for_window(self, title):
        self.wait_for(lambda: self.run("xdotool", "getactivewindow", "getwindowname"), title)

    def open_field(self, purpose="FREE_FORM"):
        """Starts a GTK program, and gives a function that reads its field."""
        path = self.folder / f"field-{len(self.processes)}"
        self.start(SYSTEM_PYTHON, Path(__file__).with_name("gtk_program.py"), path, purpose)
        self.wait_for_window(path.name)
        return lambda: path.read_text("utf-8")

    def type(self, text):
        self.run("xdotool", "type", "--delay", "60", text)

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", "60", *keys)

    def close(self):
        for process in reversed(self.processes):
            with suppress(psutil.NoSuchProcess):
                children = psutil.Process(process.pid).children() if process.poll() is None else []
                for child in children:
                    child.kill()
            process.terminate()
            process.wait()


@pytest.fixture
def needs():
    """needs(*programs) skips the test unless they are all installed."""

    def skip_without(*programs):
        if missing := [each for each in programs if not shutil.which(each)]:
            pytest.skip(f"These programs are not installed: {', '.join(missing)}")

    return skip_without


@pytest.fixture
def screen(tmp_path, needs):
    needs("Xvfb", "dbus-daemon", "openbox", "xdotool", SYSTEM_PYTHON)
    probe = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('Gtk', '3.0')"]
    if subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("The system's Python lacks GTK 3 (python3-gi and gir1.2-gtk-3.0)")
    screen = Screen(tmp_path)
    try:
        screen.open()
        yield screen
    finally:
        screen.close()


@pytest.fixture(scope="session")
def letters_model(build_model):
    return build_model(SENTENCES * 4, language="en")


@pytest.fixture
def settings(letters_model):
    """settings(**values) stores them, as the editor would. Chips come from a small database."""
    shutil.copy(letters_model, paths.databases_dir() / "letters.db")

    def change(**values):
        store = Store()
        store.change(**values)
        store.remember()

    change(databases=["letters"], language="en-US")
    return change
