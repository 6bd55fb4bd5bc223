import json
import subprocess
import sys

import pytest

from nwp_desktop.engine.processes import module_command

WORKER = "nwp_desktop.engine.neural.worker"
FROZEN = """
import sys
from nwp_desktop.engine.processes import run_module_if_asked
sys.frozen = True
run_module_if_asked()
sys.exit(2)
"""


def run(command):
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("is_frozen", [False, True])
def test_a_module_runs_with_its_arguments(is_frozen, monkeypatch, tmp_path):
    (tmp_path / "manifest.json").write_text("[]")
    monkeypatch.setattr(sys, "frozen", is_frozen, raising=False)
    command = module_command(WORKER, str(tmp_path))
    if is_frozen:
        assert "-m" not in command
        command[1:1] = ["-c", FROZEN]
    child = run(command)
    assert child.returncode == 1
    assert f"{tmp_path} is damaged" in json.loads(child.stdout)["error"]


def test_a_frozen_build_runs_no_module_but_its_own():
    child = run([sys.executable, "-c", FROZEN, "--run-module", "this"])
    assert (child.returncode, child.stdout) == (2, "")
