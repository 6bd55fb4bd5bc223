import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from nwp_desktop import Predictor
from nwp_desktop.editor.page.underlines import visible_blocks
from nwp_desktop.engine import paths
from nwp_resources import ENGLISH_MODEL

DRAFT = "We didn't recieve the letter.\n" + "We are ready now.\n" * 500 + "The quokka is late."


def faces(writer):
    return [chip.label.text for chip in writer.chips]


def go(writer, key="F7"):
    writer.press(key)
    writer.qtbot.waitUntil(lambda: not writer.page.proofreader.is_busy, timeout=20_000)
    return writer.view.caret


def test_a_check_that_is_asked_for_after_closing_is_dropped(writer):
    answers = []
    writer.assistant.checked.connect(lambda texts, _: answers.append(texts))
    writer.quit()
    writer.assistant.check(["Too late."])
    assert ["Too late."] not in answers


@pytest.fixture
def draft(launch, letter):
    letter.write_text(DRAFT)
    return launch(letter)


def test_one_key_goes_from_mistake_to_mistake_and_changes_nothing(draft):
    assert [go(draft) for _ in range(3)] == [(0, 17), (501, 10), (0, 17)]
    assert draft.words[0] == "receive"
    assert faces(draft)[-2:] == ["Ignore", "Add to my words"]
    assert go(draft, "Shift+F7") == (501, 10)
    assert draft.chips
    assert draft.text == DRAFT


def test_a_correction_is_one_key_and_one_undo_and_brings_no_more_chips(draft):
    go(draft)
    draft.press("Tab")
    assert draft.text == DRAFT.replace("recieve", "receive")
    assert draft.chips == []
    draft.press("Ctrl+Z")
    assert draft.text == DRAFT


@pytest.mark.parametrize("command", ["Ignore", "Add to my words"])
def test_ignore_and_add_are_a_key_away(writer, command):
    writer.type("The quokka is late. We said quokka")
    go(writer)
    writer.press(writer.chips[faces(writer).index(command)].key)
    writer.settle()
    assert (writer.mistakes, writer.chips) == ([], [])
    added = [word.spelling for word in writer.assistant.profile.words() if word.added]
    assert added == ([] if command == "Ignore" else ["quokka"])
    go(writer)
    assert writer.window.status.saved.text() == "No mistakes found"


def test_the_key_works_with_underlines_and_suggestions_off(launch):
    writer = launch(underline=False, suggestions=False)
    writer.type("We didn't recieve it. ")
    assert writer.mistakes == []
    go(writer)
    writer.press("Alt+1")
    assert writer.text == "We didn't receive it. "


