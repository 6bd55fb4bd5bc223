"""The body text of Word and Writer files: no headers, comments, hidden or deleted text, or code."""

import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.streams import (
    Stream,
    UnreadableError,
    check_document_size,
    whole_document,
)

_OTHER_KIND = "a spreadsheet, presentation or drawing"
_NOT_PROSE_STYLE = re.compile(
    r"(?i)(?<![a-z])code|sourcecode|preformatted|^table of (?:figures|authorities)"
    r"|^(?:toc|contents|index)(?: |_20_)?(?:\d|heading)"
)

_WORD_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WORD_LEFT_OUT = ("del", "moveFrom", "rt", "pPrChange", "rPrChange", "Fallback")
_WORD_FALSE = ("0", "false", "off", "none")
_DEEPEST_FIELD = 20
_LIST_FIELD = re.compile(r"\s*(?:TOC|INDEX)\b")

_ODF = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}"
_OFFICE, _STYLE, _TEXT = map(_ODF.format, ("office", "style", "text"))
_ODF_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_ODF_CHARACTERS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\u2028"}
_ODF_LEFT_OUT = (
    *(_TEXT + name for name in ("tracked-changes", "note", "index-body", "number", "ruby-text")),
    f"{_TEXT}table-of-content",
    f"{_OFFICE}annotation",
    f"{_OFFICE}binary-data",
    _ODF.format("svg-compatible") + "*",
)


class _Style(NamedTuple):
    """What a named style says about whether its text is read."""

    name: str
    parent: str
    hidden: bool | None
    """None if the parent decides."""


def is_document(archive: ZipFile) -> bool:
    names = set(archive.namelist())
    return "[Content_Types].xml" in names or {"mimetype", "content.xml"} <= names


def read_document(archive: ZipFile) -> Iterator[str]:
    entries, names = archive.infolist(), archive.namelist()
    check_document_size(sum(entry.file_size for entry in entries if entry.filename[-4:] == ".xml"))
    if any(name.startswith("word/") for name in names):
        links = _part(archive, "_rels/.rels")
        main = next(link for link in links if link.get("Type", "").endswith("/officeDocument"))
        document = _parse(archive.open(main.get("Target").lstrip("/")))
        return _word_text(document, _part(archive, "word/styles.xml"))
    if "mimetype" not in names or b"opendocument.text" not in archive.read("mimetype"):
        raise UnreadableError(_OTHER_KIND)
    if _part(archive, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise UnreadableError("protected by a password")
    return _writer_text(_part(archive, "content.xml"), _part(archive, "styles.xml"))


def read_flat_document(stream: Stream, options: ReadOptions) -> Iterator[str]:
    """Writer's .fodt is the parts of an .odt in one XML file."""
    return _writer_text(etree.fromstring(whole_document(stream), _parser()))


def _parser() -> Any:
    return etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True)


def _parse(file: IO[bytes]) -> Any:
    with file:
        return etree.parse(file, _parser()).getroot()


def _part(archive: ZipFile, name: str) -> Any:
    """The root of one XML file in the archive, which is empty if there is no such file."""
    return _parse(archive.open(name)) if name in archive.namelist() else etree.Element("missing")


def _left_out(styles: dict[str, _Style]) -> set[str]:
    """The styles for code, contents lists and hidden text, and those that are based on them."""
    found = set()
    for key in styles:
        line = [styles[key]]
        while line[-1].parent in styles and len(line) < 20:  # A damaged file can have a loop.
            line.append(styles[line[-1].parent])
        hidden = next((style.hidden for style in line if style.hidden is not None), False)
        names = (line[0].name, line[0].parent)
        if hidden or any(map(_NOT_PROSE_STYLE.search, names)):
            found.add(key)
    return found


