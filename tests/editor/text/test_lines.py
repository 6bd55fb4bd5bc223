from hypothesis import given
from hypothesis import strategies as st

from nwp_desktop.editor.text.lines import Lines, Point, column_at, count_breaks, utf16_length

TEXTS = st.text("ab é😀\n\r\u2028\u2029\u00a0", max_size=30)


@given(TEXTS)
def test_lines_give_back_the_text_they_were_made_from(text):
    lines = Lines(text)
    assert lines.file_text() == text
    assert len(lines.texts) == count_breaks(text) + 1


@given(TEXTS, st.data())
def test_before_and_after_are_slices_of_the_text(text, data):
    lines = Lines(text)
    whole = lines.plain_text()
    at, most = data.draw(st.integers(0, len(whole))), data.draw(st.integers(1, 12))
    point = Point(0, 0).after(whole[:at])
    assert lines.before(point, most) == whole[:at][-most:]
    assert lines.after(point, most) == whole[at : at + most]
    assert column_at(whole, utf16_length(whole[:at])) == at


def test_new_lines_end_like_most_of_the_file():
    assert Lines("a\r\nb\nc\r\n").newline == "\r\n"
    assert Lines("a\u2029b", "\r\n").newline == "\r\n"
