"""What the readers of other programs' documents share."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

from nwp_desktop.editor.formatting.marks import Style
from nwp_desktop.editor.formatting.office.package import too_long
from nwp_desktop.editor.formatting.paragraphs import Paragraph, Run
from nwp_desktop.editor.translation import tr

Element = Any
Properties = dict[str, Any]
_LARGEST_PART = 100_000_000
_LONGEST_CHAIN = 20


class Lost(Enum):
    """Something in a document that the editor's text cannot hold."""

    PICTURES = auto()
    TABLES = auto()
    NOTES = auto()
    COMMENTS = auto()
    CHANGES = auto()
    HEADERS = auto()
    LINKS = auto()
    EQUATIONS = auto()
    HIDDEN = auto()

    @property
    def label(self) -> str:
        return {
            Lost.PICTURES: tr("pictures and drawings"),
            Lost.TABLES: tr("the layout of tables"),
            Lost.NOTES: tr("footnotes"),
            Lost.COMMENTS: tr("comments"),
            Lost.CHANGES: tr("the record of tracked changes"),
            Lost.HEADERS: tr("headers and footers"),
            Lost.LINKS: tr("the addresses of links"),
            Lost.EQUATIONS: tr("equations"),
            Lost.HIDDEN: tr("hidden text"),
        }[self]


class Converted(NamedTuple):
    """A document's text as its reader sees it, and what else it had."""

    paragraphs: list[Paragraph]
    lost: set[Lost]


def losses(root: Element, signs: Mapping[Lost, str]) -> set[Lost]:
    """`signs` has the names of the elements that show each loss, with spaces between."""
    return {loss for loss, names in signs.items() if list(root.iter(*any_namespace(names)))}


def table_row(cells: Sequence[list[Paragraph]]) -> list[Paragraph]:
    """A table's row is one line with tabs, unless a cell holds several paragraphs."""
    if len(cells) == 1 or any(len(cell) > 1 for cell in cells):
        return [paragraph for cell in cells for paragraph in cell]
    runs = [run for cell in cells for run in (Run("\t"), *(cell[0].runs if cell else ()))]
    return [Paragraph(runs[1:])]


def any_namespace(names: str) -> Iterator[str]:
    return (f"{{*}}{name}" for name in names.split())


def part(archive: ZipFile, name: str) -> Element:
    """The root of one XML part, which is empty if the part is missing."""
    if name not in archive.namelist():
        return etree.Element("missing")
    if archive.getinfo(name).file_size > _LARGEST_PART:
        raise too_long()
    # The parser refuses nesting deeper than 256, which keeps the readers' recursion safe.
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(archive.read(name), parser)


def inherited(styles: Mapping[Any, Properties], key: object) -> Properties:
    """A style's properties, over those of the styles that its "parent" leads to."""
    found: Properties = {}
    for _ in range(_LONGEST_CHAIN):  # A damaged file can have a loop.
        if key not in styles:
            break
        found, key = styles[key] | found, styles[key].get("parent")
    return found


def style_from(properties: Properties) -> Style:
    bold, italic = properties.get("bold", False), properties.get("italic", False)
    return Style(Style.BOLD * bold | Style.ITALIC * italic)


def number_from(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
