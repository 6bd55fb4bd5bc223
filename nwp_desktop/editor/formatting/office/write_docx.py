"""The parts of a .docx file (ECMA-376), with Word's own styles for headings, lists and emphasis."""

import re
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape, quoteattr

from nwp_desktop.editor.formatting.marks import Kind, Style
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.formatting.paragraphs import (
    BULLETS,
    DEEPEST_LIST,
    HEADING_SIZES,
    ItemList,
    Paragraph,
    Run,
    with_lists,
)

_SCHEMAS = "http://schemas.openxmlformats.org"
_W = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_PARTS = ("styles", "numbering", "settings")
_CHARACTERS = {"\t": "<w:tab/>", "\u2028": "<w:br/>"}
_RUN_STYLES = {
    Style.PLAIN: "",
    Style.BOLD: '<w:rStyle w:val="Strong"/>',
    Style.ITALIC: '<w:rStyle w:val="Emphasis"/>',
    Style.BOLD | Style.ITALIC: '<w:rStyle w:val="Strong"/><w:i/><w:iCs/>',
}
# A list's look is one of these; each list then has its own numbering that refers to it.
_LOOKS = ("", ".", ")")
_TWIPS = 20


def parts(paragraphs: Sequence[Paragraph], setup: PageSetup) -> dict[str, str]:
    lists: list[ItemList] = []
    body = "".join(xml for block in with_lists(paragraphs) for xml in _block(block, lists))
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        '<Default Extension="json" ContentType="application/json"/>'
        f'<Override PartName="/word/document.xml" ContentType="{kind}.document.main+xml"/>'
        + "".join(
            f'<Override PartName="/word/{name}.xml" ContentType="{kind}.{name}+xml"/>'
            for name in _PARTS
        )
        + "</Types>",
        "_rels/.rels": _links({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": _links({name: f"{name}.xml" for name in _PARTS}),
        "word/document.xml": f"<w:document {_W}><w:body>{body}{_page(setup)}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {_W}>{''.join(_styles(setup))}</w:styles>",
        "word/numbering.xml": f"<w:numbering {_W}>{''.join(_numbering(lists))}</w:numbering>",
        # Without this, Word opens the file in compatibility mode.
        "word/settings.xml": f'<w:settings {_W}><w:compat><w:compatSetting w:val="15" '
        'w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word"/>'
        "</w:compat></w:settings>",
    }


def _links(targets: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Target="{target}" '
        f'Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _block(block: Paragraph | ItemList, lists: list[ItemList]) -> Iterator[str]:
    """Adds each list that it meets to `lists`, where its place is its numbering's id."""
    if isinstance(block, Paragraph):
        heading = f'<w:pStyle w:val="Heading{block.level}"/>'
        yield _paragraph(block, heading if block.kind is Kind.HEADING else "")
        return
    lists.append(block)
    style = "ListBullet" if block.first.kind is Kind.BULLET else "ListNumber"
    properties = (
        f'<w:pStyle w:val="{style}"/>'
        f'<w:numPr><w:ilvl w:val="{block.first.level}"/><w:numId w:val="{len(lists)}"/></w:numPr>'
    )
    for item, inner_lists in block.items:
        yield _paragraph(item, properties)
        for inner in inner_lists:
            yield from _block(inner, lists)


def _paragraph(paragraph: Paragraph, properties: str) -> str:
    is_rtl, runs = paragraph.is_right_to_left, paragraph.runs
    if paragraph.kind is Kind.HEADING:
        # In Word, a bold character style inside a bold paragraph style turns the bold off.
        runs = [Run(text, style & ~Style.BOLD) for text, style in runs]
    content = "".join(_run(run, is_rtl) for run in runs)
    return f"<w:p><w:pPr>{properties}{'<w:bidi/>' * is_rtl}</w:pPr>{content}</w:p>"


def _run(run: Run, is_right_to_left: bool) -> str:
    content = "".join(
        _CHARACTERS.get(piece) or f'<w:t xml:space="preserve">{escape(piece)}</w:t>'
        for piece in re.split("([\t\u2028])", run.text)
        if piece
    )
    properties = _RUN_STYLES[run.style] + "<w:rtl/>" * is_right_to_left
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def _page(setup: PageSetup) -> str:
    width, height, margin = (round(_TWIPS * n) for n in (setup.width, setup.height, setup.margin))
    margins = " ".join(f'w:{side}="{margin}"' for side in ("top", "right", "bottom", "left"))
    return (
        f'<w:sectPr><w:pgSz w:w="{width}" w:h="{height}"/>'
        f'<w:pgMar {margins} w:header="708" w:footer="708" w:gutter="0"/></w:sectPr>'
    )


def _styles(setup: PageSetup) -> Iterator[str]:
    font = quoteattr(setup.font)
    language = f"<w:lang w:val={quoteattr(setup.language)}/>" if setup.language else ""
    yield (
        "<w:docDefaults><w:rPrDefault><w:rPr>"
        f"<w:rFonts w:ascii={font} w:hAnsi={font} w:cs={font}/>{_size(setup.size)}{language}"
        "</w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>"
        f'<w:spacing w:after="{round(_TWIPS * setup.paragraph_gap)}" '
        f'w:line="{round(240 * setup.line_spacing)}" w:lineRule="auto"/>'
        "</w:pPr></w:pPrDefault></w:docDefaults>"
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
        '<w:name w:val="Normal"/><w:qFormat/></w:style>'
    )
    for level, scale in enumerate(HEADING_SIZES, 1):
        yield (
            f'<w:style w:type="paragraph" w:styleId="Heading{level}">'
            f'<w:name w:val="heading {level}"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/>'
            '<w:qFormat/><w:pPr><w:keepNext/><w:spacing w:before="120" w:after="60"/>'
            f'<w:outlineLvl w:val="{level - 1}"/></w:pPr>'
            f"<w:rPr><w:b/><w:bCs/>{_size(setup.size * scale)}</w:rPr></w:style>"
        )
    for name in ("Bullet", "Number"):
        yield (
            f'<w:style w:type="paragraph" w:styleId="List{name}"><w:name w:val="List {name}"/>'
            '<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr><w:contextualSpacing/></w:pPr></w:style>'
        )
    for name, look in ("Strong", "b"), ("Emphasis", "i"):
        yield (
            f'<w:style w:type="character" w:styleId="{name}"><w:name w:val="{name}"/>'
            f"<w:qFormat/><w:rPr><w:{look}/><w:{look}Cs/></w:rPr></w:style>"
        )


def _size(points: float) -> str:
    return f'<w:sz w:val="{round(2 * points)}"/><w:szCs w:val="{round(2 * points)}"/>'


def _numbering(lists: Sequence[ItemList]) -> Iterator[str]:
    for look, suffix in enumerate(_LOOKS):
        yield f'<w:abstractNum w:abstractNumId="{look}"><w:multiLevelType w:val="multilevel"/>'
        for depth in range(DEEPEST_LIST):
            label = f"%{depth + 1}{suffix}" if suffix else BULLETS[depth % len(BULLETS)]
            yield (
                f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/>'
                f'<w:numFmt w:val="{"decimal" if suffix else "bullet"}"/>'
                f'<w:lvlText w:val="{label}"/><w:lvlJc w:val="left"/>'
                f'<w:pPr><w:ind w:left="{720 + 480 * depth}" w:hanging="480"/></w:pPr></w:lvl>'
            )
        yield "</w:abstractNum>"
    for number, first in enumerate((each.first for each in lists), 1):
        yield (
            f'<w:num w:numId="{number}"><w:abstractNumId w:val="{_LOOKS.index(first.suffix)}"/>'
            f'<w:lvlOverride w:ilvl="{first.level}">'
            f'<w:startOverride w:val="{first.number or 1}"/></w:lvlOverride></w:num>'
        )
