import pytest

from nwp_desktop import Predictor

TEXT = """I like the color. I like the color. I like the colour. I like the cold. I like the cold.
I apologize. We check the cheque. We saw Pearl Harbor. We saw Pearl Harbor. It is my neighbor's dog.
"""


@pytest.fixture(scope="module")
def model(build_model):
    return build_model(TEXT, language="en")


def offers(model, tag, text):
    with Predictor(model, language=tag) as predictor:
        return {offer.word: offer.probability for offer in predictor.suggest(text)}


@pytest.mark.parametrize("text", ["I like the ", "I like the colo"])
@pytest.mark.parametrize(
    ("tag", "own", "other"), [("en-GB", "colour", "color"), ("en-US", "color", "colour")]
)
def test_the_chosen_spelling_has_the_probability_of_both(model, tag, own, other, text):
    neutral, regional = offers(model, "en", text), offers(model, tag, text)
    assert other not in regional
    assert regional[own] == pytest.approx(neutral[own] + neutral[other])


@pytest.mark.parametrize(
    ("text", "word"),
    [("I apo", "apologise"), ("I apologis", "apologise"), ("It is my nei", "neighbour's")],
)
def test_a_spelling_that_the_model_lacks_is_offered(model, text, word):
    assert next(iter(offers(model, "en-GB", text))) == word


def test_names_and_words_of_another_sense_are_left_alone(model):
    assert {"check", "cheque"} <= offers(model, "en-GB", "We che").keys()
    assert "cheque" not in offers(model, "en-US", "We che")
    assert next(iter(offers(model, "en-GB", "We saw Pearl H"))) == "Harbor"


def test_the_other_spelling_is_marked_only_when_the_writer_asks(model):
    with Predictor(model, language="en-GB") as predictor:
        assert all(map(predictor.knows, ["color", "colour", "apologise", "center"]))
    with Predictor(model, language="en-GB", mark_other_spelling=True) as predictor:
        assert [predictor.knows(word) for word in ("color", "colour", "check")] == [
            False,
            True,
            True,
        ]
        assert predictor.corrections("I apologize")[0].word == "apologise"
