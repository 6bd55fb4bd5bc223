"""Saving keeps everything about a file but the edit, and a crash cannot lose the file."""

import errno
import os
import struct
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import disk
from nwp_desktop.engine import paths

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's ACLs and attributes")
IS_ROOT = sys.platform != "win32" and os.geteuid() == 0
ACL, NOBODY = "system.posix_acl_access", 65534
OLD, NEW = b"an old line\n" * 900, b"a new and longer line\n" * 900


def acl_for_one_other_user():
    """The owner and user 1234 may read and write; the group and the others may not."""
    entries = [(0x01, 6, -1), (0x02, 6, 1234), (0x04, 0, -1), (0x10, 6, -1), (0x20, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


def identity(path):
    status = path.stat()
    attributes = {name: os.getxattr(path, name) for name in os.listxattr(path)}
    return status.st_uid, status.st_gid, status.st_mode, status.st_nlink, attributes


def safe_copies():
    return list(paths.data_dir().glob("saving/*"))


@contextmanager
def ordinary_user(monkeypatch):
    """The administrator may write anywhere, so a test of permissions gives that up."""
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        monkeypatch.setenv("XDG_DATA_HOME", home)
        if IS_ROOT:
            os.seteuid(NOBODY)
        try:
            yield Path(home)
        finally:
            if IS_ROOT:
                os.seteuid(0)


@linux
def test_the_owner_acl_and_tags_are_kept(launch, letter):
    letter.write_text("old")
    letter.chmod(0o600)
    os.setxattr(letter, ACL, acl_for_one_other_user())
    os.setxattr(letter, "user.xdg.tags", b"school")
    if IS_ROOT:
        os.chown(letter, 4321, 4322)
    before = identity(letter)
    writer = launch(letter)
    writer.type("x")
    writer.press("Ctrl+S")
    assert (letter.read_text(), identity(letter)) == ("xold", before)


@linux
def test_a_private_file_does_not_take_on_its_folders_acl(letter):
    letter.write_text("old")
    letter.chmod(0o640)
    before = identity(letter)
    os.setxattr(letter.parent, "system.posix_acl_default", acl_for_one_other_user())
    disk.write(letter, b"new")
    assert (letter.read_text(), identity(letter)) == ("new", before)


@pytest.mark.parametrize("new", [NEW, b"short", b""], ids=["longer", "shorter", "empty"])
def test_a_second_hard_link_gets_the_new_text(letter, new):
    letter.write_bytes(OLD)
    link = letter.with_name("link.txt")
    link.hardlink_to(letter)
    disk.write(letter, new)
    assert (link.read_bytes(), link.samefile(letter), safe_copies()) == (new, True, [])
    assert sorted(letter.parent.iterdir()) == [letter, link]


@linux
def test_a_writable_file_in_a_read_only_folder_is_saved(letter, monkeypatch):
    # This also loads the modules that saving needs, while they can still be read.
    test_a_second_hard_link_gets_the_new_text(letter, NEW)
    with ordinary_user(monkeypatch) as home:
        path = home / "locked" / "note.txt"
        path.parent.mkdir()
        path.write_text("old")
        path.parent.chmod(0o555)
        disk.write(path, b"new")
        assert path.read_text() == "new"
        with pytest.raises(NwpError, match="permission denied"):
            disk.write(path.with_name("other.txt"), b"new")


@linux
@pytest.mark.parametrize("name", ["n" * 245 + ".txt", "é" * 125 + ".txt", "caf\udce9.txt"])
def test_a_name_of_any_length_or_encoding_is_saved(launch, tmp_path, name):
    path = tmp_path / name
    path.write_text("old")
    writer = launch(path)
    writer.type("x")
    writer.press("Ctrl+S")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "xold")


def cut_short(letter, monkeypatch, new, *errors):
    """Saves in place, and raises each of `errors` in turn after the first page of a write."""
    letter.write_bytes(OLD)
    letter.with_name("link.txt").hardlink_to(letter)
    errors, write = list(errors), disk._write_in_place

    def write_one_page(path, data):
        if not errors:
            return write(path, data)
        with path.open("r+b") as file:
            file.write(new[:4096])
        raise errors.pop(0)

    monkeypatch.setattr(disk, "_write_in_place", write_one_page)
    disk.write(letter, new)


@pytest.mark.parametrize("new", [NEW, NEW[:5000], b"short"], ids=["longer", "shorter", "tiny"])
def test_the_next_start_finishes_a_save_that_was_cut_short(launch, letter, monkeypatch, new):
    with pytest.raises(SystemExit):
        cut_short(letter, monkeypatch, new, SystemExit())
    assert letter.read_bytes() not in (OLD, new)
    writer = launch(letter)
    assert (writer.text, letter.read_bytes(), safe_copies()) == (new.decode(), new, [])


def test_later_work_on_a_half_written_file_is_left_alone(launch, letter, monkeypatch):
    with pytest.raises(SystemExit):
        cut_short(letter, monkeypatch, NEW, SystemExit())
    letter.write_bytes(OLD.upper())
    launch()
    assert letter.read_bytes() == OLD.upper()


def test_a_failed_write_in_place_puts_the_old_bytes_back(letter, monkeypatch):
    with pytest.raises(NwpError, match="no space"):
        cut_short(letter, monkeypatch, NEW, OSError(errno.ENOSPC, "No space left"))
    assert (letter.read_bytes(), safe_copies()) == (OLD, [])


def test_the_safe_copy_stays_when_the_old_bytes_cannot_be_put_back(letter, monkeypatch):
    with pytest.raises(disk.HalfWrittenError) as caught:
        cut_short(letter, monkeypatch, NEW, *[OSError(errno.EIO, "Input/output error")] * 2)
    (copy,) = safe_copies()
    assert str(copy) in str(caught.value)


def test_a_file_is_not_written_in_place_without_a_safe_copy(letter, monkeypatch):
    (paths.data_dir() / "saving").touch()
    with pytest.raises(NwpError, match="safe copy"):
        cut_short(letter, monkeypatch, NEW)
    assert letter.read_bytes() == OLD
