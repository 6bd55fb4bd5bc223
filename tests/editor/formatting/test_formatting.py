import pypdfium2
import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication


def looks(writer, line):
    """The styled parts of a line on screen: each one's text, boldness, slant and size."""
    writer.view.viewport().repaint()
    block = writer.page.document.text.findBlockByNumber(line)
    units = block.text().encode("utf-16-le")
    return [
        (
            units[2 * each.start : 2 * (each.start + each.length)].decode("utf-16-le"),
            each.format.font().bold(),
            each.format.fontItalic(),
            each.format.fontPointSize(),
        )
        for each in block.layout().formats()
    ]


def test_marks_are_shown_styled_and_the_file_is_untouched(launch, letter):
    letter.write_bytes("# Title\r\n😀 **bold** *so*\r\n2*3*4".encode())
    writer = launch(letter, font_size=10)
    assert ("Title", True, False, 16) in looks(writer, 0)
    assert {("bold", True, False, 0), ("so", False, True, 0)} < set(looks(writer, 1))
    assert looks(writer, 2) == []
    assert not (writer.page.document.is_unsaved or writer.page.document.text.isUndoAvailable())
    writer.store.change(font_size=20)
    assert ("Title", True, False, 32) in looks(writer, 0)
    writer.press("Delete")
    assert looks(writer, 0) == []


def test_only_the_lines_in_sight_are_styled(launch, letter):
    letter.write_text("# Heading\n" * 3000 + "**end**")
    writer = launch(letter)
    assert looks(writer, 0)
    assert not looks(writer, 3000)
    writer.press("Ctrl+End")
    assert looks(writer, 3000)
    writer.qtbot.waitUntil(writer.view.is_caret_in_sight)
    assert not looks(writer, 1500)


def test_bold_is_turned_on_and_off_while_typing_with_chips(writer):
    writer.type("It is ")
    writer.press("Ctrl+B")
    writer.type("very mu")
    writer.click("much")
    writer.press("Ctrl+B")
    writer.type("so")
    assert writer.marked == "It is **very much** so‸"


def test_a_full_stop_follows_bold_words_that_a_chip_ended(writer):
    writer.press("Ctrl+B")
    writer.type("very mu")
    writer.click("much")
    writer.press("Ctrl+B")
    writer.type(".")
    assert writer.text.rstrip() == "**very much**."


def test_enter_leaves_the_closing_marks_on_their_line(writer):
    writer.press("Ctrl+I")
    writer.type("one \ntwo")
    assert writer.marked == "*one*\ntwo‸"


@pytest.mark.parametrize("lines", [2, 500])
def test_a_style_on_several_lines_is_one_undo_step(writer, lines):
    writer.paste("one two\n\n" * lines)
    writer.type("end")
    before = writer.text
    writer.press("Ctrl+A", "Ctrl+B")
    assert writer.text == "**one two**\n\n" * lines + "**end**"
    assert writer.page.document.lines.plain_text() == writer.text
    writer.press("Ctrl+B")
    assert writer.text == before
    writer.press("Ctrl+Z", "Ctrl+Z")
    assert writer.text == before


def test_headings_and_lists_come_from_the_menu(writer):
    writer.type("Plan")
    writer.action("Subheading").trigger()
    writer.press("Ctrl+Shift+H")
    writer.type("\n")
    writer.press("Ctrl+Shift+N")
    writer.type("one\ntwo\n\nafter")
    assert writer.marked == "# Plan\n1. one\n2. two\nafter‸"
    writer.press("Ctrl+A", "Ctrl+L")
    assert writer.text == "- Plan\n- one\n- two\n- after"
    writer.press("Ctrl+L")
    assert writer.text == "Plan\none\ntwo\nafter"


def test_a_list_that_is_typed_by_hand_gets_no_extra_marks(writer):
    writer.type("- one\n- two\n1. a\n2. b")
    assert writer.text == "- one\n- two\n1. a\n2. b"


@pytest.mark.parametrize("keys", [["Ctrl+A", "Ctrl+C"], ["Ctrl+Shift+C"]])
def test_the_clipboard_has_the_formatting_and_the_text_as_typed(writer, keys):
    typed = "# Title\n\n  a **<b>** & 2*3*4\n- item"
    writer.paste(typed)
    writer.press(*keys)
    data, pasted = QApplication.clipboard().mimeData(), QTextDocument()
    pasted.setHtml(data.html())
    assert data.text() == typed
    assert pasted.toPlainText() == "Title\n\n  a <b> & 2*3*4\nitem"
    assert pasted.firstBlock().blockFormat().headingLevel() == 1
    assert pasted.find("<b>").charFormat().font().bold()
    assert pasted.lastBlock().textList()


def test_plain_text_is_copied_as_plain_text(writer):
    writer.paste("2*3*4\n  so")
    writer.press("Ctrl+A", "Ctrl+C")
    assert not QApplication.clipboard().mimeData().hasHtml()


def test_a_pdf_has_the_formatting_and_no_marks(writer, tmp_path):
    writer.paste("# Title\nplain **heavy** 2*3*4\n3) three\n4) four")
    writer.will_answer(tmp_path / "out")
    writer.action("PDF").trigger()
    page = pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes())[0].get_textpage()
    text = page.get_text_range()
    assert sorted(text.split()) == sorted("Title plain heavy 2*3*4 3) three 4) four 1".split())  # noqa: SIM905
    title, plain, heavy = (text.index(word) for word in ("Title", "plain", "heavy"))
    title, plain, heavy = (page.get_textobj(at) for at in (title, plain, heavy))
    assert title.get_font_size() > plain.get_font_size()
    assert ["Bold" in each.get_font().get_base_name() for each in (plain, heavy)] == [False, True]


def test_chips_stay_while_a_style_or_an_item_begins(writer):
    writer.type("Thank you ")
    writer.press("Ctrl+B")
    assert "very" in writer.words
    writer.press("Ctrl+B", "Ctrl+L")
    writer.type("\n")
    assert writer.marked.endswith("\n- ‸")
    assert writer.words


def test_marks_are_no_part_of_the_word_count_or_the_name(writer):
    writer.type("\n# My **big** day\n- one\n  * two")
    assert (writer.page.document.lines.words, writer.page.document.name) == (5, "My big day")
