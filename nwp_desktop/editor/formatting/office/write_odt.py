"""The parts of an .odt file (OpenDocument 1.3), with Writer's own styles."""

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
    with_lists,
)

_MIME_TYPE = "application/vnd.oasis.opendocument.text"
_OASIS = "urn:oasis:names:tc:opendocument:xmlns"
_ROOT = (
    f'xmlns:office="{_OASIS}:office:1.0" xmlns:style="{_OASIS}:style:1.0" '
    f'xmlns:text="{_OASIS}:text:1.0" xmlns:fo="{_OASIS}:xsl-fo-compatible:1.0" office:version="1.3"'
)
_SPANS = {
    Style.ITALIC: "Emphasis",
    Style.BOLD: "Strong_20_Emphasis",
    Style.BOLD | Style.ITALIC: "Both",
}
_LIST_STYLES = {"": "Bullets", ".": "Numbers", ")": "Brackets"}
_CHARACTERS = {"\t": "<text:tab/>", "\u2028": "<text:line-break/>"}
# Readers drop any space but a single one between two other characters.
_SPECIAL = re.compile(r"[\t\u2028]|(?<![^ \t\u2028]) +| +(?![^ \t\u2028])| {2,}")


def parts(paragraphs: Sequence[Paragraph], setup: PageSetup, extra: str) -> dict[str, str]:
    """`extra` names one more file that the package will hold."""
    body = "".join(map(_block, with_lists(paragraphs)))
    mirrored = "".join(
        f'<style:style style:name="{name}_rtl" style:family="paragraph" '
        f'style:parent-style-name="{name}"><style:paragraph-properties '
        'style:writing-mode="rl-tb" fo:text-align="end"/></style:style>'
        for name in sorted({_style_of(each) for each in paragraphs if each.is_right_to_left})
    )
    # Writer keeps only one of two nested styles when it converts the file for Word.
    both = (
        '<style:style style:name="Both" style:family="text" '
        'style:parent-style-name="Strong_20_Emphasis">'
        f"<style:text-properties {_font('style', 'italic')}/></style:style>"
    )
    types = {"content.xml": "text/xml", "styles.xml": "text/xml", extra: "application/json"}
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{kind}"/>'
        for name, kind in ({"/": _MIME_TYPE} | types).items()
    )
    return {
        "mimetype": _MIME_TYPE,
        "content.xml": f"<office:document-content {_ROOT}>"
        f"<office:automatic-styles>{mirrored}{both}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>",
        "styles.xml": f"<office:document-styles {_ROOT}>"
        f"<office:styles>{''.join(_styles(setup))}{''.join(_list_styles())}</office:styles>"
        f"{_page(setup)}</office:document-styles>",
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_OASIS}:manifest:1.0" '
        f'manifest:version="1.3">{entries}</manifest:manifest>',
    }


def _block(block: Paragraph | ItemList) -> str:
    if isinstance(block, Paragraph):
        return _paragraph(block)
    items: list[str] = []
    for item, lists in block.items:
        start = f' text:start-value="{item.number}"' if item.number and not items else ""
        content = _paragraph(item) + "".join(map(_block, lists))
        items.append(f"<text:list-item{start}>{content}</text:list-item>")
    style = _LIST_STYLES[block.first.suffix]
    return f'<text:list text:style-name="{style}">{"".join(items)}</text:list>'


def _style_of(paragraph: Paragraph) -> str:
    return {
        Kind.TEXT: "Standard",
        Kind.HEADING: f"Heading_20_{paragraph.level}",
        Kind.BULLET: "List_20_Bullet",
        Kind.NUMBERED: "List_20_Number",
    }[paragraph.kind]


def _paragraph(paragraph: Paragraph) -> str:
    content = ""
    for text, style in paragraph.runs:
        piece = _SPECIAL.sub(_special, escape(text))
        if style:
            piece = f'<text:span text:style-name="{_SPANS[style]}">{piece}</text:span>'
        content += piece
    name = f'text:style-name="{_style_of(paragraph)}{"_rtl" * paragraph.is_right_to_left}"'
    if paragraph.kind is Kind.HEADING:
        return f'<text:h {name} text:outline-level="{paragraph.level}">{content}</text:h>'
    return f"<text:p {name}>{content}</text:p>"


