import bz2
import gzip
import io
import lzma
import os
import random
import stat
import subprocess
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from nwp_builder.core.errors import NwpError
from nwp_builder.sources import streams

NOISE = random.Random(1).randbytes(5000)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes or raw names")


def test_a_folder_is_read_in_order_of_name(read, write):
    for name in ("b.txt", "a/z.md", "a/README", "c.log.2019"):
        write(name, name)
    assert read() == (["a/README", "a/z.md", "b.txt", "c.log.2019"], {})


def test_what_holds_no_prose_is_skipped_with_the_reason(read, write, build_model, zipped):
    model = build_model("old words").read_bytes()
    files = {
        "photo.JPG": (NOISE, "a picture"),
        "old.db": (model, "a database or model"),
        "old model": (model, "a database or model"),
        "noise.txt": (NOISE, "not text"),
        "style.css": ("p { color: red }", "code or data"),
        "old.doc": (NOISE, "an old Word file: save it as .docx"),
        "locked.docx": (
            b"\xd0\xcf\x11\xe0" + NOISE,
            "protected by a password, or an old Word file",
        ),
        "fake.pdf": ("Not found", "damaged, or not a .pdf file"),
        "cut.pdf": ("%PDF-1.4\n1 0 obj", "damaged"),
        "cut.zip": (zipped({"a.txt": "lost"})[:-30], "damaged"),
        "cut.txt.gz": (gzip.compress(b"lost words")[:-9], "cut short"),
        ".DS_Store": ("x", "hidden"),
        "~$letter.docx": ("x", "an editor's lock or backup file"),
        "letter.txt~": ("x", "an editor's lock or backup file"),
    }
    for name, (content, _) in files.items():
        write(name, content)
    write(".git/config", "x")
    write("empty.txt", "")
    write("letter.txt", "kept")
    reasons = {name: reason for name, (_, reason) in files.items()}
    assert read() == (["kept"], {**reasons, ".git": "hidden"})


def test_a_file_that_is_asked_for_is_read_whatever_its_name(read, write):
    assert read(write(".notes/day.log", "kept")).lines == ["kept"]
    write("logs/day.log", "also kept")
    assert read(include=("*.log",)).lines == ["also kept"]


@pytest.mark.parametrize("glob", ["*.log", "*.LOG"])
def test_a_suffix_is_asked_for_in_any_case_and_under_compression(read, write, glob):
    write("A.LOG", "one")
    write("b.log.gz", gzip.compress(b"two"))
    assert read(include=(glob,)) == (["one", "two"], {})


