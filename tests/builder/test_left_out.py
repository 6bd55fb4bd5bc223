"""Secrets, names, blocked words and boilerplate, and the language that decides some of them."""

import pytest

from nwp_builder.build import build
from nwp_builder.core.errors import NwpError
from nwp_builder.core.tokens import MARKS
from nwp_builder.options import BuildOptions
from nwp_builder.stages import encode, shard
from nwp_desktop.engine.info import model_info
from nwp_desktop.engine.ngrams.model import Model

FRENCH = (
    "Je suis en retard parce que le train est parti sans moi, et il n'y a pas de bus.\n"
    "Nous avons vu que l'écriture de la lettre est une chose qui prend du temps.\n"
)
GERMAN = (
    "Das Buch ist sehr dick, und ich habe es noch nicht mit Zorbert gelesen.\n"
    "Wir sind in der Stadt, aber das Buch ist bei Zorbert und nicht auf dem Tisch.\n"
)
SWEDISH = "Nu är det slut på mjölk, och jag har inte tid att gå till en affär som är öppen.\n"


@pytest.fixture
def words(build_model, ngrams):
    def words_of(text, **options):
        return {gram for gram in ngrams(build_model(text, **options)) if " " not in gram} - {*MARKS}

    return words_of


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("The wifi password is Tr0ub4dor", "tr0ub4dor"),
        ("My password for the bank is swordfishy", "swordfishy"),
        ("Password:\nswordfishy", "swordfishy"),
        ("Try Fluffykins# or so.", "fluffykins"),
        ("Try xKqzwv or so.", "xkqzwv"),
        ("We are at 42 Zorbington Crescent now.", "zorbington"),
        ("It is in ~/zorbsecret now.", "zorbsecret"),
    ],
)
def test_a_secret_is_in_no_byte_of_the_file(build_model, ngrams, text, secret):
    model = build_model(f"Here is some news.\n{text}\nWe will all see you on the train soon.\n" * 3)
    assert secret.encode() not in model.read_bytes().lower()
    assert "the train soon" in ngrams(model)


@pytest.mark.parametrize("options", [{"sample": 0.5}, {"held_out": 0.5, "refit": True}])
def test_drawing_lines_does_not_part_a_secret_from_its_announcement(words, options):
    text = "Password:\nswordfishy\nWe will all see you on the train soon.\n" * 40
    assert "swordfishy" not in words(text, **options)


def test_a_secret_may_be_announced_in_the_block_before(build_model, ngrams, monkeypatch):
    blocks = ["Good day.\nPassword:\n", "\n", "swordfishy\nSee you all on the train very soon.\n"]
    whole = ngrams(build_model("".join(blocks)))
    monkeypatch.setattr(encode, "BLOCK_CHARACTERS", 1)
    monkeypatch.setattr(encode, "read_source", lambda *_: iter(blocks))
    assert ngrams(build_model("")) == whole
    assert "swordfishy" not in whole
    assert whole["good day"][0] == whole["very soon"][0] == 1


def test_known_words_with_an_odd_shape_stay(words):
    assert {"mp3", "iphone", "latex"} <= words("An mp3 on my iPhone, and some LaTeX.")


def test_names_can_be_left_out_wherever_they_stand(build_model, ngrams, words):
    text = (
        "Zorblax came to see Quuxley's dog.\nThen I gave Mark a mark.\nthanks anna\n"
        "We like quuxley, and so does Quuxley.\nSurely I'm right.\nGrimbold\n"
    )
    names = {"zorblax", "quuxley", "quuxley's", "anna", "grimbold"}
    assert words(text) - words(text, no_names=True) == names
    grams = ngrams(build_model(text, no_names=True))
    assert "a mark" in grams
    assert not {"gave mark", "gave a"} & grams.keys()


def test_german_nouns_are_not_names(words):
    found = words(GERMAN, no_names=True)
    assert {"buch", "stadt", "tisch", "das"} <= found
    assert "zorbert" not in found


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [(FRENCH, "fr", "retard"), (GERMAN, "de", "dick"), (SWEDISH, "sv", "slut")],
)
def test_the_block_list_is_that_of_the_language_found(build_model, words, text, language, word):
    assert model_info(build_model(text))["language"] == language
    assert word in words(text)


def test_each_language_blocks_its_own_slurs(words):
    assert "connard" not in words(FRENCH + "Quel connard.\n")
    assert "retard" not in words("He is not a retard, and you have to be kind to them.")


def test_tokens_follow_the_language_found(build_model, ngrams):
    assert "l' écriture" in ngrams(build_model(FRENCH))


def test_a_short_first_source_does_not_decide_the_language(tmp_path):
    (tmp_path / "a.txt").write_text("This is the one that you have to read with them.\n")
    (tmp_path / "b.txt").write_text(FRENCH * 20, "utf-8")
    build([tmp_path / "a.txt", tmp_path / "b.txt"], tmp_path / "a.db")
    assert model_info(tmp_path / "a.db")["language"] == "fr"


@pytest.fixture
def build_sources(tmp_path):
    def build_from(*texts, **options):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.txt").write_text(text)
        sources = [tmp_path / f"{number}.txt" for number in range(len(texts))]
        build(sources, tmp_path / "a.db", BuildOptions(**options))
        return tmp_path / "a.db"

    return build_from


@pytest.mark.parametrize("elsewhere", ["", "Happy cake day.\n"])
def test_one_source_cannot_put_a_phrase_on_top(build_sources, elsewhere):
    birthdays = "Happy birthday.\n" * 4
    texts = "Happy cake day.\n" * 200, birthdays + elsewhere, birthdays
    for min_sources, first in ((1, "cake"), (2, "birthday")):
        model = Model(build_sources(*texts, min_sources=min_sources))
        assert list(model.best(("<s>", "happy"), "", 1)) == [first]
        assert "cake" in model
        model.close()


@pytest.mark.parametrize("min_sources", [2, 3])
def test_just_the_phrases_of_enough_sources_are_kept(
    build_sources, made_up_text, ngrams, monkeypatch, min_sources
):
    monkeypatch.setattr(shard, "SHARD_ROWS", 100)
    lines = made_up_text(400).splitlines(keepends=True)
    texts = ["".join(lines[start::4]) for start in range(4)]
    each = [ngrams(build_sources(text)) for text in texts]
    expected = {
        gram: count
        for gram, (count, _) in ngrams(build_sources(*texts)).items()
        if " " not in gram or sum(gram in grams for grams in each) >= min_sources
    }
    path = build_sources(*texts, min_sources=min_sources)
    assert {gram: count for gram, (count, _) in ngrams(path).items()} == expected
    model = Model(path)
    tokens = [gram for gram in expected if " " not in gram]
    for context in (("<s>",), tuple(lines[0].split()[:2])):
        found = model.look_up(context, tokens)
        assert sum(chance for chance, _ in found.values()) == pytest.approx(1, abs=0.002)
    model.close()


def test_too_few_sources_are_refused(build_sources):
    with pytest.raises(NwpError, match="needs that many sources"):
        build_sources("red fox", min_sources=2)
