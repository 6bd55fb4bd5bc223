import os
import shutil
import sys

import pytest

from nwp_desktop.editor.files import text_file

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_a_file_that_does_not_exist_is_made_by_saving(launch, letter):
    writer = launch(letter)
    writer.type("Dear Ann")
    assert not letter.exists()
    assert writer.window.isWindowModified()
    writer.press("Ctrl+S")
    assert letter.read_text() == "Dear Ann"
    assert not writer.window.isWindowModified()


def test_save_as_and_open_go_through_the_file_dialog(writer, letter):
    writer.type("Dear Ann")
    writer.will_answer(letter)
    writer.press("Ctrl+S")
    writer.activate()
    writer.press("Ctrl+W")
    assert writer.text == ""
    writer.will_answer(letter)
    writer.press("Ctrl+O")
    assert (writer.marked, writer.window.tabs.count()) == ("Dear Ann‸", 1)


def test_closing_asks_about_unsaved_text(launch, letter):
    writer = launch(letter)
    writer.type("Dear Ann")
    writer.will_answer("Cancel")
    assert not writer.window.close()
    writer.will_answer("Save")
    assert writer.window.close()
    assert letter.read_text() == "Dear Ann"


@posix
def test_saving_keeps_permissions_and_symbolic_links(launch, letter, tmp_path):
    letter.write_text("old")
    letter.chmod(0o640)
    link = tmp_path / "link.txt"
    link.symlink_to(letter)
    writer = launch(link)
    writer.type("x")
    writer.press("Ctrl+S")
    assert (link.is_symlink(), letter.read_text()) == (True, "xold")
    assert letter.stat().st_mode & 0o777 == 0o640


def assert_save_fails(writer, cause):
    writer.will_answer("Cancel")
    writer.press("Ctrl+S")
    assert cause in writer.questions[0]
    assert writer.page.document.is_unsaved
    assert writer.text.startswith("new")


def test_a_read_only_file_is_left_whole(launch, letter):
    letter.write_text("old")
    letter.chmod(0o444)
    writer = launch(letter)
    writer.type("new")
    assert_save_fails(writer, "read-only")
    assert letter.read_text() == "old"


@posix
@pytest.mark.parametrize("size", [6000, 100_000])
def test_a_disk_that_fills_up_leaves_the_old_file_whole(launch, letter, size):
    import resource

    letter.write_text("old")
    writer = launch(letter)
    writer.paste("new\n" * (size // 4))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        assert_save_fails(writer, "too large")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert letter.read_text() == "old"
    assert os.listdir(letter.parent) == [letter.name]  # noqa: PTH208


def test_a_vanished_folder_offers_another_place(launch, tmp_path, letter):
    (tmp_path / "gone").mkdir()
    writer = launch(tmp_path / "gone" / "note.txt")
    writer.type("new")
    shutil.rmtree(tmp_path / "gone")
    writer.will_answer("Save As…", letter)
    writer.press("Ctrl+S")
    assert "folder does not exist" in writer.questions[0]
    assert letter.read_text() == "new"


def test_a_file_changed_on_disk_is_overwritten_only_when_asked(launch, letter):
    letter.write_text("old")
    writer, times = launch(letter), letter.stat()
    writer.type("my ")
    letter.write_text("new")
    os.utime(letter, ns=(times.st_atime_ns, times.st_mtime_ns))
    writer.will_answer("Cancel")
    writer.press("Ctrl+S")
    assert letter.read_text() == "new"
    writer.will_answer("Overwrite")
    writer.window.saving.save(writer.page)
    assert letter.read_text() == "my old"


def test_a_change_on_disk_is_noticed_and_can_be_reloaded(launch, letter, qtbot):
    letter.write_text("old")
    writer = launch(letter)
    qtbot.wait(350)
    letter.write_text("new text")
    qtbot.waitUntil(lambda: bool(writer.notices))
    assert writer.text == "old"
    writer.action("Go to Notice").trigger()
    writer.press("Space")
    assert (writer.text, writer.notices) == ("new text", [])


def test_text_whose_file_was_removed_counts_as_unsaved(launch, letter, qtbot):
    letter.write_text("old")
    writer = launch(letter)
    letter.unlink()
    qtbot.waitUntil(lambda: writer.page.document.is_unsaved)
    assert "no longer on the disk" in writer.notices[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (
            lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"),
            "not plain text",
        ),
        (lambda path: path.write_bytes(b"ok\n" + b"a" * 200_001), "line 2 is longer than 200,000"),
        (lambda path: path.write_bytes(b"\n" * 1_000_000), "more than 1,000,000 lines"),
        (lambda path: (path.touch(), os.truncate(path, text_file.MOST_BYTES + 1)), "than 50 MB"),
        (lambda path: path.mkdir(), "folder"),
    ],
)
def test_what_cannot_be_edited_is_refused_with_the_cause(launch, letter, make, cause):
    make(letter)
    writer = launch(letter)
    assert cause in writer.notices[0]
    assert writer.page.document.file.path is None


def test_a_paste_that_could_not_be_opened_again_is_refused(writer):
    writer.paste("a" * 200_001)
    assert writer.text == ""
    assert "longer than" in writer.notices[0]
