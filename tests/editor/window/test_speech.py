import sys

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QFrame

from nwp_desktop.editor import speech
from nwp_desktop.editor.speech import SpeechRequest


@pytest.fixture
def spoken(writer, monkeypatch):
    """What the voice's process is given to say. It runs with Qt's silent engine."""
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    said, voice = [], writer.window.reading.speech
    voice.engine, send = "mock", voice._send

    def note_and_send(request):
        said.extend([request.text] * bool(request.text))
        send(request)

    monkeypatch.setattr(voice, "_send", note_and_send)
    return said


def test_the_sentence_or_the_selection_is_read_aloud(writer, spoken):
    writer.type("It rained. We are ready")
    writer.press("Ctrl+R", "Ctrl+Shift+Left", "Ctrl+R")
    assert spoken == ["We are ready", "ready"]


def test_chips_are_read_one_by_one_on_a_key(writer, spoken):
    writer.type("Thank you ")
    writer.press("Ctrl+Shift+R", "Ctrl+Shift+R")
    assert spoken == ["1, very", f"2, {writer.words[1]}"]


def test_a_chip_is_read_on_hover_if_that_is_on(writer, spoken, qtbot):
    writer.type("Thank you ")
    for is_on, chip in ((False, 1), (True, 0)):
        writer.store.change(speak_on_hover=is_on)
        at = writer.chips[chip].mapTo(writer.window, writer.chips[chip].rect().center())
        qtbot.mouseMove(writer.window.windowHandle(), at)
    assert spoken == ["very"]


def test_without_the_extra_the_menu_says_how_to_get_it(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    writer = launch()
    assert not speech.is_installed()
    assert not writer.action("Sentence or Selection").isEnabled()
    writer.will_answer("OK")
    writer.action("How to Get Speech").trigger()
    assert 'pip install -e ".[speech]"' in writer.questions[0]


def test_words_are_read_back_once_as_they_are_finished(writer, spoken):
    writer.type("We ")
    writer.store.change(speak_words=True)
    writer.type("didn't, (really) say x")
    writer.press("Backspace", "Left", "End")
    writer.type("it. Thank you very m")
    writer.click("much")
    writer.type(".\nBye\n\n")
    assert spoken == ["didn't", "really", "say", "it", "Thank", "you", "very", "much", "Bye"]


def test_sentences_are_read_back_once_as_they_are_finished(writer, spoken):
    writer.store.change(speak_sentences=True)
    writer.type("We saw Dr. Patel. Is it late?! A title\nNot yet")
    assert spoken == ["We saw Dr. Patel.", "Is it late?", "A title"]


def highlighted_words(writer, qtbot):
    """The text under the highlight at each step of a reading."""
    words, finished = [], []

    def look(report):
        if not report.length:
            finished.append(report)
            return
        [frame] = [each for each in writer.view.findChildren(QFrame, "ring") if each.isVisible()]
        box = frame.geometry().adjusted(5, 0, -5, 0)
        assert writer.view.viewport().rect().contains(box.center())
        ends = [box.center(), box.center()]
        ends[0].setX(box.left())
        ends[1].setX(box.right())
        cursor, end = map(writer.view.cursorForPosition, ends)
        cursor.setPosition(end.position(), cursor.MoveMode.KeepAnchor)
        words.append(cursor.selectedText())

    writer.window.reading.speech.reached.connect(look)
    qtbot.waitUntil(lambda: bool(finished), timeout=30_000)
    assert not any(each.isVisible() for each in writer.view.findChildren(QFrame, "ring"))
    return words


def test_reading_highlights_each_word_and_scrolls_to_it(writer, spoken, qtbot):
    writer.start_with("We 😀 sat. It rained" + "\n" * 60 + "all day‸")
    writer.press("Ctrl+A", "Ctrl+R")
    assert highlighted_words(writer, qtbot) == ["We", "sat", "It", "rained", "all", "day"]
    assert writer.view.selected_text() == writer.text


def test_a_voice_that_does_not_report_words_is_followed_by_its_pace(qtbot):
    module = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    from nwp_desktop.editor.voice import Voice

    class Plain(module.QTextToSpeech):
        def engineCapabilities(self):
            return self.Capability.Speak

        def say(self, text):
            self.stateChanged.emit(self.State.Speaking)

    engine, reports = Plain("mock"), []
    voice = Voice(engine)
    voice.reported.connect(lambda report: reports.append((report.start, report.length)))
    voice.requested.emit(SpeechRequest(1, "😀 It's up. Go"))
    qtbot.waitUntil(lambda: len(reports) == 2)
    for count in (3, 4):
        engine.stateChanged.emit(engine.State.Ready)
        qtbot.waitUntil(lambda: len(reports) == count)  # noqa: B023
    assert reports == [(3, 4), (8, 2), (12, 2), (0, 0)]


def test_the_voice_runs_in_a_process_that_ends_with_the_window(writer, spoken, qtbot):
    writer.type("Hello")
    writer.press("Ctrl+R")
    process = writer.window.reading.speech.findChild(QProcess)
    assert process.state() != QProcess.ProcessState.NotRunning
    writer.window.shut_down()
    assert process.state() == QProcess.ProcessState.NotRunning


def test_a_voice_that_cannot_start_gives_one_notice_and_is_not_tried_at_each_word(
    writer, spoken, qtbot
):
    writer.window.reading.speech.engine = "missing"
    writer.store.change(speak_words=True)
    qtbot.waitUntil(lambda: bool(writer.notices), timeout=30_000)
    writer.type("We are ready ")
    assert (spoken, len(writer.notices)) == ([], 1)
    assert writer.notices[0].startswith("Cannot read aloud")
