import json
import subprocess
import sys

import docx
import pytest

from nwp_desktop.cli.main import main

TEXT = "A good day.\r\nIt’s late becuase of the the rain.\r\n"


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(["check", "--ngrams-only", *arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_mistake_is_listed_with_its_place(check, tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(TEXT.encode(encoding))
    first, second = check("a.txt").splitlines()
    assert first.startswith('a.txt:2:11: unknown "becuase" -> because')
    assert second.startswith('a.txt:2:22: doubtful "the the" -> the')


def test_json_has_offsets_and_covers_documents(check, tmp_path):
    (tmp_path / "a.md").write_bytes(TEXT.encode())
    (tmp_path / "empty.txt").touch()
    document = docx.Document()
    document.add_paragraph("My best frend is here.")
    document.save(tmp_path / "b.docx")
    found = json.loads(check("--json", "a.md", "empty.txt", "b.docx"))
    assert [(each["file"], each["text"], each["words"][0]) for each in found] == [
        ("a.md", "becuase", "because"),
        ("a.md", "the the", "the"),
        ("b.docx", "frend", "friend"),
    ]
    assert TEXT[found[0]["start"] : found[0]["end"]] == "becuase"
    assert [each["is_unknown"] for each in found] == [True, False, True]


def test_a_file_that_cannot_be_read_is_named(check, tmp_path):
    (tmp_path / "photo.png").write_bytes(bytes(range(256)) * 4)
    (tmp_path / "broken.docx").write_bytes(b"PK\x03\x04 not really")
    for name in ("missing.txt", "photo.png", "broken.docx", "."):
        assert check(name, status=1).startswith(f"nwp: Cannot read {name}: ")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no path for standard input")
def test_piped_text_is_checked_from_its_start():
    command = [sys.executable, "-m", "nwp_desktop", "check", "--ngrams-only", "/dev/stdin"]
    assert b':2:11: unknown "becuase"' in subprocess.check_output(command, input=TEXT.encode())


@pytest.mark.skipif(sys.platform != "win32", reason="other systems' shells do this")
def test_wildcards_are_expanded_on_windows(check, tmp_path):
    for name in ("b.txt", "a [1].txt", "a 1.txt"):
        (tmp_path / name).write_text("It is late becuase of the rain.")

    def checked(pattern):
        return [each["file"] for each in json.loads(check("--json", pattern))]

    assert checked("*.txt") == ["a 1.txt", "a [1].txt", "b.txt"]
    assert checked("a [1].txt") == checked("a [?].txt") == ["a [1].txt"]
    assert check("*.md", status=1).startswith("nwp: Cannot read *.md: ")
