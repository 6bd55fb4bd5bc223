import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from nwp_builder.core.language import Language
from nwp_desktop.editor.manage.job import Job
from nwp_desktop.editor.manage.neural_panel import NeuralPanel
from nwp_desktop.engine.neural import client, pace, runtime


class Model:
    """Stands in for the child process, and answers when a test says so."""

    def __call__(self, folder, answered, failed):
        self.answered, self.question = answered, None
        return self

    def ask(self, question):
        self.question = question

    def close(self):
        pass


@pytest.fixture(autouse=True)
def model(monkeypatch):
    monkeypatch.setattr(runtime, "is_within_reach", lambda: True)
    monkeypatch.setattr(client, "Refiner", model := Model())
    return model


def take_chips(writer, count):
    for _ in range(count):
        writer.type("th")
        writer.press("Tab")


def mentions(writer):
    return writer.window.downloaded.mention.pending


def press(notice, label):
    next(each for each in notice.findChildren(QPushButton) if label in each.text()).click()


def test_the_download_is_mentioned_once_and_typing_goes_on(launch):
    writer = launch()
    take_chips(writer, 2)
    assert not mentions(writer)
    take_chips(writer, 1)
    assert mentions(writer)
    assert writer.view.hasFocus()
    again = launch()
    take_chips(again, 4)
    assert not mentions(again)


def test_one_click_on_the_mention_starts_the_download(writer, monkeypatch):
    started = []
    monkeypatch.setattr(Job, "start", lambda _, arguments: started.append(arguments))
    take_chips(writer, 3)
    press(mentions(writer)[0], "Get It (271 MB)")
    assert started == [("--size", "small")]
    assert writer.window.findChild(NeuralPanel).isVisible()
    assert not mentions(writer)


def test_it_is_not_mentioned_at_school(launch):
    writer = launch(school=True)
    take_chips(writer, 3)
    assert not mentions(writer)


def test_it_is_not_mentioned_where_it_cannot_be_had(writer, monkeypatch):
    monkeypatch.setattr(runtime, "is_within_reach", lambda: False)
    take_chips(writer, 3)
    assert not mentions(writer)


def test_a_document_in_another_language_is_told_so(writer, build_model, monkeypatch):
    french, shipped = build_model("Le chat dort ici.\n" * 4, language="fr"), Language.model.fget
    stand_in = property(lambda self: french if self.code == "fr" else shipped(self))
    monkeypatch.setattr(Language, "model", stand_in)
    languages = writer.window.languages
    writer.store.change(neural=True)
    assert not writer.notices
    languages.choose(Language.of("fr"))
    assert any("only English" in notice for notice in writer.notices)
    languages.choose(Language.of("en"))
    assert not any("only English" in notice for notice in writer.notices)


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_model_whose_answers_come_late_can_be_turned_off(writer, model, monkeypatch, is_slow):
    monkeypatch.setattr(pace, "SETTLE_SECONDS", -1 if is_slow else 1000)
    writer.store.change(neural=True)
    for letter in "the cat sat on the mat and the dog":
        writer.type(letter)
        QTest.qWait(1)
        model.answered(model.question, {})
    assert ["too slow" in notice for notice in writer.notices] == [True] * is_slow
    if is_slow:
        press(writer.window.notices.pending[0], "Off")
    assert writer.store.settings.neural != is_slow
