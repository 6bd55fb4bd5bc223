"""The pad and a GTK program, on a real X server."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11 is for Linux")


def test_a_message_costs_two_presses_more_and_the_clipboard_is_put_back(screen, settings, needs):
    needs("xclip")
    read = screen.open_field()
    program = screen.run("xdotool", "getactivewindow", "getwindowname")
    owner = screen.start("xclip", "-quiet", "-selection", "clipboard", stdin=subprocess.PIPE)
    with owner.stdin:
        owner.stdin.write("café 🙂".encode())
    pad = screen.nwp("pad")
    screen.wait_for_window("nwp pad")
    screen.press("Escape")
    screen.wait_for_window(program)

    screen.press("F9")
    screen.wait_for_window("nwp pad")
    screen.type("Tha\t\tagain.")
    screen.press("Return")
    screen.wait_for(read, "Thank you again. ")
    screen.wait_for(lambda: screen.run("xclip", "-out", "-selection", "clipboard"), "café 🙂")

    assert screen.nwp("pad").wait(60) == 0
    screen.wait_for_window("nwp pad")
    screen.press("Prior", "Return")
    screen.wait_for(read, "Thank you again. Thank you again. ")

    screen.press("F9")
    screen.wait_for_window("nwp pad")
    screen.press("ctrl+q")
    screen.wait_for_window(program)
    screen.wait_for(lambda: screen.run("xclip", "-out", "-selection", "clipboard"), "café 🙂")
    assert pad.poll() is None
    screen.press("ctrl+a", "ctrl+c")
    assert pad.wait(60) == 0
