"""Nothing in the settings or the data folder can stop the editor from starting."""

import os
import random
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.window.main_window import MainWindow
from nwp_desktop.engine import paths

RELEASED = Path(__file__).parents[2] / "released" / "editor.ini"


def start():
    """Opens a window on whatever is on the disk, and types in it."""
    window = MainWindow()
    window.show()
    QTest.keyClicks(window.tabs.current.view, "Thank you")
    assert window.tabs.current.document.lines.texts == ["Thank you"]
    window.tabs.current.document.discard_journal()
    notices = [notice.text for notice in window.notices.pending]
    window.shut_down()
    window.deleteLater()
    return notices


@pytest.mark.qt_log_ignore(".*", extend=True)
@pytest.mark.parametrize("seed", range(12))
def test_flipped_bits_in_the_settings(launch, seed):
    rng, data = random.Random(seed), bytearray(RELEASED.read_bytes())
    for _ in range(rng.choice([1, 5, 40])):
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    (paths.config_dir() / "editor.ini").write_bytes(data)
    start()
    Store().change(chip_count=8)
    assert Store().settings.chip_count == 8


@pytest.mark.qt_log_ignore(".*", extend=True)
@pytest.mark.parametrize(
    "line",
    [
        "databases=" + "[" * 100_000,
        r"databases=[\"a\\u0000b\"]",
        r"databases=[\"" + "a" * 5000 + r"\"]",
        r"current_file=\"a\\u0000\"",
        r"open_files=[\"\\ud800\"]",
        r"geometry=\"\\udc80\"",
        r"language=\"../..\"",
        r"language=\"sv\"",
        r"languages={\"a\": 1}",
        r"zoom=@Variant(\0\0\0\x7f)",
        "theme=a, b",
    ],
    ids=lambda line: line[:24],
)
def test_odd_values_in_the_settings(launch, line):
    (paths.config_dir() / "editor.ini").write_text(f"[General]\nfont_size=18\n{line}\n")
    start()
    assert Store().settings.font_size == 18


@pytest.mark.parametrize("name", ["editor.ini", "editor.ini.lock"])
def test_a_folder_in_the_place_of_the_settings_gives_one_notice(launch, name):
    (paths.config_dir() / name).mkdir()
    [notice] = start()
    assert "Settings cannot be kept" in notice


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")
def test_a_pipe_in_the_place_of_the_settings(launch):
    os.mkfifo(paths.config_dir() / "editor.ini")
    assert "Settings cannot be kept" in start()[0]


def test_a_lock_that_a_crash_left_is_cleared(launch):
    (paths.config_dir() / "editor.ini.lock").write_text("")
    assert start() == []


@pytest.mark.parametrize("folder", [paths.config_dir, paths.data_dir, paths.databases_dir])
def test_a_file_in_the_place_of_a_folder(launch, folder):
    path = folder()
    shutil.rmtree(path)
    path.write_text("mine")
    assert bool(start()) == (folder != paths.databases_dir)
    assert path.read_text() == "mine"


def test_the_menus_are_filled_once_the_window_has_been_painted(launch, qtbot):
    window = MainWindow()
    menus = window.menuBar().findChildren(QMenu)
    assert len(menus) == 7
    assert all(menu.isEmpty() for menu in menus)
    window.show()
    qtbot.waitUntil(lambda: not any(menu.isEmpty() for menu in menus))
    assert window.close()
    window.deleteLater()


def test_a_window_too_narrow_for_its_menu_titles_still_gets_its_menus(launch):
    window = MainWindow()
    window.setFixedWidth(120)
    window.show()
    window.finish_starting()
    assert not any(title.menu().isEmpty() for title in window.menuBar().actions())
    assert window.close()
    window.deleteLater()


def test_a_window_that_was_never_painted_can_be_closed(launch):
    window = MainWindow()
    assert window.close()
    window.deleteLater()
