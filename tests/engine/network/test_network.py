import random
import shutil
import zipfile

import numpy as np
import pytest
import threadpoolctl

from nwp_builder.core.errors import ModelError
from nwp_builder.core.language import Language
from nwp_desktop import Predictor
from nwp_desktop.engine.network.reader import AFTER_A_JUMP, Forecast, TextReader
from nwp_desktop.engine.network.rescorer import NETWORK_FILE
from nwp_desktop.engine.network.transformer import MOST_AT_ONCE, Transformer
from nwp_desktop.engine.network.weights import Weights, load_weights

ENGLISH = Language.of("en")
SHIPPED = ENGLISH.file(NETWORK_FILE)
STORY = "We went to the beach, and it rained.\n\nReally?! The dog did not mind at all. "


@pytest.fixture(scope="module")
def weights():
    return load_weights(SHIPPED)


def some_tokens(count, seed=0):
    return random.Random(seed).choices(range(2000), k=count)


def last_state(weights, ids, step):
    transformer = Transformer(weights)
    for start in range(0, len(ids), step):
        transformer.read(ids[start : start + step])
    return transformer.states[len(transformer.ids) - 1]


@pytest.mark.parametrize(("count", "step"), [(MOST_AT_ONCE, 1), (40, 2), (40, 7), (700, 5)])
def test_reading_word_by_word_agrees_with_reading_afresh(weights, count, step):
    ids = some_tokens(count)
    afresh = last_state(weights, ids, MOST_AT_ONCE)
    assert last_state(weights, ids, step) == pytest.approx(afresh, abs=2e-3)


def test_a_branch_agrees_with_reading_it_in_place(weights):
    ids, transformer = some_tokens(110), Transformer(weights)
    transformer.read(ids)
    branches = [(0, [40, 41]), (3, [50]), (105, [60, 61, 62]), (110, [70])]
    expected = [
        last_state(weights, ids[:start] + own[: length + 1], MOST_AT_ONCE)
        for start, own in branches
        for length in range(len(own))
    ]
    assert transformer.branch(branches) == pytest.approx(np.array(expected), abs=2e-3)
    assert transformer.ids == ids


def chances(reader, text):
    return reader.forecast(text).probabilities(["the", "dog", "beach", "umbrella"])


def test_edits_and_jumps_give_what_a_new_reader_gives(weights):
    reader = TextReader(weights, ENGLISH)
    ends = [at + 1 for at, letter in enumerate(STORY) if letter.isspace()]
    texts = [STORY[:end] for end in ends + ends[::-3]] + ["", "We went home ", STORY]
    for text in texts:
        assert chances(reader, text) == pytest.approx(
            chances(TextReader(weights, ENGLISH), text), rel=0.01
        )


def test_typing_on_in_a_long_text_remembers_all_of_it(weights):
    ids = [weights.ids[word] for word in weights.tokens[11:411]]
    reader, text = TextReader(weights, ENGLISH), ""
    for number in ids:
        text += weights.tokens[number] + " "
        forecast = reader.forecast(text)
    assert len(ids) > 8 * AFTER_A_JUMP
    state = last_state(weights, [weights.line, *ids], MOST_AT_ONCE)
    expected = Forecast(weights, state).probabilities(["the"])["the"]
    assert forecast.probabilities(["the"])["the"] == pytest.approx(expected, rel=0.01)


def test_the_scores_sum_to_about_one(weights):
    forecast = TextReader(weights, ENGLISH).forecast(STORY + "So we ")
    assert sum(forecast.probabilities(weights.tokens).values()) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    ("topic", "word"),
    [
        ("I put flour, sugar and eggs in a bowl.\n", "butter"),
        ("My laptop would not charge and the screen went dark.\n", "battery"),
    ],
)
def test_the_sentences_before_set_the_topic(topic, word):
    with Predictor() as predictor:
        offers = [offer.word for offer in predictor.suggest(topic + "Then I saw that the b")]
    assert {"butter", "battery"} & set(offers) == {word}


def test_the_ngrams_answer_alone_until_the_network_has_loaded():
    text = "She opened the "
    with Predictor(wait=False) as patient, Predictor(ngrams_only=True) as plain:
        assert patient.suggest(text) == plain.suggest(text)
        patient.warm_up()
        assert patient.suggest(text) == Predictor().suggest(text) != plain.suggest(text)


def test_an_own_database_counts_for_as_much_beside_the_network(build_model):
    notes = build_model("Give the patient zolpraxin at noon.\n" * 5)
    with (
        Predictor([notes, None], weights=[1, 3]) as full,
        Predictor([notes, None], weights=[1, 3], ngrams_only=True) as plain,
    ):
        [with_network], [without] = (
            each.suggest("Give the patient z", 1) for each in (full, plain)
        )
    assert (with_network.word, with_network.probability) == ("zolpraxin", without.probability)


def test_the_shipped_file_is_small_and_holds_no_pickle():
    assert SHIPPED.stat().st_size <= 16 << 20
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} <= set("iuf")
    with zipfile.ZipFile(SHIPPED) as archive:
        assert all(name.endswith(".npy") for name in archive.namelist())


@pytest.mark.parametrize("spoil", [lambda data: data[:-99], lambda d: d[:9999] + b"?" + d[10000:]])
def test_a_damaged_file_gets_a_message(tmp_path, spoil):
    path = shutil.copyfile(SHIPPED, tmp_path / NETWORK_FILE)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ModelError, match=r"damaged.*Reinstall"):
        Weights(path)


def test_a_program_gets_its_numpy_threads_back(weights):
    with threadpoolctl.threadpool_limits(2):
        before = threadpoolctl.threadpool_info()
        Transformer(weights).read(some_tokens(30))
        assert threadpoolctl.threadpool_info() == before


def test_preparing_for_other_texts_changes_no_answer(tmp_path):
    with (
        Predictor(profile=tmp_path / "a.db") as prepared,
        Predictor(profile=tmp_path / "b.db") as plain,
    ):
        for end in range(len(STORY)):
            text = STORY[:end]
            offers = [offer.word for offer in prepared.suggest(text)]
            assert offers == [offer.word for offer in plain.suggest(text)]
            prepared.prepare(text + " ")
            prepared.prepare(text + "zebra zebra ")
