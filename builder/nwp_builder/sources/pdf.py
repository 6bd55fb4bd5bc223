"""The text of a PDF, without its running heads and with its paragraphs put together again."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from typing import IO

import pypdfium2

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.pdf_layout import HYPHEN, PrintedLine, joined, printed_lines
from nwp_builder.sources.plain import whole_lines
from nwp_builder.sources.streams import Stream, UnreadableError, check_document_size, random_access
from nwp_builder.sources.wrapping import paragraphs

_BROKEN_WORD = re.compile(rf"\b(\w+){HYPHEN}(\w+)([^\s{HYPHEN}]*)( ?)")
_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
_DIGITS = re.compile(r"\d+")

_Page = list[PrintedLine]


def read_pdf(stream: Stream, options: ReadOptions) -> Iterator[str]:
    with random_access(stream) as file:
        pages = _without_code(list(_pages(file)))
    lines = list(chain.from_iterable(_without_running_heads(pages)))
    if not any(line.text for line in lines):
        raise UnreadableError("it holds no text; a scan needs text recognition first")
    if options.lines == "auto":
        return iter([_mend_broken_words(joined(lines), " ")])
    text = _mend_broken_words("\n".join(line.text for line in lines), "\n")
    return paragraphs(whole_lines([text]), options.lines)


def _pages(file: IO[bytes]) -> Iterator[_Page]:
    try:
        document = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise UnreadableError("protected by a password") from None
        raise
    size = 0
    with closing(document):
        for page in document:
            with closing(page):
                lines = list(printed_lines(page))
            check_document_size(size := size + sum(len(line.text) for line in lines))
            yield lines


def _without_code(pages: list[_Page]) -> list[_Page]:
    """Lines in a typewriter font are code, unless most of the document is set in one."""
    sizes: Counter[bool] = Counter()
    for line in chain.from_iterable(pages):
        sizes[line.is_typewritten] += len(line.text)
    if sizes[True] > 3 * sizes[False]:
        return pages
    return [
        [line._replace(text="") if line.is_typewritten else line for line in page] for page in pages
    ]


def _without_running_heads(pages: list[_Page]) -> list[_Page]:
    """Page numbers, and lines that recur at the top or bottom of pages but not in their midst."""
    edges: Counter[str] = Counter()
    inside: set[str] = set()
    for page in pages:
        edges.update({_shape(line) for line in page[:2] + page[-2:]})
        inside.update(map(_shape, page[2:-2]))
    heads = {
        shape
        for shape, count in edges.items()
        if count >= min(3, max(len(pages), 2)) and shape not in inside
    } | {"0"}
    return [
        [
            line
            for number, line in enumerate(page)
            if 2 <= number < len(page) - 2 or _shape(line) not in heads
        ]
        # A page that is nothing but such lines is not one with a head.
        or [line for line in page if _shape(line) != "0"]
        for page in pages
    ]


def _shape(line: PrintedLine) -> str:
    return _DIGITS.sub("0", line.text)


def _mend_broken_words(text: str, line_end: str) -> str:
    """Moves the rest of each word up, and keeps its hyphen unless that only split syllables."""
    text = text.replace(HYPHEN + "\n", HYPHEN)
    if HYPHEN not in text:
        return text
    words = set(re.findall(r"\w+(?:-\w+)*", _BROKEN_WORD.sub(" ", text).lower()))

    def mend(match: re.Match[str]) -> str:
        first, second = match[1].lower(), match[2].lower()
        is_compound = f"{first}-{second}" in words or (
            first + second not in words and (match[2][0].isupper() or {first, second} <= words)
        )
        return f"{match[1]}{'-' * is_compound}{match[2]}{match[3]}{match[4] and line_end}"

    return _BROKEN_WORD.sub(mend, text).replace(HYPHEN, "-" + line_end.strip(" "))
