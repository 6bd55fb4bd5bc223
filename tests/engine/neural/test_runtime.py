"""Installs with the real pip, into a new virtual environment, from wheels made here."""

import ctypes
import os
import socket
import subprocess
import sys
import tomllib
import venv
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

import nwp_builder
import nwp_desktop
import nwp_resources
from nwp_desktop.engine.neural import runtime
from nwp_desktop.engine.neural.errors import NeuralError

INSTALL = """
import sys, types
sys.modules["nwp_desktop"] = package = types.ModuleType("nwp_desktop")  # It needs no libraries.
package.__path__ = [sys.argv[1]]
from nwp_desktop.engine.neural import runtime

def progress(done, total):
    print(done)
    if done and "cancel" in sys.argv:
        raise KeyboardInterrupt

assert not runtime.is_installed()
try:
    runtime.install(progress)
except (runtime.NeuralError, KeyboardInterrupt) as error:
    print(error)
print(runtime.is_installed())
"""


def make_wheel(folder, name, version):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def wheels(tmp_path):
    folder = tmp_path / "wheels"
    folder.mkdir()
    for name, version in runtime.REQUIREMENTS.items():
        make_wheel(folder, name, version)
    return folder


@pytest.fixture
def install(tmp_path, wheels):
    """install(*arguments, **variables) gives the lines that the script above prints."""
    if not (pip := find_spec("pip")):
        pytest.skip("needs pip")
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # The new environment borrows pip, which is much quicker than installing it.
    borrowed = tmp_path / "borrowed"
    (borrowed / "pip").mkdir(parents=True)
    (borrowed / "pip/__init__.py").write_text(
        f"__path__ = [{str(Path(pip.origin).parent)!r}]\nexec(open({pip.origin!r}).read())"
    )
    (borrowed / "numpy-2.0.dist-info").mkdir()
    (borrowed / "numpy-2.0.dist-info/METADATA").write_text("Name: numpy\nVersion: 2.0\n")
    roots = [Path(each.__file__).parent.parent for each in (nwp_builder, nwp_resources)]
    environment = {
        **{k: v for k, v in os.environ.items() if not k.lower().startswith("pip_")},
        "PYTHONPATH": os.pathsep.join(map(str, [borrowed, *roots])),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": wheels.as_uri(),
        "NO_PROXY": "127.0.0.1",
    }

    def run(*arguments, **variables):
        command = [python, "-P", "-c", INSTALL, nwp_desktop.__path__[0], *arguments]
        return subprocess.check_output(command, env=environment | variables, text=True).splitlines()

    return run


def test_the_requirements_are_those_of_the_extra():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    listed = [f"{name}>={oldest}" for name, oldest in runtime.REQUIREMENTS.items()]
    assert project["project"]["optional-dependencies"]["neural"] == listed


def test_the_libraries_are_installed_with_progress_and_found_without_a_restart(install):
    *steps, is_installed = install()
    assert is_installed == "True"
    assert steps == sorted(steps, key=int)
    assert len(set(steps)) > 3


def test_a_cancelled_install_can_be_done_again(install):
    assert install("cancel")[-1] == "False"
    assert install()[-1] == "True"


def test_a_library_with_no_wheel_is_named(install, wheels):
    next(wheels.glob("onnxruntime-*")).unlink()
    *_, error, is_installed = install()
    assert "not found for this computer" in error
    assert "onnxruntime" in error
    assert is_installed == "False"


def test_having_no_connection_is_named(install):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}"
        error = install(PIP_NO_INDEX="0", PIP_FIND_LINKS="", PIP_INDEX_URL=index)[-2]
    assert "Check the connection" in error


def test_a_library_that_pip_did_not_finish_is_installed_again(extra, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "can_install", lambda: True)
    assert not runtime.needs_installing()
    (tmp_path / "half_written.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(runtime.REQUIREMENTS, "half_written", "1")
    assert runtime.is_installed()
    assert runtime.needs_installing()


def test_a_frozen_build_never_runs_pip(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(NeuralError, match="Install nwp again"):
        runtime.install(print)


def test_missing_cpp_libraries_are_named_on_windows(monkeypatch):
    def missing(name):
        raise FileNotFoundError(name)

    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(NeuralError, match=r"could not be loaded .*onnxruntime"):
        runtime.load()
    with monkeypatch.context() as patch, pytest.raises(NeuralError, match=r"Visual C\+\+"):
        patch.setattr(ctypes, "WinDLL", missing, raising=False)
        patch.setattr(sys, "platform", "win32")
        runtime.load()
