import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from nwp_builder.sources import streams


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


def word(body, styles=""):
    return {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": '<Relationships><Relationship Type="/officeDocument"'
        ' Target="/word/document2.xml"/></Relationships>',
        "word/document2.xml": f"<w:document {nsdecls('w')}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {nsdecls('w')}>{styles}</w:styles>",
    }


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def test_a_contents_list_is_left_out_in_any_language(lines_of, zipped):
    style = '<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>'
    edge = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    body = f"""<w:p><w:pPr><w:pStyle w:val="Verzeichnis1"/></w:pPr>{run("Einleitung 3")}</w:p>
    <w:p>{edge("begin")}<w:r><w:instrText> TOC \\c</w:instrText></w:r>{edge("separate")}
    {run("Teich")}{edge("begin")}{edge("separate")}{run("4")}{edge("end")}</w:p>
    <w:p>{run("Wiese 5")}{edge("end")}</w:p><w:p>{run("Der Garten ist schön.")}</w:p>"""
    for name in ("a.docx", "a.docm"):
        assert lines_of(name, zipped(word(body, style))) == ["Der Garten ist schön."]


def test_word_hides_text_by_style_and_joins_at_a_deleted_paragraph_mark(lines_of, zipped):
    styles = """<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>"""
    hidden, shown = '<w:rStyle w:val="B"/>', '<w:vanish w:val="0"/>'
    body = f"""<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run("The key ")}</w:p>
    <w:p>{run("secretly ", hidden)}{run("is here.", hidden + shown)}</w:p>"""
    assert lines_of("a.docx", zipped(word(body, styles))) == ["The key is here."]


def test_writer_hides_sections_and_indexes(lines_of, zipped):
    body = """<text:section text:display="none"><text:p>answers</text:p></text:section>
    <text:alphabetical-index><text:index-body><text:p>pond 3</text:p></text:index-body>
    </text:alphabetical-index><text:p>Shown</text:p>"""
    assert lines_of("a.odt", zipped(odt(body))) == ["Shown"]


@pytest.mark.parametrize(
    "body",
    [
        rb"The \v hidden \u233? \'e9\emdash \v0 key\par",
        rb"The \deleted old {\b lock }\plain key",
        rb"The {\pict\bin4 }{\}}key",
        rb"{\field{\*\fldinst {\b TOC \\o}}{\fldrslt Keys\tab 3\par}}The key",
        rb"{\listtext 1.\tab}The key\cell",
    ],
    ids=range(5),
)
def test_rtf_leaves_out_what_is_not_shown_as_prose(lines_of, body):
    assert lines_of("a.rtf", rb"{\rtf1\ansi " + body + b"}") == ["The key"]


def test_rtf_bytes_are_read_in_its_code_page(lines_of):
    assert lines_of("a.rtf", r"{\rtf1\ansi\ansicpg1251 Привет}".encode("cp1251")) == ["Привет"]
