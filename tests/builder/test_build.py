import os
import shutil
import textwrap
import threading
import tracemalloc

import pytest

from nwp_builder.build import build
from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import HeldOut, Scores, Verdict
from nwp_builder.core.tokens import MARKS
from nwp_builder.options import METHODS, BuildOptions
from nwp_builder.stages import encode, shard
from nwp_desktop import Predictor
from nwp_desktop.engine.info import model_info

PROSE = (
    "The café by the river opens early, and the baker brings warm bread before anyone else is up. "
    "We sit by the window and watch the boats go past the old bridge on their way to the sea. "
    "It’s a quiet place to read the paper, and nobody minds how long we stay over one cup of tea."
)


def words_of(grams):
    return {word for gram in grams for word in gram.split()} - set(MARKS)


def offered(model, text):
    with Predictor(model) as predictor:
        return [offer.word for offer in predictor.suggest(text)]


@pytest.mark.parametrize("times", [1, 100])
@pytest.mark.parametrize("method", ["kneser-ney", "stupid-backoff", "backoff", "add-k"])
def test_three_words_are_enough(build_model, times, method):
    assert offered(build_model("red fox runs\n" * times, method=method), "red ")[0] == "fox"


def test_hard_wrapped_prose_builds_the_same_model(build_model, ngrams):
    wrapped = "\n\n".join([textwrap.fill(PROSE, 72)] * 3)
    assert ngrams(build_model(wrapped)) == ngrams(build_model("\n\n".join([PROSE] * 3)))


def test_no_ngram_joins_two_messages(build_model, ngrams):
    grams = ngrams(build_model("see you soon\nrunning late\ncall me when you land\n"))
    assert "you soon" in grams
    assert not {"soon running", "late call"} & grams.keys()
    assert not [gram for gram in grams if "<s>" in gram.split()[1:-1]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_encodings_and_line_endings_give_one_model(
    tmp_path, build_model, ngrams, encoding, newline
):
    (tmp_path / "a.txt").write_text(f"{PROSE}\n{PROSE}\n", encoding, newline=newline)
    build([tmp_path / "a.txt"], tmp_path / "a.db")
    assert ngrams(tmp_path / "a.db") == ngrams(build_model(f"{PROSE}\n{PROSE}\n"))


def test_control_bytes_do_not_end_a_file(build_model, made_up_text, ngrams):
    text = made_up_text(2000) + "one\0two \x1a three.\n" + made_up_text(2000) + "last words.\n"
    assert "last words" in ngrams(build_model(text))


def test_a_huge_line_takes_bounded_memory_and_a_huge_word_is_dropped(tmp_path, ngrams, monkeypatch):
    monkeypatch.setattr(encode, "BLOCK_CHARACTERS", 1_000_000)
    with (tmp_path / "line.txt").open("w") as file:
        file.write("x" * 100_000 + " ")
        for _ in range(100):
            file.write("extraordinarily uncharacteristic representatives " * 20_500)
    tracemalloc.start()
    build([tmp_path / "line.txt"], tmp_path / "a.db", BuildOptions(order=2, memory=0))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < (tmp_path / "line.txt").stat().st_size
    assert len(words_of(ngrams(tmp_path / "a.db"))) == 3


def test_markers_and_sql_are_plain_text(build_model, ngrams):
    grams = ngrams(build_model("say <s> and </s> or <unk> then '; DROP TABLE words"))
    assert {"say s and s or", "unk then", "drop table words"} <= grams.keys()


def test_a_blocked_word_leaves_a_gap(tmp_path, build_model, ngrams):
    (tmp_path / "list.txt").write_text("# mine\nZonk\nblar*\n")
    text = "the ZONK dog barks. the zonk's dog. a blarney stone."
    grams = ngrams(build_model(text, block_list=tmp_path / "list.txt"))
    assert words_of(grams) == {"the", "dog", "barks", "a", "stone"}
    assert "dog barks" in grams
    assert not {"the dog", "<s> dog", "a stone"} & grams.keys()
    assert "the zonk dog" in ngrams(build_model(text, block_list=None))


def test_addresses_and_numbers_leave_no_words(build_model, ngrams):
    text = (
        "go https://secret.example/path?key=value or www.hidden.example or first.last@mail.example"
        " or (555) 867-5309 or +44 20 7946 0000 or 4111 1111 1111 1111 or 4111-1111 or @handle"
    )
    assert words_of(ngrams(build_model(text))) == {"go", "or"}


def test_pictures_and_old_models_in_a_folder_are_listed(tmp_path, build_model, ngrams):
    (tmp_path / "notes.txt").write_text("red fox runs")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    shutil.copy(build_model("old words"), tmp_path / "old.db")
    skipped = build([tmp_path], tmp_path / "new.db")
    assert sorted(os.path.split(name)[1] for name, _ in skipped) == ["old.db", "photo.png"]
    assert words_of(ngrams(tmp_path / "new.db")) == {"red", "fox", "runs"}


@pytest.fixture
def folder(tmp_path, build_model, made_up_text):
    """Holds a text and an earlier model, and must come through a failed build unchanged."""
    (tmp_path / "text.txt").write_text(made_up_text(3000))
    (tmp_path / "empty.txt").write_text("123 ... 😀\n", "utf-8")
    shutil.copy(build_model("old words"), tmp_path / "model.db")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    yield tmp_path
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("source", "output", "message"),
    [
        ("empty.txt", "model.db", "no words"),
        ("missing.txt", "model.db", "missing.txt"),
        ("text.txt", "empty.txt", "not an nwp database"),
        ("text.txt", "nowhere/model.db", "Cannot write"),
    ],
)
def test_a_failed_build_names_the_cause(folder, source, output, message):
    with pytest.raises(NwpError, match=message):
        build([folder / source], folder / output)


