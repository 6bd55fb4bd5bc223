"""The text of an RTF file, as a word processor shows it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from striprtf.striprtf import rtf_to_text, specialchars

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import without_surrogates
from nwp_builder.sources.streams import Stream, whole_document

_TOKEN = re.compile(r"(?s)\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'..|\\.?|[{}]|[^\\{}]+")
_LIST_FIELD = re.compile(r"(?:[\s{]|\\\*|\\[a-z]+-?\d*+){0,200}+(?:TOC|INDEX)\b")
_EIGHT_BIT = {code: f"\\'{code:x}" for code in range(128, 256)}


class _Group(NamedTuple):
    """Why the text between a pair of braces is not shown, if it is not."""

    hidden: bool = False
    deleted: bool = False
    not_prose: bool = False


def read_rtf(stream: Stream, options: ReadOptions) -> Iterator[str]:
    shown = "".join(_shown(whole_document(stream).decode("latin-1")))
    # As escapes, raw bytes are read in the code page of their font.
    yield without_surrogates(rtf_to_text(shown.translate(_EIGHT_BIT), errors="replace"))


def _shown(rtf: str) -> Iterator[str]:
    """The RTF without what striprtf would take for text, such as hidden and deleted words."""
    group, outer, place = _Group(), [], 0
    while token := _TOKEN.match(rtf, place):
        place = token.end()
        text, word, number = token[0], token[1], token[2]
        if text == "{":
            outer.append(group)
            yield text
        elif text == "}":
            group = outer.pop() if outer else group
            yield text
        elif word == "bin":
            place += max(int(number or 0), 0)
        elif word == "v":
            group = group._replace(hidden=number != "0")
        elif word == "deleted":
            group = group._replace(deleted=number != "0")
        elif word == "plain":
            group = group._replace(hidden=False, deleted=False)
        elif word in ("pict", "listtext") or (word == "field" and _LIST_FIELD.match(rtf, place)):
            group = group._replace(not_prose=True)
        elif word == "field":  # With this word, striprtf adds a link's address to its text.
            continue
        elif word in ("cell", "nestcell"):
            yield "\\par "
        elif not any(group) or text == "\\*" or (word and word != "u" and word not in specialchars):
            yield f"\\{word}{number or ''} " if word else text
