import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from queue import Empty, SimpleQueue

import pytest

from nwp_desktop.engine.neural import client, store
from nwp_desktop.engine.neural.client import NeuralError, NeuralModel, Refiner
from nwp_desktop.engine.neural.question import Question

psutil = pytest.importorskip("psutil")

QUESTION = Question("Look at ", "th", ("the",), 5)


def workers(parent=None):
    return [
        child
        for child in psutil.Process(parent).children(recursive=True)
        if child.status() != psutil.STATUS_ZOMBIE and "neural.worker" in " ".join(child.cmdline())
    ]


def ends(process):
    for _ in range(1000):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


@pytest.fixture
def events():
    return SimpleQueue()


@pytest.fixture
def start(events):
    started = []

    def start(folder):
        started.append(Refiner(folder, lambda question, _: events.put(question), events.put))
        return started[-1]

    yield start
    for refiner in started:
        refiner.close()


@pytest.fixture
def running(start, events, tiny_model):
    """A refiner that has answered once, and its child process."""
    refiner = start(tiny_model)
    refiner.ask(QUESTION)
    assert events.get(timeout=30) is QUESTION
    return refiner, psutil.Process(refiner._process.pid)


@pytest.fixture
def copy(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "modèle 1")


def test_the_waiting_model_answers_until_it_is_closed(copy):
    model = NeuralModel(copy)
    assert 0 < model.opinion(QUESTION)["the"] < 1
    model.close()
    with pytest.raises(NeuralError, match="closed"):
        model.opinion(QUESTION)


def test_a_folder_from_the_first_release_answers_the_same_and_is_kept(released_model, tiny_model):
    before = sorted(released_model.iterdir())
    with closing(NeuralModel(released_model)) as old, closing(NeuralModel(tiny_model)) as new:
        assert old.opinion(QUESTION) == new.opinion(QUESTION)
    assert sorted(released_model.iterdir()) == before
    assert store.stored(released_model).size == "small"


def test_only_the_latest_question_is_answered(start, events, tiny_model):
    refiner = start(tiny_model)
    for number in range(500):
        refiner.ask(QUESTION._replace(before=f"{number} " * 400))
    refiner.ask(QUESTION)
    assert events.get(timeout=30) is QUESTION


def test_asking_does_not_wait_for_a_stuck_child(running, events):
    refiner, child = running
    child.suspend()
    for _ in range(50):
        refiner.ask(QUESTION._replace(before="more than a pipe holds " * 1000))
        time.sleep(0.001)
    refiner.ask(QUESTION)
    child.resume()
    assert events.get(timeout=30) is QUESTION


def test_a_withdrawn_question_is_not_answered(running, events):
    refiner, child = running
    child.suspend()
    refiner.ask(QUESTION)
    time.sleep(0.05)
    refiner.ask(None)
    child.resume()
    with pytest.raises(Empty):
        events.get(timeout=0.3)


def test_an_idle_child_uses_no_processor_time_and_no_socket(running):
    _, child = running
    time.sleep(0.1)
    before = child.cpu_times()
    time.sleep(0.5)
    assert child.cpu_times() == before
    assert child.net_connections("all") == []


def test_the_runtime_leaves_no_telemetry_behind(start, events, copy, private_home, monkeypatch):
    for name in ("ORT_DISABLE_TELEMETRY", "CI", "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(private_home))
    start(copy).ask(QUESTION)
    assert events.get(timeout=30) is QUESTION
    assert list(private_home.rglob("*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has classes, not numbers")
def test_the_child_gives_way_to_typing(running):
    assert running[1].nice() > os.nice(0) or os.nice(0) == 19


def test_a_crash_is_reported_once(running, events):
    refiner, child = running
    child.kill()
    assert "stopped" in events.get(timeout=30)
    refiner.ask(QUESTION)
    with pytest.raises(Empty):
        events.get(timeout=0.2)


def test_closing_ends_the_child_quietly(running, events):
    refiner, child = running
    refiner.close()
    assert ends(child)
    with pytest.raises(Empty):
        events.get(timeout=0.2)


def test_the_child_dies_with_its_parent(tiny_model):
    script = """
import pathlib, sys
from nwp_desktop.engine.neural.client import NeuralModel, Question
model = NeuralModel(pathlib.Path(sys.argv[1]))
model.opinion(Question("", "", (), 5))
print(flush=True)
input()
"""
    command = [sys.executable, "-c", script, tiny_model]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        child = workers(parent.pid)[-1]
        parent.kill()
        assert ends(child)


def test_a_child_that_never_answers_is_given_up(tiny_model, monkeypatch):
    model = NeuralModel(tiny_model)
    model.opinion(QUESTION)
    child = psutil.Process(model._refiner._process.pid)
    child.suspend()
    monkeypatch.setattr(client, "PATIENCE", 0.1)
    with pytest.raises(NeuralError, match="stopped answering"):
        model.opinion(QUESTION)
    assert ends(child)


def test_code_in_the_current_folder_is_not_run(start, events, tiny_model, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    start(tiny_model).ask(QUESTION)
    assert events.get(timeout=30) is QUESTION


def test_a_missing_model_says_how_to_get_it(extra, start, events, tmp_path):
    with pytest.raises(NeuralError, match="nwp neural"):
        NeuralModel(tmp_path / "absent")
    start(tmp_path)
    assert "nwp neural" in events.get(timeout=30)


def test_a_missing_extra_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(NeuralError, match="libraries"):
        NeuralModel(tmp_path)


@pytest.mark.parametrize("name", [*store.PREPARED, store.MANIFEST])
@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-9], lambda data: bytes([data[0] ^ 1]) + data[1:], lambda _: b"[]"],
)
def test_any_damage_is_named(copy, name, damage):
    [path] = copy.rglob(name)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(NeuralError, match="damaged"):
        NeuralModel(copy).opinion(QUESTION)


def test_a_model_from_a_later_release_is_named(copy):
    (copy / store.MANIFEST).write_text(json.dumps({"format": store.FORMAT + 1}))
    assert not store.stored(copy)
    with pytest.raises(NeuralError, match="newer"):
        NeuralModel(copy)


def test_the_editor_side_loads_no_heavy_library():
    script = """
import sys
from nwp_desktop.engine.neural import client, fetch, pace, rescorer, runtime, store
runtime.is_installed()
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "onnx", "onnxruntime", "tokenizers", "huggingface_hub"} & set(loaded)
