import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import runtime, store
from nwp_desktop.engine.neural.catalogue import MODELS, SAFETENSORS, TOKENIZER
from nwp_desktop.engine.neural.client import NeuralModel
from nwp_desktop.engine.neural.errors import NeuralError
from nwp_desktop.engine.neural.fetch import fetch
from nwp_desktop.engine.neural.question import Question


def quiet(*_):
    pass


def contents(folder):
    """All that is in the folder, without the random part of the subfolder's name."""
    return sorted(
        (path.name[:6], "")
        if path.is_dir() or path.name == store.MANIFEST
        else (path.name, store.checksum(path))
        for path in folder.rglob("*")
        if path.suffix != ".lock"
    )


class Hub(BaseHTTPRequestHandler):
    """Serves a folder as huggingface.co serves a revision."""

    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        path = self.server.folder / self.path.rpartition("/")[2]
        if not path.is_file():
            self.send_error(404)
            return b""
        self.send_response(200)
        self.send_header("X-Repo-Commit", self.path.split("/")[-2])
        self.send_header("ETag", store.checksum(path))
        self.send_header("Content-Length", str(path.stat().st_size))
        self.end_headers()
        return path.read_bytes()

    def do_GET(self):
        body = self.do_HEAD()
        self.server.reached.set()
        if self.server.flowing.wait(30) and not self.server.abandoned:
            self.wfile.write(body)

    log_message = quiet


@pytest.fixture
def source(published, tmp_path):
    return shutil.copytree(published, tmp_path / "téléchargé")


@pytest.fixture
def hub(source, private_home, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.requests, server.abandoned = source, [], False
        server.reached, server.flowing = Event(), Event()
        server.flowing.set()
        for name in list(os.environ):
            if name.startswith("HF_") or name.lower().endswith("_proxy"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(private_home / "hub"))
        monkeypatch.setenv("HF_TOKEN", "not-to-be-sent")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.abandoned = True
        server.flowing.set()
        server.shutdown()


def start_job(*arguments):
    """The program, with the tiny model pinned in place of the real one."""
    script = f"""
import sys
from nwp_desktop.engine.neural import fetch
from nwp_desktop.engine.neural.catalogue import MODELS, PublishedFile, PublishedModel
MODELS.update({MODELS!r})
sys.exit(fetch.main(sys.argv[1:]))
"""
    return subprocess.Popen([sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE)


def run_job(*arguments):
    job = start_job(*arguments)
    lines = [json.loads(line) for line in job.communicate(timeout=60)[0].splitlines()]
    return job.returncode, lines


def test_a_download_reports_progress_and_leaves_only_the_prepared_model(hub, tiny_model):
    status, lines = run_job()
    assert status == 0
    assert contents(paths.neural_dir()) == contents(tiny_model)
    assert lines.pop()["result"] > 0
    done = [line["done"] for line in lines if line["stage"] == "Downloading"]
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, MODELS["small"].download_bytes)
    assert {"stage": "Preparing", "done": 2, "total": 2} in lines
    assert lines[-1]["stage"] == "Timing"


@pytest.mark.parametrize("name", ["HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT"])
def test_a_download_works_with_a_time_out_that_stands_for_never(hub, monkeypatch, name):
    monkeypatch.setenv(name, "1500000000")
    status, lines = run_job()
    assert (status, list(lines[-1])) == (0, ["result"])


@pytest.mark.parametrize("size", MODELS)
def test_a_download_asks_only_for_the_pinned_files_and_sends_no_token(hub, size):
    run_job("--size", size)
    model = MODELS[size]
    assert store.stored(paths.neural_dir()).size == size
    assert {path for path, _ in hub.requests} == {
        f"/{model.repository}/resolve/{model.revision}/{name}" for name in model.files
    }
    assert not any("Authorization" in headers for _, headers in hub.requests)


def test_a_folder_needs_no_network_and_is_left_as_it_was(hub, source):
    before = contents(source)
    assert run_job(source)[0] == 0
    assert store.stored(paths.neural_dir())
    assert hub.requests == []
    assert contents(source) == before


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_stopped_download_leaves_no_model_and_can_be_done_again(hub, tiny_model, how):
    hub.flowing.clear()
    with start_job() as job:
        assert hub.reached.wait(30)
        getattr(job, how)()
        job.wait(10)
    assert not store.stored(paths.neural_dir())
    if how == "terminate" and sys.platform != "win32":
        assert contents(paths.neural_dir()) == []
    hub.flowing.set()
    assert run_job()[0] == 0
    assert contents(paths.neural_dir()) == contents(tiny_model)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(os.remove, "could not be downloaded"), (lambda path: path.write_text("<html>"), "damaged")],
)
def test_a_bad_download_is_named_and_leaves_nothing(hub, source, spoil, message):
    spoil(source / SAFETENSORS)
    status, lines = run_job()
    assert status == 1
    assert message in lines[-1]["error"]
    assert contents(paths.neural_dir()) == []


