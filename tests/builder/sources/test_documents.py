import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF

from nwp_builder.core.tokens import UNKNOWN, tokenize
from nwp_builder.sources import streams


def test_html_gives_its_visible_prose(lines_of):
    page = """<!DOCTYPE html><html><head><title>Tab</title><style>p {}</style></head><body>
    <nav><a href="/">Home</a></nav><h1>Fish &amp; chips</h1><!-- note -->
    <p>They were <b>un</b>usually
    <a href="x">good</a><script>go("<p>")</script> today.<p>Second<br>line
    <pre><code>rm file</code></pre><ul><li>one<li>two</ul><p hidden>no</p>
    <div style="display: none"><p>no</p></div><table><tr><td>left<td>right</table>"""
    expected = ["Fish & chips", "They were unusually good today.", "Second", "line", "one", "two"]
    assert lines_of("a.html", page) == lines_of("saved page", page) == [*expected, "left", "right"]


def test_html_may_declare_its_encoding_but_utf_8_outranks_that(lines_of):
    page = '<meta charset="iso-8859-2"><p>Łódź</p>'
    assert lines_of("a.html", page.encode("iso-8859-2")) == lines_of("b.html", page) == ["Łódź"]


def test_long_and_badly_nested_html_is_read_to_the_end(lines_of):
    assert lines_of("a.html", "<div><font>a few words" * 60_000) == ["a few words"] * 60_000
    assert lines_of("a.html", "<p>one</p></body></html><p>two</p>") == ["one", "two"]


def test_markdown_gives_its_prose(lines_of):
    text = (
        "---\ntitle: Notes\n---\n# A heading\n\nSome **bold** and [linked](http://a.b/c) words\n"
        "on two lines.[^1] ![alt](p.png)\n\n```python\nprint(1)\n```\n\n    indented code\n\n"
        "- [x] an item\n\n| left | right |\n|---|---|\n\n> Quoted <i>words</i>\n\n[^1]: A note.\n"
    )
    expected = ["A heading", "Some bold and linked words on two lines.", "an item", "left", "right"]
    for saved in (text, text.replace("\n", "\r\n").encode("utf-16")):
        assert lines_of("a.md", saved) == [*expected, "Quoted words", "A note."]
    assert lines_of("a.md", "one\ntwo\n", lines="messages") == ["one", "two"]


def test_long_markdown_is_not_cut_inside_a_code_block(lines_of):
    section = "Some\nprose\n\n```sh\n" + "make\n\n" * 3000 + "```\n\n"
    assert lines_of("a.md", section * 200) == ["Some prose"] * 200


def test_inline_code_leaves_a_gap_that_no_ngram_spans(lines_of):
    (line,) = lines_of("a.md", "Run `make all`, then rest")
    assert tokenize(line) == ["Run", UNKNOWN, ",", "then", "rest"]


def test_docx_gives_its_body_as_it_now_stands(lines_of, zipped):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    document.add_heading("A title")
    paragraph = document.add_paragraph("It was un")
    paragraph.add_run("usually\t").bold = True
    for xml in (
        "<w:del {}><w:r><w:delText>bad</w:delText><w:br/></w:r></w:del>",
        "<w:r {}><w:pict><w:p><w:r><w:t>In a box</w:t></w:r></w:p></w:pict></w:r>",
        "<w:r {}><w:instrText>PAGE</w:instrText></w:r>",
        "<w:ins {}><w:r><w:t>well</w:t><w:noBreakHyphen/><w:t>made.</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(xml.format(nsdecls("w"))))
    document.add_paragraph("print(1)", document.styles.add_style("Source Code", 1))
    document.add_table(1, 1).cell(0, 0).text = "In a cell\nand below"
    document.save(data := io.BytesIO())
    expected = ["A title", "It was unusually well-made.", "In a box", "In a cell", "and below"]
    assert lines_of("a.docx", data.getvalue()) == expected
    assert lines_of("a.zip", zipped({"a.docx": data.getvalue()})) == expected


def odt(body, kind="text", manifest="<manifest/>"):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "style")
    )
    return {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": manifest,
        "content.xml": f"<office:document-content {names}><office:automatic-styles>"
        '<style:style style:name="P1" style:parent-style-name="Preformatted_20_Text"/>'
        f"</office:automatic-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document-content>",
    }


