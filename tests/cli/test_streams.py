import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot close a child's descriptor in this way")
@pytest.mark.parametrize("descriptor", [1, 2])
@pytest.mark.parametrize("command", [["info"], ["predict", "--ngrams-only", "Thank you "]])
def test_a_closed_stream_is_no_failure(descriptor, command):
    done = subprocess.run(
        [sys.executable, "-m", "nwp_desktop", *command],
        capture_output=True,
        preexec_fn=lambda: os.close(descriptor),
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert bool(done.stdout) == (descriptor == 2)


def test_piped_output_is_utf_8(build_model):
    model = build_model("мы живём здесь.\n" * 3)
    command = [sys.executable, "-m", "nwp_desktop", "predict", "--model", model, "-n1", "мы ж"]
    assert subprocess.check_output(command).decode("utf-8").split() == ["живём"]
