import os
import random
import sys

import psutil
import pytest
from PySide6.QtCore import QMimeData, QPointF, QProcess, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from nwp_builder.options import METHODS
from nwp_desktop import Predictor
from nwp_desktop.editor.manage import model_summary
from nwp_desktop.editor.manage.build_dialog import BuildDialog
from nwp_desktop.editor.manage.chart import Chart
from nwp_desktop.editor.manage.staging import Staging
from nwp_desktop.engine import library, paths
from nwp_desktop.engine.info import model_info

NOTES = "".join(
    f"The {who} gave the {what} to my patient.\n\n"
    for who in ("nurse", "doctor", "porter", "surgeon", "student", "midwife")
    for what in ("zorblax", "tablets", "chart", "water", "blanket", "results")
)


def drop(dialog, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file) for file in files])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    event = QDropEvent(
        QPointF(), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    )
    dialog.dropEvent(event)
    assert event.dropAction() == Qt.DropAction.CopyAction


def stored():
    return sorted(path.name for path in paths.databases_dir().iterdir())


def job_of(dialog):
    return psutil.Process(dialog.findChild(QProcess).processId())


def skipped_files(user):
    user.shown(QTabWidget)[0].setCurrentIndex(2)
    return user.field("Skipped files").toPlainText()


def choose(user, name, text):
    box = user.dialog.findChild(QWidget, name)
    box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchStartsWith))


@pytest.fixture
def user(use):
    user = use(BuildDialog())
    user.chosen = []
    user.dialog.chosen.connect(user.chosen.append)
    return user


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "ward.txt").write_text(NOTES)
    return tmp_path / "notes"


@pytest.fixture
def busy(user, tmp_path, qtbot):
    """A build that has begun to write its scratch file, and has seconds still to go."""
    words = NOTES.lower().replace(".", "").split()
    pick = random.Random(0).choices
    lines = (" ".join(pick(words, k=12)) + ".\n\n" for _ in range(20_000))
    (tmp_path / "long.txt").write_text("".join(lines))
    drop(user.dialog, tmp_path / "long.txt")
    user.press("Build")
    qtbot.waitUntil(lambda: any(paths.databases_dir().rglob("*.tmp")), timeout=30_000)
    return user


def test_english_text_is_compared_and_used_on_top_of_the_shipped_database(user, notes):
    (notes / "photo.jpg").write_bytes(b"\xff\xd8")
    (notes / "R&D.docx").write_text("not a zip")
    drop(user.dialog, notes, notes)
    user.qtbot.keyClicks(user.dialog.focusWidget(), "Ward & co")
    user.key("Return")
    user.wait_for("“Ward & co” is ready")
    assert stored() == ["Ward & co.db"]
    info = model_info(library.path_of("Ward & co"))
    assert info["words"] == len(NOTES.split())
    assert 0 < info["mix_weight"] < 1
    [chart] = user.shown(Chart)
    labels = {"shipped": "Built-in alone", "alone": "Yours alone", "mixed": "Both together"}
    for key, label in labels.items():
        assert f"{label}: {info['held_out'][key]['saved']:.1f}%" in chart.accessibleDescription()
    assert "too few to be sure" in user.text
    assert "2 files could not be used" in user.text
    skipped = skipped_files(user)
    assert f"A picture (1)\n{notes / 'photo.jpg'}" in skipped
    assert f"Damaged, or not a .docx file (1)\n{notes / 'R&D.docx'}" in skipped
    user.check_access()
    user.press("Use It")
    assert user.chosen == [["Ward & co", library.SHIPPED]]
    with Predictor(library.selection(user.chosen[0])) as predictor:
        assert predictor.suggest("the zorb")[0].word == "zorblax"


def test_another_language_is_read_in_its_code_page_and_used_alone(user, tmp_path):
    (tmp_path / "письмо.txt").write_text("Мы живём в Москве и любим зиму.", "cp1251")
    user.answer("Add Files", tmp_path / "письмо.txt")
    choose(user, "language", "Russian")
    user.press("Build")
    user.wait_for("too short to compare")
    assert user.shown(Chart)[0].accessibleName() == "Chart: Commonest words"
    user.press("Use It")
    assert user.chosen == [["My writing"]]
    with Predictor(library.path_of("My writing")) as predictor:
        assert predictor.suggest("в мос")[0].word == "Москве"
    user.dialog.show()
    assert user.field("Name").text() == "My writing 2"
    assert user.field("Files and folders").count() == 0


def test_advanced_settings_reach_the_database(user, notes, tmp_path):
    (notes / "draft.txt").write_text("Unwanted words.")
    (tmp_path / "more.txt").write_text("The porter went home.")
    drop(user.dialog, notes, tmp_path / "more.txt")
    assert not user.shown(QTabWidget)
    user.press("Advanced")
    user.field("Files and folders").setCurrentRow(1)
    values = {"weight": 3, "order": 2, "k": 0.5, "held_out": 0, "max_words": 500, "seed": 7}
    for name, value in values.items():
        user.dialog.findChild(QWidget, name).setValue(value)
    choose(user, "method", "Add-k")
    choose(user, "block_list", "Nothing")
    user.dialog.findChild(QWidget, "exclude").setText("*.bak; draft*")
    user.press("Build")
    user.wait_for("is ready")
    assert "too short" not in user.text
    info = model_info(library.path_of("My writing"))
    del values["weight"]
    assert info["settings"].items() >= (values | {"method": "add-k", "block_list": None}).items()
    sources = [(source["weight"], source["words"]) for source in info["sources"]]
    assert sources == [(1, len(NOTES.split())), (3, 4)]


