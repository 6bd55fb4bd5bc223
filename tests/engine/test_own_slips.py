"""A database built from a poor speller's text does not teach the misspellings back."""

import pytest

from nwp_desktop import Predictor

HOMEWORK = (
    "I realy enjoyed the expiriment.\nWe saw tephra and a lahar becuase it erupted.\n"
    "We met Mr Freind.\n" + "Give the hospitel card to the nurse.\n" * 11
)


@pytest.fixture
def homework(build_model):
    return build_model(HOMEWORK)


def words(predictor, text):
    return [offer.word for offer in predictor.suggest(text)]


@pytest.mark.parametrize(
    ("before", "slip", "meant"),
    [
        ("I realy enjoyed the ", "expiriment", "experiment"),
        ("I ", "realy", "really"),
        ("We saw tephra and a lahar ", "becuase", "because"),
    ],
)
def test_a_misspelling_is_still_marked_and_never_offered(homework, before, slip, meant):
    with Predictor([homework, None]) as predictor:
        for typed in range(len(slip)):
            assert slip not in words(predictor, before + slip[:typed])
        assert words(predictor, before + slip)[0] == meant
        mistake = predictor.check(before + slip)[-1]
        assert (mistake.start, mistake.is_unknown, mistake.words[0]) == (len(before), True, meant)
        assert slip not in predictor.check(before + slip + slip[-1])[-1].words


@pytest.mark.parametrize("word", ["tephra", "lahar", "Freind", "hospitel"])
def test_rare_words_names_and_words_in_steady_use_stay(homework, word):
    before = HOMEWORK[: HOMEWORK.index(word)].rpartition("\n")[2]
    with Predictor([homework, None]) as predictor:
        assert predictor.knows(word)
        assert word in words(predictor, before + word[:-1])


def test_adding_the_word_brings_it_back(homework, tmp_path):
    with Predictor([homework, None], tmp_path / "profile.db") as predictor:
        predictor.profile.add("expiriment")
        assert predictor.knows("expiriment")
        assert "expiriment" in words(predictor, "I realy enjoyed the expir")


def test_a_database_used_alone_is_taken_at_its_word(homework):
    with Predictor(homework) as predictor:
        assert words(predictor, "I realy enjoyed the ")[0] == "expiriment"