def test_odt_gives_its_body_as_it_now_stands(lines_of, zipped):
    body = """<text:tracked-changes><text:p>deleted</text:p></text:tracked-changes>
    <text:h>A title</text:h><text:p>It was un<text:span>usually</text:span><text:s/>good<text:note>
    <text:p>note</text:p></text:note>
    today<office:annotation><text:p>remark</text:p></office:annotation>.<text:line-break/>Below</text:p>
    <text:p text:style-name="P1">print(1)</text:p>
    <text:p>Before <frame><text:p>In a box</text:p></frame>and after</text:p>"""
    expected = ["A title", "It was unusually good today.", "Below", "Before and after", "In a box"]
    assert lines_of("a.odt", zipped(odt(body))) == expected


def test_other_office_files_are_skipped(read, write, zipped, monkeypatch):
    monkeypatch.setattr(streams, "LARGEST_DOCUMENT", streams.MIB)
    write("big.odt", zipped(odt("<text:p>words</text:p>" * 60_000)))
    write("locked.odt", zipped(odt("", manifest="<manifest><encryption-data/></manifest>")))
    write("sheet", zipped(odt("<text:p>cell</text:p>", "spreadsheet")))
    assert read().skipped == {
        "big.odt": "it is a single document of over 1 MiB",
        "locked.odt": "protected by a password",
        "sheet": "a spreadsheet, presentation or drawing",
    }


def test_rtf_gives_its_text(lines_of):
    text = r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 A caf\'e9 {\b here}\par \u-10179?\u-8704?\par}"
    assert lines_of("a.rtf", text) == ["A café here", "😀"]


class Report(FPDF):
    def header(self):
        self.cell(text="Annual report", new_x="LMARGIN", new_y="NEXT")

    def footer(self):
        self.set_y(-12)
        self.cell(text=f"Page {self.page_no()}")


def pdf(paragraphs, kind=FPDF, password=None, size="A4"):
    document = kind(format=size)
    document.set_font("Times", size=12)
    if password:
        document.set_encryption("owner", password)
    document.add_page()
    for paragraph in paragraphs:
        document.multi_cell(0, 6, paragraph, new_x="LMARGIN", new_y="NEXT")
    return bytes(document.output())


def test_pdf_paragraphs_are_put_together_again(lines_of, prose, zipped):
    assert lines_of("a.pdf", pdf(prose[:3])) == prose[:3]
    assert lines_of("a.zip", zipped({"a.pdf": pdf(prose[:1])})) == prose[:1]


def test_pdf_sentences_run_across_pages_without_their_heads(lines_of, prose):
    lines = lines_of("a.pdf", pdf(prose, Report, size=(110, 60)))
    assert " ".join(lines) == " ".join(prose)
    assert all(line[-1] == "." or line == prose[1] for line in lines)


def test_pdf_code_is_told_by_its_font_unless_all_is_typewritten(lines_of):
    for body_font, expected in (("Times", []), ("Courier", ["make all"])):
        document = FPDF()
        document.add_page()
        for font, text in (
            (body_font, "Type this:"),
            ("Courier", "make all"),
            (body_font, "Done."),
        ):
            document.set_font(font)
            document.cell(text=text, new_x="LMARGIN", new_y="NEXT")
        assert lines_of("a.pdf", bytes(document.output())) == ["Type this:", *expected, "Done."]


def test_pdf_messages_stay_apart(lines_of):
    messages = ["see you at noon", "bring the red ball", "ok"]
    assert lines_of("a.pdf", pdf(messages)) == messages


@pytest.mark.parametrize("lines", ["auto", "messages"])
def test_pdf_hyphens_go_only_where_they_break_a_word(lines_of, lines):
    printed = [
        "It is well to be known, as the old painter said to the passen-",
        "gers on the ferry that morning, but he was never a well-",
        "known man in his own town.",
    ]
    text = " ".join(lines_of("a.pdf", pdf(printed), lines=lines))
    assert "the passengers on" in text and "a well-known man" in text


def test_locked_and_scanned_pdfs_are_skipped(read, write):
    write("locked.pdf", pdf(["secret"], password="word"))
    write("scan.pdf", pdf([]))
    assert read().skipped == {
        "locked.pdf": "protected by a password",
        "scan.pdf": "it holds no text; a scan needs text recognition first",
    }
