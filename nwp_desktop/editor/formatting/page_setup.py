"""How a document looks on paper."""

from typing import NamedTuple


class PageSetup(NamedTuple):
    """The choices that the text's marks leave open. Lengths are in points."""

    font: str = "Arial"
    size: float = 12
    line_spacing: float = 1.15
    """As a multiple of the font's own spacing."""
    paragraph_gap: float = 8
    """The space under each paragraph, but not between the items of a list."""
    width: float = 595.3
    height: float = 841.9
    margin: float = 72
    language: str = ""
    """A tag such as "en-GB", by which a word processor checks the spelling."""
