import sys

import pytest

from nwp_builder.core.errors import NwpError
from nwp_builder.options import BuildOptions
from nwp_desktop import Predictor
from nwp_desktop.engine import judge
from nwp_desktop.engine.evaluation import best_weights, evaluate, first_words
from nwp_desktop.engine.training import build_database


def test_the_figures_match_a_count_by_hand(build_model):
    model = build_model("red fox.\n" * 3 + "red hen.\n", order=2, method="add-k", k=0)
    with Predictor(model, spelling=False) as predictor:
        figures = evaluate(predictor, ["red hen", "red yak"], chips=1)
    # "red" and its space cost one press in place of four, twice; "hen" costs two in place of three.
    assert figures["saved"] == round(100 * (3 + 3 + 1) / 16, 2)
    assert (figures["top1"], figures["top3"], figures["unknown"]) == (50, 75, 25)
    assert figures["perplexity"] == round(4 ** (1 / 3), 1)
    assert figures["orders"] == [0, 100]


def test_scores_that_are_not_probabilities_have_no_perplexity(build_model):
    with Predictor(build_model("red fox", method="stupid-backoff")) as predictor:
        assert evaluate(predictor, ["red fox"])["perplexity"] is None


def test_only_the_first_words_are_taken():
    assert first_words(["one two", "", "three four five"], 3) == ["one two", "three"]


def test_weights_follow_the_held_out_text(build_model):
    with Predictor([build_model("red fox"), build_model("blue hen")]) as predictor:
        weights = best_weights(predictor.mixture, ["red fox"] * 300 + ["blue hen"] * 100)
    assert weights == pytest.approx([0.75, 0.25], abs=0.01)


def test_a_build_with_held_out_text_stores_its_scores_and_weight(tmp_path, made_up_text):
    (tmp_path / "a.txt").write_text(made_up_text(300) + "Thank you very much for that.\n" * 30)
    facts = build_database([tmp_path / "a.txt"], tmp_path / "a.db", BuildOptions(held_out=0.2))
    assert facts["held_out"]["mixed"]["saved"] > facts["held_out"]["shipped"]["saved"]
    with Predictor([tmp_path / "a.db", None]) as mixed:
        assert mixed.mixture.weights[0] == pytest.approx(facts["mix_weight"])


def test_the_scores_do_not_depend_on_whether_the_text_is_put_back(tmp_path, made_up_text):
    """With a refit, the scores come from a trial that holds only the contexts they ask about."""
    (tmp_path / "a.txt").write_text(made_up_text(400))
    whole, trial = (
        build_database(
            [tmp_path / "a.txt"], tmp_path / "a.db", BuildOptions(held_out=0.03, refit=refit)
        )
        for refit in (False, True)
    )
    assert trial["held_out"] == whole["held_out"]


def test_a_scoring_process_that_dies_gives_a_message(tmp_path, made_up_text, monkeypatch):
    monkeypatch.setattr(judge, "module_command", lambda _: [sys.executable, "-c", ""])
    (tmp_path / "a.txt").write_text(made_up_text(50))
    with pytest.raises(NwpError, match="scoring stopped"):
        build_database([tmp_path / "a.txt"], tmp_path / "a.db", BuildOptions(held_out=0.1))
    assert not (tmp_path / "a.db").exists()
