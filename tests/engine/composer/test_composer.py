import sqlite3
from contextlib import closing

import pytest

from nwp_desktop import Kind, Suggestion
from nwp_desktop.engine.proofreading.mistake import Mistake


def test_chips_follow_each_letter_and_a_phrase_is_one_more(typist):
    writer = typist(count=2)
    writer.type("I am look")
    assert writer.words[0] == "looking"
    assert writer.words[-1].startswith("looking forward")
    assert writer.take("looking") == "I am looking ‸"


def test_chips_can_be_kept_for_between_words(typist):
    writer = typist(at_each_letter=False)
    writer.type("Thank y")
    assert writer.words == []
    writer.type("ou ")
    assert writer.words[0] == "very"


def test_dismissed_chips_return_with_the_next_key(typist):
    writer = typist()
    writer.type("Thank ")
    writer.composer.dismiss()
    assert (writer.words, writer.composer.chosen(0)) == ([], None)
    writer.type("y")
    assert writer.words[0] == "you"


def test_the_first_chip_stays_first_though_the_predictor_changes_its_mind(learner, predictor):
    writer = learner(phrases=False)
    writer.type("The pr")
    assert writer.words[0] == "project"
    suggest = predictor.suggest
    predictor.suggest = lambda *asked, **how: suggest(*asked, **how)[::-1]
    writer.type("o")
    assert writer.words[0] == "project"
    writer.composer.start_over()
    assert writer.words[0] != "project"


def test_presses_are_set_against_what_chips_wrote(typist):
    writer = typist()
    writer.type("Thank you very m")
    writer.take("much")
    writer.take("for", presses=2)
    assert writer.composer.keys_saved == len("uch for ") - 3
    writer.type(" ")
    assert writer.composer.keys_saved == len("uch for ") - 4


@pytest.mark.parametrize("learning", [True, False])
def test_typed_text_is_learned_once_and_only_when_kept(learner, predictor, learning):
    learned = []
    predictor.learn = lambda *passage: learned.append(passage)
    writer = learner("Opened. ‸", learning=learning)
    writer.type("The [project]is la")
    assert learned == []
    writer.composer.learn_finished((0, len(writer.before)))
    writer.type("te.")
    writer.composer.learn()
    writer.composer.learn()
    expected = [("The project is", "Opened. "), ("late.", "Opened. The project is ")]
    assert learned == expected * learning


@pytest.mark.parametrize("learning", [True, False])
def test_a_correction_that_is_taken_is_counted(learner, tmp_path, learning):
    writer = learner(learning=learning)
    writer.type("We didn't recie")
    writer.take("receive")
    writer.take("the")
    with closing(sqlite3.connect(tmp_path / "profile.db")) as profile:
        assert profile.execute("SELECT slips FROM state").fetchall() == [(learning,)]


def test_nothing_is_offered_at_a_moved_caret_until_the_writer_types_or_asks(typist):
    writer = typist("Thank ‸\nThe end.")
    assert writer.words == []
    writer.composer.ask()
    assert writer.words[0] == "you"
    writer.move(-2)
    assert writer.words == []
    writer.move(2)
    writer.type("y")
    assert writer.words[0] == "you"
    assert typist("Thank ‸", after_moving=True).words[0] == "you"
    assert typist().words


@pytest.mark.parametrize(
    ("marked", "script", "expected"),
    [
        ("‸", "it's. We did", "didn't"),
        ("‸", "it’s. We did", "didn’t"),
        ("‸", "it's ‘fine’. We did", "didn't"),
        ("‸", "it’s 'fine'. We did", "didn’t"),
        ("‸ It’s late.", "We did", "didn’t"),
        ("It’s late, isn’t it? ‸", "It's. We did", "didn't"),
        ("It’s late, isn’t it, Ann's dog? ‸", "We did", "didn’t"),
        ("It's late. ‸", "We didn’", "didn’t"),
        ("‸", "it’s" + " late" * 500 + ". We did", "didn’t"),
    ],
    ids=lambda text: text[:30],
)
def test_chips_keep_to_one_style_of_apostrophe(typist, marked, script, expected):
    writer = typist(marked)
    writer.type(script)
    assert writer.words[0] == expected
    assert all(word.startswith(expected) for word in writer.words if word.startswith("didn"))


def test_the_style_of_a_distant_part_of_the_document_is_followed(typist):
    writer = typist()
    writer.composer.note_document("It’s far away.")
    writer.type("We did")
    assert writer.words[0] == "didn’t"


@pytest.mark.parametrize(
    ("marked", "mark", "expected"),
    [
        ("Go in s‸ide now", Mistake(-4, 3, ("inside",), False), "Go inside ‸now"),
        ("We have alot‸", Mistake(-4, 0, ("a lot",), True), "We have a lot‸"),
        ("‸Lundon's parks", Mistake(0, 6, ("London",), True), "London‸'s parks"),
        ("It’s late, we dont‸.", Mistake(-4, 0, ("don't",), True), "It’s late, we don’t‸."),
    ],
)
def test_a_correction_replaces_just_the_marked_mistake(typist, marked, mark, expected):
    writer = typist(marked)
    writer.composer.point_out(mark)
    [word] = writer.words
    assert writer.take(word) == expected
    assert writer.words == []


def test_twins_on_offer_together_have_examples_once_the_word_is_begun(typist):
    writer = typist(phrases=False)
    words = ("there", "their", "then", "to")
    writer.source.suggest = lambda text, count, capitals: [
        Suggestion(word, 0.1, Kind.COMPLETION, "", text) for word in words
    ]
    writer.type("t")
    assert not any(choice.example for choice in writer.composer.offer())
    writer.type("h")
    there, their, *others = (choice.example for choice in writer.composer.offer())
    assert ("there" in there, "their" in their, others) == (True, True, ["", ""])
