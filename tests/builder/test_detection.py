import pytest

from nwp_builder.core.detection import likeliest_language, plain_language
from nwp_builder.core.language import Language, shipped_languages

SAMPLES = {
    "en": "We went to the beach with my sister, but it was too cold and we came home at two.",
    "es": "Ayer fuimos a la playa con mi hermana, pero hacía mucho frío y no había nada que hacer.",
    "fr": "Hier nous sommes allés à la plage avec ma sœur, mais il faisait trop froid pour nous.",
    "de": "Gestern waren wir mit meiner Schwester am Strand, aber es war zu kalt und nicht schön.",
    "pt": "Ontem fomos à praia com a minha irmã, mas estava muito frio e não havia o que fazer.",
    "it": "Ieri siamo andati al mare con mia sorella, ma faceva troppo freddo e non c'era nessuno.",
    "nl": "Gisteren zijn we met mijn zus naar het strand gegaan, maar het was niet zo warm.",
    "ca": "Ahir vam anar a la platja amb els meus germans, però feia fred i no hi havia res.",
    "sv": "I går var vi på stranden med min syster, men det var för kallt och hon ville inte bada.",
}


@pytest.mark.parametrize("code", SAMPLES)
def test_one_sentence_shows_its_language(code):
    assert plain_language(SAMPLES[code]).code == code
    assert likeliest_language(SAMPLES[code] * 5000).code == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "de la",
        "Bon appétit",
        "la la la " * 50,
        "1 2 3 \ud800",
        SAMPLES["en"] + SAMPLES["de"],
        "Eilen menimme siskoni kanssa rannalle, mutta siellä oli liian kylmä ja tulimme kotiin.",
    ],
)
def test_short_mixed_or_unknown_text_is_in_no_plain_language(text):
    assert plain_language(text) is None


def test_a_few_plain_words_are_taken_for_english_and_strange_ones_for_nothing():
    assert likeliest_language("milk eggs bread").code == "en"
    assert not likeliest_language("Eilen menimme rannalle, mutta siellä oli kylmä.").is_determined


@pytest.mark.parametrize(
    ("system", "tag"), [("en_AU.UTF-8", "en-GB"), ("en", "en-US"), ("en-Latn-GB", "en-GB")]
)
def test_a_system_locale_gets_the_nearest_shipped_language(system, tag):
    assert Language.of(system).nearest_shipped() is Language.of(tag)
    assert Language.of(tag) in shipped_languages()


@pytest.mark.parametrize("tag", ["nl", "C", "../en", None])
def test_a_language_without_a_model_is_not_shipped(tag):
    assert Language.of(tag).nearest_shipped() is None
