import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from nwp_desktop.editor.page.underlines import visible_blocks
from nwp_desktop.engine import paths

TWICE = "The quokka is late. We said quokka "


def profile_holds(word):
    files = paths.data_dir().glob("profile.db*")
    return any(word.encode() in path.read_bytes() for path in files)


def right_click(widget, at=None):
    at = at or QPoint(5, 5)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
    QApplication.sendEvent(widget, event)


@pytest.fixture
def offered_next_time(launch):
    """Saves, quits, starts again, and gives the chips for a prefix in a new document."""

    def offered(writer, prefix):
        writer.press("Ctrl+S")
        writer.quit()
        again = launch()
        again.press("Ctrl+N")
        again.page.share_words()
        again.settle()
        again.type(f"The {prefix}")
        return again.words

    return offered


def test_a_word_typed_twice_and_saved_is_offered_next_time(launch, letter, offered_next_time):
    writer = launch(letter)
    writer.type(TWICE)
    assert "quokka" in offered_next_time(writer, "quo")
    assert profile_holds("quokka")


def test_a_slip_typed_once_is_not_offered_however_often_it_is_saved(
    launch, letter, offered_next_time
):
    writer = launch(letter)
    writer.type("It is late becuase it rained.")
    writer.press("Ctrl+S", "Home")
    writer.type("Well. ")
    writer.press("Ctrl+S", "Ctrl+Shift+C", "End")
    writer.type(" Yes.")
    assert "becuase" not in offered_next_time(writer, "becu")


@pytest.mark.parametrize("how", ["opened", "pasted", "deleted", "undone", "paused", "composed"])
def test_only_what_is_typed_and_kept_is_learned(launch, letter, how):
    letter.write_text(TWICE if how == "opened" else "")
    writer = launch(letter)
    if how == "pasted":
        writer.paste(TWICE)
    elif how == "composed":
        QApplication.sendEvent(writer.view, QInputMethodEvent(TWICE, []))
        writer.window.saving.save(writer.page)
        QApplication.sendEvent(writer.view, QInputMethodEvent())
    elif how == "paused":
        writer.window.status.learning.click()
        assert writer.window.status.learning.text() == "Learning paused"
        writer.type(TWICE)
        writer.press("Ctrl+Shift+L")
    elif how != "opened":
        writer.type(TWICE)
        writer.press(*(["Ctrl+Z"] if how == "undone" else ["Backspace"] * len(TWICE)))
    writer.type(" wombat is ready. ")
    writer.press("Ctrl+S")
    writer.settle()
    assert profile_holds("wombat")
    assert not profile_holds("quokka")


def test_text_that_is_undone_and_redone_is_learned_once(launch, letter):
    writer = launch(letter)
    writer.type("We said wombat. Than")
    writer.press("Tab")
    for _ in range(2):
        writer.press("Ctrl+Z", "Ctrl+Z")
        assert writer.text == ""
        writer.press("Ctrl+Y", "Ctrl+Y", "Ctrl+S")
        writer.settle()
        assert [
            word.seen for word in writer.assistant.profile.words() if word.spelling == "wombat"
        ] == [1]


def test_text_that_is_thrown_away_is_not_learned_unless_it_was_copied(writer):
    writer.type("The wombat is ready")
    writer.press("Ctrl+A", "Ctrl+C", "End")
    writer.type(". " + TWICE)
    writer.will_answer("Don’t Save")
    writer.quit()
    assert profile_holds("wombat")
    assert not profile_holds("quokka")


def test_the_open_documents_words_are_offered_without_being_stored(launch, letter, qtbot):
    letter.write_text("\n" + "We are ready now.\n" * 300 + TWICE)
    writer = launch(letter)
    qtbot.wait(100)
    writer.settle()
    writer.type("The quo")
    assert "quokka" in writer.words
    writer.press("Ctrl+S")
    writer.quit()
    assert not profile_holds("quokka")


def test_a_forgotten_word_leaves_the_disk_and_is_not_learned_again(launch, letter):
    writer = launch(letter)
    writer.type(TWICE)
    writer.press("Ctrl+S")
    writer.type(TWICE + "The quo")
    right_click(writer.chip("quokka"))
    writer.choose_in_popup("Forget")
    writer.press("Ctrl+S")
    writer.settle()
    assert not profile_holds("quokka")


def test_an_erased_word_is_not_learned_again_by_the_next_save(launch, letter):
    writer = launch(letter)
    writer.type(TWICE)
    writer.press("Ctrl+S")
    writer.type(TWICE + "\n")
    writer.assistant.submit(writer.assistant.profile.erase)
    writer.settle()
    writer.press("Ctrl+S")
    writer.settle()
    assert not profile_holds("quokka")


def test_a_blocked_word_is_not_offered_even_after_it_is_typed(launch, letter, offered_next_time):
    writer = launch(letter)
    writer.type("It is O")
    right_click(writer.chip("OK"))
    writer.choose_in_popup("Never suggest")
    writer.settle()
    assert "OK" not in writer.words
    writer.type("K. It is OK. It is OK. ")
    assert "OK" not in offered_next_time(writer, "end. It is O")


def test_a_chip_can_be_blocked_from_the_menu_bar(writer):
    writer.type("Thank you ")
    writer.action("Never suggest “very”").trigger()
    writer.settle()
    assert "very" not in writer.words


