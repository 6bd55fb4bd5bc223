"""Formatted text as HTML, for the clipboard and for Qt to print."""

from collections.abc import Iterable
from html import escape

from nwp_desktop.editor.formatting.marks import Kind, Style
from nwp_desktop.editor.formatting.paragraphs import ItemList, Paragraph, with_lists

_AS_TYPED = "margin-top: 0; margin-bottom: 0; white-space: pre-wrap"


def as_html(paragraphs: Iterable[Paragraph]) -> str:
    body = "".join(map(_block, with_lists(paragraphs)))
    return f'<html><head><meta charset="utf-8"></head><body>{body}</body></html>'


def _block(block: Paragraph | ItemList) -> str:
    if isinstance(block, ItemList):
        return _list(block)
    return _element(f"h{block.level}" if block.kind is Kind.HEADING else "p", block)


def _list(items: ItemList) -> str:
    first = items.first
    inside = "".join(
        _element("li", item, "".join(map(_list, lists))) for item, lists in items.items
    )
    if first.kind is Kind.BULLET:
        return f'<ul style="margin-top: 0; margin-bottom: 0">{inside}</ul>'
    style = f"margin-top: 0; margin-bottom: 0; -qt-list-number-suffix: '{first.suffix}'"
    return f'<ol start="{first.number}" style="{style}">{inside}</ol>'


def _element(tag: str, paragraph: Paragraph, lists: str = "") -> str:
    direction = ' dir="rtl"' if paragraph.is_right_to_left else ""
    # Qt would make two lines of a paragraph that holds only a break.
    style = _AS_TYPED if paragraph.runs else f"{_AS_TYPED}; -qt-paragraph-type: empty"
    pieces = []
    for text, look in paragraph.runs:
        piece = escape(text, quote=False).replace("\u2028", "<br>")
        piece = f"<i>{piece}</i>" if look & Style.ITALIC else piece
        pieces.append(f"<b>{piece}</b>" if look & Style.BOLD else piece)
    return f'<{tag}{direction} style="{style}">{"".join(pieces) or "<br>"}{lists}</{tag}>'
