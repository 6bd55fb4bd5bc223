"""Compressed files and archives, as streams. Nothing is ever unpacked to its own path."""

import importlib
import stat
import tarfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any
from zipfile import ZipFile, ZipInfo

from nwp_builder.sources.formats import COMPRESSION
from nwp_builder.sources.streams import Stream, UnreadableError

_UTF_8_NAME = 0x800

Member = tuple[str, Callable[[], Any]]
"""A file's name in an archive, and what opens it if it is to be read."""


def decompressed(stream: Stream) -> Any:
    """The stream without its gzip, bzip2 or xz compression, if it has one."""
    match = COMPRESSION.match(stream.peek())
    return importlib.import_module(str(match.lastgroup)).open(stream) if match else stream


def zip_members(archive: ZipFile) -> Iterator[Member]:
    for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
        if not entry.is_dir() and not stat.S_ISLNK(entry.external_attr >> 16):
            yield _name(entry).replace("\\", "/"), partial(_open_entry, archive, entry)


def _name(entry: ZipInfo) -> str:
    """macOS and Linux write names in UTF-8 without the flag, which zipfile reads as cp437."""
    with suppress(UnicodeError):
        if not entry.flag_bits & _UTF_8_NAME:
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _open_entry(archive: ZipFile, entry: ZipInfo) -> Any:
    if entry.flag_bits & 1:
        raise UnreadableError("protected by a password")
    try:
        return archive.open(entry)
    except NotImplementedError:
        raise UnreadableError("packed by a method that is not read: unpack it first") from None


def tar_members(stream: Stream) -> Iterator[Member]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for entry in archive:
            if entry.isfile():
                yield entry.name.removeprefix("./"), partial(archive.extractfile, entry)
