import itertools

import pytest

from nwp_builder.options import BuildOptions
from nwp_desktop import NwpError, Predictor
from nwp_desktop.engine.training import build_database

NOTES = [
    f"Pt {state}. Complains of pain, radiating to {side} {part}. Plan to {act} zolpraxin."
    for state, side, part, act in itertools.product(
        ["alert", "drowsy", "comfortable", "confused"],
        ["both", "low", "mid"],
        ["legs", "back", "arms", "chest"],
        ["start", "stop", "continue", "review", "halve"],
    )
]


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notes")
    (folder / "notes.txt").write_text("\n".join(NOTES))
    options = BuildOptions(language="en", held_out=0.1, refit=True)
    assert build_database([folder / "notes.txt"], folder / "notes.db", options)["mix_weight"] > 0.9
    return folder / "notes.db"


def words(predictor, text, count=3):
    return [offer.word for offer in predictor.suggest(text, count)]


@pytest.mark.parametrize("ngrams_only", [False, True])
def test_formulaic_notes_lead_in_a_note_and_keep_out_of_ordinary_english(notes, ngrams_only):
    with Predictor([notes, None], ngrams_only=ngrams_only) as mixed:
        for _ in range(2):
            assert set(words(mixed, "Pt alert. Complains of pain, radiating to ")) == {
                "both",
                "low",
                "mid",
            }
            for text in ("I would like to ", NOTES[0] + "\nThanks again, and I would like to "):
                assert not {"both", "low", "mid", "halve"} & set(words(mixed, text, 5))
        assert words(mixed, "I would like to ask about zolp", 1) == ["zolpraxin"]


def test_a_share_that_the_writer_sets_stays_fixed(notes):
    text = "I would like to "
    with Predictor([notes, None], own_share=0.97) as heavy:
        assert heavy.mixture.weights == pytest.approx([0.97, 0.03])
        assert "both" in words(heavy, text, 8)
    with Predictor([notes, None], own_share=0) as light, Predictor() as plain:
        assert words(light, text) == words(plain, text)
    with pytest.raises(NwpError, match="from 0 to 1"):
        Predictor([notes, None], own_share=1.5)


@pytest.mark.parametrize("tag", ["tr", None])
@pytest.mark.parametrize("language", ["en-US", None])
def test_the_documents_language_decides_beside_a_heavier_database(build_model, tag, language):
    other = build_model("Bu iş çok güzel oldu. Zorba kedi uyur.\n" * 9, language=tag)
    with Predictor([other, None], weights=[9, 1], language=language) as mixed:
        assert "Instead" in words(mixed, "Inste")
        assert "phone" in words(mixed, "on the fone")


def test_the_downloaded_model_says_that_it_knows_only_english(build_model):
    with pytest.raises(NwpError, match="only English, not Français"):
        Predictor(build_model("Il fait beau.", language="fr"), neural=True)


def test_a_language_with_no_shipped_database_points_to_building_one():
    with pytest.raises(NwpError, match=r"no database for the language 'sv'.*en-GB.*nwp build"):
        Predictor(language="sv")
