"""Reads the text of an .odt file with its bold, italic, headings and lists."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.formatting.marks import Kind
from nwp_desktop.editor.formatting.office.reading import (
    Converted,
    Element,
    Lost,
    Properties,
    any_namespace,
    inherited,
    losses,
    number_from,
    part,
    style_from,
    table_row,
)
from nwp_desktop.editor.formatting.paragraphs import DEEPEST_LIST, Paragraph, Run
from nwp_desktop.editor.translation import tr

_STYLE, _TEXT, _FO, _SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("style", "text", "xsl-fo-compatible", "svg-compatible")
)
_SIGNS = {
    Lost.PICTURES: "image object custom-shape rect ellipse line polygon",
    Lost.TABLES: "table",
    Lost.NOTES: "note",
    Lost.COMMENTS: "annotation",
    Lost.CHANGES: "changed-region",
    Lost.LINKS: "a",
}
_UNSEEN = "tracked-changes note annotation binary-data number ruby-text desc forms"
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_CHARACTERS = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_MOST_SPACES = 200


def read(archive: ZipFile) -> Converted:
    if part(archive, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise NwpError(tr("it is protected by a password"))
    return _Reader(part(archive, "content.xml"), part(archive, "styles.xml")).convert()


class _Reader:
    def __init__(self, content: Element, common: Element) -> None:
        body = content.find("{*}body/{*}text")
        if body is None:
            raise ValueError("a spreadsheet or presentation")
        self._styles: dict[tuple[str, str], Properties] = {}
        self._list_styles: dict[str, Element] = {}
        for root in (common, content):
            for style in root.iter(f"{_STYLE}style"):
                key = style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name")
                self._styles[key] = _properties(style)
            for style in root.iter(f"{_TEXT}list-style"):
                self._list_styles[style.get(f"{_STYLE}name")] = style
        self._last_numbers: dict[tuple[str, int], int] = {}
        self._body = body
        self._lost = losses(body, _SIGNS) | losses(common, {Lost.HEADERS: "header footer"})
        etree.strip_elements(body, *any_namespace(_UNSEEN), f"{_SVG}title", with_tail=False)

    def convert(self) -> Converted:
        return Converted(list(self._blocks(self._body)), self._lost)

    def _blocks(self, blocks: Element, style: str = "", depth: int = 0) -> Iterator[Paragraph]:
        """`style` and `depth` are those of the lists that the blocks lie in."""
        for element in blocks:
            if element.get(f"{_TEXT}display") == "none":
                self._lost.add(Lost.HIDDEN)
            elif element.tag in _PARAGRAPHS:
                yield from self._paragraphs(element)
            elif element.tag == f"{_TEXT}list":
                yield from self._list(element, element.get(f"{_TEXT}style-name", style), depth)
            elif str(element.tag).endswith("}table-row"):
                yield from table_row([list(self._blocks(cell)) for cell in element])
            else:
                yield from self._blocks(element, style, depth)

    def _list(self, items: Element, style: str, depth: int) -> Iterator[Paragraph]:
        levels = self._list_styles.get(style, ())
        level: Element = next(
            (each for each in levels if each.get(f"{_TEXT}level") == str(depth + 1)), {}
        )
        goes_on = items.get(f"{_TEXT}continue-list") or items.get(f"{_TEXT}continue-numbering")
        number = number_from(level.get(f"{_TEXT}start-value"), 1) - 1
        if goes_on not in (None, "false"):
            number = self._last_numbers.get((style, depth), number)
        for item in items:
            paragraphs = list(self._blocks(item, style, depth + 1))
            if item.tag == f"{_TEXT}list-item" and paragraphs and paragraphs[0].kind is Kind.TEXT:
                first = paragraphs[0]
                first.kind, first.level = Kind.BULLET, min(depth, DEEPEST_LIST - 1)
                if level.get(f"{_STYLE}num-format"):
                    number = number_from(item.get(f"{_TEXT}start-value"), number + 1)
                    first.kind, first.number = Kind.NUMBERED, number
                    first.suffix = ")" if level.get(f"{_STYLE}num-suffix") == ")" else "."
            yield from paragraphs
        self._last_numbers[style, depth] = number

    def _paragraphs(self, element: Element) -> Iterator[Paragraph]:
        """A paragraph, and after it those of its frames."""
        look = inherited(self._styles, ("paragraph", element.get(f"{_TEXT}style-name")))
        paragraph = Paragraph([])
        if element.tag == f"{_TEXT}h" or look.get("title"):
            level = number_from(element.get(f"{_TEXT}outline-level"), 1)
            paragraph = Paragraph([], Kind.HEADING, max(1, level))
            look |= {"bold": False, "italic": False}
        boxes: list[Element] = []
        paragraph.runs = list(self._runs(element, look, boxes))
        if paragraph.runs or not look.get("hidden"):
            yield paragraph
        yield from self._blocks(boxes)

    def _runs(self, parent: Element, look: Properties, boxes: list[Element]) -> Iterator[Run]:
        """The text inside an element. Frames are set aside, to follow their paragraph."""
        yield from self._run(_collapsed(parent.text), look)
        for element in parent:
            if character := _CHARACTERS.get(element.tag):
                count = min(number_from(element.get(f"{_TEXT}c"), 1), _MOST_SPACES)
                yield from self._run(character * count, look)
            elif element.tag in _PARAGRAPHS or not str(element.tag).startswith(_TEXT):
                boxes.append(element)
            else:
                own = inherited(self._styles, ("text", element.get(f"{_TEXT}style-name")))
                yield from self._runs(element, look | own, boxes)
            yield from self._run(_collapsed(element.tail), look)

    def _run(self, text: str, look: Properties) -> Iterator[Run]:
        if text and look.get("hidden"):
            self._lost.add(Lost.HIDDEN)
        elif text:
            yield Run(text, style_from(look))


def _collapsed(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")


def _properties(style: Element) -> Properties:
    parent = style.get(f"{_STYLE}family"), style.get(f"{_STYLE}parent-style-name")
    found: Properties = {"parent": parent}
    if style.get(f"{_STYLE}name") == "Title":
        found["title"] = True
    for letters in style.iterfind(f"{_STYLE}text-properties"):
        if weight := letters.get(f"{_FO}font-weight"):
            found["bold"] = weight == "bold" or number_from(weight) >= 600
        if slant := letters.get(f"{_FO}font-style"):
            found["italic"] = slant != "normal"
        if display := letters.get(f"{_TEXT}display"):
            found["hidden"] = display == "none"
    return found
