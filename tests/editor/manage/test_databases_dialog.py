import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from nwp_desktop.editor.manage.databases_dialog import DatabasesDialog
from nwp_desktop.engine import library
from nwp_desktop.engine.library import SHIPPED


def names():
    return [entry.name for entry in library.entries()]


def rows(user):
    box = user.field("Databases")
    return {box.item(n).text(): box.item(n).checkState() for n in range(box.count())}


def ticked(user):
    return [name for name, state in rows(user).items() if state == Qt.CheckState.Checked]


@pytest.fixture
def manage(use, build_model):
    shutil.copy(build_model("The zorblax is here."), library.path_of("Mail"))
    shutil.copy(build_model("The quuxify is not here."), library.path_of("Notes"))

    def open_on(*in_use):
        user = use(DatabasesDialog(list(in_use)))
        user.chosen = []
        user.dialog.chosen.connect(lambda chosen: user.chosen.append((chosen, names())))
        return user

    return open_on


def test_ticks_switch_several_databases_and_one_always_stays(manage):
    user = manage()
    for key in ("Down", "Space", "Down", "Space"):
        user.key(key)
    assert "5 words" in user.text
    user.press("Use Only")
    assert ticked(user) == ["Notes"]
    user.key("Space")
    assert [chosen for chosen, _ in user.chosen] == [
        ["Mail", SHIPPED],
        ["Mail", "Notes", SHIPPED],
        ["Notes"],
        [SHIPPED],
    ]
    assert ticked(user) == ["English (built in)"]
    assert "always in use" in user.text


def test_a_database_in_use_is_let_go_before_it_is_renamed(manage):
    user = manage("Mail", "Notes")
    user.answer("Rename", "notes", "a/b", "Work")
    assert "already" in user.questions[1]
    assert "Use a name" in user.questions[2]
    assert user.chosen == [
        (["Notes"], [SHIPPED, "Mail", "Notes"]),
        (["Work", "Notes"], [SHIPPED, "Notes", "Work"]),
    ]
    assert ticked(user) == ["Notes", "Work"]


def test_removing_asks_first_and_falls_back_to_the_shipped_database(manage):
    user = manage("Mail")
    user.answer("Remove", "Cancel")
    user.answer("Rename", None)
    assert (user.chosen, names()) == ([], [SHIPPED, "Mail", "Notes"])
    user.answer("Remove", "Remove")
    assert user.chosen == [([SHIPPED], [SHIPPED, "Mail", "Notes"])]
    assert names() == [SHIPPED, "Notes"]
    assert not user.button("Remove").isEnabled()
    assert not user.button("Rename").isEnabled()


def test_a_refused_removal_is_explained(manage):
    library.path_of("A folder").mkdir()
    user = manage("A folder", "Mail")
    user.answer("Remove", "Remove")
    assert "Cannot remove" in user.text
    assert user.chosen[-1][0] == ["A folder", "Mail"]


def test_a_damaged_database_shows_its_problem_and_can_only_be_removed(manage):
    path = library.path_of("Mail")
    path.write_bytes(path.read_bytes()[:5000])
    user = manage()
    user.key("Down")
    user.key("Space")
    assert "truncated" in user.text
    assert not user.button("Use Only").isEnabled()
    user.answer("Remove", "Remove")
    assert (user.chosen, names()) == ([], [SHIPPED, "Notes"])


def test_damaged_statistics_are_not_a_crash(manage):
    with closing(sqlite3.connect(library.path_of("Mail"))) as database, database:
        database.execute("UPDATE meta SET value = '[7]' WHERE name = 'commonest'")
    assert "statistics are damaged" in manage("Mail").text


def test_the_list_follows_the_folder(manage, qtbot):
    user = manage()
    library.path_of("Mail").rename(library.path_of("Thesis"))
    qtbot.waitUntil(lambda: list(rows(user)) == ["English (built in)", "Notes", "Thesis"])


def test_the_manager_works_by_keyboard(manage, qtbot):
    user = manage("Mail")
    user.check_access()
    with qtbot.waitSignal(user.dialog.build_requested):
        user.press("Build")


def test_the_window_switches_with_no_restart(manage, writer, qtbot):
    writer.window.dialogs.databases()
    dialog = writer.window.findChild(DatabasesDialog)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Escape):
        qtbot.keyClick(dialog.focusWidget(), key)
    writer.activate()
    writer.type("The zorb")
    assert writer.words[0] == "zorblax"
