import os
import socket
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QProcess

from nwp_desktop.editor.manage.neural_panel import NeuralPanel
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import store

needs_extra = pytest.mark.skipif(not store.extra_installed(), reason="needs the neural extra")


def left_behind():
    return [path.name for path in paths.neural_dir().iterdir() if path.suffix != ".lock"]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.fixture
def published():
    hub = Path.home() / ".cache" / "huggingface" / "hub"
    folder = hub / f"models--{store.REPOSITORY.replace('/', '--')}" / "snapshots" / store.REVISION
    if not all((folder / name).exists() for name in store.PUBLISHED_SIZES):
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
        user.wait_for("Downloading 271 MB… 0%")
        assert left_behind()
        yield user


def test_without_the_extra_it_says_how_to_get_it(use, monkeypatch):
    monkeypatch.setattr(store, "extra_installed", lambda: False)
    user = use(NeuralPanel())
    assert store.INSTALL_HINT in user.text
    assert not user.button("Download").isEnabled()


@needs_extra
def test_a_folder_gives_a_model_with_no_network(use, published, qtbot):
    user = use(NeuralPanel())
    assert "271 MB" in user.text
    with qtbot.waitSignal(user.dialog.ready, timeout=180_000):
        user.answer("Use a Folder", published)
    store.verify(paths.neural_dir())
    assert "It is on this computer" in user.text


@needs_extra
def test_a_wrong_folder_is_explained(use, tmp_path, qtbot):
    user = use(NeuralPanel())
    with qtbot.assertNotEmitted(user.dialog.ready):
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
