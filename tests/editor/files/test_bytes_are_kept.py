import codecs
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from nwp_desktop.editor.files import text_file
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.text.lines import Lines, Point

BREAKS = ["\n", "\r\n", "\u2029", "\ufdd0"]
UNITS = st.lists(st.sampled_from([*"ab \t\u00a0\u2028\x0cé😀\ufffc", *BREAKS]), max_size=25)
FORMATS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-be", codecs.BOM_UTF16_BE)]


def test_adding_a_letter_adds_one_byte(launch, letter):
    letter.write_bytes("5\u00a0kg\r\n".encode())
    writer = launch(letter)
    writer.press("End")
    writer.type("x")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "5\u00a0kgx\r\n".encode()


def test_editing_one_line_leaves_every_other_byte(launch, letter):
    original = "\ufeffone\r\ntwo\nthree\rfour\u2028five\r\n\nsix"
    letter.write_bytes(original.encode())
    writer = launch(letter)
    writer.press("Down", "End")
    writer.type("!\nnew")
    writer.press("Ctrl+S")
    assert re.sub(r"!\r?\nnew", "", letter.read_bytes().decode()) == original


def test_replace_all_and_undone_deletions_keep_mixed_endings(launch, letter):
    letter.write_bytes(b"cat\r\ndog\ncat\rcat\r\n")
    writer = launch(letter)
    writer.press("Ctrl+A", "Delete", "Ctrl+Z", "Ctrl+Home", "Ctrl+H")
    writer.type("cat")
    writer.window.find_bar.replacement.setText("hen")
    writer.window.find_bar.replace_all()
    writer.press("Ctrl+S")
    assert letter.read_bytes() == b"hen\r\ndog\nhen\rhen\r\n"


def test_cut_and_paste_keep_no_break_spaces(writer):
    writer.type("5\u00a0kg")
    writer.press("Ctrl+A", "Ctrl+X", "Ctrl+V", "Shift+Return")
    assert writer.text == "5\u00a0kg\n"


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1252", "Windows-1252"), ("utf-8-sig", "UTF-8 with BOM"), ("utf-16", "UTF-16 LE")],
)
def test_the_encoding_is_shown_and_kept(launch, letter, encoding, shown):
    letter.write_bytes("Un café “crème” à emporter\r\n".encode(encoding))
    writer = launch(letter)
    assert writer.window.status.encoding.text() == f"{shown} · CRLF"
    writer.type("é\n")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "é\r\nUn café “crème” à emporter\r\n".encode(encoding)


def test_a_letter_outside_the_encoding_offers_utf8(launch, letter):
    letter.write_bytes("Café".encode("cp1252"))
    writer = launch(letter)
    writer.type("ő")
    writer.will_answer("Cancel")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "Café".encode("cp1252")
    writer.will_answer("Save as UTF-8")
    writer.window.saving.save(writer.page)
    assert letter.read_bytes() == "őCafé".encode()


def test_a_file_can_be_reopened_in_another_encoding(launch, letter):
    letter.write_bytes("Привет".encode("cp1251"))
    writer = launch(letter)
    writer.action("Windows-1251").trigger()
    assert writer.text == "Привет"
    writer.action("UTF-8").trigger()
    assert (writer.text, len(writer.notices)) == ("Привет", 1)


def test_text_with_a_stray_nul_opens_and_keeps_it(launch, letter):
    letter.write_bytes(b"A line with a \0 and a \x1a in it.")
    writer = launch(letter)
    writer.type("> ")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == b"> A line with a \0 and a \x1a in it."


def test_a_doubled_byte_order_mark_is_kept(launch, letter):
    letter.write_bytes("\ufeff\ufeffab".encode())
    writer = launch(letter)
    writer.press("End")
    writer.type("c")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "\ufeff\ufeffabc".encode()


