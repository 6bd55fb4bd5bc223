"""Read a file, a folder, an archive or standard input as blocks of prose.

The module for a format is imported when a file of that format is met.
"""

import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple

from nwp_builder.core.errors import NwpError
from nwp_builder.sources import folders
from nwp_builder.sources.formats import Format, identify
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import PIECE_BYTES, check_encoding, decoded, whole_lines
from nwp_builder.sources.streams import (
    DEEPEST_NESTING,
    Allowance,
    ExpansionError,
    Stream,
    UnreadableError,
    metered,
    random_access,
)
from nwp_builder.sources.wrapping import paragraphs

STANDARD_INPUT = "-"
# Each file in an archive counts as this many bytes, so the allowance also bounds their number.
_MEMBER_COST = 4096


class _Skipped(NamedTuple):
    name: str
    reason: str


# The caller's callbacks run outside the readers, so that an error in one is not taken for damage.
_Events = Iterator[str | _Skipped]


def source_size(path: str, options: ReadOptions) -> int:
    """The bytes on disk that reading will get through; 0 for standard input."""
    return sum(_size(found) for found in _files(path, options))


def read_source(
    path: str,
    options: ReadOptions,
    skipped: Callable[[str, str], None],
    advanced: Callable[[int], None],
) -> Iterator[str]:
    """Blocks of at most about 4 M characters, in a fixed order.

    Each line is a paragraph or a message, and ends in a newline. `skipped` gets the name of each
    unreadable file with the reason, and `advanced` each further part of `source_size`.
    """
    check_encoding(options)
    batch: list[str] = []
    batch_size = 0
    anything = False
    for found in _files(path, options):
        size, reported = _size(found), 0
        file = _File(options, size)
        for event in file.read(found):
            anything = True
            if isinstance(event, _Skipped):
                skipped(_printable(event.name), event.reason)
                continue
            if (done := min(file.allowance.packed, size)) > reported:
                advanced(done - reported)
                reported = done
            batch.append(event)
            batch_size += len(event)
            if batch_size >= PIECE_BYTES // 4:
                yield "".join(batch)
                batch, batch_size = [], 0
        if size > reported:
            advanced(size - reported)
    if batch:
        yield "".join(batch)
    if not anything and (options.include or options.exclude):
        skipped(_printable(path), "no text in it matches the filters")


def _files(path: str, options: ReadOptions) -> Iterator[folders.Found]:
    source = Path(path)
    if path != STANDARD_INPUT:
        try:
            if not path:
                raise FileNotFoundError
            source.stat()
        except FileNotFoundError:
            raise NwpError(f"{_printable(path)}: no such file or folder") from None
        except OSError as error:
            raise NwpError(f"{_printable(path)}: {error.strerror}") from None
        if source.is_dir():
            return folders.walk(source, options)
        if source == Path(STANDARD_INPUT):
            source = source.absolute()
    return iter([folders.Found(source, "")])


def _size(found: folders.Found) -> int:
    with suppress(OSError):
        if not found.refusal and str(found.path) != STANDARD_INPUT:
            return found.path.stat().st_size
    return 0


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "\ufffd" for character in name)


class _File:
    """One file on disk, and all that is packed in it."""

    def __init__(self, options: ReadOptions, size: int) -> None:
        self.options = options
        self.allowance = Allowance(size)

    def read(self, found: folders.Found) -> _Events:
        name = str(found.path)
        if found.refusal:
            yield _Skipped(name, found.refusal)
        elif name == STANDARD_INPUT:
            yield from self._guarded(lambda: nullcontext(sys.stdin.buffer), "standard input", "", 0)
        else:
            yield from self._guarded(lambda: found.path.open("rb"), name, found.relative, 0)

    def _guarded(self, opener: Callable[[], Any], name: str, relative: str, depth: int) -> _Events:
        begun = False
        try:
            with opener() as source:
                if depth:
                    stream = metered(source, self.allowance.spend)
                else:
                    on_disk = source.seekable() and source.tell() == 0
                    stream = metered(source, self.allowance.earn, on_disk)
                for event in self._contents(stream, name, relative, depth):
                    begun = begun or isinstance(event, str)
                    yield event
        except ImportError:
            raise
        except Exception as error:  # Parsers report damage with exceptions of every type.
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise NwpError("the disk that holds temporary files is full") from error
            if isinstance(error, ExpansionError) and depth:
                raise
            yield _Skipped(name, ("read only in part: " if begun else "") + _reason(error))

    def _contents(self, stream: Stream, name: str, relative: str, depth: int) -> _Events:
        kind = identify(name, stream.peek(), self.options)
        if kind not in (Format.COMPRESSED, Format.ZIP, Format.TAR):
            yield from _prose(kind, stream, self.options)
            return
        if depth >= DEEPEST_NESTING:
            raise UnreadableError(f"archives are nested more than {DEEPEST_NESTING} deep")
        from nwp_builder.sources import archives

        if kind is Format.COMPRESSED:
            with archives.decompressed(stream) as source:
                inner = metered(source, self.allowance.spend)
                yield from self._contents(inner, name, relative, depth + 1)
        elif kind is Format.TAR:
            yield from self._members(archives.tar_members(stream), name, relative, depth)
        else:
            from zipfile import ZipFile

            from nwp_builder.sources import office

            with random_access(stream) as file, ZipFile(file) as archive:
                size = sum(entry.file_size for entry in archive.infolist())
                self.allowance.check(size)
                if office.is_document(archive):
                    self.allowance.spend(size)
                    yield from whole_lines(office.read_document(archive))
                else:
                    yield from self._members(archives.zip_members(archive), name, relative, depth)

    def _members(
        self, members: Iterator[tuple[str, Callable[[], Any]]], name: str, relative: str, depth: int
    ) -> _Events:
        for member, opener in members:
            self.allowance.spend(_MEMBER_COST)
            inner_name, inner = f"{name}/{member}", f"{relative}/{member}"
            if folders.is_excluded(inner, self.options):
                continue
            if not folders.is_included(inner, self.options):
                continue
            if reason := folders.refusal(inner, self.options):
                yield _Skipped(inner_name, reason)
            else:
                yield from self._guarded(opener, inner_name, inner, depth + 1)


def _prose(kind: Format, stream: Stream, options: ReadOptions) -> Iterator[str]:
    match kind:
        case Format.HTML:
            from nwp_builder.sources.html import read_html as read
        case Format.MARKDOWN:
            from nwp_builder.sources.markdown import read_markdown as read
        case Format.PDF:
            from nwp_builder.sources.pdf import read_pdf as read
        case Format.RTF:
            from nwp_builder.sources.rtf import read_rtf as read
        case Format.FLAT_DOCUMENT:
            from nwp_builder.sources.office import read_flat_document as read
        case Format.MAIL:
            from nwp_builder.sources.mail import read_message as read
        case Format.MAILBOX:
            from nwp_builder.sources.mail import read_mailbox as read
        case _:
            return paragraphs(whole_lines(decoded(stream, options)), options.lines)
    return whole_lines(read(stream, options))


def _reason(error: Exception) -> str:
    if isinstance(error, NwpError):
        return str(error)
    if isinstance(error, MemoryError):
        return "too large for the memory that is free"
    if isinstance(error, OSError) and error.strerror and error.errno != errno.EINVAL:
        return error.strerror.lower()
    return "cut short" if isinstance(error, EOFError) else "damaged"
