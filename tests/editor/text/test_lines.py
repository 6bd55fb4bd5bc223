from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core.language import Language
from nwp_desktop.editor.text.authorship import Authorship, Passage
from nwp_desktop.editor.text.lines import Edit, Lines, Point, column_at, count_breaks, utf16_length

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


class Draft:
    def __init__(self, text=""):
        self.lines = Lines(text)
        self.authorship = Authorship(self.lines)

    def put(self, text, start, end=None, typed=True, given=0):
        whole = self.lines.plain_text()
        points = (Point(0, 0).after(whole[:at]) for at in (start, start if end is None else end))
        edit = Edit(*points, text, ["\n"] * text.count("\n"))
        self.lines.apply(edit)
        self.authorship.apply(edit, typed, given)

    def take(self):
        return [passage.text for passage in self.authorship.take()]


def test_typed_words_are_taken_once_with_what_precedes_them():
    draft = Draft("We saw it.")
    draft.put(" twice", 9)
    assert draft.authorship.take() == [Passage("twice.", "We saw it ")]
    assert draft.take() == []


def test_pasted_and_deleted_words_are_not_taken():
    draft = Draft()
    draft.put("one two three\nfour", 0)
    draft.put("", 3, 7)
    draft.put("pasted ", 4, typed=False)
    assert draft.take() == ["one", "three", "four"]


def test_a_word_that_was_only_partly_typed_is_not_taken():
    draft = Draft("I recve it at ann@")
    draft.put("ei", 5)
    draft.put("example", 20)
    assert draft.take() == []


def test_the_word_at_the_caret_waits_until_it_is_finished():
    draft = Draft()
    draft.put("a long wor", 0)
    assert draft.authorship.take_finished(Point(0, 10)) == [Passage("a long", "")]
    draft.put("d", 10)
    assert draft.authorship.take() == [Passage("word", "a long ")]


def test_a_disowned_word_is_not_taken():
    draft = Draft()
    draft.put("My Secret is a secret.", 0)
    draft.authorship.disown(["secret"], Language.of("en"))
    assert draft.take() == ["My", "is a"]


def test_given_characters_count_while_they_stay():
    draft = Draft()
    draft.put("garden ", 0, given=4)
    draft.take()
    draft.put("\n", 4)
    assert draft.authorship.given == 4
    draft.put("", 6, 8)
    assert draft.authorship.given == 2
