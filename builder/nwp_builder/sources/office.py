"""The body text of word processors' files: no headers, comments, deleted text or code."""

import re
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZipFile

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import without_surrogates
from nwp_builder.sources.streams import (
    LARGEST_DOCUMENT,
    Stream,
    UnreadableError,
    check_document_size,
)

_NOT_PROSE_STYLE = re.compile(r"(?i)(?<![a-z])code|sourcecode|preformatted|^toc\d|^contents_20_\d")
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WORD_LEFT_OUT = (
    f"{_WORD}del",
    f"{_WORD}moveFrom",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_ODF_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_ODF_PARAGRAPHS = (f"{_ODF_TEXT}p", f"{_ODF_TEXT}h")
_ODF_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_ODF_LEFT_OUT = (
    f"{_ODF_TEXT}tracked-changes",
    f"{_ODF_TEXT}note",
    f"{_ODF_TEXT}table-of-content",
    "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}annotation",
    "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}binary-data",
    "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}*",
)


def is_document(archive: ZipFile) -> bool:
    names = set(archive.namelist())
    return "[Content_Types].xml" in names or {"mimetype", "content.xml"} <= names


def read_document(archive: ZipFile, file: IO[bytes]) -> Iterator[str]:
    entries = archive.infolist()
    check_document_size(sum(entry.file_size for entry in entries if entry.filename[-4:] == ".xml"))
    if any(entry.filename.startswith("word/") for entry in entries):
        return _read_docx(file)
    if "mimetype" in archive.namelist() and b"opendocument.text" in archive.read("mimetype"):
        return _read_odt(archive, file)
    raise UnreadableError("a spreadsheet, presentation or drawing")


def _read_docx(file: IO[bytes]) -> Iterator[str]:
    import docx
    from lxml import etree

    # Its `Paragraph.text` would miss tracked insertions, text boxes and content controls.
    body = docx.Document(file).element.body
    etree.strip_elements(body, *_WORD_LEFT_OUT)
    for paragraph in _unnested(list(body.iter(f"{_WORD}p"))):
        parts = []
        for element in paragraph.iter(
            f"{_WORD}t", f"{_WORD}pStyle", *_tags(_WORD, _WORD_CHARACTERS)
        ):
            name = element.tag.removeprefix(_WORD)
            if name != "pStyle":
                parts.append(_WORD_CHARACTERS.get(name) or element.text or "")
            elif _NOT_PROSE_STYLE.search(element.get(f"{_WORD}val", "")):
                break
        yield "".join(parts) + "\n"


def _read_odt(archive: ZipFile, file: IO[bytes]) -> Iterator[str]:
    from lxml import etree

    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise UnreadableError("protected by a password")
    with archive.open("content.xml") as content:
        root = etree.parse(content).getroot()
    etree.strip_elements(root, *_ODF_LEFT_OUT, with_tail=False)
    style = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
    parents = {
        element.get(f"{style}name"): element.get(f"{style}parent-style-name", "")
        for element in root.iter(f"{style}style")
    }
    for element in root.iter(*_tags(_ODF_TEXT, _ODF_CHARACTERS)):
        element.text = _ODF_CHARACTERS[str(element.tag).removeprefix(_ODF_TEXT)].replace(
            "\n", "\u2028"
        )
    for paragraph in _unnested(list(root.iter(*_ODF_PARAGRAPHS))):
        name = paragraph.get(f"{_ODF_TEXT}style-name", "")
        if not _NOT_PROSE_STYLE.search(parents.get(name, name)):
            yield "".join(paragraph.itertext()).replace("\n", " ") + "\n"


def _tags(namespace: str, names: dict[str, str]) -> list[str]:
    return [namespace + name for name in names]


def _unnested(paragraphs: list[Any]) -> list[Any]:
    """Text boxes put paragraphs inside paragraphs; each must be read once, and by itself."""
    for paragraph in paragraphs:
        if next(paragraph.iterancestors(paragraph.tag, *_ODF_PARAGRAPHS), None) is not None:
            paragraph.getparent().remove(paragraph)
    return paragraphs


def read_rtf(stream: Stream, options: ReadOptions) -> Iterator[str]:
    from striprtf.striprtf import rtf_to_text

    data = stream.read(LARGEST_DOCUMENT + 1)
    check_document_size(len(data))
    text = rtf_to_text(data.decode("cp1252", "replace"), errors="replace")
    yield without_surrogates(text)
