import io
import os
import random
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import formats
from nwp_desktop.editor.formatting.office import package
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.text.lines import Lines

SAMPLES = Path(__file__).parents[2] / "builder" / "sources" / "files"
ESSAY = """\
# Volcanoes

A **big** one is *hot*, and ***very hot*** inside.
\tAn indent,  two spaces, 2*3*4 & <more>.
1066. A year.
## Kinds
- shield
    - flat
- cone

3. three
    1) inner
4. four
שלום **לכם**"""
both = pytest.mark.parametrize("suffix", [".docx", ".odt"])


def written(suffix, text=ESSAY):
    return package.write(suffix, Lines(text), PageSetup(language="en-GB"))


def repacked(data, change):
    """The package with each part put through `change`, which gives None to drop it."""
    buffer = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(buffer, "w") as new:
        for name in old.namelist():
            if (content := change(name, old.read(name))) is not None:
                new.writestr(name, content)
    return buffer.getvalue()


def test_a_docx_has_words_own_styles(writer, tmp_path):
    writer.paste(ESSAY)
    writer.will_answer(tmp_path / "homework.docx")
    writer.press("Ctrl+S")
    paragraphs = docx.Document(tmp_path / "homework.docx").paragraphs
    assert [(each.style.name, each.text) for each in paragraphs][:8] == [
        ("Heading 1", "Volcanoes"),
        ("Normal", ""),
        ("Normal", "A big one is hot, and very hot inside."),
        ("Normal", "\tAn indent,  two spaces, 2*3*4 & <more>."),
        ("Normal", "1066. A year."),
        ("Heading 2", "Kinds"),
        ("List Bullet", "shield"),
        ("List Bullet", "flat"),
    ]
    big, hot = paragraphs[2].runs[1], paragraphs[2].runs[3]
    assert (big.text, big.style.font.bold, hot.text, hot.style.font.italic) == ("big", 1, "hot", 1)


@both
def test_a_saved_document_opens_again_and_is_saved_over(launch, tmp_path, suffix):
    path = tmp_path / f"homework{suffix}"
    writer = launch(path)
    writer.paste(ESSAY)
    writer.press("Ctrl+S")
    writer.quit()
    again = launch(path)
    assert (again.text, again.notices) == (ESSAY, [])
    again.press("Ctrl+End")
    again.type("!")
    again.press("Ctrl+S")
    assert package.own_text(path.read_bytes()) == ESSAY.replace("\n", os.linesep) + "!"


@both
@given(text=st.text(st.sampled_from("a1.)#-*_ \t\r\n<&\0\x0c\u2028\uffffש😀"), max_size=40))
def test_any_text_makes_a_sound_document_that_opens_as_it_was(tmp_path, suffix, text):
    path = tmp_path / f"any{suffix}"
    path.write_bytes(data := written(suffix, text))
    assert formats.read(path).lines.file_text() == text
    path.write_bytes(repacked(data, lambda name, part: None if "nwp" in name else part))
    assert formats.read(path).left_behind


@both
def test_the_visible_document_says_all_that_the_marks_did(tmp_path, suffix):
    path = tmp_path / f"essay{suffix}"
    path.write_bytes(repacked(written(suffix), lambda name, part: None if "nwp" in name else part))
    assert formats.read(path).lines.plain_text() == ESSAY


@both
def test_a_document_that_was_changed_elsewhere_is_foreign(launch, tmp_path, suffix):
    path = tmp_path / f"essay{suffix}"
    path.write_bytes(written(suffix))
    writer = launch(path)
    theirs = repacked(path.read_bytes(), lambda _, part: part.replace(b">cone<", b">dome<"))
    path.write_bytes(theirs)
    writer.type("x")
    writer.will_answer("Cancel")
    writer.press("Ctrl+S")
    assert "never overwrites" in writer.questions[0]
    assert path.read_bytes() == theirs
    copy = formats.read(path)
    assert (copy.file.path, copy.lines.plain_text()) == (None, ESSAY.replace("cone", "dome"))


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_reads_both_formats_as_they_were_meant(tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for suffix in (".docx", ".odt"):
        (tmp_path / f"{suffix[1:]}{suffix}").write_bytes(written(suffix))
    for kind in ("docx", "odt"):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "saved"]
        subprocess.run([*command, "docx.docx", "odt.odt"], cwd=tmp_path, check=True)
    saved = list((tmp_path / "saved").iterdir())
    assert len(saved) == 4
    for path in saved:
        copy = formats.read(path)
        assert (copy.file.path, copy.lines.plain_text()) == (None, ESSAY), path.name
        assert not [name for name in ZipFile(path).namelist() if "nwp" in name]


@pytest.fixture
def foreign(tmp_path):
    document = docx.Document()
    document.add_heading("Report", 1)
    paragraph = document.add_paragraph("It was ")
    paragraph.add_run("very ").bold = True
    paragraph.add_run("good. *sigh*")
    document.add_paragraph("first", "List Number")
    document.add_paragraph("second", "List Number")
    document.add_paragraph("# of pupils")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, "ab", strict=True):
        cell.text = text
    document.sections[0].header.paragraphs[0].text = "Class 7"
    document.save(tmp_path / "report.docx")
    return tmp_path / "report.docx"


def test_another_programs_document_opens_as_a_copy(launch, foreign):
    original, writer = foreign.read_bytes(), launch(foreign)
    text = "# Report\nIt was **very** good. \\*sigh*\n1. first\n2. second\n\\# of pupils\na\tb"
    assert writer.text == text
    assert "tables; headers and footers; fonts" in writer.notices[0]
    writer.type("x")
    copy = writer.page.document.suggested_path()
    assert copy == foreign.with_name("report (copy).docx")
    writer.will_answer(copy)
    writer.press("Ctrl+S")
    assert (foreign.read_bytes(), package.own_text(copy.read_bytes())) == (original, "x" + text)


