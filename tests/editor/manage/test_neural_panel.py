import os
import socket
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QComboBox

from nwp_desktop.editor.manage.job import Job
from nwp_desktop.editor.manage.neural_panel import NeuralPanel
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import catalogue, runtime, store

needs_extra = pytest.mark.skipif(not runtime.is_installed(), reason="needs the neural extra")


def left_behind():
    return [path.name for path in paths.neural_dir().iterdir() if path.suffix != ".lock"]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.fixture
def published():
    hub = Path.home() / ".cache" / "huggingface" / "hub"
    model = catalogue.MODELS["small"]
    folder = hub / f"models--{model.repository.replace('/', '--')}" / "snapshots" / model.revision
    if not all((folder / name).exists() for name in model.files):
        pytest.skip("the published files are not in Hugging Face's cache")
    return folder


@pytest.fixture
def downloading(use, monkeypatch):
    """A download from a loopback server that never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        for name in list(os.environ):
            if name.startswith("HF_") or name.lower().endswith("_proxy"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.getsockname()[1]}")
        user = use(NeuralPanel())
        user.press("Download (271 MB)")
        user.wait_for("Downloading the model… 0%")
        assert left_behind()
        yield user


@pytest.mark.parametrize(("can_install", "words"), [(True, "nwp installs"), (False, "start.py")])
def test_without_the_libraries_it_says_how_they_come(use, monkeypatch, can_install, words):
    monkeypatch.setattr(runtime, "is_installed", lambda: False)
    monkeypatch.setattr(runtime, "can_install", lambda: can_install)
    user = use(NeuralPanel())
    assert words in user.text
    assert user.button("Download").isEnabled() == can_install


@needs_extra
def test_the_chosen_size_is_the_one_downloaded(use, monkeypatch):
    started = []
    monkeypatch.setattr(Job, "start", lambda _, arguments: started.append(arguments))
    user = use(NeuralPanel())
    user.dialog.findChild(QComboBox).setFocus()
    user.key("Down")
    user.press("Download (726 MB)")
    assert started == [("--size", "large")]


@pytest.mark.parametrize(
    ("seconds", "words", "is_on"), [(0.05, "in 0.05 seconds", True), (0.8, "too slow", False)]
)
def test_the_models_speed_decides_whether_it_is_turned_on(use, qtbot, seconds, words, is_on):
    user = use(NeuralPanel())
    with qtbot.waitSignal(user.dialog.arrived) as arrival:
        user.dialog.findChild(Job).succeeded.emit(seconds)
    assert arrival.args == [is_on]
    assert words in user.text


@needs_extra
def test_a_folder_gives_a_model_with_no_network(use, published, qtbot):
    user = use(NeuralPanel())
    assert user.button("Download (271 MB)")
    with qtbot.waitSignal(user.dialog.arrived, timeout=180_000):
        user.answer("Use a Folder", published)
    store.verify(paths.neural_dir())
    assert "The small model is on this computer" in user.text


@needs_extra
def test_a_wrong_folder_is_explained(use, tmp_path, qtbot):
    user = use(NeuralPanel())
    with qtbot.assertNotEmitted(user.dialog.arrived):
        user.answer("Use a Folder", tmp_path)
        user.wait_for("has no tokenizer.json")
    user.check_access()


@needs_extra
def test_cancelling_leaves_nothing_and_keeps_the_keyboard_in_the_panel(downloading):
    assert downloading.button("Cancel").hasFocus()
    downloading.key("Space")
    downloading.wait_for("Cancelled")
    assert left_behind() == []
    assert downloading.button("Download").hasFocus()


@needs_extra
def test_a_killed_download_gives_a_message_and_leaves_nothing(downloading):
    psutil.Process(downloading.dialog.findChild(QProcess).processId()).kill()
    downloading.wait_for("stopped unexpectedly")
    assert left_behind() == []
