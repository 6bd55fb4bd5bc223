import pytest
from fpdf import FPDF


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


def test_pdf_columns_are_joined_by_their_own_margins(lines_of, prose):
    document = FPDF()
    document.add_page()
    document.set_font("Times", size=12)
    for left, paragraph in ((10, prose[0]), (110, prose[2])):
        document.set_xy(left, 20)
        document.multi_cell(70, 6, paragraph, align="L")
    assert lines_of("a.pdf", bytes(document.output())) == [prose[0], prose[2]]


def test_a_pdf_list_of_like_lines_stays_a_list(lines_of):
    items = [f"bring the {thing} for the long walk" for thing in ("maps", "boots", "food", "tent")]
    assert lines_of("a.pdf", pdf(items)) == items


def test_an_accent_typed_for_an_apostrophe_is_not_put_on_a_letter(lines_of):
    assert lines_of("a.pdf", pdf(["It´s l´ami"])) == ["It´s l´ami"]
