"""The shipped Spanish, French, German, Portuguese and Italian models."""

import pytest

from nwp_builder.core.language import Language, shipped_languages
from nwp_builder.core.word_classes import WORD_CLASSES_FILE
from nwp_desktop import Predictor

CODES = ("de", "es", "fr", "it", "pt")


@pytest.fixture(scope="module")
def predictors():
    opened = {code: Predictor(language=code) for code in CODES}
    yield opened
    for predictor in opened.values():
        predictor.close()


def test_the_shipped_languages():
    assert {language.tag for language in shipped_languages()} >= {*CODES, "en-GB", "en-US"}
    assert Language.of("pt_BR.UTF-8").nearest_shipped() is Language.of("pt")


@pytest.mark.parametrize("code", CODES)
def test_each_takes_at_most_14_mib(code):
    language = Language.of(code)
    files = (language.model, language.file(WORD_CLASSES_FILE))
    assert sum(path.stat().st_size for path in files) <= 14 << 20


@pytest.mark.parametrize(
    ("code", "text", "word"),
    [
        ("es", "Muchas ", "gracias"),
        ("es", "Yo tambien", "también"),
        ("es", "la cancion", "canción"),
        ("fr", "Je vais à l'éco", "l'école"),
        ("fr", "Il a ete", "été"),
        ("fr", "Mon coeur", "cœur"),
        ("fr", "Jai", "J'ai"),
        ("fr", "Il est en reta", "retard"),
        ("de", "Vielen ", "Dank"),
        ("de", "Das ess", "Essen"),
        ("de", "Wir wollen esse", "essen"),
        ("de", "Ein Madch", "Mädchen"),
        ("pt", "Eu nao", "não"),
        ("pt", "o meu coracao", "coração"),
        ("it", "la citta", "città"),
        ("it", "un bicchiere d'acq", "d'acqua"),
    ],
)
def test_the_first_chip(predictors, code, text, word):
    assert predictors[code].suggest(text)[0].word == word


def test_a_word_that_english_blocks_is_ordinary_in_german(predictors):
    assert "dick" in [offer.word for offer in predictors["de"].suggest("Das Buch ist sehr dic")]


@pytest.mark.parametrize(
    ("code", "text", "ending"),
    [("fr", "Nous dessin", "ons"), ("it", "Sono delle giraffe simpatic", "he")],
)
def test_the_form_that_agrees_comes_first(predictors, code, text, ending):
    assert predictors[code].suggest(text)[0].word.endswith(ending)


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("es", "bamos", "vamos"),
        ("fr", "l'univresité", "l'université"),
        ("de", "vieleicht", "vielleicht"),
        ("pt", "tambem", "também"),
        ("it", "squola", "scuola"),
    ],
)
def test_a_slip_is_corrected(predictors, code, typed, word):
    assert predictors[code].corrections(typed)[0].word == word


@pytest.mark.parametrize(
    ("code", "right", "wrong"),
    [
        ("es", "wifi videollamada tenés comiéndomelo 25º", "tambien fué porfavor darselo enserio"),
        ("fr", "courriel appli connaitre 1er d'où", "parmis l'ecole interressant poëte"),
        (
            "de",
            "Handy googeln Straße Katzenfutterdose Schulhofbank",
            "daß fuer Wiederstand Standart garnicht Weinachten",
        ),
        ("pt", "celular telemóvel ação ideia", "acção idéia voce concerteza"),
        ("it", "smartphone progettarle dell'università 53enne", "perchè pò qual'è propio"),
    ],
)
def test_modern_words_are_known_and_old_or_wrong_spellings_are_not(predictors, code, right, wrong):
    assert list(filter(predictors[code].knows, f"{right} {wrong}".split())) == right.split()


@pytest.mark.parametrize(
    ("text", "word"),
    [("Je vais à l'ec", "l'école"), ("Je suis un el", "élève"), ("C'est peut-e", "être")],
)
def test_accents_may_be_left_off_from_the_first_letter(text, word):
    with Predictor(language="fr") as french:
        assert word in [offer.word for offer in french.suggest(text)]
