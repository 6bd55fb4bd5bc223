import codecs
import io
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.decoding import decode
from nwp_builder.core.errors import NwpError
from nwp_builder.core.tokens import UNKNOWN, tokenize
from nwp_builder.sources import plain
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source

LINES = ["She didn’t like the café.", "„Groß“ is German for “big”."]
TEXT = "\n".join(LINES) + "\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028", "\f"], ids=repr)
def test_any_line_ending_ends_a_line(lines_of, ending):
    assert lines_of("a.txt", ending.join(LINES)) == LINES


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_usual_encodings_need_no_option(lines_of, encoding):
    assert lines_of("a.txt", TEXT.replace("\n", "\r\n").encode(encoding)) == LINES


@pytest.mark.parametrize(
    ("line", "encodings"),
    [
        (
            "Вчера вечером мы долго гуляли по старому городу. Её там не было.",
            "cp1251 koi8-r cp866 iso8859-5 utf-16-le",
        ),
        ("Właśnie wróciłem z podróży i są już święta.", "cp1250 iso8859-2"),
        ("Σήμερα το πρωί πήγαμε μια βόλτα στην παλιά πόλη.", "cp1253"),
        ("昨日の夜、私たちは古い町を長い間散歩しました。", "cp932 euc-jp iso2022-jp"),
        ("I don’t know if she’s coming.", "cp1252"),
    ],
    ids=["ru", "pl", "el", "ja", "en"],
)
def test_old_encodings_need_no_option_in_the_builder_or_the_editor(lines_of, line, encodings):
    for encoding in encodings.split():
        data = f"{line}\n".encode(encoding)
        assert lines_of("a.txt", data) == [line]
        text, found, bom = decode(data)
        assert (text, bom + text.encode(found)) == (f"{line}\n", data)


def test_the_option_outranks_the_detector(lines_of):
    assert lines_of("a.txt", "Привет".encode("cp1251"), encoding="cp1252") == ["Ïðèâåò"]
    assert lines_of("a.txt", b"caf\xe9 noir", encoding="utf-8") == ["caf\ufffd noir"]


@given(st.text(), st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]))
def test_marked_unicode_is_decoded_exactly(text, encoding):
    bom = "\ufeff".encode(encoding)
    assert decode(bom + f"a{text}".encode(encoding)) == (f"a{text}", encoding, bom)


def test_terminal_codes_are_dropped(lines_of):
    link = "\x1b]8;;file:///a\x1b\\is\x1b]8;;\a"
    text = f"The \x1b[1;32mgarden\x1b[0m\x1b(B {link} \x1b[38;5;208mlovely\x1b[m\x1b[K"
    assert lines_of("a.txt", text) == ["The garden is lovely"]


def test_a_byte_order_mark_outranks_the_option(lines_of):
    assert lines_of("a.txt", codecs.BOM_UTF8 + TEXT.encode(), encoding="cp1252") == LINES


@pytest.mark.parametrize("name", ["klingon", "base64", "idna"])
def test_an_unknown_encoding_is_an_error(lines_of, name):
    with pytest.raises(NwpError, match="not the name of a text encoding"):
        lines_of("a.txt", TEXT, encoding=name)


def test_windows_1252_may_begin_after_megabytes_of_ascii(lines_of):
    assert lines_of("a.txt", b"plain words\n" * 300_000 + TEXT.encode("cp1252"))[-2:] == LINES


def test_a_stray_byte_does_not_spoil_the_other_lines(lines_of):
    lines = lines_of("a.txt", TEXT.encode() + b"\x81\n" + TEXT.encode())
    assert lines[:2] == lines[3:] == LINES


def test_files_in_two_encodings_may_be_pasted_together(lines_of):
    line = LINES[0] + "\n"
    assert set(lines_of("a.txt", line.encode() * 50 + line.encode("cp1252") * 90)) == {LINES[0]}


def test_nul_and_ctrl_z_do_not_end_a_file(lines_of):
    lines = lines_of(
        "a.txt", b"one\0two\n\x1athree\n" + b"\0" * 5000 + b"\nmore\n" * 9 + b"the end"
    )
    assert (tokenize(lines[0]), lines[-1]) == (["one", "two"], "the end")


def test_a_huge_line_is_cut_at_spaces_in_bounded_memory(write):
    path = write("a.txt", "naïve café ".encode() * 3_000_000)
    words = 0
    tracemalloc.start()
    for block in read_source(str(path), ReadOptions(), pytest.fail, lambda size: None):
        assert block.startswith(("naïve ", " naïve ", " café"))
        words += block.count("naïve") + block.count("café")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert words == 6_000_000
    assert peak < 25_000_000


def test_no_piece_of_a_huge_word_passes_for_a_word(lines_of):
    size = plain.PIECE_BYTES + plain.PIECE_BYTES // 16 + 5
    lines = lines_of("a.txt", "x" * size + " end")
    assert set(tokenize(" ".join(lines))) == {UNKNOWN, "end"}


@given(st.text("aé😀 \n\r", max_size=200), st.sampled_from(["utf-8", "utf-16"]))
def test_where_the_pieces_end_makes_no_difference(lines_of, monkeypatch, text, encoding):
    monkeypatch.setattr(plain, "PIECE_BYTES", 16)
    expected = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    assert lines_of("a.txt", text.encode(encoding), lines="messages") == expected


@given(st.binary(max_size=300), st.sampled_from(["txt", "html", "md", "eml", "mbox", "pdf", "gz"]))
def test_any_bytes_are_read_or_skipped(read, write, data, suffix):
    assert set(read(write(f"a.{suffix}", data)).skipped) <= {f"a.{suffix}"}


def test_standard_input_may_be_text_or_an_archive(read, monkeypatch, zipped):
    for data in (TEXT.encode("cp1252"), zipped({"a.txt": TEXT})):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert read("-") == (LINES, {})


def test_an_error_in_a_callback_is_not_taken_for_damage(write):
    def cancel(size):
        raise ValueError("cancelled")

    with pytest.raises(ValueError, match="cancelled"):
        list(read_source(str(write("a.txt", TEXT)), ReadOptions(), pytest.fail, cancel))
