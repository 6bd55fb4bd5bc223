"""Reads the text of a .docx file with its bold, italic, headings and lists."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from zipfile import ZipFile

from lxml import etree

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

_SIGNS = {
    Lost.PICTURES: "drawing pict object",
    Lost.TABLES: "tbl",
    Lost.NOTES: "footnoteReference endnoteReference",
    Lost.COMMENTS: "commentReference",
    Lost.CHANGES: "ins del moveFrom",
    Lost.HEADERS: "headerReference footerReference",
    Lost.LINKS: "hyperlink",
    Lost.EQUATIONS: "oMath",
}
_UNSEEN = "del moveFrom rt pPrChange rPrChange Fallback"
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SWITCHES = {"b": "bold", "i": "italic", "vanish": "hidden"}


def read(archive: ZipFile) -> Converted:
    links = {link.get("Type", "").rpartition("/")[2]: link for link in part(archive, "_rels/.rels")}
    name = links["officeDocument"].get("Target", "").lstrip("/")
    document = part(archive, name)
    if etree.QName(document).localname != "document":
        raise ValueError("a spreadsheet or presentation")
    styles, numbering = (
        part(archive, posixpath.join(posixpath.dirname(name), each))
        for each in ("styles.xml", "numbering.xml")
    )
    return _Reader(document, styles, numbering).convert()


class _Reader:
    def __init__(self, document: Element, styles: Element, numbering: Element) -> None:
        # Strict Open XML has the same elements in another namespace.
        self._w = w = f"{{{etree.QName(document).namespace}}}"
        self._styles = {
            style.get(f"{w}styleId"): self._properties(style) for style in styles.iter(f"{w}style")
        }
        looks = {each.get(f"{w}abstractNumId"): each for each in numbering.iter(f"{w}abstractNum")}
        self._lists = {
            each.get(f"{w}numId"): (each, looks.get(self._value(each, "abstractNumId")))
            for each in numbering.iter(f"{w}num")
        }
        self._counts: dict[Element, dict[int, int]] = {}
        self._carried: list[Run] = []
        self._document, self._lost = document, losses(document, _SIGNS)
        # A paragraph whose end was deleted runs on into the next.
        self._run_on = set(document.iterfind(f".//{w}pPr/{w}rPr/{w}del/../../.."))
        for deleted_row in document.findall(f".//{w}trPr/{w}del/../.."):
            deleted_row.tag = f"{w}del"
        # A fallback usually repeats what stands beside it, but only the fallback has an emoji.
        for emoji in document.findall(".//{*}symEx/../../{*}Fallback"):
            emoji.tag = "emoji"
        etree.strip_elements(document, *any_namespace(_UNSEEN))

    def convert(self) -> Converted:
        paragraphs = list(self._blocks(self._document))
        if self._carried:
            paragraphs.append(Paragraph(self._carried))
        return Converted(paragraphs, self._lost)

    def _blocks(self, parent: Iterable[Element]) -> Iterator[Paragraph]:
        for element in parent:
            if element.tag == f"{self._w}p":
                yield from self._paragraphs(element)
            elif element.tag == f"{self._w}tr":
                cells = [list(self._blocks(child)) for child in element]
                yield from table_row([cell for cell in cells if cell])
            else:
                yield from self._blocks(element)

    def _paragraphs(self, element: Element) -> Iterator[Paragraph]:
        """A paragraph, and after it those of its text boxes."""
        own = self._properties(element)
        look = inherited(self._styles, own.get("style"))
        paragraph = self._empty_paragraph(look | own)
        if paragraph.kind is Kind.HEADING:
            look |= {"bold": False, "italic": False}
        boxes: list[Element] = []
        paragraph.runs = [*self._carried, *self._runs(element, look, boxes)]
        is_unfinished = element in self._run_on or own.get("drop_cap")
        self._carried = paragraph.runs if is_unfinished else []
        if not is_unfinished:
            yield paragraph
        yield from self._blocks(boxes)

    def _runs(self, parent: Element, look: Properties, boxes: list[Element]) -> Iterator[Run]:
        """The text inside an element. Text boxes are set aside, to follow their paragraph."""
        for element in parent:
            name = str(element.tag).removeprefix(self._w)
            if name == "txbxContent":
                boxes.append(element)
            elif name == "r":
                own = self._properties(element)
                both = look | inherited(self._styles, own.get("style")) | own
                yield from self._runs(element, both, boxes)
            elif name == "t" or name in _CHARACTERS:
                if look.get("hidden"):
                    self._lost.add(Lost.HIDDEN)
                else:
                    yield Run(_CHARACTERS.get(name) or element.text or "", style_from(look))
            elif name == "instrText" and "HYPERLINK" in (element.text or ""):
                self._lost.add(Lost.LINKS)
            elif name not in ("pPr", "rPr"):
                yield from self._runs(element, look, boxes)

    def _empty_paragraph(self, look: Properties) -> Paragraph:
        """A heading, an item with its number, or a plain paragraph, as yet without text."""
        # A style's id is translated, as in "berschrift1", but its name is always English.
        named = re.fullmatch(r"(?i)heading ([1-9])|title", look.get("name", ""))
        outline = int(named[1] or 1) if named else number_from(look.get("outline"), 9) + 1
        if outline <= 9:
            return Paragraph([], Kind.HEADING, outline)
        own, shared = self._lists.get(look.get("list"), (None, None))
        if shared is None:
            return Paragraph([])
        w, depth = self._w, min(number_from(look.get("depth")), DEEPEST_LIST - 1)
        at_depth = f"[@{w}ilvl='{depth}']"
        level = next(own.iterfind(f"*/{w}lvl{at_depth}"), shared.find(f"{w}lvl{at_depth}"))
        label = self._value(level, "numFmt")
        if label in ("bullet", "none", None):
            return Paragraph([], Kind.TEXT if label == "none" else Kind.BULLET, depth)
        # Lists of one definition count together, but a list's own start holds at its first item.
        counts = {at: n for at, n in self._counts.get(shared, {}).items() if at <= depth}
        start = number_from(self._value(level, "start"), 1)
        counts[depth] = counts.get(depth, start - 1) + 1
        for restart in own.findall(f"{w}lvlOverride{at_depth}/{w}startOverride"):
            counts[depth] = number_from(restart.get(f"{w}val"), 1)
            restart.getparent().remove(restart)
        self._counts[shared] = counts
        suffix = ")" if (self._value(level, "lvlText") or "").endswith(")") else "."
        return Paragraph([], Kind.NUMBERED, depth, counts[depth], suffix)

    def _properties(self, element: Element) -> Properties:
        """What a style, a paragraph or a run says of itself."""
        w, value = self._w, self._value
        found: Properties = {}
        if element.tag == f"{w}style":
            found = {"name": value(element, "name"), "parent": value(element, "basedOn")}
        for group in element.iterchildren(f"{w}pPr", f"{w}rPr"):
            for each in group:
                name, setting = str(each.tag).removeprefix(w), each.get(f"{w}val", "")
                if name in _SWITCHES:
                    found[_SWITCHES[name]] = setting not in ("0", "false", "off")
                elif name in ("pStyle", "rStyle"):
                    found["style"] = setting
                elif name == "outlineLvl":
                    found["outline"] = setting
                elif name == "numPr":
                    found["list"], found["depth"] = value(each, "numId"), value(each, "ilvl")
                elif name == "framePr":
                    found["drop_cap"] = each.get(f"{w}dropCap", "none") != "none"
        return {key: each for key, each in found.items() if each is not None}

    def _value(self, parent: Element, name: str) -> str | None:
        """A child's value. It is empty if the child has none, and None if there is no child."""
        child = None if parent is None else parent.find(self._w + name)
        return None if child is None else str(child.get(f"{self._w}val", ""))