@pytest.mark.parametrize(("action", "answer"), [("Save As", "Cancel"), ("Word", "OK")])
def test_the_original_is_not_overwritten_even_when_chosen(launch, foreign, action, answer):
    original, writer = foreign.read_bytes(), launch(foreign)
    # Without its suffix, the name gets past the file dialog's own question.
    writer.will_answer(foreign.with_suffix(""), "Replace", answer)
    writer.action(action).trigger()
    assert "never overwrites" in writer.questions[-1]
    assert foreign.read_bytes() == original


@pytest.mark.parametrize("name", ["tracked.docx", "tracked.odt"])
def test_a_copy_has_the_text_as_its_tracked_changes_leave_it(name):
    copy = formats.read(SAMPLES / name)
    assert "The dinner was lovely" in copy.lines.plain_text()
    assert "the record of tracked changes" in copy.left_behind


@pytest.mark.parametrize(
    ("suffix", "markup", "shown"),
    [
        (
            ".docx",
            '</w:t><mc:AlternateContent xmlns:mc="mc" xmlns:x="x"><mc:Choice Requires="x">'
            '<x:symEx x:char="1F60A"/></mc:Choice><mc:Fallback><w:t>😊</w:t></mc:Fallback>'
            "</mc:AlternateContent><w:t>",
            "😊",
        ),
        (".odt", "<text:title>Volcanoes</text:title>", "Volcanoes"),
    ],
)
def test_a_copy_keeps_words_emoji_and_writers_title_field(tmp_path, suffix, markup, shown):
    path, data = tmp_path / f"essay{suffix}", written(suffix, "I like HERE a lot")
    path.write_bytes(repacked(data, lambda _, part: part.replace(b"HERE", markup.encode())))
    assert formats.read(path).lines.texts == [f"I like {shown} a lot"]


@both
def test_a_damaged_document_gives_a_message_or_its_text(tmp_path, suffix):
    path, chance, whole = tmp_path / f"damaged{suffix}", random.Random(0), written(suffix)

    def flip(_name, part):
        part = bytearray(part)
        if chance.random() < 0.3:
            part[chance.randrange(len(part))] ^= 1 << chance.randrange(7)
        return bytes(part)

    refused = 0
    for _ in range(150):
        path.write_bytes(flip("", repacked(whole, flip)))
        refused += 1
        with suppress(NwpError):
            assert formats.read(path).lines.words > 10
            refused -= 1
    assert 0 < refused < 150


def test_plain_text_that_the_first_release_saved_as_docx_opens(launch, tmp_path):
    path = tmp_path / "homework.docx"
    path.write_text("My essay")
    writer = launch(path)
    writer.type("# ")
    writer.press("Ctrl+S")
    assert docx.Document(path).paragraphs[0].text == "My essay"


def test_exporting_leaves_the_tab_with_its_own_file(launch, letter):
    writer = launch(letter)
    writer.type("Dear Ann")
    writer.will_answer(letter.with_name("out"))
    writer.action("OpenDocument").trigger()
    assert package.own_text(letter.with_name("out.odt").read_bytes()) == "Dear Ann"
    assert (writer.page.document.file.path, writer.page.document.is_unsaved) == (letter, True)


@pytest.mark.parametrize(
    ("typed", "answers", "saved", "start"),
    [
        ("essay", [], "essay.txt", b"Dear"),
        ("St. Ives v1.2", [], "St. Ives v1.2.txt", b"Dear"),
        ("notes.md", [], "notes.md", b"Dear"),
        ("LOUD.DOCX", [], "LOUD.DOCX", b"PK"),
        ("essay.pdf", [], "essay.pdf", b"%PDF"),
        ("essay.doc", ["As a Word Document"], "essay.docx", b"PK"),
        ("essay.rtf", ["As Text"], "essay.txt", b"Dear"),
        ("essay.html", ["As Text"], "essay.txt", b"Dear"),
        ("essay.pages", ["As Text"], "essay.txt", b"Dear"),
    ],
)
def test_no_file_belies_its_suffix(writer, tmp_path, typed, answers, saved, start):
    writer.type("Dear Ann")
    writer.will_answer(tmp_path / typed, *answers)
    writer.press("Ctrl+S")
    assert [path.name for path in tmp_path.iterdir()] == [saved]
    assert (tmp_path / saved).read_bytes().startswith(start)
    assert writer.page.document.is_unsaved == saved.endswith(".pdf")


@pytest.mark.parametrize(
    ("command", "name"), [("Word", "a.docx"), ("OpenDocument", "a.odt"), ("PDF", "a.pdf")]
)
def test_an_export_says_so_and_is_learned_and_listed(writer, tmp_path, command, name):
    writer.type("We said hello to the teachers. ")
    writer.will_answer(tmp_path / name)
    writer.action(command).trigger()
    writer.settle()
    assert writer.notices == [f"The text was exported to {tmp_path / name}."]
    assert "teachers" in [word.spelling for word in writer.assistant.profile.words()]
    assert writer.window.recent.paths() == ([] if command == "PDF" else [tmp_path / name])


@pytest.mark.parametrize(
    ("suffix", "part", "gap", "none_in_lists"),
    [
        (".docx", "word/styles.xml", b'w:after="160"', b"<w:contextualSpacing/>"),
        (".odt", "styles.xml", b'margin-bottom="8pt"', b'contextual-spacing="true"'),
    ],
)
def test_paragraphs_have_a_gap_and_items_none(suffix, part, gap, none_in_lists):
    with ZipFile(io.BytesIO(written(suffix))) as document:
        styles = document.read(part)
    assert gap in styles
    assert styles.count(none_in_lists) == 2
