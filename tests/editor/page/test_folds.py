"""A very long line is shown in several blocks, and is still one line to everything else."""

import random

import pytest
from PySide6.QtWidgets import QApplication

from nwp_desktop.editor.page import document, folds
from nwp_desktop.editor.text.lines import Lines, Point

LETTERS = "".join(random.Random(0).choices("abcdefghij", k=190_000))


def blocks_of(writer):
    return writer.page.document.text.toRawText().split("\u2029")


def longest_block(writer):
    return max(map(len, blocks_of(writer)))


def test_an_unbroken_line_is_typed_in_copied_and_saved_as_one(launch, letter):
    letter.write_bytes(f"first\r\n{LETTERS}\r\nlast".encode())
    writer = launch(letter)
    assert longest_block(writer) <= folds.LONGEST_BLOCK
    assert not writer.page.document.is_unsaved
    assert not writer.page.document.text.isUndoAvailable()
    writer.view.setTextCursor(writer.page.document.cursor(Point(1, 100_000)))
    writer.type("XY")
    writer.press("Ctrl+S", "Ctrl+A", "Ctrl+C")
    line = f"{LETTERS[:100_000]}XY{LETTERS[100_000:]}"
    assert letter.read_bytes() == f"first\r\n{line}\r\nlast".encode()
    assert QApplication.clipboard().text() == f"first\n{line}\nlast"
    assert writer.page.document.lines.words == 3


def test_a_pasted_or_replaced_line_is_divided_too(writer):
    writer.paste(f"one\n{LETTERS}\ntwo")
    assert longest_block(writer) <= folds.LONGEST_BLOCK
    bar = writer.window.find_bar
    bar.text.setText("abc")
    bar.replacement.setText("X")
    bar.replace_all()
    assert longest_block(writer) <= folds.LONGEST_BLOCK
    assert writer.page.document.lines.texts == ["one", LETTERS.replace("abc", "X"), "two"]
    writer.press("Ctrl+Z")
    assert writer.page.document.lines.texts == ["one", LETTERS, "two"]
    writer.press("Ctrl+Z")
    assert writer.page.document.is_empty


def test_no_key_is_spent_on_a_fold(writer):
    writer.paste(LETTERS[:12_000])
    source = writer.page.document
    at = source.folds.points[0]
    writer.view.setTextCursor(source.cursor(at))
    writer.press("Left")
    assert writer.view.caret.column == at.column - 1
    writer.press("Right", "Delete", "Backspace")
    assert source.lines.texts == [LETTERS[: at.column - 1] + LETTERS[at.column + 1 : 12_000]]


def test_a_mistake_is_found_and_mended_far_along_a_line(writer, qtbot):
    start = "The cat sat on a desk in London. " * 400
    writer.paste(start + "We didn't recieve the letter. ")
    writer.view.go_to(len(start) - 50)
    writer.press("F7")
    qtbot.waitUntil(lambda: "receive" in writer.words, timeout=60_000)
    writer.press("Tab")
    assert writer.page.document.lines.texts == [start + "We didn't receive the letter. "]


@pytest.mark.parametrize("seed", range(12))
def test_edits_undo_and_redo_never_turn_a_fold_into_a_line_break(launch, monkeypatch, letter, seed):
    for module in (folds, document):
        monkeypatch.setattr(module, "LONGEST_BLOCK", 8)
    monkeypatch.setattr(folds, "_PIECE", r"\G.{3}(?=.)")
    rng = random.Random(seed)

    def some_text(most):
        return "".join(rng.choices("abcdefgé😀  \n", k=rng.randint(1, most)))

    expected = first = some_text(60)
    letter.write_bytes(first.encode())
    writer = launch(letter, suggestions=False, underline=False)
    view, source, versions = writer.view, writer.page.document, {first}
    for _ in range(60):
        start = end = rng.randint(0, len(expected))
        if rng.random() < 0.3:
            end = min(len(expected), start + rng.randint(1, 12))
        view.setTextCursor(source.cursor(*(Point(0, 0).after(expected[:n]) for n in (start, end))))
        assert view.selected_text() == expected[start:end]
        key, new = rng.choice(["Backspace", "Delete", "x", "\n", "paste", "Ctrl+Z", "Ctrl+Y"]), ""
        if key == "paste":
            writer.paste(new := some_text(30))
        elif len(key) == 1:
            writer.type(new := key)
        else:
            writer.press(key)
        if start == end:
            start, end = max(0, start - (key == "Backspace")), end + (key == "Delete")
        expected = expected[:start] + new + expected[end:]
        if key.startswith("Ctrl"):
            expected = source.lines.plain_text()
            assert expected in versions
        versions.add(expected)
        assert source.lines.plain_text() == expected
        assert source.lines.words == Lines(expected).words
        blocks = range(source.text.blockCount())
        assert list(map(source.block_text, blocks)) == blocks_of(writer)
    while source.text.isUndoAvailable():
        view.undo()
    assert source.lines.plain_text() == first
