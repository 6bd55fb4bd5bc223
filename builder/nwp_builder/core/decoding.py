"""Bytes to text, for the builder and the editor alike."""

import codecs
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import NwpError

LARGEST_LIST = 16 << 20
_BOM = "\ufeff"
# Hardly anyone has files in these, and the detector takes short Windows text for them.
_RARE = ("mac-latin2", "mac-iceland", "mac-turkish", "hp-roman8", "iso8859-10", "iso8859-14")


class Decoded(NamedTuple):
    """A text, with what is needed to write it back as it was."""

    text: str
    encoding: str
    """A codec that writes no byte-order mark: `bom + text.encode(encoding)` is the input."""
    bom: bytes


def detect(data: bytes) -> str:
    """Python's name for the encoding of `data`."""
    # Nearly all text is UTF-8, which needs no guess. Many NULs or an escape can mean UTF-16 or
    # ISO 2022, whose bytes may be valid UTF-8 too.
    if 25 * data.count(0) <= len(data) and b"\x1b$" not in data:
        with suppress(UnicodeDecodeError):
            data.decode()
            return "utf-8"
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data), prefer_superset=True, compat_names=False, exclude_encodings=_RARE
    )
    return codecs.lookup(found["encoding"] or "utf-8").name


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte-order mark at the start of `data` names, if there is one."""
    marked = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
    return next((name for name in marked if data.startswith(_BOM.encode(name))), None)


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Raises NwpError rather than put a stand-in for a byte."""
    try:
        name = codecs.lookup(encoding).name if encoding else detect(data)
        name = name.removesuffix("-sig")
        if name in ("utf-16", "utf-32"):
            name += "-be" if data.startswith(_BOM.encode(f"{name}-be")) else "-le"
        text = data.decode(name)
    except LookupError:
        raise NwpError(f"{encoding!r} is not the name of a text encoding") from None
    except UnicodeDecodeError as error:
        raise NwpError(f"it is not {name} text: see byte {error.start:,}") from None
    if text.startswith(_BOM):
        return Decoded(text[1:], name, _BOM.encode(name))
    return Decoded(text, name, b"")


def read_small_text(path: Path) -> str:
    """A list of words or the like, read whole."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_LIST + 1)
        if len(data) > LARGEST_LIST:
            raise NwpError(f"it is larger than {LARGEST_LIST >> 20} MiB")
        return decode(data).text
    except (OSError, NwpError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise NwpError(f"Cannot read {path}: {reason}.") from error
