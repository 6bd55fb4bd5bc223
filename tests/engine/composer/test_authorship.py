from nwp_builder.core.language import Language
from nwp_desktop.engine.composer.authorship import Authorship, Passage


class Draft:
    def __init__(self, text=""):
        self.text = text
        self.authorship = Authorship(text.split("\n"))

    def place(self, at):
        lines = self.text[:at].split("\n")
        return len(lines) - 1, len(lines[-1])

    def put(self, text, start, end=None, typed=True, given=0):
        end = start if end is None else end
        with self.authorship.writing(typed, given):
            self.authorship.follow(self.place(start), self.place(end), text)
        self.text = self.text[:start] + text + self.text[end:]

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
    assert draft.authorship.take_finished((0, 10)) == [Passage("a long", "")]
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


def test_text_that_is_undone_and_redone_is_taken_once():
    draft = Draft("Old. ")
    draft.put("one two\nthree", 5, given=2)
    for expected in (["one two", "three"], []):
        draft.put("", 5, 18, typed=False)
        assert (draft.take(), draft.authorship.given) == ([], 0)
        draft.put("one two\nthree", 5, typed=False)
        assert (draft.take(), draft.authorship.given) == (expected, 2)


def test_undoing_many_deletions_at_once_restores_their_marks():
    draft = Draft()
    draft.put("one two", 0)
    for end in (7, 6, 5):
        draft.put("", end - 1, end, typed=False)
    draft.put("two", 4, typed=False)
    assert draft.take() == ["one two"]


def test_a_word_disowned_while_it_is_undone_does_not_come_back():
    draft = Draft()
    draft.put("secret", 0)
    draft.put("", 0, 6, typed=False)
    draft.authorship.disown(["secret"], Language.of("en"))
    draft.put("secret", 0, typed=False)
    assert draft.take() == []
