import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont

from nwp_desktop import Kind, Suggestion
from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.chips.look import Face, colours
from nwp_desktop.editor.themes import THEMES
from nwp_desktop.engine.composer.interface import Choice


@pytest.mark.parametrize(
    "word", ["prescription", "Geschwindigkeitsbegrenzung", "looking forward to hearing from you"]
)
@pytest.mark.parametrize(("size", "room"), [(15, QSizeF(120, 44)), (33, QSizeF(270, 76))])
def test_a_cell_of_the_bar_holds_the_whole_of_a_long_word(qapp, word, size, room):
    suggestion = Suggestion(word, 0.5, Kind.COMPLETION, "", word[:3])
    font = QFont(qapp.font().family(), size)
    face = Face(
        labels.label(Choice(suggestion)),
        font,
        colours(THEMES["light"], suggestion.kind, True),
        room,
    )
    assert labels.face(suggestion) == word
    assert face.size.boundedTo(room) == face.size


def test_a_chip_shows_the_earlier_words_that_it_will_change():
    york = Suggestion("York", 0.9, Kind.COMPLETION, "", "yo", recased="New ")
    assert (labels.face(york), labels.typed_length(york)) == ("New York", 6)
