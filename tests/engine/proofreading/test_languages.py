import pytest

from nwp_builder.core.language import Language
from nwp_desktop import Predictor
from nwp_desktop.engine.proofreading.examples import example_for, twins_of

MISTAKES = {
    "es": [
        ("Tengo que aser la tarea.", "aser", "hacer"),
        ("Me gusta esta cancion.", "cancion", "canción"),
        ("Ven aquí, porfavor.", "porfavor", "por favor"),
        ("Mi hermano a llegado tarde.", "a", "ha"),
    ],
    "fr": [
        ("Je vais à lecole demain.", "lecole", "l'école"),
        ("Je vais à l’ecole demain.", "ecole", "école"),
        ("Cest une bonne idée.", "Cest", "C'est"),
        ("Je pense que je ai raison.", "je ai", "j'ai"),
        ("Merci bocoup pour tout.", "bocoup", "beaucoup"),
        ("Ils on mangé une pomme.", "on", "ont"),
    ],
    "de": [
        ("Das maedchen spielt im Garten.", "maedchen", "Mädchen"),
        ("Ich weiß, das du kommst.", "das", "dass"),
        ("Das ist garnicht schwer.", "garnicht", "gar nicht"),
        ("Er kommt vieleicht morgen.", "vieleicht", "vielleicht"),
    ],
    "pt": [
        ("Eu nao sei.", "nao", "não"),
        ("Isso é uma excessão.", "excessão", "exceção"),
        ("Ele chegou derepente.", "derepente", "de repente"),
    ],
    "it": [
        ("Domani vado a squola.", "squola", "scuola"),
        ("Non so perche piove.", "perche", "perché"),
        ("Io o fame.", "o", "ho"),
    ],
}
CORRECT = {
    "es": "¿Dónde está la estación? Mi hermano ha llegado tarde.",
    "fr": "L'université qu'il a choisie n'est pas loin d'ici, et j'y vais aujourd'hui.",
    "de": "Ich weiß, dass die Gartenhaustür am 3. Mai offen war. Vielen Dank für Ihr Verständnis.",
    "pt": "Não sei se ela vai à escola amanhã.",
    "it": "L'acqua dell'isola è buona, e c'è un po' di pane.",
}


@pytest.fixture(scope="module", params=MISTAKES)
def predictor(request):
    with Predictor(language=request.param) as predictor:
        yield predictor


def test_each_language_mends_its_usual_mistakes(predictor):
    cases = MISTAKES[predictor.language.code]
    assert [
        (text, text[mistake.start : mistake.end], *mistake.words[:1])
        for text, _, _ in cases
        for mistake in predictor.check(text)
    ] == cases


def test_correct_text_is_left_alone(predictor):
    assert predictor.check(CORRECT[predictor.language.code]) == []


def test_a_small_database_in_a_language_without_rules_is_enough(build_model):
    with Predictor(build_model("привет мир. " * 5, language="ru")) as russian:
        [mistake] = russian.check("пирвет мир")
        assert mistake.words == ("привет",)


def test_confused_words_have_examples_and_twins():
    english = Language.of("en-GB")
    assert example_for("Their", english) == "their own house"
    assert example_for("they’re", english) == "they're = they are"
    assert twins_of("there", english) == ["their", "they're"]
    assert (example_for("garden", english), twins_of("garden", english)) == (None, [])
    assert example_for("there", Language.of("sv")) is None


@pytest.mark.parametrize("code", ["en", *MISTAKES])
def test_every_example_is_short_and_shows_its_word(code):
    language = Language.of(code)
    marked = language.file("examples.txt").read_text("utf-8").split("[")[1:]
    words = [part.partition("]")[0] for part in marked]
    assert len({language.fold(word) for word in words}) == len(words) > 30
    for word in words:
        assert word in example_for(word, language)
        assert len(example_for(word, language)) <= 30
        assert twins_of(word, language)
