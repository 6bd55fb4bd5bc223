import random
import textwrap

import pytest


def sentences(lines):
    return [sentence for line in lines for sentence in line.rstrip(".").split(". ")]


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n \r\n"], ids=repr)
def test_wrapped_prose_is_read_as_if_unwrapped(lines_of, prose, width, gap):
    text = gap.join(textwrap.fill(paragraph, width) for paragraph in prose)
    lines = lines_of("a.txt", text)
    assert sentences(lines) == sentences(prose)
    # Without blank lines, a paragraph that ends at the margin runs on, after its full stop.
    assert lines == prose or gap == "\n"


def test_one_short_paragraph_is_enough(lines_of, prose):
    for paragraph in prose:
        assert lines_of("a.txt", textwrap.fill(paragraph, 72)) == [paragraph]


def test_a_line_that_was_lengthened_later_does_not_hide_the_wrapping(lines_of, prose):
    text = textwrap.fill(prose[0], 72).replace("islands", "many small and rocky outer islands")
    assert lines_of("a.txt", text) == [text.replace("\n", " ")]


def test_indented_text_and_a_break_at_a_hyphen(lines_of, prose):
    text = textwrap.fill(prose[0], 51, initial_indent="      ", subsequent_indent="  ")
    assert lines_of("a.txt", text) == [prose[0]]
    text = textwrap.fill(prose[0], 95)
    assert "well-\n" in text and lines_of("a.txt", text) == [prose[0]]


def test_wrapped_passages_are_found_among_lists_and_tables(lines_of, prose):
    table = [f"Crossing {n} of the season, with {n * 7} passengers" for n in range(40)]
    lines = [prose[0], *table, prose[2], prose[3]]
    assert (
        lines_of("a.txt", "\n".join(textwrap.fill(line, 72) for line in lines))[:41] == lines[:41]
    )


def test_greetings_lists_and_addresses_keep_their_lines(lines_of, prose):
    short = ["Dear Ann,", "milk", "eggs", "- " + prose[3], "- bread", "Best wishes", "Bob"]
    lines = [*short[:3], prose[0], *short[3:]]
    assert lines_of("a.txt", "\n".join(textwrap.fill(line, 72) for line in lines)) == lines


def test_paragraphs_are_whole_across_blocks(lines_of, prose):
    text = "".join(textwrap.fill(paragraph, 72) + "\n\n" for paragraph in prose)
    assert lines_of("a.txt", text * 4000) == prose * 4000


@pytest.mark.parametrize(
    "messages",
    [
        ["see you at noon", "bring the red ball"],
        ["red fox runs"] * 100,
        [
            "are you coming over to watch the game with us tonight",
            "i left the spare keys on the table in the front hall",
            "the plumber said he would be there between two and four",
        ]
        * 30,
        [
            "Please turn the television down a little bit for me",
            "I would like to sit outside in the garden after lunch",
            "Could you call my sister and ask when she is coming?",
        ],
    ],
    ids=range(4),
)
def test_messages_are_never_joined(lines_of, messages):
    assert lines_of("a.txt", "\n".join(messages)) == messages


@pytest.mark.parametrize("lengths", [(10, 10), (8, 12), (2, 25)])
def test_nor_are_many_messages_of_about_one_length(lines_of, prose, lengths):
    draw, words = random.Random(1), [word for word in prose[0].lower().split() if word.isalpha()]
    messages = [" ".join(draw.choices(words, k=draw.randint(*lengths))) for _ in range(300)]
    assert lines_of("a.txt", "\n".join(messages)) == messages


def test_unpunctuated_text_is_unwrapped_when_every_line_is_full(lines_of, prose):
    text = " ".join(word for word in " ".join(prose * 3).lower().split() if word.isalpha())
    assert lines_of("a.txt", textwrap.fill(text, 60)) == [text]


def test_the_option_overrules_the_guess(lines_of, prose):
    assert lines_of("a.txt", "one\ntwo\n\nthree\n", lines="wrapped") == ["one two", "three"]
    wrapped = textwrap.wrap(prose[0], 72)
    assert lines_of("a.txt", "\n".join(wrapped), lines="messages") == wrapped
