"""Nothing on disk can stop the editor from starting."""

import os
import random
import shutil
import sys

import pytest

from nwp_desktop.editor.window.main_window import MainWindow
from nwp_desktop.engine import paths

ROUNDS = 12


@pytest.fixture
def stored(launch, letter):
    """The files that an editor leaves after learning a letter and crashing with unsaved text."""
    writer = launch(letter, font_size=17, theme="dark", databases=["English"])
    writer.type("Zorblax met Quuxley by the lake. ")
    writer.press("Ctrl+S")
    writer.settle()
    writer.type("Unsaved wörds")
    writer.page.document.flush_journal()
    writer.window.shut_down()
    return {
        "profile": paths.profile_path(),
        "journal": next(paths.data_dir().glob("recovery/*.journal")),
        "settings": paths.config_dir() / "editor.ini",
    }


def flipped(data, chance):
    """Most of a small database is zeros that nothing reads, so the flips go elsewhere."""
    data = bytearray(data)
    used = [at for at, byte in enumerate(data) if byte]
    for at in chance.sample(used, chance.choice([1, 1, 3, 10])):
        data[at] ^= 1 << chance.randrange(8)
    return bytes(data)


@pytest.mark.parametrize("kind", ["profile", "journal", "settings"])
def test_the_editor_starts_whatever_bits_have_flipped(launch, stored, kind):
    whole = {path: path.read_bytes() for path in stored.values()}
    for seed in range(int(os.environ.get("NWP_FLIP_ROUNDS", ROUNDS))):
        shutil.rmtree(paths.data_dir())
        (paths.data_dir() / "recovery").mkdir()
        damaged = flipped(whole[stored[kind]], random.Random(seed))
        for path, data in (whole | {stored[kind]: damaged}).items():
            path.write_bytes(data)
        writer = launch()
        texts = [page.document.lines.plain_text() for page in writer.window.tabs.pages()]
        if kind == "journal":
            assert (len(writer.notices), stored[kind].read_bytes()) == (1, damaged), seed
        else:
            assert "Zorblax met Quuxley by the lake. Unsaved wörds" in texts, seed
        writer.type(" Zor")
        writer.settle()
        assert " Zor‸" in writer.marked, seed
        assert len(writer.window.notices.pending) <= 1, seed
        writer.window.shut_down()
        writer.window.hide()


@pytest.mark.parametrize("kind", ["profile", "journal", "settings"])
def test_the_editor_starts_with_a_folder_where_a_file_should_be(launch, stored, kind):
    stored[kind].unlink()
    stored[kind].mkdir()
    writer = launch()
    writer.type("x")
    assert "x‸" in writer.marked


@pytest.mark.skipif(sys.platform == "win32", reason="needs named pipes")
@pytest.mark.parametrize("name", ["recovery/a.journal", "recovery/a.lock", "saving/a.zip"])
def test_the_editor_does_not_wait_on_a_pipe_among_its_files(launch, name):
    path = paths.data_dir() / name
    path.parent.mkdir()
    os.mkfifo(path)
    assert launch().text == ""


def test_the_editor_starts_with_a_file_where_its_data_folder_should_be(qtbot):
    folder = paths.data_dir()
    folder.rmdir()
    folder.touch()
    window = MainWindow()
    assert window.tabs.count() == 1
    window.shut_down()
    window.deleteLater()