def test_a_lack_of_memory_is_not_called_damage(read, write, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("nwp_builder.sources.reader.decoded", fail)
    assert "memory" in read(write("a.txt", "words")).skipped["a.txt"]


def test_a_missing_path_is_an_error(read, tmp_path):
    for path in (tmp_path / "none", ""):
        with pytest.raises(NwpError, match="no such file"):
            read(path)


@posix_only
def test_links_and_pipes_neither_loop_nor_hang(read, write, tmp_path):
    write("a/one.txt", "once")
    (tmp_path / "a/up").symlink_to(tmp_path)
    (tmp_path / "b.txt").symlink_to("a/one.txt")
    (tmp_path / "broken").symlink_to("nowhere")
    (tmp_path / "self").symlink_to("self")
    os.mkfifo(tmp_path / "pipe")
    lines, skipped = read()
    assert (lines, set(skipped)) == (["once"], {"broken", "pipe", "self"})


@posix_only
def test_a_pipe_that_is_named_is_read(read, zipped):
    reader, writer = os.pipe()
    os.write(writer, zipped({"a.txt": "piped"}))
    os.close(writer)
    assert read(f"/dev/fd/{reader}").lines == ["piped"]
    os.close(reader)


def test_skipped_names_hold_no_terminal_codes(read, write, zipped):
    assert list(read(write("a.zip", zipped({"\x1b[2J.png": ""}))).skipped) == [
        "a.zip/\ufffd[2J.png"
    ]


@pytest.mark.parametrize(
    ("globs", "expected"),
    [
        ({"include": ("en_US.*",)}, ["blogs", "news"]),
        ({"include": ("*/en_us/*.txt",)}, ["blogs", "news"]),
        ({"include": ("final/**/*.news.txt",)}, ["Nachrichten", "news"]),
        ({"include": ("en_US",), "exclude": ("*blogs*",)}, ["news"]),
        ({"include": ("*.md", "de_*")}, ["Nachrichten", "notes"]),
        ({"exclude": ("final/",)}, ["notes"]),
    ],
    ids=str,
)
@pytest.mark.parametrize("packed", [False, True])
def test_globs_pick_files_in_folders_and_archives(read, write, zipped, globs, expected, packed):
    files = {
        "final/de_DE/de_DE.news.txt": "Nachrichten",
        "final/en_US/en_US.blogs.txt": "blogs",
        "final/en_US/en_US.news.txt.gz": gzip.compress(b"news"),
        "notes.md": "notes",
    }
    for name, content in ({"all.zip": zipped(files)} if packed else files).items():
        write(name, content)
    assert read(**globs) == (expected, {})


def test_globs_that_match_nothing_say_so(read, write):
    write("a.txt", "words")
    assert list(read(include=("*.md",)).skipped.values()) == ["no text in it matches the filters"]


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_a_compressed_file_is_read_as_what_it_holds(lines_of, suffix, module):
    data = module.compress(b"# one\n") + module.compress(b"*two*\n")
    assert lines_of(f"a.md.{suffix}", data) == ["one", "two"]


def test_archives_nest_and_are_never_unpacked(read, write, zipped, tmp_path):
    inner = zipped({"../../out.txt": "deep", "__MACOSX/._out.txt": "x", "p.png": ""})
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in {"./in.zip": inner, "top.txt": b"top"}.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    lines, skipped = read(write("a/b/all.tgz", data.getvalue()))
    assert lines == ["deep", "top"]
    assert set(skipped) == {"a/b/all.tgz/in.zip/__MACOSX/._out.txt", "a/b/all.tgz/in.zip/p.png"}
    assert [path.name for path in tmp_path.rglob("*.*")] == ["all.tgz"]


def test_an_encrypted_member_is_skipped_alone(read, write, zipped):
    data = bytearray(zipped({"a.txt": "secret", "b.txt": "open"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert read(write("a.zip", data)) == (["open"], {"a.zip/a.txt": "protected by a password"})


def test_damage_far_into_a_file_is_reported_as_partial(read, write):
    lines, skipped = read(write("a.gz", gzip.compress(b"some words\n" * 300_000)[:-100]))
    assert (set(lines), skipped) == ({"some words"}, {"a.gz": "read only in part: cut short"})


def test_nesting_is_limited(read, write, zipped):
    data = b"words"
    for _ in range(streams.DEEPEST_NESTING):
        data = zipped({"in": data})
    assert read(write("a.zip", data)).lines == ["words"]
    assert "nested" in read(write("a.zip", zipped({"in": data}))).skipped.popitem()[1]


def test_expansion_is_limited_for_an_archive_as_a_whole(read, write, zipped, monkeypatch):
    monkeypatch.setattr(streams, "FREE_EXPANSION", 100_000)
    part = b"more\n" * 40_000
    write("a.zip", zipped({f"{n}.txt": part for n in range(50)}))
    write("b.txt", "after")
    assert read().lines == ["after"]
    write("a.zip", zipped({f"{n}.txt.gz": gzip.compress(part) for n in range(50)}))
    lines, skipped = read()
    assert len(lines) < 1_000_000 and lines[-1] == "after"
    assert list(skipped) == ["a.zip"] and "100 times its size" in skipped["a.zip"]


def test_a_large_archive_that_packs_normally_is_within_the_limit(read, write, zipped, monkeypatch):
    monkeypatch.setattr(streams, "FREE_EXPANSION", 0)
    write("a.zip", zipped({"a.txt": "kept", "b.png": random.Random(1).randbytes(5_000_000)}))
    assert read().lines == ["kept"]


def test_plain_text_loads_no_library_for_other_formats(write):
    code = (
        "import sys; from nwp_builder.sources.reader import *;"
        "list(read_source(sys.argv[1], ReadOptions(), print, int));"
        "print(*{'lxml', 'chardet', 'pypdfium2', 'markdown_it', 'email', 'tarfile'}"
        " & set(sys.modules))"
    )
    assert not subprocess.check_output(
        [sys.executable, "-c", code, write("a.txt", "words")]
    ).strip()


@pytest.mark.parametrize(
    "mark", [{"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN}, {"st_flags": stat.UF_HIDDEN}]
)
def test_what_the_system_marks_as_hidden_is_skipped_unless_named(read, write, monkeypatch, mark):
    write("notes.txt", "shown")
    write("AppData/a.txt", "settings")
    folder, lstat = write("Library/a.txt", "cache").parent, Path.lstat
    marked = SimpleNamespace(st_mode=folder.stat().st_mode, **mark)
    monkeypatch.setattr(Path, "lstat", lambda path: marked if path == folder else lstat(path))
    assert read() == (["shown"], {"AppData": "hidden", "Library": "hidden"})
    assert read(folder).lines == ["cache"]


@pytest.mark.parametrize(
    "name", ["privé".encode(), "prive\u0301".encode(), "privé".encode("cp437")]
)
def test_globs_match_zip_names_that_are_not_flagged_as_utf_8(lines_of, zipped, name):
    stand_in = "Q" * len(name)
    data = zipped({f"{stand_in}/a.txt": "private", "b.txt": "public"})
    assert lines_of("a.zip", data.replace(stand_in.encode(), name), exclude=("privé",)) == [
        "public"
    ]
