import sqlite3
from contextlib import closing
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView, QTabWidget

from nwp_desktop.editor.manage.words_dialog import WordsDialog
from nwp_desktop.engine import paths

WORDS, BLOCKED, ABBREVIATIONS = range(3)


def listed(user, column=0):
    model = user.shown(QTableView)[0].model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def turn_to(user, tab):
    user.shown(QTabWidget)[0].setCurrentIndex(tab)


def enter(user, field, text):
    user.activate()
    user.field(field).setFocus()
    user.field(field).setText(text)
    user.key("Return")


def on_disk():
    return b"".join(path.read_bytes() for path in paths.data_dir().glob("profile*")).lower()


@pytest.fixture
def user(use, predictor, thread):
    predictor.learn("We met Zorblax at the café. We like Zorblax.")
    user = use(WordsDialog(predictor.profile, thread.submit))
    user.wait_for("7 words")
    return user


def test_search_ignores_case_and_accents_and_puts_beginnings_first(user):
    user.field("Search words").setText("CAFE")
    assert (listed(user), listed(user, 1)) == (["café"], ["typed once"])
    user.field("Search words").setText("t")
    assert listed(user) == ["the", "at", "met"]
    assert "3 of 7 words" in user.text


def test_an_added_word_is_shown_and_suggested(user, predictor, qtbot):
    user.field("Search words").setText("zor")
    with qtbot.waitSignal(user.dialog.changed):
        enter(user, "A word to add", " Quuxify ")
    assert user.shown(QTableView)[0].currentIndex().data() == "Quuxify"
    assert user.field("A word to add").text() == ""
    assert predictor.suggest("the quux")[0].word == "Quuxify"


def test_what_is_not_a_word_is_explained_and_stays_in_the_box(user):
    enter(user, "A word to add", "<b>two words")
    user.wait_for("is not one word")
    assert user.field("A word to add").text() == "<b>two words"


def test_a_forgotten_word_leaves_the_disk(user):
    enter(user, "Search words", "zorb")
    user.key("Delete")
    user.wait_for("Forgot “Zorblax”")
    assert listed(user) == []
    assert b"zorblax" not in on_disk()


def test_enter_in_the_list_changes_nothing(user, predictor, thread):
    enter(user, "Search words", "zorb")
    user.key("Return")
    assert thread.submit(predictor.profile.blocked).result() == []


def test_forgetting_several_asks_first_and_takes_only_those_found(user):
    enter(user, "Search words", "t")
    user.key("A", Qt.KeyboardModifier.ControlModifier)
    user.answer("Forget", "Cancel")
    user.answer("Forget", "Forget")
    user.wait_for("Forgot 3 words")
    user.field("Search words").clear()
    assert [word.lower() for word in listed(user)] == ["café", "like", "we", "zorblax"]


def test_words_are_blocked_and_unblocked(user, predictor):
    enter(user, "Search words", "zorb")
    user.press("Never Suggest")
    user.wait_for("never suggest “Zorblax”")
    turn_to(user, BLOCKED)
    enter(user, "A word to block", "garden")
    user.wait_for("Blocked “garden”")
    assert listed(user) == ["garden", "Zorblax"]
    assert "garden" not in [each.word for each in predictor.suggest("the gar")]
    user.press("Unblock")
    user.wait_for("Unblocked “garden”")
    assert predictor.suggest("the gar")[0].word == "garden"


def test_abbreviations_are_saved_changed_and_removed(user, predictor):
    address = "12\u00a0High Street\n<b>Leeds"
    turn_to(user, ABBREVIATIONS)
    enter(user, "Short form", "Addr")
    user.dialog.focusWidget().insertPlainText(address)
    user.press("Save")
    user.wait_for("Saved")
    assert predictor.suggest("addr")[0].word == address
    user.press("Change")
    user.field("Full text").appendPlainText("UK")
    user.press("Save")
    user.wait_for("Saved")
    assert predictor.profile.abbreviations() == {"addr": f"{address}\nUK"}
    enter(user, "Short form", "ADDR")
    user.field("Full text").insertPlainText("something else")
    user.answer("Save", "Cancel")
    assert "already stands for" in user.questions[0]
    user.field("Full text").clear()
    user.answer("Remove", "Remove")
    user.wait_for("Removed")
    assert predictor.profile.abbreviations() == {}


def test_an_unsaved_abbreviation_is_not_dropped_unasked(user):
    turn_to(user, ABBREVIATIONS)
    user.field("Full text").insertPlainText("A long address")
    user.answer("Close", "Cancel")
    assert user.field("Full text").toPlainText() == "A long address"
    user.answer("Close", "Discard")
    assert user.dialog.isHidden()


def test_an_export_brings_the_words_back_after_erasing(user, tmp_path):
    user.answer("Export", tmp_path / "mine.json")
    user.wait_for("mine.json")
    user.answer("Erase", "Cancel")
    assert b"zorblax" in on_disk()
    user.answer("Erase", "Erase")
    user.wait_for("Everything was erased")
    assert listed(user) == []
    assert b"zorblax" not in on_disk()
    user.answer("Import", tmp_path / "mine.json")
    user.wait_for("Imported 1 item")
    assert listed(user) == ["Zorblax"]


def test_a_bad_import_is_explained_and_adds_nothing(user, tmp_path):
    (tmp_path / "list.txt").write_text("quuxify\nthis line is a whole sentence\n")
    user.answer("Import", tmp_path / "list.txt")
    user.wait_for("Line 2")
    assert len(listed(user)) == 7


def test_a_busy_profile_holds_up_neither_the_list_nor_closing(user, predictor, thread, qtbot):
    free = Event()
    thread.submit(free.wait, 20)
    enter(user, "A word to add", "quuxify")
    user.field("Search words").setText("zor")
    assert listed(user) == ["Zorblax"]
    user.key("Escape")
    assert user.dialog.isHidden()
    with qtbot.waitSignals([user.dialog.changed, user.dialog.finished], order="strict"):
        free.set()
    assert predictor.knows("quuxify")


def test_a_change_that_fails_after_closing_is_still_reported(user):
    with closing(sqlite3.connect(paths.profile_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        enter(user, "A word to add", "quuxify")
        user.key("Escape")
        user.wait_for("locked")


def test_each_list_works_by_keyboard(user):
    enter(user, "Search words", "")
    for tab in (WORDS, BLOCKED, ABBREVIATIONS):
        turn_to(user, tab)
        user.check_access()


def test_the_unknown_words_can_be_listed_alone_and_kept(user, predictor):
    user.press("Only unknown")
    assert "Zorblax" in listed(user)
    assert "the" not in listed(user)
    enter(user, "Search words", "zorb")
    user.press("Keep")
    user.wait_for("Kept “Zorblax”")
    assert listed(user) == []
    user.press("Only unknown")
    assert (listed(user), listed(user, 1)) == (["Zorblax"], ["added by you"])
