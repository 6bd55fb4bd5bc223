import pytest

from nwp_desktop import Predictor
from nwp_desktop.engine.neural.rescorer import blend


def ranked(ngram, opinion):
    mixed = blend(ngram, opinion)
    return sorted(mixed, key=mixed.get, reverse=True)


@pytest.fixture
def predictor(real_model, tmp_path):
    with Predictor(profile=tmp_path / "profile.db", neural=real_model) as predictor:
        yield predictor


def chips(predictor, text):
    return [suggestion.word for suggestion in predictor.suggest(text, 5)]


def test_the_model_outweighs_the_ngrams():
    assert ranked({"a": 0.3, "b": 0.1}, {"a": 0.1, "b": 0.3}) == ["b", "a"]


def test_two_distributions_give_a_distribution():
    assert sum(blend({"a": 0.4, "b": 0.6}, {"a": 1.0}).values()) == pytest.approx(1)


def test_a_likely_personal_word_beats_the_models_guesses():
    assert ranked({"zorblatt": 0.5, "the": 0.05}, {"the": 0.1})[0] == "zorblatt"


def test_words_that_the_model_left_unscored_keep_their_order():
    assert ranked({"b": 1e-9, "a": 2e-9}, {}) == ["a", "b"]


def test_an_unknown_word_needs_a_sure_model_and_no_digits():
    opinion = {"recieve": 0.001, "zorblatt": 0.3, "5550123": 0.6}
    assert ranked(dict.fromkeys(opinion, 0.0), opinion) == ["zorblatt"]


def test_a_profile_does_not_let_the_models_misspellings_through(tmp_path):
    with Predictor(profile=tmp_path / "profile.db", ngrams_only=True) as predictor:
        question = predictor.question("I did not recie")
        predictor.downloaded.receive(question, {"recieve": 0.001, "Recieland": 0.3})
        offered = chips(predictor, "I did not recie")
    assert "recieve" not in offered
    assert "Recieland" in offered


@pytest.mark.parametrize(
    ("text", "word", "is_offered"),
    [
        ("Shares rose at Newm", "Newmont", True),
        ("He was tried in abs", "absentia", True),
        ("Shares rose at N", "Newmont", False),
        ("I did not recie", "recieve", False),
        ("It was our first acquis", "acquistion", False),
        ("Ring me on x55", "x5550123", False),
        ("He gave a shi", "shitshowy", False),
    ],
)
def test_an_unlikely_unknown_word_must_be_begun_and_fit_to_offer(text, word, is_offered):
    with Predictor(ngrams_only=True) as predictor:
        assert word.lower() not in predictor.mixture
        predictor.downloaded.receive(predictor.question(text), {word: 0.001})
        assert (word in chips(predictor, text)) == is_offered


@pytest.mark.parametrize(
    ("text", "name", "known", "chance", "is_offered"),
    [
        ("We met Eliezer Alf", "Alfonzo", "Alfonso", 0.001, True),
        ("We went to Great Brit", "Britian", "Britain", 0.05, False),
        ("I was born in Febu", "Febuaruary", "February", 0.5, False),
    ],
)
def test_a_name_near_a_known_one_must_rival_it(text, name, known, chance, is_offered):
    with Predictor(ngrams_only=True) as predictor:
        predictor.downloaded.receive(predictor.question(text), {name: 0.001, known: chance})
        assert (name in chips(predictor, text)) == is_offered


def test_the_models_view_of_a_typed_capital_is_not_discounted_again():
    text = "She joined the Board of D"
    with Predictor(ngrams_only=True) as predictor:
        predictor.downloaded.receive(predictor.question(text), {"Doing": 0.5, "Denver": 0.3})
        assert chips(predictor, text)[:2] == ["Doing", "Denver"]


def test_meaning_from_far_back_reaches_the_chips(predictor):
    assert chips(predictor, "She was born in Paris and speaks fluent ")[0] == "French"


@pytest.mark.parametrize(
    "text", ["I did not recie", "We saw a rhinoc", "I didn'", "so tired becua"]
)
def test_no_fragment_or_misspelling_is_offered(predictor, text):
    offered = chips(predictor, text)
    assert offered
    assert all(map(predictor.knows, offered))


def test_a_learned_word_is_still_offered(predictor):
    for _ in range(3):
        predictor.learn("Please send the report to Zorblatt today.")
    assert "Zorblatt" in chips(predictor, "Please send the report to ")


def test_a_blocked_word_is_not_brought_back(predictor):
    assert chips(predictor, "Thank you very ")[0] == "much"
    predictor.block("much")
    assert "much" not in chips(predictor, "Thank you very ")
