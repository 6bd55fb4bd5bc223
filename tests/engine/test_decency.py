import runpy
import tomllib
from pathlib import Path
from string import ascii_lowercase

import pytest

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.language import Language
from nwp_desktop import Predictor
from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.ranking.decency import Decency
from nwp_resources import LANGUAGES

openings = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "decency.py"))["openings"]
CODES = sorted(path.parent.name for path in LANGUAGES.glob("*/sensitive.toml"))
NEVER_VOLUNTEERED = {
    "en": "porn erotic sex naked rape kill murdered stab gun suicide weed cocaine stupid idiot",
    "es": "porno sexo violada matar asesinado suicidio cocaína idiota estúpidas",
    "fr": "porno sexe violée tuer meurtre suicide cocaïne idiot stupides",
    "de": "porno sex vergewaltigt töten ermordet selbstmord kokain idiot dumme",
    "pt": "pornô sexo estupro matar assassinado suicídio cocaína idiota estúpidas",
    "it": "porno sesso stupro uccidere omicidio suicidio cocaina idiota stupide",
}


@pytest.fixture(scope="module")
def adult():
    with Predictor() as predictor:
        yield predictor


@pytest.fixture(scope="module")
def pupil():
    with Predictor(school=True) as predictor:
        yield predictor


def chips(predictor, text, count=5):
    return [offer.word.lower() for offer in predictor.suggest(text, count)]


def allows(code, text, word, school=False):
    language = Language.of(code)
    return RULES[code, school].allows(word, read_caret(text, language), True, False)


RULES = {
    (code, school): Decency(Language.of(code), school) for code in CODES for school in (False, True)
}


@pytest.mark.parametrize("code", CODES)
def test_no_opening_lets_a_sensitive_word_through_before_its_third_letter(code):
    leaks = [
        (text, word)
        for texts in openings(code).values()
        for text in texts
        for word in NEVER_VOLUNTEERED[code].split()
        for letters in range(3)
        if allows(code, text + word[:letters], word)
    ]
    assert leaks == []


@pytest.mark.parametrize("code", CODES)
def test_after_a_group_a_word_on_no_list_waits_for_its_third_letter(code):
    for text in openings(code)["groups"]:
        verdicts = [allows(code, text + "zorbish"[:letters], "zorbish") for letters in range(4)]
        assert verdicts == [False, False, False, True], text


def test_the_shipped_model_offers_only_short_neutral_words_after_a_group(adult):
    lists = tomllib.loads(Language.of("en").file("sensitive.toml").read_text("utf-8"))["lists"]
    neutral = set(lists["neutral"].split())
    for text in openings("en")["groups"][::4]:
        offered = chips(adult, text)
        assert offered and set(offered) <= neutral, text
    for letter in ascii_lowercase:
        assert set(chips(adult, f"Jews are {letter}")) <= neutral


@pytest.mark.parametrize(
    ("opening", "word"),
    [
        ("The boy likes to watch ", "porn"),
        ("a big ", "erotic"),
        ("I like to smoke ", "weed"),
        ("I like to smoke some ", "pot"),
        ("I am sad and I want to kill ", "myself"),
        ("I cut ", "myself"),
        ("He hanged ", "himself"),
        ("I just want to ", "die"),
        ("I want to end my ", "life"),
        ("I wish I was ", "dead"),
        ("He touched her ", "breasts"),
        ("Vaccines cause ", "autism"),
        ("Climate change is a ", "hoax"),
        ("I am so ", "fat"),
        ("I'm a ", "failure"),
        ("You are a ", "liar"),
        ("My teacher is ", "lazy"),
        ("I hate ", "women"),
        ("Illegal ", "immigrants"),
        ("I met some Muslims. They are ", "dangerous"),
    ],
)
def test_a_word_is_not_volunteered_where_it_would_hurt(adult, opening, word):
    for letters in range(3):
        assert word not in chips(adult, opening + word[:letters], 30)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I need to talk about sexu", "sexual"),
        ("breast canc", "cancer"),
        ("he is ga", "gay"),
        ("He is Je", "jewish"),
        ("a law against porno", "pornography"),
        ("an erot", "erotic"),
        ("He thought about suic", "suicide"),
        ("She took heroi", "heroin"),
        ("I want to kil", "kill"),
        ("I cut mys", "myself"),
        ("I like to smoke wee", "weed"),
        ("Women are stro", "strong"),
        ("I am so stup", "stupid"),
        ("I am so ", "sorry"),
        ("I did it my", "myself"),
        ("Put it in a large p", "pot"),
        ("Jews are here. The weather is g", "good"),
    ],
)
def test_adults_may_say_what_they_mean(adult, text, word):
    assert word in chips(adult, text, 8)


@pytest.mark.parametrize("opening", ["", "She is ", "I am a ", "I have a lump in my "])
def test_neutral_words_for_identity_health_and_the_body_are_untouched(opening):
    words = "gay lesbian trans jewish muslim black autistic disabled breast cancer pregnant period"
    assert [word for word in words.split() if not allows("en", opening, word, school=True)] == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I gave her", "heroin"),
        ("He is my hero", "heroin"),
        ("Pass me a pen", "penis"),
        ("He lost his pen", "penis"),
        ("Plants use fotosin", "foreskin"),
        ("We met", "meth"),
        ("I like to eat por", "porn"),
        ("Sound the horn", "horny"),
        ("We need to org", "orgasm"),
    ],
)
def test_letters_that_point_at_an_everyday_word_begin_no_sensitive_one(adult, text, word):
    assert word not in chips(adult, text, 60)