def _word_text(document: Any, style_sheet: Any) -> Iterator[str]:
    # Strict Open XML has the same elements in another namespace.
    w = f"{{{etree.QName(document).namespace}}}"

    def value(element: Any, name: str, attribute: str = "val") -> str:
        child = None if element is None else element.find(w + name)
        # A switch such as <w:vanish/> is on when it has no value.
        default = "on" if attribute == "val" else ""
        return "" if child is None else str(child.get(w + attribute, default))

    def flag(element: Any, name: str, attribute: str = "val") -> bool | None:
        found = value(element, name, attribute)
        return found not in _WORD_FALSE if found else None

    # A style's id is translated, as in "Verzeichnis1", but its name is always English.
    left_out = _left_out(
        {
            style.get(f"{w}styleId"): _Style(
                value(style, "name"), value(style, "basedOn"), flag(style.find(f"{w}rPr"), "vanish")
            )
            for style in style_sheet.iter(f"{w}style")
        }
    )
    # A paragraph runs into the next if its end was deleted.
    run_on = {
        mark.getparent().getparent() for mark in document.iterfind(f".//{w}pPr/{w}rPr/{w}del")
    }
    etree.strip_elements(document, *(f"{{*}}{name}" for name in _WORD_LEFT_OUT))
    for control in list(document.iter(f"{w}sdt")):
        settings = control.find(f"{w}sdtPr")
        is_contents = value(control.find(f"{w}sdtPr/{w}docPartObj"), "docPartGallery")
        if is_contents == "Table of Contents" or flag(settings, "showingPlcHdr"):
            control.clear()
    fields: list[bool] = []  # For each open field, whether it is a contents list or an index.
    for paragraph in _unnested(list(document.iter(f"{w}p"))):
        parts = []
        for run in paragraph.iter(f"{w}r"):
            look = run.find(f"{w}rPr")
            hidden = flag(look, "vanish")
            is_shown = not (value(look, "rStyle") in left_out if hidden is None else hidden)
            for element in run:
                name = str(element.tag).removeprefix(w)
                if name == "fldChar" and (edge := element.get(f"{w}fldCharType")) != "separate":
                    fields = [*fields, False][-_DEEPEST_FIELD:] if edge == "begin" else fields[:-1]
                elif name == "instrText" and fields and _LIST_FIELD.match(element.text or ""):
                    fields[-1] = True
                elif is_shown and not any(fields):
                    parts.append(
                        element.text or "" if name == "t" else _WORD_CHARACTERS.get(name, "")
                    )
        layout = paragraph.find(f"{w}pPr")
        style = value(layout, "pStyle")
        if style not in left_out and not _NOT_PROSE_STYLE.search(style):
            is_joined = layout in run_on or flag(layout, "framePr", "dropCap")
            yield "".join(parts) + ("" if is_joined else "\n")


def _writer_text(document: Any, *style_sheets: Any) -> Iterator[str]:
    body = document.find(f"{_OFFICE}body/{_OFFICE}text")
    if body is None:
        raise UnreadableError(_OTHER_KIND)
    styles = {}
    for root in (*style_sheets, document):
        for style in root.iter(f"{_STYLE}style"):
            look = style.find(f"{_STYLE}text-properties")
            display = None if look is None else look.get(f"{_TEXT}display")
            name, parent = (
                style.get(f"{_STYLE}name", ""),
                style.get(f"{_STYLE}parent-style-name", ""),
            )
            styles[name] = _Style(name, parent, display == "none" if display else None)
    left_out = _left_out(styles)
    for element in list(body.iter(f"{_TEXT}section", f"{_TEXT}span", *_ODF_PARAGRAPHS)):
        if (
            element.get(f"{_TEXT}style-name") in left_out
            or element.get(f"{_TEXT}display") == "none"
        ):
            element.clear(keep_tail=True)
    etree.strip_elements(body, *_ODF_LEFT_OUT, with_tail=False)
    for element in body.iter(*_ODF_CHARACTERS):
        element.text = _ODF_CHARACTERS[element.tag]
    for paragraph in _unnested(list(body.iter(*_ODF_PARAGRAPHS))):
        yield "".join(paragraph.itertext()).replace("\n", " ") + "\n"


def _unnested(paragraphs: list[Any]) -> list[Any]:
    """Text boxes put paragraphs inside paragraphs; each must be read once, and by itself."""
    for paragraph in paragraphs:
        if next(paragraph.iterancestors(paragraph.tag, *_ODF_PARAGRAPHS), None) is not None:
            paragraph.getparent().remove(paragraph)
    return paragraphs
