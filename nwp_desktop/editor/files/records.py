"""The format of a recovery journal: a header, the whole text once, and then each edit.

Each record is a line of JSON, a tab and its CRC-32. Version 1 had no checksums.
"""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import regex

from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.text.lines import Edit, Lines, Point

VERSION = 2
# Small records, because the typing thread waits while one is encoded.
_RECORD_CHARACTERS = 30_000
_ENDINGS = {"\n", "\r\n", "\r", "\u2029", "\ufdd0", "\ufdd1"}
_DAMAGE = (ValueError, LookupError, TypeError, RecursionError)
_CHECKED = re.compile(rb"(.*)\t([0-9a-f]{8})\n", re.DOTALL)
_RECORD_START = r"(?=\[\[\d+, \d+\], \[\d+, \d+\], )"
# What stands before an edit's text, with up to two wrong characters.
_BEFORE_TEXT = r'(?b)(?:\[\[(\d{1,9}), (\d{1,9})\], \[\d{1,9}, \d{1,9}\], "){s<=2}'


class Replayed(NamedTuple):
    """What a journal holds. If it is damaged, that is as much of its text as could be read."""

    file: TextFile
    lines: Lines
    caret: Point
    is_damaged: bool
    language: str
    """Its tag, or nothing if the journal does not say."""


class NewerJournalError(Exception):
    """The journal was written by a later version of nwp."""


def header(file: TextFile, lines: Lines, language: str = "") -> dict[str, object]:
    return {
        "version": VERSION,
        "path": file.path and str(file.path),
        "encoding": file.encoding,
        "bom": file.bom.hex(),
        "digest": file.digest,
        "newline": lines.newline,
        "language": language,
    }


def as_edits(texts: list[str], endings: list[str]) -> Iterator[Edit]:
    """Edits that write the whole text into an empty document."""
    first = size = 0
    for number, text in enumerate(texts):
        size += len(text) + 10
        if size > _RECORD_CHARACTERS or number == len(texts) - 1:
            # The last line of the text has no ending.
            breaks = [ending for ending in endings[first : number + 1] if ending]
            inserted = "\n".join(texts[first : number + 1]) + ("\n" if endings[number] else "")
            yield Edit(Point(first, 0), Point(first, 0), inserted, breaks)
            first, size = number + 1, 0


def encode(record: object) -> bytes:
    data = json.dumps(record, ensure_ascii=False).encode("utf-8", "surrogatepass")
    return b"%s\t%08x\n" % (data, zlib.crc32(data))


def replay(records: Iterable[bytes]) -> Replayed:
    """Reads a journal's lines. Damaged text is tied to no file, so it cannot overwrite one."""
    records = iter(records)
    first = next(records, b"")
    file, lines, caret, language = TextFile(), Lines(), Point(0, 0), ""
    is_damaged, is_checked = False, b"\t" in first
    try:
        file, lines, language = _read_header(_decode(first, is_checked), is_checked)
    except _DAMAGE:
        is_damaged = True
        # With its line break damaged, the header runs into the first edit.
        for piece in _pieces(first)[1:]:
            caret = _salvage(piece, lines, caret)
    for record in records:
        if not record.endswith(b"\n"):
            if not _CHECKED.fullmatch(record[:-1] + b"\n") and not record[:-1].endswith(b"]]"):
                break  # The crash came while this one was being written.
            is_damaged = True
        try:
            caret = _apply(_decode(record, is_checked), lines)
        except _DAMAGE:
            is_damaged = True
            for piece in filter(None, _pieces(record)):
                caret = _salvage(piece, lines, caret)
    return Replayed(TextFile() if is_damaged else file, lines, caret, is_damaged, language)


def _decode(record: bytes, is_checked: bool) -> Any:
    if is_checked:
        found = _CHECKED.fullmatch(record)
        if not found or zlib.crc32(found[1]) != int(found[2], 16):
            raise ValueError("wrong checksum")
        record = found[1]
    return json.loads(record.decode("utf-8", "surrogatepass"))


def _read_header(fields: Any, is_checked: bool) -> tuple[TextFile, Lines, str]:
    if is_checked and fields["version"] > VERSION:
        raise NewerJournalError
    if not is_checked and fields["version"] != 1:
        raise ValueError("no checksum")
    path, encoding, digest = fields["path"], fields["encoding"], fields["digest"]
    "".encode(encoding)  # Raises unless it names a text encoding.
    if fields["newline"] not in _ENDINGS or not isinstance(digest, str) or "\0" in (path or ""):
        raise ValueError("wrong header")
    file = TextFile(Path(path) if path else None, encoding, bytes.fromhex(fields["bom"]), digest)
    return file, Lines("", fields["newline"]), str(fields.get("language", ""))


def _apply(record: Any, lines: Lines) -> Point:
    """Returns where the edit ends. An edit that does not fit the text changes nothing."""
    first, last, inserted, endings = record
    start, end = Point(*first), Point(*last)
    if not isinstance(inserted, str) or len(endings) != inserted.count("\n"):
        raise ValueError("wrong text")
    if not (_nearest(start, lines) == start <= end == _nearest(end, lines)):
        raise ValueError("wrong place")
    if not _ENDINGS.issuperset(endings) or any(end in inserted for end in _ENDINGS - {"\n"}):
        raise ValueError("wrong line endings")
    lines.apply(Edit(start, end, inserted, endings))
    return start.after(inserted)


def _pieces(record: bytes) -> list[str]:
    return re.split(_RECORD_START, record.decode("utf-8", "replace"))


def _salvage(record: str, lines: Lines, caret: Point) -> Point:
    """Inserts the text of a damaged edit, and deletes nothing, as its places may be wrong."""
    if before := regex.match(_BEFORE_TEXT, record):
        with suppress(ValueError):
            caret = _nearest(Point(int(before[1]), int(before[2])), lines)
        record = record[before.end() :]
    record = record.rsplit('", [', 1)[0]
    escapes = {"n": "\n", "t": "\t"}
    pieces = Lines(re.sub(r"\\(.)", lambda found: escapes.get(found[1], found[1]), record))
    text = pieces.plain_text()
    lines.apply(Edit(caret, caret, text, [lines.newline] * text.count("\n")))
    return caret.after(text)


def _nearest(point: Point, lines: Lines) -> Point:
    if point.line >= len(lines.texts):
        return Point(len(lines.texts) - 1, len(lines.texts[-1]))
    line = max(0, point.line)
    return Point(line, max(0, min(point.column, len(lines.texts[line]))))
