"""The text of a PDF, without its running heads and with its paragraphs put together again."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from typing import IO, Any, NamedTuple

import pypdfium2

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import slices, whole_lines
from nwp_builder.sources.streams import Stream, UnreadableError, check_document_size, random_access
from nwp_builder.sources.wrapping import paragraphs

# PDFium puts U+FFFE for a hyphen at the end of a line, and leaves out the line break.
_BROKEN_WORD = re.compile(r"\b(\w+)\ufffe(\w+)(\S*) ?")
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
_LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
_TYPEWRITER_FONT = re.compile(
    rb"(?i)mono(?!type)|courier|consol|menlo|nimbusmon|typewriter|[cs][mf]tt"
)
_PART = 20_000
_DIGITS = re.compile(r"\d+")


class _Line(NamedTuple):
    text: str
    is_typewritten: bool


def read_pdf(stream: Stream, options: ReadOptions) -> Iterator[str]:
    with random_access(stream) as file:
        pages = _without_code(list(_pages(file)))
    text = "\n".join(line for page in _without_running_heads(pages) for line in page)
    if not text.strip():
        raise UnreadableError("it holds no text; a scan needs text recognition first")
    for ligature, letters in _LIGATURES.items():
        text = text.replace(ligature, letters)
    # A document's parts are laid out differently, so each is judged by itself.
    parts = slices(_mend_broken_words(text), _PART)
    return paragraphs(whole_lines(parts), options.lines)


def _pages(file: IO[bytes]) -> Iterator[list[_Line]]:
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
                lines = list(_lines(page.get_textpage()))
            check_document_size(size := size + sum(len(line.text) for line in lines))
            yield lines


def _lines(page: Any) -> Iterator[_Line]:
    name = ctypes.create_string_buffer(128)

    def is_typewritten(place: int) -> bool:
        character = pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(page, place)
        size = pypdfium2.raw.FPDFText_GetFontInfo(page, character, name, len(name), None)
        return 0 < size <= len(name) and bool(_TYPEWRITER_FONT.search(name.value))

    for line in _LINE.finditer(page.get_text_range()):
        places = (line.start(), (line.start() + line.end()) // 2, line.end() - 1)
        yield _Line(line[0], all(map(is_typewritten, places)))


def _without_code(pages: list[list[_Line]]) -> list[list[str]]:
    """Lines in a typewriter font are code, unless most of the document is set in one."""
    sizes: Counter[bool] = Counter()
    for line in chain.from_iterable(pages):
        sizes[line.is_typewritten] += len(line.text)
    keep_all = sizes[True] > 3 * sizes[False]
    return [[text if keep_all or not typed else "" for text, typed in page] for page in pages]


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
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


def _shape(line: str) -> str:
    return _DIGITS.sub("0", line.strip())


def _mend_broken_words(text: str) -> str:
    """Moves the rest of each word up, and keeps its hyphen unless that only split syllables."""
    text = text.replace("\ufffe\n", "\ufffe")
    if "\ufffe" not in text:
        return text
    words = set(re.findall(r"\w+(?:-\w+)*", _BROKEN_WORD.sub(" ", text).lower()))

    def mend(match: re.Match[str]) -> str:
        first, second = match[1].lower(), match[2].lower()
        is_compound = f"{first}-{second}" in words or (
            first + second not in words and (match[2][0].isupper() or {first, second} <= words)
        )
        return f"{match[1]}{'-' * is_compound}{match[2]}{match[3]}\n"

    return _BROKEN_WORD.sub(mend, text).replace("\ufffe", "-\n")
