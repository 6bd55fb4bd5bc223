import pytest

from nwp_desktop import Predictor

TEXT = (
    "We live in New York now.\nIt is a new year for us.\nWe wish you a Happy New Year.\n"
    "You may go, and they may stay, but we may not.\nShe was born in May.\n"
    "We like the Polish food and our Polish friends.\nI need to polish it.\n"
    "They flew to Papua New Guinea.\nPlease do not take it to NASA today.\n"
) * 4


@pytest.fixture(scope="module")
def small(build_model):
    with Predictor(build_model(TEXT)) as predictor:
        yield predictor


def first(predictor, text, **options):
    offer = predictor.suggest(text, 1, **options)[0]
    return offer.recased + offer.word


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("born in ma", "May"),
        ("you ma", "may"),
        ("need to pol", "polish"),
        ("the pol", "Polish"),
        ("need to Pol", "Polish"),
        ("a Happy New ye", "Year"),
        ("a new ye", "year"),
        ("in new yo", "New York"),
        ("in New yo", "York"),
        ("New yo", "York"),
        ("to papua new gu", "Papua New Guinea"),
        ("in new  yo", "York"),
    ],
)
def test_case_follows_the_word_before(small, text, written):
    assert first(small, text) == written


def test_a_name_is_still_one_word_and_leaves_the_text_alone_if_asked(small):
    offer = small.suggest("in new yo")[0]
    assert (offer.word, offer.replaces, offer.recased) == ("York", "yo", "New ")
    assert first(small, "in new yo", capitals=False) == "York"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("PLEASE DO NOT T", "TAKE"),
        ("PLEASE DO NOT ", "TAKE"),
        ("PLEASE D", "DO"),
        ("she said PLEASE DO N", "NOT"),
        ("PLEASE DO NOT t", "take"),
        ("please do NOT ", "take"),
        ("NASA Tod", "Today"),
        ("take it to NASA ", "today"),
        ("I ", "need"),
        ("PLEASE DO NOT\nShe ", "was"),
    ],
)
def test_writing_in_capitals_goes_on_but_an_acronym_does_not_start_it(small, text, written):
    assert first(small, text) == written


def test_text_with_no_capitals_does_not_take_them_from_names(build_model):
    text = "We saw Paris.\n" * 9 + "we love paris.\n" * 5
    with Predictor(build_model(text)) as predictor:
        assert first(predictor, "We love par") == "Paris"


def test_a_word_that_the_writer_spelled_keeps_that_spelling(build_model, tmp_path):
    with Predictor(build_model(TEXT), tmp_path / "profile.db") as predictor:
        predictor.profile.add("MAY")
        assert first(predictor, "born in ma") == "MAY"


def test_a_german_noun_gets_its_capital_from_the_article(build_model):
    text = "Das Essen ist gut.\n" * 3 + "Wir wollen essen.\n" * 9
    with Predictor(build_model(text, language="de")) as predictor:
        assert first(predictor, "Das ") == "Essen"
        assert first(predictor, "Wir wollen ") == "essen"


@pytest.fixture(scope="module")
def english():
    with Predictor(ngrams_only=True) as predictor:
        yield predictor


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("PLEASE DO NOT T", "TAKE"),
        ("I live in new yo", "New York"),
        ("we flew to los ang", "Los Angeles"),
        ("a trip to south afr", "South Africa"),
        ("Happy New ", "Year"),
        ("a brand new ye", "year"),
        ("I need to pol", "polish"),
        ("born in ma", "May"),
        ("you ma", "may"),
        ("come with u", "us"),
        ("a white hou", "house"),
    ],
)
def test_the_shipped_model_knows_case_in_context(english, text, written):
    offers = [offer.recased + offer.word for offer in english.suggest(text)]
    assert [offer for offer in offers if offer.lower() == written.lower()] == [written]


@pytest.mark.parametrize(
    ("text", "boilerplate", "ordinary"),
    [("Dear ", "grammarly", "friend"), ("Happy ", "cake", "birthday")],
)
def test_the_shipped_model_offers_no_one_sources_boilerplate(english, text, boilerplate, ordinary):
    offers = [offer.word.lower() for offer in english.suggest(text, 10)]
    assert boilerplate not in offers
    assert ordinary in offers[:5]
