"""What is done between keys, and what is kept out of a key's way."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from nwp_desktop import Predictor


class Painted(QObject):
    """Collects the area of a widget that is painted from now on."""

    def __init__(self, widget):
        super().__init__(widget)
        self.area = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.area += event.region()
        return False


def test_the_predictor_is_prepared_for_each_way_to_end_the_word(writer, qtbot, monkeypatch):
    prepared = []
    monkeypatch.setattr(Predictor, "prepare", lambda _, text: prepared.append(text))
    writer.type("Thank yo")
    qtbot.waitUntil(lambda: {"Thank yo ", "Thank you "} <= set(prepared))
    assert "Thank yo," not in prepared
    writer.type("u")
    qtbot.waitUntil(lambda: {"Thank you,", "Thank you."} <= set(prepared))


def test_the_first_key_in_a_file_does_not_write_the_settings(launch, letter):
    letter.write_text("We are ready now.")
    writer = launch(letter)
    stored = writer.store.path.read_bytes()
    writer.type("a")
    assert writer.store.path.read_bytes() == stored
    writer.press("Ctrl+S")
    assert writer.store.history().languages == {str(letter): "en-US"}


def test_closing_a_code_fence_repaints_the_lines_above_it(writer):
    writer.paste("```\nqzx\n\n\n\n``")
    assert writer.mistakes == ["qzx"]
    painted = Painted(writer.view.viewport())
    writer.type("`")
    assert writer.mistakes == []
    assert painted.area.contains(writer.view.viewport().rect().topLeft())