@pytest.mark.parametrize("stage", ["Reading", "Sorting", "Counting", "Writing"])
def test_an_interrupt_leaves_nothing_behind(folder, stage):
    def interrupt(now, done, total):
        if now == stage:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build([folder / "text.txt"], folder / "model.db", progress=interrupt)


def test_an_interrupt_while_scoring_stops_the_refit_too(folder):
    def interrupt(model, lines):
        raise KeyboardInterrupt

    threads, options = threading.active_count(), BuildOptions(held_out=0.1, refit=True)
    with pytest.raises(KeyboardInterrupt):
        build([folder / "text.txt"], folder / "model.db", options, judge=interrupt)
    assert threading.active_count() == threads


@pytest.mark.parametrize("memory", [0, 1000])
def test_a_full_disk_leaves_nothing_behind(folder, memory):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
    try:
        with pytest.raises(NwpError, match=r"Cannot write .*model\.db"):
            build([folder / "text.txt"], folder / "model.db", BuildOptions(memory=memory))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("options", [{}, {"order": 2}, {"max_ngrams": 900, "max_per_context": 9}])
def test_workers_memory_and_shards_do_not_change_the_tables(
    build_model, made_up_text, ngrams, monkeypatch, method, options
):
    text = made_up_text(800)
    whole = build_model(text, method=method, **options)
    monkeypatch.setattr(shard, "SHARD_ROWS", 300)
    monkeypatch.setattr(encode, "BLOCK_CHARACTERS", 1)
    spilled = build_model(text, method=method, workers=1, memory=0, **options)
    threaded = build_model(text, method=method, workers=4, **options)
    assert spilled.read_bytes() == threaded.read_bytes()
    assert ngrams(spilled) == ngrams(whole)
    for context in ("", text[:6], text[:12]):
        assert offered(spilled, context) == offered(whole, context)


def test_min_count_drops_rare_ngrams_but_no_words(build_model, made_up_text, ngrams):
    text = made_up_text(300)
    counts = {gram: row[0] for gram, row in ngrams(build_model(text)).items()}
    expected = {gram for gram, count in counts.items() if count >= 3 or " " not in gram}
    assert ngrams(build_model(text, min_count=3)).keys() == expected


def test_the_budget_is_filled_with_the_useful_ngrams(build_model, made_up_text, ngrams):
    grams = ngrams(build_model(made_up_text(2000) + "quite so.\n" * 30, max_ngrams=1000))
    assert 980 <= len(grams) <= 1000
    assert "quite so" in grams