def test_cancelling_keeps_the_model_that_was_there(published, tiny_model, tmp_path):
    def cancel(stage, done, total):
        if done:
            raise KeyboardInterrupt

    folder = shutil.copytree(tiny_model, tmp_path / "neural")
    with pytest.raises(KeyboardInterrupt):
        fetch(folder, published, cancel)
    assert contents(folder) == contents(tiny_model)


def test_fetching_again_repairs_damage(published, tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "neural")
    (store.verify(folder) / store.WEIGHTS).write_bytes(b"")
    assert not store.stored(folder)
    fetch(folder, published, quiet)
    assert contents(folder) == contents(tiny_model)


def test_a_second_fetch_does_not_disturb_the_first(published, tmp_path):
    def meanwhile(stage, *_):
        if stage == "Preparing":
            with pytest.raises(NeuralError, match="already"):
                fetch(tmp_path, published, quiet)
            store.tidy(tmp_path)
            assert (tmp_path / store.STAGING).exists()

    fetch(tmp_path, published, meanwhile)
    store.verify(tmp_path)


@pytest.mark.parametrize("name", [TOKENIZER, SAFETENSORS])
@pytest.mark.parametrize(
    "spoil",
    [
        os.remove,
        lambda path: os.truncate(path, 1000),
        lambda path: path.write_text("version https://git-lfs.github.com/spec/v1\n"),
        lambda path: path.write_text("{}"),
    ],
)
def test_a_folder_with_a_wrong_file_names_it(source, tmp_path, name, spoil):
    spoil(source / name)
    with pytest.raises(NeuralError, match=name):
        fetch(tmp_path / "neural", source, quiet)
    assert contents(tmp_path / "neural") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tokenizer_saved_on_windows_gives_the_same_model(source, tiny_model, tmp_path, encoding):
    path = source / TOKENIZER
    path.write_text(path.read_text(), encoding, newline="\r\n")
    fetch(tmp_path / "neural", source, quiet)
    assert contents(tmp_path / "neural") == contents(tiny_model)


def test_a_place_that_cannot_be_written_is_named(published, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(NeuralError, match="taken"):
        fetch(tmp_path / "taken", published, quiet)


def test_the_systems_python_is_not_changed_to_get_the_libraries(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    monkeypatch.setattr(sys, "base_prefix", sys.prefix)
    with pytest.raises(NeuralError, match=r"start\.py"):
        fetch(tmp_path, None, quiet)


def test_missing_libraries_are_installed_first(published, tmp_path, monkeypatch):
    stages = []
    monkeypatch.setattr(runtime, "is_installed", lambda: False)
    monkeypatch.setattr(runtime, "install", lambda progress: progress(0, 1))
    fetch(tmp_path, published, lambda stage, *_: stages.append(stage))
    assert stages[:3] == ["Checking", "Installing", "Preparing"]


def test_a_full_disk_is_named_before_the_download(extra, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=500_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(NeuralError, match=r"needs 1176 MB .* there is 500 MB"):
        fetch(tmp_path, None, quiet, "large")


def test_downloading_again_keeps_the_size(hub):
    run_job("--size", "large")
    run_job()
    assert store.stored(paths.neural_dir()).size == "large"


def test_a_folders_size_is_recognised(source, tmp_path, monkeypatch):
    pinned = replace(
        MODELS["large"].files[SAFETENSORS], length=(source / SAFETENSORS).stat().st_size
    )
    monkeypatch.setitem(MODELS["large"].files, SAFETENSORS, pinned)
    fetch(tmp_path / "neural", source, quiet)
    assert store.stored(tmp_path / "neural").size == "large"


def test_a_running_model_from_the_first_release_is_replaced(released_model, published, tiny_model):
    question = Question("Look at ", "th", ("the",), 5)
    with closing(NeuralModel(released_model)) as old:
        answer = old.opinion(question)
        fetch(released_model, published, quiet)
        assert old.opinion(question).keys() >= answer.keys()
    with closing(NeuralModel(released_model)) as new:
        assert new.opinion(question) == answer
    assert contents(released_model) == contents(tiny_model)


def test_weights_that_cannot_be_removed_go_later(published, tiny_model, tmp_path, monkeypatch):
    def refuse_weights(act):
        def unless_in_use(*paths, **options):
            if any(str(path).endswith(store.WEIGHTS) for path in paths):
                raise PermissionError("The file is mapped, as Windows would say.")
            return act(*paths, **options)

        return unless_in_use

    folder = shutil.copytree(tiny_model, tmp_path / "neural")
    old = store.verify(folder)
    with monkeypatch.context() as patch:
        for name in ("unlink", "replace", "rename"):
            patch.setattr(os, name, refuse_weights(getattr(os, name)))
        fetch(folder, published, quiet)
    assert store.verify(folder) != old
    assert (old / store.WEIGHTS).exists()
    store.tidy(folder)
    assert contents(folder) == contents(tiny_model)
