"""A text file on disk: reading it within limits, and writing it back byte for byte."""

import codecs
import os
import re
import stat
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from nwp_builder.core.decoding import decode
from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import disk, own_files
from nwp_desktop.editor.text.lines import Lines, Point, count_breaks
from nwp_desktop.editor.translation import number, tr
from nwp_desktop.engine.difference import difference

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
    """Where a document is saved, and how its text becomes bytes."""

    path: Path | None = None
    encoding: str = "utf-8"
    bom: bytes = b""
    digest: str = ""
    """Of the bytes last read or written; empty if there was no file."""

    @property
    def encoding_name(self) -> str:
        name = ENCODINGS.get(self.encoding, self.encoding).partition(" (")[0]
        return (
            tr("{encoding} with BOM").format(encoding=name) if self.bom == codecs.BOM_UTF8 else name
        )

    def as_utf8(self) -> Self:
        return replace(self, encoding="utf-8", bom=b"")

    def encode(self, lines: Lines) -> bytes:
        """Raises UnicodeEncodeError rather than write a stand-in for a character."""
        text = lines.file_text()
        data = text.encode(self.encoding)
        # A few encodings give two characters the same bytes, as Shift JIS does ¥ and the backslash.
        if not self.encoding.startswith("utf") and (back := data.decode(self.encoding)) != text:
            at = difference(text, back)[0]
            raise UnicodeEncodeError(self.encoding, text, at, at + 1, "it would read differently")
        return self.bom + data

    def digest_on_disk(self) -> str:
        """Empty if the file is gone."""
        if self.path is None:
            return ""
        try:
            return digest_of(read_bytes(self.path))
        except NwpError:
            return "unreadable"


def encoding_labels() -> dict[str, str]:
    """The encodings that a menu offers, each with its name in the window's language."""
    scripts = {
        "Western": tr("Western", "encoding"),
        "Central European": tr("Central European", "encoding"),
        "Cyrillic": tr("Cyrillic", "encoding"),
        "Greek": tr("Greek", "encoding"),
        "Turkish": tr("Turkish", "encoding"),
        "Hebrew": tr("Hebrew", "encoding"),
        "Arabic": tr("Arabic", "encoding"),
        "Baltic": tr("Baltic", "encoding"),
        "Vietnamese": tr("Vietnamese", "encoding"),
        "Japanese": tr("Japanese", "encoding"),
        "Chinese": tr("Chinese", "encoding"),
        "Korean": tr("Korean", "encoding"),
    }
    in_brackets = re.compile(r"(?<=\().+(?=\))")
    return {
        codec: in_brackets.sub(lambda found: scripts[found[0]], name)
        for codec, name in ENCODINGS.items()
    }


def digest_of(data: bytes | None) -> str:
    import hashlib  # It is slow to load, and an empty window does not need it.

    return "" if data is None else hashlib.sha256(data).hexdigest()


def read(path: Path, encoding: str | None = None) -> tuple[TextFile, Lines]:
    """A file that does not exist yet reads as empty. What nwp saved is never refused."""
    data = read_bytes(path)
    digest = digest_of(data)
    if not data:
        return TextFile(path, encoding or "utf-8", b"", digest), Lines("", os.linesep)
    own = own_files.encoding_of(len(data), digest)
    binary = NwpError(tr("it is not plain text. Save it as .txt from the program that made it"))
    try:
        text, encoding, bom = decode(data, encoding or own)
    except NwpError as error:
        is_binary = encoding is None and b"\0" in data[:_BINARY_SAMPLE]
        raise binary if is_binary else EncodingError(str(error)) from None
    if not own and _looks_binary(text):
        raise binary
    # Qt would drop a second mark from the start of the text, so it stays with the first.
    body = text.lstrip("\ufeff")
    bom += text[: len(text) - len(body)].encode(encoding)
    if bom + body.encode(encoding, "replace") != data:
        message = tr("as {encoding}, it could not be saved without changing other bytes")
        raise EncodingError(message.format(encoding=encoding))
    lines = Lines(body, os.linesep) if own else lines_within_limits(body)
    return TextFile(path, encoding, bom, digest), lines


def write(path: Path, file: TextFile, lines: Lines) -> TextFile:
    """Saves the text in the encoding of `file`, and returns the file as it now is."""
    data = file.encode(lines)
    digest = digest_of(data)
    if not _is_sure_to_open(file, lines, data):
        own_files.note(len(data), digest, file.encoding)
    disk.write(path, data)
    return replace(file, path=path, digest=digest)


def lines_within_limits(text: str) -> Lines:
    if len(text) > MOST_BYTES:
        raise _too_large(MOST_BYTES)
    if count_breaks(text) >= MOST_LINES:
        message = tr("it has more than {count} lines, the most that nwp can edit")
        raise NwpError(message.format(count=number(MOST_LINES)))
    lines = Lines(text, os.linesep)
    longest = max(lines.texts, key=len)
    if len(longest) > LONGEST_LINE:
        message = tr("line {line} is longer than {count} characters, the most that nwp can edit")
        line = lines.texts.index(longest) + 1
        raise NwpError(message.format(line=number(line), count=number(LONGEST_LINE)))
    return lines


def read_bytes(path: Path, most: int | None = None) -> bytes | None:
    """None if there is no such file."""
    most = most or MOST_BYTES
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise NwpError(tr("it is a folder"))
        if not stat.S_ISREG(status.st_mode):
            raise NwpError(tr("it is not an ordinary file"))
        if status.st_size > most and not own_files.has_size(status.st_size):
            raise _too_large(most)
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise NwpError(disk.reason_for(error)) from None
    except ValueError:  # A NUL or a stray surrogate, as in a damaged list of recent files.
        raise NwpError(tr("no file can have that name")) from None


def _too_large(most: int) -> NwpError:
    message = tr("it is larger than {count} MB, the most that nwp can edit")
    return NwpError(message.format(count=most // 10**6))


def _looks_binary(text: str) -> bool:
    sample = text[:_BINARY_SAMPLE]
    # Real text has the odd NUL or Ctrl-Z; in other files about every tenth byte is such.
    return len(_CONTROL.findall(sample)) > 2 + len(sample) // 50


def _is_sure_to_open(file: TextFile, lines: Lines, data: bytes) -> bool:
    """Whether it is ordinary UTF-8 within the limits, which needs no detector."""
    return (
        file.encoding == "utf-8"
        and len(data) <= MOST_BYTES
        and len(lines.texts) <= MOST_LINES
        and max(map(len, lines.texts)) <= LONGEST_LINE
        and b"\0" not in data
        and b"\x1b" not in data
        and not _looks_binary(lines.after(Point(0, 0), _BINARY_SAMPLE))
    )