def test_a_click_in_a_mistake_offers_its_corrections(writer, qtbot):
    writer.start_with("We didn't rec‸ieve it.")
    at = writer.view.cursorRect().center()
    writer.press("End")
    QTest.mouseClick(writer.view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    qtbot.waitUntil(lambda: writer.words[:1] == ["receive"])


def test_a_file_that_opens_at_a_mistake_shows_no_chips(launch, letter):
    letter.write_text("Recieve")
    writer = launch(letter)
    assert (writer.mistakes, writer.chips) == (["Recieve"], [])


def test_parts_of_addresses_and_numbers_are_not_marked(writer):
    writer.type("We said zq.example/zq 1234 zq ")
    assert writer.mistakes == ["zq"]


def test_typing_goes_on_while_a_check_is_held_up(writer, monkeypatch):
    free, check = threading.Event(), Predictor.check

    def held(predictor, text):
        assert threading.current_thread() is not threading.main_thread()
        free.wait(20)
        return check(predictor, text)

    monkeypatch.setattr(Predictor, "check", held)
    writer.type("We didn't recieve it. ")
    writer.press("F7")
    writer.type("Thank you ")
    assert writer.words[0] == "very"
    free.set()
    assert writer.mistakes == ["recieve"]
    assert writer.marked.endswith("Thank you ‸")


def test_a_name_used_all_through_the_document_is_not_marked(writer, monkeypatch):
    # The test says when the words are shared, so a slow machine must not reach the pause.
    monkeypatch.setattr("nwp_desktop.editor.page.document_tab._IDLE_MS", 600_000)
    writer.type("Promis is late. ")
    writer.page.share_words()
    assert writer.mistakes == ["Promis"]
    writer.type("We said hello to Promis. Thank you Promis. ")
    assert writer.mistakes[:1] == ["Promis"]
    writer.page.share_words()
    assert writer.mistakes == []


def test_a_doubtful_word_has_its_own_mark_and_its_correction_an_example(launch, monkeypatch):
    monkeypatch.setattr(paths, "ENGLISH_MODEL", ENGLISH_MODEL)
    writer = launch()
    writer.type("Their are two dogs in the gardun. ")
    assert writer.mistakes == ["Their?", "gardun"]
    go(writer)
    label = writer.chips[0].label
    assert label.text == "There"
    assert "there" in label.example
    assert label.example in label.speech
    assert label.example in writer.chips[0].accessibleName()
    assert faces(writer)[-1] == "Ignore"


@pytest.mark.parametrize("style", ["Alt", "F"])
def test_a_mistake_straight_after_a_corrected_one_is_not_skipped(launch, style):
    writer = launch(number_keys=style)
    writer.paste("Teh projcet iss reddy now.")
    assert len(writer.mistakes) == 4
    writer.press("Ctrl+Home")
    assert go(writer) == (0, 3)
    writer.press("Tab")
    assert writer.mistakes[0] == "projcet"
    assert [go(writer), go(writer)] == [(0, 11), (0, 15)]


def test_f7_never_takes_one_of_a_mistakes_chips(launch, monkeypatch):
    monkeypatch.setattr(paths, "ENGLISH_MODEL", ENGLISH_MODEL)
    writer = launch(number_keys="F")
    writer.window.resize(1400, 600)
    writer.paste("His uncle baet to resku it.")
    go(writer)
    assert faces(writer)[6:] == ["Add to my words"]
    assert writer.chips[6].key.endswith("+7")
    assert go(writer) == (0, 23)
    assert writer.mistakes == ["baet", "resku"]


def test_the_mistake_that_f7_goes_to_is_framed_until_the_caret_moves(writer):
    writer.paste("We recieve the quokka.")
    view = writer.view

    def framed():
        frames = writer.page.underlines.frames(visible_blocks(view))
        return [view.cursorForPosition(frame.center().toPoint()).position() for frame in frames]

    assert (writer.mistakes, framed()) == (["recieve", "quokka"], [])
    for word in (range(4, 10), range(16, 21)):
        go(writer)
        [middle] = framed()
        assert middle in word
    writer.press("Home")
    assert framed() == []


def test_code_between_fences_is_not_marked(writer):
    writer.paste("We recieve\n```pythn\nzq = 1\n")
    assert writer.mistakes == ["recieve", "zq"]
    writer.type("```\nThe quokka ")
    assert writer.mistakes == ["recieve", "quokka"]
    writer.press("Ctrl+Home", "Return")
    assert [go(writer), go(writer)] == [(1, 10), (5, 10)]


def test_a_misspelling_is_corrected_everywhere_in_one_undo_step(writer):
    text = "We {0} it and {0}.\nrecieved a.org/recieve\n```\nrecieve\n```\n*{0}*"
    writer.paste(text.format("recieve"))
    go(writer)
    writer.view.menu_wanted.emit(writer.view.pos())
    menu = QApplication.activePopupWidget()
    writer.action("receive", writer.action("Change Every “recieve”", menu).menu()).trigger()
    menu.close()
    writer.activate()
    assert writer.text == text.format("receive")
    writer.press("Ctrl+Z")
    assert writer.text == text.format("recieve")
    assert writer.view.caret == (0, 10)


def test_tab_just_after_f7_takes_no_chip_from_before_it(draft):
    draft.press("Ctrl+End")
    draft.type(" We are ")
    text, view = draft.text, draft.view
    assert draft.chips
    # The search must wait for a fresh check, which cannot arrive while no events are handled.
    draft.page.proofreader.look_again()
    draft.page.suggester.go_to_mistake()
    assert draft.page.proofreader.is_searching
    tab = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Tab, Qt.KeyboardModifier.NoModifier, "\t")
    QApplication.sendEvent(view, tab)
    assert draft.text == text
