"""Bytes to text, for the builder and the editor alike."""

import codecs
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language

# Left to guess among all code pages, the detector misreads short texts; so it gets only the usual
# one for the language.
_LANGUAGES_OF_CODE_PAGE = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
_CODE_PAGES = {
    language: page for page, names in _LANGUAGES_OF_CODE_PAGE.items() for language in names.split()
}
LARGEST_LIST = 16 << 20
_BOM = "\ufeff"


class Decoded(NamedTuple):
    text: str
    encoding: str
    """A codec that writes no byte-order mark: `bom + text.encode(encoding)` is the input."""
    bom: bytes


def code_page(language: str | None) -> str:
    return _CODE_PAGES.get(Language.of(language).code, "cp1252")


def detect(sample: bytes, language: str | None = None) -> str:
    """The codec of `sample`, which must end on a whole character. It keeps a byte-order mark."""
    from charset_normalizer import from_bytes

    legacy = code_page(language)
    matches = from_bytes(
        sample,
        cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", legacy],
        preemptive_behaviour=False,
        threshold=10.0,
    )
    # Its ranking goes by how prose-like the result looks, which code, tables and emoji are not.
    possible = [name for match in matches for name in match.could_be_from_charset]
    if "utf_16" in possible:
        return _utf_16_of(sample)
    if 8 * sample.count(0) > len(sample) and (wide := [n for n in possible if "16" in n]):
        return codecs.lookup(wide[0]).name
    for name in ("utf_8", legacy):
        if name in possible:
            return codecs.lookup(name).name
    raise NwpError(f"it is not text in UTF-8, UTF-16 or {legacy}; name its encoding if it is text")


def decode(data: bytes, encoding: str | None = None, language: str | None = None) -> Decoded:
    try:
        name = codecs.lookup(encoding).name if encoding else detect(data, language)
        name = {"utf-16": _utf_16_of(data), "utf-8-sig": "utf-8"}.get(name, name)
        text = data.decode(name)
    except LookupError:
        raise NwpError(f"{encoding!r} is not the name of a text encoding") from None
    except UnicodeDecodeError as error:
        raise NwpError(f"it is not {error.encoding} text: see byte {error.start:,}") from None
    if text.startswith(_BOM):
        return Decoded(text[1:], name, _BOM.encode(name))
    return Decoded(text, name, b"")


def read_small_text(path: Path, language: str | None = None) -> str:
    """A list of words or the like, read whole."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_LIST + 1)
        if len(data) > LARGEST_LIST:
            raise NwpError(f"it is larger than {LARGEST_LIST >> 20} MiB")
        return decode(data, language=language).text
    except (OSError, NwpError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise NwpError(f"Cannot read {path}: {reason}.") from error


def _utf_16_of(data: bytes) -> str:
    return "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
