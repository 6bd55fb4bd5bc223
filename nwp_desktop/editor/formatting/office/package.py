"""A document as a zip file. One that nwp writes also holds the text as it was typed.

That text is sealed with a digest of all the other parts. A word processor that saves the file
drops the text or breaks the seal, and from then on the file is someone else's.
"""

import hashlib
import io
import json
import lzma
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.formatting.office import write_docx, write_odt
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.formatting.paragraphs import parse
from nwp_desktop.editor.text.lines import Lines
from nwp_desktop.editor.translation import tr

_SOURCE = "nwp-text.json"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_LARGEST_UNPACKED = 500_000_000
# RuntimeError is for a part with a password, or one that is packed in an unknown way.
_ZIP_ERRORS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)


def write(suffix: str, lines: Lines, setup: PageSetup) -> bytes:
    """A .docx or .odt file. The same text and setup give the same bytes."""
    paragraphs = parse(lines.texts)
    if suffix == ".docx":
        texts = write_docx.parts(paragraphs, setup)
    else:
        texts = write_odt.parts(paragraphs, setup, _SOURCE)
    parts = {
        name: (text if name == "mimetype" else _DECLARATION + text).encode()
        for name, text in texts.items()
    }
    typed = lines.file_text()
    parts[_SOURCE] = json.dumps({"seal": _seal(parts, typed), "text": typed}).encode()
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in parts.items():
            # OpenDocument wants its first part unpacked, so that the type can be seen at once.
            method = ZIP_STORED if name == "mimetype" else ZIP_DEFLATED
            # The writer waits for a save, and packing harder would take half of its time.
            archive.writestr(ZipInfo(name), data, method, compresslevel=1)
    return buffer.getvalue()


def own_text(data: bytes) -> str | None:
    """The text as it was typed, if nwp wrote this document and nothing has changed it since."""
    with suppress(NwpError), opened(data) as archive:
        source = json.loads(archive.read(_SOURCE))
        if sum(entry.file_size for entry in archive.infolist()) <= _LARGEST_UNPACKED:
            names = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
            parts = {name: archive.read(name) for name in names if name != _SOURCE}
            if isinstance(text := source["text"], str) and source["seal"] == _seal(parts, text):
                return text
    return None


@contextmanager
def opened(data: bytes) -> Iterator[ZipFile]:
    """Turns whatever a damaged document raises while it is read into a message."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if any(entry.file_size > _LARGEST_UNPACKED for entry in archive.infolist()):
                raise too_long()
            yield archive
    except (*_ZIP_ERRORS, LookupError, SyntaxError, TypeError, ValueError):
        raise NwpError(tr("it is damaged, or is not a Word or Writer document")) from None


def too_long() -> NwpError:
    return NwpError(tr("it is too long for nwp to convert"))


def _seal(parts: Mapping[str, bytes], text: str) -> str:
    digests = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in parts.items())
    return hashlib.sha256(json.dumps([digests, text]).encode()).hexdigest()