def _special(found: re.Match[str]) -> str:
    return _CHARACTERS.get(found[0]) or f'<text:s text:c="{len(found[0])}"/>'


def _styles(setup: PageSetup) -> Iterator[str]:
    code, _, country = setup.language.partition("-")
    language = f"fo:language={quoteattr(code)} fo:country={quoteattr(country or 'none')}"
    yield (
        '<style:default-style style:family="paragraph">'
        '<style:paragraph-properties style:tab-stop-distance="36pt"/></style:default-style>'
        '<style:style style:name="Standard" style:family="paragraph"><style:paragraph-properties '
        f'fo:line-height="{setup.line_spacing:.0%}" fo:orphans="2" fo:widows="2" '
        f'fo:margin-top="0pt" fo:margin-bottom="{setup.paragraph_gap:g}pt"/>'
        f"<style:text-properties fo:font-family={quoteattr(repr(setup.font))} "
        f"{_font('size', f'{setup.size:g}pt')} {language if code else ''}/></style:style>"
    )
    for level, scale in enumerate(HEADING_SIZES, 1):
        yield (
            f'{_named(f"Heading {level}", "paragraph")} style:parent-style-name="Standard" '
            f'style:next-style-name="Standard" style:default-outline-level="{level}">'
            '<style:paragraph-properties fo:margin-top="6pt" fo:margin-bottom="3pt" '
            f'fo:keep-with-next="always"/><style:text-properties {_font("weight", "bold")} '
            f"{_font('size', f'{round(2 * setup.size * scale) / 2:g}pt')}/></style:style>"
        )
    for name in ("List Bullet", "List Number"):
        yield (
            f'{_named(name, "paragraph")} style:parent-style-name="Standard">'
            '<style:paragraph-properties style:contextual-spacing="true" fo:margin-top="0pt" '
            f'fo:margin-bottom="{setup.paragraph_gap:g}pt"/></style:style>'
        )
    for name, look in ("Strong Emphasis", ("weight", "bold")), ("Emphasis", ("style", "italic")):
        yield f"{_named(name, 'text')}><style:text-properties {_font(*look)}/></style:style>"


def _named(name: str, family: str) -> str:
    return (
        f'<style:style style:name="{name.replace(" ", "_20_")}" style:display-name="{name}" '
        f'style:family="{family}"'
    )


def _font(name: str, value: str) -> str:
    """A font property, for each of the three kinds of script."""
    others = (f'style:font-{name}-{script}="{value}"' for script in ("asian", "complex"))
    return " ".join([f'fo:font-{name}="{value}"', *others])


def _list_styles() -> Iterator[str]:
    for suffix, name in _LIST_STYLES.items():
        yield f'<text:list-style style:name="{name}">'
        for depth in range(DEEPEST_LIST):
            tag = f"text:list-level-style-{'number' if suffix else 'bullet'}"
            bullet = f'text:bullet-char="{BULLETS[depth % len(BULLETS)]}"'
            label = f'style:num-format="1" style:num-suffix="{suffix}"' if suffix else bullet
            yield (
                f'<{tag} text:level="{depth + 1}" {label}><style:list-level-properties '
                'text:list-level-position-and-space-mode="label-alignment">'
                '<style:list-level-label-alignment text:label-followed-by="listtab" '
                f'fo:text-indent="-24pt" fo:margin-left="{36 + 24 * depth}pt"/>'
                f"</style:list-level-properties></{tag}>"
            )
        yield "</text:list-style>"


def _page(setup: PageSetup) -> str:
    sides = ("top", "right", "bottom", "left")
    margins = " ".join(f'fo:margin-{side}="{setup.margin:g}pt"' for side in sides)
    return (
        '<office:automatic-styles><style:page-layout style:name="Page">'
        f'<style:page-layout-properties fo:page-width="{setup.width:g}pt" '
        f'fo:page-height="{setup.height:g}pt" {margins}/></style:page-layout>'
        "</office:automatic-styles><office:master-styles>"
        '<style:master-page style:name="Standard" style:page-layout-name="Page"/>'
        "</office:master-styles>"
    )