def test_only_the_best_words_of_each_context_can_be_kept(build_model, ngrams):
    text = "red fox.\n" * 3 + "red hen.\n" * 2 + "red cow.\n"
    grams = ngrams(build_model(text, order=2, max_per_context=2))
    assert {gram for gram in grams if gram.startswith("red ")} == {"red fox", "red hen"}


def test_the_vocabulary_can_be_capped(build_model, ngrams):
    assert words_of(ngrams(build_model("so so so far far good", max_words=2))) == {"so", "far"}


def test_letters_only_drops_case_punctuation_and_numbers(build_model, ngrams):
    model = build_model("Go to London, 12 miles: an mp3 (or two) won't hurt.", letters_only=True)
    assert {"to london miles an or", "two won't hurt"} <= ngrams(model).keys()
    assert offered(model, "to lon")[0] == "london"
    assert offered(model, "London, 7 ")[0] == "miles"


def test_a_sample_is_seeded(build_model, made_up_text):
    text = made_up_text(2000)
    first, again, other = (build_model(text, sample=0.25, seed=seed) for seed in (1, 1, 2))
    assert first.read_bytes() == again.read_bytes()
    assert model_info(first)["words"] != model_info(other)["words"]
    assert 430 < model_info(first)["sources"][0]["lines"] < 570


def test_held_out_lines_are_kept_from_training_unless_refitted(tmp_path, ngrams):
    words = {f"word{first}{second}" for first in "abcdefghij" for second in "abcdefghij"}
    (tmp_path / "a.txt").write_text("".join(f"{word}.\n" for word in sorted(words)))
    judged = []

    def judge(model, lines):
        judged.append((words_of(ngrams(model)), {line.rstrip(".") for line in lines}))
        scores = Scores(len(lines), 0, 0, 0, None, 0, [])
        return Verdict(HeldOut(scores, scores, scores), 0.5)

    for refit in (False, True):
        options = BuildOptions(held_out=0.2, refit=refit)
        build([tmp_path / "a.txt"], tmp_path / "a.db", options, judge=judge)
        trained, held = judged[-1]
        assert 10 <= len(held) == model_info(tmp_path / "a.db")["held_out"]["alone"]["words"] <= 30
        assert trained == words - held
        assert words_of(ngrams(tmp_path / "a.db")) == (words if refit else trained)


def test_a_dictionary_keeps_misspellings_out_but_not_names(tmp_path, build_model, ngrams):
    (tmp_path / "words").write_text("we\nreceive\ndon't\nthem\n")
    text = "We don't receive them.\n" * 20 + "We dont recieve Thom or zorbs.\n"
    found = words_of(ngrams(build_model(text, dictionaries=(tmp_path / "words",))))
    assert found == {"we", "don't", "receive", "them", "thom", "or", "zorbs"}


def test_the_facts_describe_the_text(build_model):
    facts = model_info(build_model("red fox runs.\nred fox.\nred hen.\n", order=2))
    assert facts["sources"] == [{"name": "text.txt", "weight": 1, "lines": 3, "words": 7}]
    assert (facts["vocabulary"], facts["ngrams"]) == (4, [6, 7])
    assert facts["coverage"] == {"50": 2, "90": 4}
    assert [best[0] for best in facts["commonest"]] == [["red", 3], ["red fox", 2]]


@pytest.mark.parametrize(
    "options", [{"order": 7}, {"k": -1}, {"sample": float("nan")}, {"language": "English!"}]
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(NwpError):
        BuildOptions(**options)


def test_a_large_text_is_scored_and_then_refitted(tmp_path, made_up_text, monkeypatch):
    (tmp_path / "a.txt").write_text(made_up_text(100))
    models = []

    def judge(model, lines):
        models.append(model_info(model))

    for large in (10**9, 1):
        monkeypatch.setattr("nwp_builder.build.LARGE_TEXT", large)
        options = BuildOptions(held_out=0.2, refit=True)
        build([tmp_path / "a.txt"], tmp_path / f"{large}.db", options, judge=judge)
    assert models[0]["ngrams"] == models[1]["ngrams"]
    assert (tmp_path / "1.db").read_bytes() == (tmp_path / f"{10**9}.db").read_bytes()