@pytest.mark.parametrize("leaves_out", [False, True])
def test_the_form_warns_of_phrases_and_can_leave_out_names(user, notes, leaves_out):
    (notes / "names.txt").write_text("We met Zorbina at the ward.\n\n" * 20)
    assert "holds phrases of your text" in user.text
    drop(user.dialog, notes)
    if leaves_out:
        user.press("Leave out people’s names")
    user.press("Build")
    user.wait_for("is ready")
    assert (b"orbina" not in library.path_of("My writing").read_bytes()) == leaves_out


def test_every_method_is_offered():
    assert tuple(model_summary.method_names()) == METHODS


def test_a_table_is_imported_with_the_default_settings(user, tmp_path):
    (tmp_path / "counts.tsv").write_text("red\t5\nfox\t4\nred fox\t4\n")
    drop(user.dialog, tmp_path / "counts.tsv")
    user.press("Build")
    user.qtbot.waitUntil(lambda: "Building" not in user.text, timeout=30_000)
    assert "is ready" in user.text
    assert "too short" not in user.text


@pytest.mark.parametrize(
    ("name", "message"), [("a/b", "Use a name"), ("", "Use a name"), ("english", "already")]
)
def test_an_unfit_name_is_explained_before_building(user, notes, name, message):
    user.press("Build")
    assert "Add a file or folder first" in user.text
    drop(user.dialog, notes)
    user.field("Name").setText(name)
    user.press("Build")
    assert message in user.text
    assert stored() == []


def test_a_failed_build_says_why_and_keeps_the_form(user, tmp_path):
    (tmp_path / "empty.txt").write_text("")
    drop(user.dialog, tmp_path / "empty.txt")
    user.press("Build")
    user.wait_for("no words")
    assert user.field("Files and folders").count() == 1
    assert stored() == []


def test_cancelling_leaves_nothing(busy):
    job = job_of(busy.dialog)
    busy.press("Cancel")
    busy.wait_for("Cancelled")
    assert not job.is_running()
    assert stored() == []


def test_a_killed_build_gives_a_message_even_when_hidden_and_leaves_nothing(busy):
    busy.key("Escape")
    assert busy.dialog.isHidden()
    job_of(busy.dialog).kill()
    busy.wait_for("stopped unexpectedly")
    assert stored() == []


def test_quitting_stops_the_build_and_leaves_nothing(busy):
    job = job_of(busy.dialog)
    QApplication.instance().aboutToQuit.emit()
    assert not job.is_running()
    assert stored() == []


def test_what_a_killed_editor_left_is_removed_but_a_running_build_is_not(use):
    running = Staging()
    expected = stored()
    (paths.databases_dir() / ".building-old").mkdir()
    (paths.databases_dir() / ".building-old" / "new.db").write_text("half")
    use(BuildDialog())
    assert stored() == expected
    running.discard()


def test_a_name_taken_during_the_build_is_not_overwritten(user, notes):
    drop(user.dialog, notes)
    user.press("Build")
    library.path_of("My writing").write_text("the other one")
    user.wait_for("“My writing 2” is ready")
    assert library.path_of("My writing").read_text() == "the other one"


def test_nothing_in_the_working_folder_is_imported(user, notes, tmp_path, monkeypatch):
    for package in ("nwp_desktop", "nwp_builder", "json"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    drop(user.dialog, notes)
    user.press("Build")
    user.qtbot.waitUntil(lambda: "Building" not in user.text, timeout=30_000)
    assert "is ready" in user.text


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid such names")
def test_odd_file_names_are_shown_as_they_are(user, notes):
    for name in (b"<b>caf\xe9.jpg", b"<img src=x>.png"):
        (notes / os.fsdecode(name)).write_bytes(b"\xff\xd8")
    drop(user.dialog, notes)
    user.press("Build")
    user.wait_for("is ready")
    skipped = skipped_files(user)
    assert "<img src=x>.png" in skipped
    assert "<b>caf" in skipped


def test_a_job_that_cannot_start_gives_a_message(user, notes, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    drop(user.dialog, notes)
    user.press("Build")
    user.wait_for("could not start")
    assert stored() == []


def test_the_form_works_by_keyboard(user, notes):
    user.answer("Add Folder", notes)
    user.press("Advanced")
    [tabs] = user.shown(QTabWidget)
    user.field("Files and folders").setCurrentRow(0)
    for place in range(tabs.count()):
        tabs.setCurrentIndex(place)
        user.check_access()
    user.field("Files and folders").setFocus()
    user.key("Delete")
    assert user.field("Files and folders").count() == 0


def test_one_damaged_letter_is_not_buried_under_pictures():
    skipped = [(f"{n}.jpg", "a picture") for n in range(5000)] + [("letter.pdf", "damaged")]
    first, second = model_summary.skipped_by_reason(skipped)
    assert first == ("Damaged (1)", ["letter.pdf"])
    assert (second[0], second[1][-1]) == ("A picture (5,000)", "and 4,800 more")
