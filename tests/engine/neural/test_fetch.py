import json
import os
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.fetch import FINGERPRINTS, STAGING, fetch
from nwp_desktop.engine.neural.store import NeuralError


def quiet(*_):
    pass


def contents(folder):
    return {
        path.name: path.is_file() and store.checksum(path)
        for path in folder.iterdir()
        if path.suffix != ".lock"
    }


class Hub(BaseHTTPRequestHandler):
    """Serves a folder as huggingface.co serves a revision."""

    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        path = self.server.folder / self.path.rpartition("/")[2]
        if not path.is_file():
            self.send_error(404)
            return b""
        self.send_response(200)
        self.send_header("X-Repo-Commit", store.REVISION)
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
fetch.FINGERPRINTS.update({FINGERPRINTS!r})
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
    done = [line["done"] for line in lines if line["stage"] == "Downloading"]
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, store.DOWNLOAD_BYTES)
    assert lines[-1] == {"stage": "Preparing", "done": 2, "total": 2}


def test_a_download_asks_only_for_the_pinned_files_and_sends_no_token(hub):
    run_job()
    assert {path for path, _ in hub.requests} == {
        f"/{store.REPOSITORY}/resolve/{store.REVISION}/{name}" for name in store.PUBLISHED_SIZES
    }
    assert not any("Authorization" in headers for _, headers in hub.requests)


def test_a_folder_needs_no_network_and_is_left_as_it_was(hub, source):
    before = contents(source)
    assert run_job(source)[0] == 0
    assert store.is_ready(paths.neural_dir())
    assert hub.requests == []
    assert contents(source) == before


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_stopped_download_leaves_no_model_and_can_be_done_again(hub, tiny_model, how):
    hub.flowing.clear()
    with start_job() as job:
        assert hub.reached.wait(30)
        getattr(job, how)()
        job.wait(10)
    assert not store.is_ready(paths.neural_dir())
    if how == "terminate" and sys.platform != "win32":
        assert contents(paths.neural_dir()) == {}
    hub.flowing.set()
    assert run_job()[0] == 0
    assert contents(paths.neural_dir()) == contents(tiny_model)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(os.remove, "could not be downloaded"), (lambda path: path.write_text("<html>"), "damaged")],
)
def test_a_bad_download_is_named_and_leaves_nothing(hub, source, spoil, message):
    spoil(source / store.SAFETENSORS)
    status, lines = run_job()
    assert status == 1
    assert message in lines[-1]["error"]
    assert contents(paths.neural_dir()) == {}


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
    (folder / store.WEIGHTS).write_bytes(b"")
    assert not store.is_ready(folder)
    fetch(folder, published, quiet)
    assert contents(folder) == contents(tiny_model)


def test_a_second_fetch_does_not_disturb_the_first(published, tmp_path):
    def meanwhile(*_):
        with pytest.raises(NeuralError, match="already"):
            fetch(tmp_path, published, quiet)
        assert (tmp_path / STAGING).exists()

    fetch(tmp_path, published, meanwhile)
    store.verify(tmp_path)


@pytest.mark.parametrize("name", store.PUBLISHED_SIZES)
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
    assert contents(tmp_path / "neural") == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tokenizer_saved_on_windows_gives_the_same_model(source, tiny_model, tmp_path, encoding):
    path = source / store.TOKENIZER
    path.write_text(path.read_text(), encoding, newline="\r\n")
    fetch(tmp_path / "neural", source, quiet)
    assert contents(tmp_path / "neural") == contents(tiny_model)


def test_a_place_that_cannot_be_written_is_named(published, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(NeuralError, match="taken"):
        fetch(tmp_path / "taken", published, quiet)


def test_fetching_without_the_extra_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(NeuralError, match="pip install"):
        fetch(tmp_path, tmp_path, quiet)
