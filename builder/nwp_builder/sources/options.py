"""How sources are read."""

from dataclasses import dataclass
from typing import Literal

Lines = Literal["auto", "wrapped", "messages"]


@dataclass(frozen=True)
class ReadOptions:
    """The choices for reading sources: which files, in what encoding, and how lines join."""

    encoding: str | None = None
    language: str | None = None
    """The text's language, where the build's own options name none."""
    lines: Lines = "auto"
    """Whether a paragraph runs on to the next blank line, or each line stands alone."""
    include: tuple[str, ...] = ()
    """Globs that pick files inside folders and archives."""
    exclude: tuple[str, ...] = ()
