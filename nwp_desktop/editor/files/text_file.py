"""A text file on disk: reading it within limits, and writing it back byte for byte."""

import codecs
import hashlib
import os
import re
import stat
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from PySide6.QtCore import QIODevice, QSaveFile

from nwp_builder.core.decoding import decode
from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.text.lines import Lines, count_breaks

MOST_BYTES = 50_000_000
MOST_LINES = 1_000_000
LONGEST_LINE = 200_000
_BINARY_SAMPLE = 8000
_CONTROL = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f]")

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252 (Western)",
    "iso8859-1": "ISO 8859-1 (Western)",
    "iso8859-15": "ISO 8859-15 (Western)",
    "mac-roman": "Mac Roman (Western)",
    "cp1250": "Windows-1250 (Central European)",
    "iso8859-2": "ISO 8859-2 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "koi8-r": "KOI8-R (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Chinese)",
    "big5": "Big5 (Chinese)",
    "cp949": "EUC-KR (Korean)",
}


class EncodingError(NwpError):
    """The file may be text, but in another encoding."""


@dataclass(frozen=True)
class TextFile:
    path: Path | None = None
    encoding: str = "utf-8"
    bom: bytes = b""
    digest: str = ""
    """Of the bytes last read or written; empty if there was no file."""

    @property
    def encoding_name(self) -> str:
        name = ENCODINGS.get(self.encoding, self.encoding).partition(" (")[0]
        return f"{name} with BOM" if self.bom == codecs.BOM_UTF8 else name

    def as_utf8(self) -> Self:
        return replace(self, encoding="utf-8", bom=b"")

    def encode(self, lines: Lines) -> bytes:
        """Raises UnicodeEncodeError rather than write a stand-in for a character."""
        return self.bom + lines.file_text().encode(self.encoding)

    def digest_on_disk(self) -> str:
        """Empty if the file is gone."""
        if self.path is None:
            return ""
        try:
            return digest_of(_read_bytes(self.path))
        except NwpError:
            return "unreadable"


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def read(
    path: Path, encoding: str | None = None, language: str | None = None
) -> tuple[TextFile, Lines]:
    """A file that does not exist yet reads as empty."""
    # Qt would drop the bytes that are no character, and so save under another name.
    if any("\ud800" <= character <= "\udfff" for character in str(path)):
        raise NwpError("its name is not in this system’s encoding; rename it")
    data = _read_bytes(path)
    if not data:
        return TextFile(path, encoding or "utf-8", b"", digest_of(data)), Lines("", os.linesep)
    binary = NwpError("it is not plain text. Save it as .txt from the program that made it")
    try:
        text, encoding, bom = decode(data, encoding, language)
    except NwpError as error:
        is_binary = encoding is None and b"\0" in data[:_BINARY_SAMPLE]
        raise binary if is_binary else EncodingError(str(error)) from None
    sample = text[:_BINARY_SAMPLE]
    # Real text has the odd NUL or Ctrl-Z; in other files about every tenth byte is such.
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise binary
    # Qt would drop a second mark from the start of the text, so it stays with the first.
    body = text.lstrip("\ufeff")
    bom += text[: len(text) - len(body)].encode(encoding)
    if bom + body.encode(encoding, "replace") != data:
        raise EncodingError(f"as {encoding}, it could not be saved without changing other bytes")
    return TextFile(path, encoding, bom, digest_of(data)), lines_within_limits(body)


def lines_within_limits(text: str) -> Lines:
    if len(text) > MOST_BYTES:
        raise _too_large()
    if count_breaks(text) >= MOST_LINES:
        raise NwpError(f"it has more than {MOST_LINES:,} lines, the most that nwp can edit")
    lines = Lines(text, os.linesep)
    longest = max(lines.texts, key=len)
    if len(longest) > LONGEST_LINE:
        raise NwpError(
            f"line {lines.texts.index(longest) + 1:,} is longer than {LONGEST_LINE:,} characters, "
            "the most that nwp can edit"
        )
    return lines


def write(path: Path, data: bytes) -> None:
    """Replaces the file whole or not at all, keeping its permissions and any link to it."""
    old = None
    with suppress(OSError):
        old = path.stat()
    # Replacing needs only the folder's permission, and the administrator needs none.
    if old and not old.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise NwpError("it is read-only")
    if old and not stat.S_ISREG(old.st_mode):
        raise NwpError("it is not an ordinary file")
    file = QSaveFile(str(path))
    is_written = file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered)
    # Only the write after a short one says what is wrong.
    while is_written and data:
        count = file.write(data)
        is_written, data = count > 0, data[count:]
    if is_written and old and hasattr(os, "fchown"):
        # Permissions mean something else under another group. Few may give away ownership.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.fchown(file.handle(), owner, group)
    if not (is_written and file.commit()):
        reason = file.errorString() if os.path.isdir(path.parent) else "its folder does not exist"  # noqa: PTH112
        raise NwpError(reason[:1].lower() + reason[1:])


def _read_bytes(path: Path) -> bytes | None:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise NwpError("it is a folder")
        if not stat.S_ISREG(status.st_mode):
            raise NwpError("it is not an ordinary file")
        if status.st_size > MOST_BYTES:
            raise _too_large()
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise NwpError((error.strerror or "it cannot be read").lower()) from None


def _too_large() -> NwpError:
    return NwpError(f"it is larger than {MOST_BYTES // 10**6} MB, the most that nwp can edit")
