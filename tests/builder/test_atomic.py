import os
import subprocess
import sys

import pytest

from nwp_builder.build import build
from nwp_builder.core.atomic import is_scratch, nameless_file, remove_abandoned, replacing
from nwp_builder.core.errors import NwpError
from nwp_desktop.cli.main import main

BUILD_AND_HANG = """
import sys, time
from nwp_builder.build import build
from nwp_builder.options import BuildOptions

def judge(model, lines):
    print("written", flush=True)
    time.sleep(60)

build([sys.argv[1]], sys.argv[2], BuildOptions(held_out=0.3), judge=judge)
"""


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("next_folder", ["first", "elsewhere"])
def test_what_a_killed_build_leaves_is_gone_by_the_next(tmp_path, made_up_text, next_folder):
    text, first = tmp_path / "text.txt", tmp_path / "first"
    text.write_text(made_up_text(3000))
    first.mkdir()
    (tmp_path / "elsewhere").mkdir()
    output = tmp_path / next_folder / "next.db"
    command = [sys.executable, "-c", BUILD_AND_HANG, text, first / "killed.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as killed:
        try:
            assert killed.stdout.readline() == "written\n"
            unfinished = names(first)
            assert unfinished
            assert all(map(is_scratch, unfinished))
            build([text], output)
            assert set(unfinished) <= set(names(first)), "a running build lost its file"
        finally:
            killed.kill()
    build([text], output)
    assert set(names(first)) <= {"next.db"}


def test_a_scratch_file_left_by_the_first_release_is_removed(tmp_path):
    for name in (".nwp-k3_x9a0q.tmp", ".nwp-notes.txt"):
        (tmp_path / name).write_text("private")
    with replacing(str(tmp_path / "out")) as scratch:
        scratch.write_text("new")
    assert names(tmp_path) == [".nwp-notes.txt", "out"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("output", ["loop", "loop/model.db"])
def test_a_loop_of_links_gives_a_message(tmp_path, output):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(NwpError, match="form a loop"), replacing(tmp_path / output):
        pass
    assert (tmp_path / "loop").is_symlink()


@pytest.mark.skipif(sys.platform != "linux", reason="needs extended attributes")
def test_a_replaced_output_keeps_its_mode_and_attributes(tmp_path):
    output = tmp_path / "out"
    output.touch(0o640)
    os.setxattr(output, "user.xdg.tags", b"school")
    with replacing(output) as scratch:
        scratch.write_text("new")
    assert (output.read_text(), output.stat().st_mode & 0o777) == ("new", 0o640)
    assert os.getxattr(output, "user.xdg.tags") == b"school"


def test_a_nameless_file_leaves_nothing_and_fails_at_once(tmp_path):
    with nameless_file(tmp_path) as file:
        file.write(b"a\nb")
        file.seek(0)
        assert file.read() == b"a\nb"
        assert all(map(is_scratch, names(tmp_path)))
    assert names(tmp_path) == []
    with pytest.raises(FileNotFoundError):
        nameless_file(tmp_path / "missing")


@pytest.mark.skipif(sys.platform != "linux", reason="needs links, and names of any bytes")
def test_every_command_that_writes_copes_with_odd_output_paths(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.txt").write_text("the red fox runs")
    (tmp_path / "loop").symlink_to("loop")
    odd = "caf\udce9"
    (tmp_path / odd).mkdir()
    commands = {
        "a.db": ["build", "text.txt"],
        "a.arpa": ["export", f"{odd}/a.db"],
        "b.db": ["build", f"{odd}/a.arpa"],
    }
    for name, command in commands.items():
        assert main([*command, "-o", f"{odd}/{name}"]) == 0
        (tmp_path / name).symlink_to(name)
        for loop in (name, f"loop/{name}"):
            capsys.readouterr()
            assert main([*command, "-o", loop]) == 1
            assert "form a loop" in capsys.readouterr().err
    assert names(tmp_path / odd) == sorted(commands)


def test_a_kill_just_after_the_lock_file_is_made_leaves_nothing_for_long(tmp_path):
    script = """
import os, sys
from nwp_builder.core import atomic
atomic._lock = lambda file: os._exit(0)
with atomic.replacing(sys.argv[1]):
    pass
"""
    folder = tmp_path / "documents"
    folder.mkdir()
    subprocess.run([sys.executable, "-c", script, folder / "essay.txt"], check=True)
    assert [path.suffix for path in folder.iterdir()] == [".lock"]
    remove_abandoned()
    assert list(folder.iterdir()) == []