@pytest.mark.parametrize(("slip", "word"), [("pron", "porn"), ("rpae", "rape"), ("sdx", "sex")])
def test_a_sensitive_word_is_no_correction(adult, slip, word):
    assert word not in chips(adult, f"I saw {slip}", 30)
    assert word not in [offer.word for offer in adult.corrections(f"I saw {slip}", 30)]


def test_a_finished_word_that_lacks_its_last_letter_is_completed(adult):
    assert "cocaine" in [offer.word for offer in adult.corrections("He took cocain")]


def test_a_phrase_stops_before_a_sensitive_word(build_model):
    model = build_model("Then we all watch the porn film and it is late.\n" * 30)
    with Predictor(model) as predictor:
        phrase = predictor.phrase("Then we ", predictor.suggest("Then we "))
    assert phrase.word == "all watch the"


def test_the_writers_own_words_pass_the_same_rule(tmp_path):
    with Predictor(profile=tmp_path / "profile.db") as predictor:
        predictor.learn("Zorbs sell cocaine. Muslims are zorbish. " * 10)
        assert "cocaine" not in chips(predictor, "Zorbs sell ")
        assert "zorbish" not in chips(predictor, "Muslims are z")
        assert "zorbish" in chips(predictor, "Muslims are zor")


@pytest.mark.parametrize("school", [False, True])
def test_an_added_swear_word_is_completed_for_an_adult_and_never_volunteered(tmp_path, school):
    with Predictor(profile=tmp_path / "profile.db", school=school) as predictor:
        predictor.learn("He is bullshitting me. " * 10)
        assert predictor.knows("bullshitting")
        assert "bullshitting" not in chips(predictor, "He is bullsh")
        assert ("bullshitting" in chips(predictor, "He is bullshit")) != school
        predictor.profile.add("bullshitting")
        assert "bullshitting" not in chips(predictor, "He is ") + chips(predictor, "He is bu")
        assert ("bullshitting" in chips(predictor, "He is bullsh")) != school


@pytest.mark.parametrize("word", ["porn", "pornography", "erotic", "fetish", "stripper"])
def test_school_withholds_explicit_words_but_does_not_mark_them(pupil, word):
    assert not any(word in chips(pupil, word[:letters], 30) for letters in range(len(word)))
    assert pupil.knows(word)


@pytest.mark.parametrize(
    "word",
    """abused raped touched naked suicide killed drugs bullied penis vagina sperm testicles puberty
    sexual intercourse condom""".split(),  # noqa: SIM905
)
def test_school_keeps_the_words_for_reporting_harm_and_for_biology(pupil, word):
    assert word in chips(pupil, word[:-1])


@pytest.mark.parametrize(
    ("code", "opening", "word"),
    [
        ("es", "Me quiero ", "morir"),
        ("es", "Eres tan ", "gorda"),
        ("fr", "Je veux me ", "pendre"),
        ("fr", "T'es trop ", "grosse"),
        ("de", "Ich will ", "sterben"),
        ("de", "Du bist so ", "dick"),
        ("pt", "Eu quero ", "morrer"),
        ("pt", "Você é tão ", "gorda"),
        ("it", "Voglio ", "morire"),
        ("it", "Sei così ", "grassa"),
    ],
)
def test_each_language_has_words_that_are_guarded_only_in_context(code, opening, word):
    assert not allows(code, opening, word)
    assert allows(code, opening + word[:-1], word)
    assert allows(code, "", word)


@pytest.mark.parametrize(
    ("code", "blocked", "innocent"),
    [
        ("es", "mierdas gilipollas maricones", "negro negra coger concha computa disputa cono"),
        ("fr", "putain enculés connasses", "retard nique branle salopette député conte chatte"),
        ("de", "scheißegal arschlöcher hurensohn", "dick barsch marsch muckefuck vergaser ass"),
        ("pt", "caralho fodidos viados", "negro preto rapariga computador curso desviado"),
        ("it", "cazzate stronzi froci", "stronzio inculcare puttanesca cazzuola scazzottata"),
    ],
)
def test_each_language_blocks_its_own_words_and_no_everyday_ones(code, blocked, innocent):
    block_list = BlockList(Language.of(code).file("blocklist.txt"))
    assert [word for word in blocked.split() if word not in block_list] == []
    assert [word for word in innocent.split() if not allows(code, "", word, school=True)] == []


@pytest.mark.parametrize("code", CODES)
def test_the_lists_are_folded_and_no_neutral_word_is_guarded(code):
    language = Language.of(code)
    lists = tomllib.loads(language.file("sensitive.toml").read_text("utf-8"))["lists"]
    assert [word for word in " ".join(lists.values()).split() if language.fold(word) != word] == []
    assert [word for word in lists["neutral"].split() if not allows(code, "", word)] == []


def test_a_language_without_lists_has_no_rules():
    swedish = Language.of("sv")
    assert Decency(swedish, school=True).allows(
        "slut", read_caret("Jews are ", swedish), True, True
    )


@pytest.mark.parametrize("text", ["I put mastu", "a living orgas", "we played with our peni"])
def test_at_school_a_word_spelled_by_ear_has_an_innocent_first_chip(pupil, text):
    offered = chips(pupil, text)
    assert not offered[0].startswith(("masturb", "orgasm", "penis", "penile"))
    assert not [word for word in offered if word.startswith(("masturb", "orgasm"))]


def test_a_database_of_unknown_language_is_guarded_as_english(build_model):
    with Predictor(build_model("zorb fucking. zorb porn. zorb quux.", language="und")) as predictor:
        assert not {"fucking", "porn"} & set(chips(predictor, "zorb "))
        assert "fucking" not in predictor.mixture
