"""Opens and saves a file as what it is: plain text, or a Word or Writer document.

The code for documents is imported only when one is met.
"""

import os
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import disk, text_file
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.text.lines import Lines
from nwp_desktop.editor.translation import tr

DOCUMENT_SUFFIXES = (".docx", ".odt")
# Pictures make a document far larger than its text.
_LARGEST_DOCUMENT = 300_000_000
_ZIP = b"PK\x03\x04"
# Word keeps a document that has a password in this older container.
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


class Opened(NamedTuple):
    """A file's text. Another program's document comes as a copy, which has no path."""

    file: TextFile
    lines: Lines
    left_behind: list[str] | None = None
    """For a copy, the things in the original that the text does not have."""


def is_document(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() in DOCUMENT_SUFFIXES


def read(path: Path, encoding: str | None = None) -> Opened:
    data = text_file.read_bytes(path, _LARGEST_DOCUMENT) if is_document(path) else None
    if data and data.startswith(_OLE):
        raise NwpError(tr("it is protected by a password, or is in Word’s old .doc format"))
    if not (data and data.startswith(_ZIP)):
        # The first release saved plain text under any suffix.
        return Opened(*text_file.read(path, encoding))
    from nwp_desktop.editor.formatting.office import package

    if (text := package.own_text(data)) is not None:
        return Opened(TextFile(path, digest=text_file.digest_of(data)), Lines(text, os.linesep))
    return _convert(data)


def write(path: Path, file: TextFile, lines: Lines, setup: PageSetup) -> TextFile:
    """Saves in the format that the suffix names, and returns the file as it now is."""
    if is_foreign(path):
        raise NwpError(tr("another program wrote it, and nwp never overwrites such a document"))
    if not is_document(path):
        return text_file.write(path, file, lines)
    from nwp_desktop.editor.formatting.office import package

    data = package.write(path.suffix.lower(), lines, setup)
    disk.write(path, data)
    return TextFile(path, digest=text_file.digest_of(data))


def is_foreign(path: Path) -> bool:
    """Whether it is another program's document, which may hold more than nwp's text can."""
    data = b""
    # A file that cannot be read is judged by its name.
    try:
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(len(_OLE))
                if start.startswith((_ZIP, _OLE)):
                    data = start + file.read(_LARGEST_DOCUMENT)
    except OSError:
        return is_document(path) and os.path.lexists(path)
    if not data:
        return False
    from nwp_desktop.editor.formatting.office import package

    return package.own_text(data) is None


def is_on_disk(file: TextFile, lines: Lines) -> bool:
    """Whether the file holds just this text."""
    if file.path is None:
        return False
    try:
        if not is_document(file.path):
            return text_file.digest_of(file.encode(lines)) == file.digest_on_disk()
        found = read(file.path)
        return bool(found.file.digest) and found.lines.texts == lines.texts
    except UnicodeError, NwpError:
        return False


def _convert(data: bytes) -> Opened:
    from nwp_desktop.editor.formatting.office import package, read_docx, read_odt
    from nwp_desktop.editor.formatting.paragraphs import as_marked_text

    with package.opened(data) as archive:
        reader = read_odt if "content.xml" in archive.namelist() else read_docx
        converted = reader.read(archive)
    lines = text_file.lines_within_limits(as_marked_text(converted.paragraphs).lstrip("\ufeff"))
    lost = [each.label for each in sorted(converted.lost, key=lambda each: each.value)]
    return Opened(TextFile(), lines, [*lost, tr("fonts, colours, underlining and page layout")])
