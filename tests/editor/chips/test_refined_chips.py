import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from nwp_desktop.engine.neural import client


class Model:
    """Answers when a test says so, on a clock that the test moves."""

    def __init__(self):
        self.questions, self.now = [], 0.0

    def __call__(self, folder, answered, failed):
        self.answered = answered
        return self

    def ask(self, question):
        self.questions.append(question)

    def answer(self, word, after, question=-1):
        QTest.qWait(1)
        self.now += after
        question = self.questions[question]
        self.answered(question, dict.fromkeys(question.candidates, 1e-7) | {word: 0.99})

    def close(self):
        pass


@pytest.fixture
def model(writer, monkeypatch):
    model = Model()
    monkeypatch.setattr(client, "Refiner", model)
    writer.page.composer.clock = lambda: model.now
    writer.store.change(neural=True)
    for letter in "It is late. The pro":
        writer.type(letter)
        QTest.qWait(1)
    assert writer.words[0] == "project"
    writer.press("Left", "Right", "Ctrl+Space")
    return model


def test_refined_chips_are_taken_once_there_was_time_to_see_them(writer, model):
    model.answer("promise", after=0.08)
    assert writer.words[0] == "promise"
    model.now += 0.5
    writer.press("Tab")
    assert writer.text.endswith("promise ")


@pytest.mark.parametrize("take", [lambda w: w.press("Tab"), lambda w: w.click("promise")])
def test_a_press_just_after_the_change_takes_the_word_that_was_seen(writer, model, take):
    model.answer("promise", after=0.25)
    model.now += 0.05
    take(writer)
    assert writer.text.endswith("project ")


def test_a_late_answer_changes_nothing(writer, model):
    model.answer("promise", after=0.5)
    assert writer.words[0] == "project"


def test_chips_do_not_change_while_one_is_held_down(writer, model):
    QTest.mousePress(writer.chips[0], Qt.MouseButton.LeftButton)
    model.answer("promise", after=0.05)
    assert writer.words[0] == "project"
    model.now += 1
    QTest.mouseRelease(writer.chips[0], Qt.MouseButton.LeftButton)
    assert writer.text.endswith("project ")


def test_an_answer_to_earlier_text_is_dropped(writer, model):
    model.answer("promise", after=0.05, question=3)
    assert writer.words[0] == "project"


def test_a_refined_leader_stays_first_as_its_letters_are_typed(writer, model):
    writer.press("Backspace")
    model.answer("promise", after=0.05)
    writer.type("o")
    assert writer.words[0] == "promise"


def test_nothing_is_asked_once_the_setting_is_off(writer, model):
    writer.store.change(neural=False)
    asked = len(model.questions)
    writer.type("j")
    assert len(model.questions) == asked


def test_a_missing_model_gives_one_notice_and_plain_chips(launch, qtbot):
    writer = launch(neural=True)
    qtbot.waitUntil(lambda: writer.type(" ") or bool(writer.notices), timeout=20_000)
    writer.type("Thank you ")
    assert writer.words[0] == "very"
    assert len(writer.notices) == 1
    assert "without the neural model" in writer.notices[0]