def underlines(writer):
    view, count = writer.view, len(writer.mistakes)
    strokes = writer.page.underlines.strokes(visible_blocks(view))
    assert len(strokes) == count
    return [stroke for stroke, _ in strokes]


def test_an_unknown_word_is_underlined_once_it_is_finished(writer):
    writer.type("😀 We didn't ")
    left = writer.view.cursorRect().x()
    writer.type("recieve")
    right = writer.view.cursorRect().x()
    assert underlines(writer) == []
    writer.type(" ")
    [line] = underlines(writer)
    assert (line.x1(), line.x2()) == pytest.approx((left, right), abs=1.5)


def test_the_underline_can_be_turned_off(writer):
    writer.type("We didn't recieve ")
    writer.press("Esc")
    assert writer.mistakes == ["recieve"]
    writer.view.setCursorWidth(0)
    marked = writer.view.viewport().grab().toImage()
    writer.store.change(underline=False)
    assert writer.view.viewport().grab().toImage() != marked


def test_returning_to_an_unknown_word_offers_its_corrections(writer):
    writer.type("We didn't recieve it")
    writer.qtbot.waitUntil(lambda: writer.mistakes == ["recieve"])
    writer.press(*["Left"] * 7)
    assert writer.words[0] == "receive"
    writer.press("Tab")
    assert writer.marked == "We didn't receive ‸it"


def test_the_menu_of_an_unknown_word_corrects_it_or_adds_it(writer):
    writer.start_with("We didn't rec‸ieve the quokka.")
    assert writer.mistakes == ["recieve", "quokka"]
    right_click(writer.view.viewport(), writer.view.cursorRect().center())
    writer.choose_in_popup("receive")
    assert writer.text == "We didn't receive the quokka."
    writer.press("End", "Left", "Left")
    right_click(writer.view.viewport(), writer.view.cursorRect().center())
    writer.choose_in_popup("Add to my words")
    writer.settle()
    assert underlines(writer) == []
    assert profile_holds("quokka")


def assert_writing_works(writer, letter, notices=1):
    for _ in range(2):
        writer.type(TWICE)
        writer.press("Ctrl+S")
        writer.settle()
    assert letter.read_text() == TWICE * 2
    assert len(writer.notices) == notices


@pytest.fixture
def own_model(launch, small_model, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "ENGLISH_MODEL", shutil.copy(small_model, tmp_path / "model.db"))
    return paths.ENGLISH_MODEL


@pytest.mark.parametrize("broken", ["model", "profile"])
def test_a_damaged_file_gives_one_notice_and_is_kept(launch, letter, own_model, broken):
    path = own_model if broken == "model" else paths.profile_path()
    path.write_bytes(b"SQLite format 3\0" + b"damaged" * 900)
    writer = launch(letter)
    assert_writing_works(writer, letter)
    assert bool(writer.words) == (broken == "profile")
    assert any(b"damaged" * 900 in each.read_bytes() for each in path.parent.glob(f"{path.stem}*"))


def test_a_model_damaged_while_in_use_gives_one_notice(launch, letter, own_model):
    writer = launch(letter)
    with own_model.open("r+b") as file:
        file.write(b"\xff" * own_model.stat().st_size)
    writer.assistant.use([])
    assert_writing_works(writer, letter)


@pytest.mark.parametrize("locked", ["model", "profile"])
def test_a_locked_file_gives_at_most_one_notice(launch, letter, own_model, locked):
    launch().quit()
    with closing(
        sqlite3.connect(own_model if locked == "model" else paths.profile_path())
    ) as other:
        other.execute("BEGIN EXCLUSIVE")
        # A model is read without locks.
        assert_writing_works(launch(letter), letter, notices=int(locked == "profile"))


def test_a_read_only_profile_gives_one_notice_and_is_kept(launch, letter):
    launch().quit()
    # SQLite's own mark for a file it may only read, which holds for the administrator too.
    data = bytearray(paths.profile_path().read_bytes())
    data[18] = 3
    paths.profile_path().write_bytes(data)
    writer = launch(letter)
    assert_writing_works(writer, letter)
    assert writer.words
    assert paths.profile_path().read_bytes() == data


def test_a_read_only_model_just_works(launch, letter, own_model):
    own_model.chmod(0o444)
    assert_writing_works(launch(letter), letter, notices=0)


def test_the_underline_goes_once_a_word_is_learned(writer, qtbot):
    writer.type(TWICE)
    assert underlines(writer)
    writer.action("Copy All").trigger()
    qtbot.waitUntil(lambda: not underlines(writer))


def test_chips_stay_while_the_keyboard_is_in_the_menus(writer):
    writer.type("Thank you very ")
    before = writer.words
    writer.window.menuBar().setFocus()
    writer.settle()
    assert writer.words == before != []


@pytest.mark.parametrize("is_learning", [True, False])
def test_a_correction_taken_is_counted_unless_learning_is_paused(writer, is_learning):
    if not is_learning:
        writer.press("Ctrl+Shift+L")
    writer.type("We didn't recie")
    writer.click("receive")
    writer.type("the lett")
    writer.click("letter")
    writer.settle()
    with closing(sqlite3.connect(paths.profile_path())) as profile:
        assert profile.execute("SELECT slips FROM state").fetchall() == [(is_learning,)]