@settings(max_examples=300)
@given(UNITS, st.sampled_from(FORMATS), st.data())
def test_open_edit_and_save_keeps_all_untouched_bytes(qapp, tmp_path, units, form, data):
    """Line breaks that the writer makes may take any style; all else is known exactly."""
    (encoding, bom), path, recovery = form, tmp_path / "text.txt", Recovery()
    original = bom + "".join(units).encode(encoding)
    path.write_bytes(original)
    document = Document(*text_file.read(path, encoding), recovery.new_journal())
    expected = [(unit, re.escape(unit)) for unit in units]
    for _ in range(data.draw(st.integers(0, 4))):
        shown = "".join("\n" if unit in BREAKS else unit for unit, _ in expected)
        start, end = sorted(data.draw(st.integers(0, len(shown))) for _ in range(2))
        text = data.draw(st.text("xy😁\n", max_size=4))
        for first, last, inserted in ((start, end, ""), (start, start, text)):
            points = (Point(0, 0).after(shown[:at]) for at in (first, last))
            document.cursor(*points).insertText(inserted)
        expected[start:end] = [(c, f"(?:{'|'.join(BREAKS)})" if c == "\n" else c) for c in text]
    document.save(path, document.file)
    saved = path.read_bytes()
    assert saved.startswith(bom)
    assert re.fullmatch("".join(p for _, p in expected), saved[len(bom) :].decode(encoding))
    assert document.lines.words == len(document.lines.plain_text().split())

    while document.text.isUndoAvailable():
        document.text.undo()
    assert document.lines.plain_text() == re.sub("|".join(BREAKS), "\n", "".join(units))
    assert document.file.encode(document.lines) == original
    document.discard_journal()
    recovery.close()


@pytest.mark.parametrize(
    ("name", "encoding"), [("polish-cp1250.txt", "cp1250"), ("russian-koi8.txt", "koi8-r")]
)
def test_other_code_pages_open_right_with_no_option(launch, letter, name, encoding):
    data = (Path(__file__).parent / "samples" / name).read_bytes()
    letter.write_bytes(data)
    writer = launch(letter)
    assert writer.text.split() == data.decode(encoding).split()
    writer.type("x")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == b"x" + data


def test_emptying_the_line_after_a_lone_cr_loses_no_line(launch, letter):
    letter.write_bytes(b"a\rb\nc\n")
    writer = launch(letter)
    writer.press("Down", "Delete", "Ctrl+S")
    assert text_file.read(letter)[1].texts == ["a", "", "c", ""]
    writer.press("Ctrl+Z", "Ctrl+S")
    assert letter.read_bytes() == b"a\rb\nc\n"


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(["Delete", "Backspace", "Return", "Down", "End", "x"]), max_size=12)
)
def test_each_undo_gives_back_bytes_that_the_file_had(qapp, letter, keys):
    original = b"\r\n\na\r\n\n\r\rb\r\n"
    letter.write_bytes(original)
    recovery = Recovery()
    document = Document(*text_file.read(letter), recovery.new_journal())
    view = QPlainTextEdit()
    view.setDocument(document.text)
    versions = {original}
    for key in keys:
        QTest.keyClick(view, QKeySequence(key)[0].key())
        versions.add(document.file.encode(document.lines))
    while document.text.isUndoAvailable():
        view.undo()
        assert document.file.encode(document.lines) in versions
    assert document.file.encode(document.lines) == original
    view.setDocument(None)
    document.discard_journal()
    recovery.close()


@pytest.mark.parametrize(
    ("encoding", "pastes"),
    [
        ("utf-8", ["word " * 30_000] * 2),
        ("utf-8", ["\x01\x02\x03\x04\x05" * 9]),
        ("utf-16-le", ["Привет"]),
        ("cp1252", ["crème"]),
        ("cp1251", ["Да"]),
    ],
    ids=["long line", "control characters", "no BOM", "Western", "Cyrillic"],
)
def test_whatever_was_saved_opens_as_it_was(launch, letter, encoding, pastes):
    letter.write_bytes("Some plain words.".encode(encoding))
    writer = launch()
    writer.window.opening.open(letter, encoding)
    writer.press("Ctrl+A")
    for text in pastes:
        writer.paste(text)
    writer.press("Ctrl+S")
    assert letter.read_bytes() == "".join(pastes).encode(encoding)
    writer.quit()
    again = launch(letter)
    assert (again.text, again.notices) == ("".join(pastes), [])


def test_a_file_saved_past_the_size_limit_opens(letter, monkeypatch):
    monkeypatch.setattr(text_file, "MOST_BYTES", 10)
    text_file.write(letter, text_file.TextFile(), Lines("more than ten bytes"))
    assert text_file.read(letter)[1].texts == ["more than ten bytes"]


def test_a_character_that_would_read_back_as_another_is_not_written(letter):
    with pytest.raises(UnicodeEncodeError) as caught:
        text_file.write(letter, text_file.TextFile(encoding="shift_jis"), Lines("5 ¥"))
    assert (caught.value.start, letter.exists()) == (2, False)
