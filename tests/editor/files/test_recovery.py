import io
import os
import random
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from nwp_desktop.editor.files import records
from nwp_desktop.engine import paths

KILL_RECOVERY = Path(__file__).parents[2] / "benchmarks" / "kill_recovery.py"


def recovery_files():
    return sorted((paths.data_dir() / "recovery").glob("*"))


def crash(writer):
    """Leaves the journals as a killed editor would: written, and held by nobody."""
    for page in writer.window.tabs.pages():
        page.document.flush_journal()
    writer.window.shut_down()


def test_untitled_and_named_text_comes_back_with_its_format(launch, letter):
    letter.write_bytes("Café\r\nend\n".encode("cp1252"))
    writer = launch(letter)
    writer.type("Le ")
    writer.page.document.flush_journal()
    writer.type("bon\n")
    writer.press("Ctrl+N")
    writer.type("😀 untitled")
    crash(writer)
    again = launch()
    pages = {page.document.name: page for page in again.window.tabs.pages()}
    assert pages.keys() == {"untitled", "letter.txt"}
    again.window.tabs.show_page(pages["untitled"])
    assert again.marked == "😀 untitled‸"
    assert "recovered" in again.notices[0]
    again.window.saving.save(pages["letter.txt"])
    assert letter.read_bytes() == "Le bon\r\nCafé\r\nend\n".encode("cp1252")


def test_recovered_text_survives_a_second_crash(launch):
    writer = launch()
    writer.paste("a long line of words\n" * 4000)
    crash(writer)
    writer = launch()
    writer.type("more")
    crash(writer)
    assert launch().text == "a long line of words\n" * 4000 + "more"


def test_a_half_written_record_loses_only_itself(launch):
    writer = launch()
    writer.type("kept")
    crash(writer)
    with recovery_files()[0].open("ab") as journal:
        journal.write(b'[[0, 4], [0, 4], "lo')
    assert launch().text == "kept"


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\0", b"[1]\n", b'{"version": 99}\n', records.encode({"version": 99})]
)
def test_a_journal_that_cannot_be_read_is_kept(launch, content):
    path = paths.data_dir() / "recovery" / "old.journal"
    path.parent.mkdir()
    path.write_bytes(content)
    assert len(launch().notices) == 1
    assert path.read_bytes() == content


@pytest.mark.parametrize("way", ["save", "undo", "discard"])
def test_recovery_files_are_private_and_go_when_not_needed(launch, letter, qtbot, way):
    writer = launch(letter)
    writer.type("private")
    qtbot.waitUntil(lambda: [path.suffix for path in recovery_files()] == [".journal", ".lock"])
    if sys.platform != "win32":
        journal = recovery_files()[0]
        assert (journal.stat().st_mode | journal.parent.stat().st_mode) & 0o077 == 0
    if way == "discard":
        writer.will_answer("Don’t Save")
    writer.press({"save": "Ctrl+S", "undo": "Ctrl+Z", "discard": "Ctrl+W"}[way])
    qtbot.waitUntil(lambda: recovery_files() == [])


def test_a_second_copy_leaves_the_firsts_text_and_settings_alone(launch, qtbot):
    first = launch()
    first.type("mine")
    qtbot.waitUntil(lambda: [path.suffix for path in recovery_files()] == [".journal", ".lock"])
    second = launch()
    assert second.text == ""
    first.store.change(chip_count=3)
    second.store.change(font_size=20)
    second.quit()
    crash(first)
    third = launch()
    assert (third.text, third.store.settings.chip_count) == ("mine", 3)
    assert third.store.settings.font_size == 20


def test_a_recovery_folder_that_cannot_be_written_gives_one_notice(launch, qtbot):
    (paths.data_dir() / "recovery").touch()
    writer = launch()
    for word in ("one ", "two "):
        writer.type(word)
        writer.page.document.flush_journal()
        qtbot.waitUntil(lambda: bool(writer.notices))
    (paths.data_dir() / "recovery").unlink()
    assert len(writer.notices) == 1
    crash(writer)
    assert launch().text == "one two "


@pytest.mark.parametrize("way", [[], ["--in-place"]])
def test_real_kills_lose_nothing(way):
    command = [sys.executable, KILL_RECOVERY, "--rounds", "2", *way]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    "lock",
    ["", "12345\npython\nanother-host\n", f"{os.getpid()}\npython\n{socket.gethostname()}\n", None],
    ids=["empty", "another host", "its pid in use again", "a folder"],
)
def test_a_lock_that_nobody_holds_hides_nothing(launch, lock):
    writer = launch()
    writer.type("kept")
    crash(writer)
    (journal,) = recovery_files()
    path = journal.with_name(journal.name.partition(".")[0] + ".lock")
    path.mkdir() if lock is None else path.write_text(lock)
    assert launch().text == "kept"


def test_a_damaged_journal_gives_its_text_and_one_notice_once(launch, letter):
    writer = launch(letter)
    writer.type("Dear Ann, thank you")
    crash(writer)
    (journal,) = recovery_files()
    damaged = journal.read_bytes().replace(b"thank", b"thenk")
    journal.write_bytes(damaged)
    again = launch()
    assert (again.text, again.page.document.file.path) == ("Dear Ann, thenk you", None)
    assert ["damaged" in notice for notice in again.notices] == [True]
    again.will_answer("Don’t Save")
    again.quit()
    assert (launch().notices, journal.read_bytes()) == ([], damaged)


def test_no_flipped_bit_in_a_journal_goes_unnoticed_or_hides_its_words(launch):
    writer = launch()
    for words in ("alpha bravo\ncharlie ", "delta echo ", "foxtrot\ngolf hotel"):
        writer.type(words)
        writer.page.document.flush_journal()
    crash(writer)
    whole, words = recovery_files()[0].read_bytes(), writer.text.split()
    whole_text = records.replay(whole.splitlines(keepends=True)).lines.plain_text()
    assert whole_text == writer.text
    for bit in random.Random(0).sample(range(8 * len(whole)), 1500):
        data = bytearray(whole)
        data[bit // 8] ^= 1 << bit % 8
        replayed = records.replay(io.BytesIO(data))
        assert replayed.is_damaged, bit
        letters = Counter("".join(words)) - Counter(replayed.lines.plain_text())
        assert letters.total() <= 1, (bit, replayed.lines.texts)


@pytest.fixture
def held_open(monkeypatch):
    """Paths put in this set behave as open files do on Windows."""
    held, unlink, replace = set(), os.unlink, os.replace

    def refusing(call):
        def refuse_or_call(*arguments, **options):
            if held & set(map(Path, arguments)):
                raise PermissionError(13, "The file is being used by another process")
            return call(*arguments, **options)

        return refuse_or_call

    monkeypatch.setattr(os, "unlink", refusing(unlink))
    monkeypatch.setattr(os, "replace", refusing(replace))
    return held


@pytest.mark.parametrize(("then", "expected"), [("type", "older newer"), ("discard", "")])
def test_a_journal_that_cannot_be_removed_does_not_come_back(launch, held_open, then, expected):
    writer = launch()
    writer.type("older")
    crash(writer)
    held_open.update(recovery_files())
    writer = launch()
    if then == "type":
        writer.type(" newer")
    else:
        writer.will_answer("Don’t Save")
        writer.press("Ctrl+W")
    crash(writer)
    held_open.clear()
    again = launch()
    assert (again.text, again.window.tabs.count()) == (expected, 1)
    crash(again)
    assert len(recovery_files()) == bool(expected)
