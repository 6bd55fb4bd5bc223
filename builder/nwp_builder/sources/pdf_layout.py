"""The lines on a PDF's page, and where their places show that a paragraph goes on."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from pypdfium2 import raw

from nwp_builder.sources.plain import without_surrogates
from nwp_builder.sources.wrapping import BULLET, ends_sentence

HYPHEN = "\ufffe"
"""PDFium puts this for a hyphen at the end of a line, and leaves out the line break."""

_LINE = re.compile(f"[^ \t\r\n{HYPHEN}](?:[^\r\n{HYPHEN}]*[^ \t\r\n{HYPHEN}])? *{HYPHEN}?")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_TYPEWRITER_FONT = re.compile(
    rb"(?i)mono(?!type)|courier|consol|menlo|nimbusmon|typewriter|[cs][mf]tt"
)
_COMBINING = dict(
    zip(
        "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}]")
_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl")
# TeX's bitmap fonts name no characters, and have their ligatures where the control codes are.
_SPELLED_OUT = dict(enumerate(_LIGATURES, 0xFB00)) | dict(enumerate(_LIGATURES, 0x1B))
_SYMBOL_BULLET = re.compile("^[\x80-\x9f\ue000-\uf8ff] ?")
_PUNCTUATION = re.compile(r"[.,;!?।،。](?: |$)")
_NEARBY = 8  # lines
_NARROWEST_COLUMN = 10  # times the font size


class PrintedLine(NamedTuple):
    """A line of a page. Places are in points, along and across the direction of its writing."""

    text: str
    is_typewritten: bool
    left: float
    right: float
    baseline: float
    size: float
    page_width: float


def printed_lines(page: Any) -> Iterator[PrintedLine]:
    characters, page_width = page.get_textpage(), page.get_width()
    font, matrix = ctypes.create_string_buffer(128), raw.FS_MATRIX()
    x, y = ctypes.c_double(), ctypes.c_double()

    def is_typewritten(index: int) -> bool:
        size = raw.FPDFText_GetFontInfo(characters, index, font, len(font), None)
        return 0 < size <= len(font) and bool(_TYPEWRITER_FONT.search(font.value))

    def origin(index: int) -> complex:
        raw.FPDFText_GetCharOrigin(characters, index, x, y)
        return complex(x.value, y.value)

    # PDFium counts in UTF-16, where an emoji is two characters.
    text = _ASTRAL.sub(_surrogates, characters.get_text_range())
    for line in _LINE.finditer(text):
        start, end = line.start(), line.start() + len(line[0].rstrip(" ")) - 1
        middle = (start + end) // 2
        middle -= text[middle] == " "  # A space that PDFium added has no font.
        indexes = [_index(characters, place) for place in (start, middle, end)]
        raw.FPDFText_GetMatrix(characters, indexes[1], matrix)
        direction = complex(matrix.a, matrix.b) or 1
        size = raw.FPDFText_GetFontSize(characters, indexes[1]) * math.hypot(matrix.c, matrix.d)
        first, centre, last = (origin(index) * abs(direction) / direction for index in indexes)
        left, right = sorted((first.real, last.real))
        words = without_surrogates(_with_accents(line, characters)).translate(_SPELLED_OUT)
        yield PrintedLine(
            _SYMBOL_BULLET.sub("• ", words).strip(),
            all(map(is_typewritten, indexes)),
            left,
            right + size / 2,
            centre.imag,
            size,
            page_width,
        )


def _index(characters: Any, place: int) -> int:
    return int(raw.FPDFText_GetCharIndexFromTextIndex(characters, place))


def _surrogates(match: re.Match[str]) -> str:
    high, low = divmod(ord(match[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def _with_accents(line: re.Match[str], characters: Any) -> str:
    """TeX prints an accent and its letter separately. One beside a letter is an apostrophe."""
    if not _ACCENT.search(line[0]):
        return line[0]

    def span(place: int) -> tuple[float, float]:
        box = characters.get_charbox(max(_index(characters, line.start() + place), 0))
        return box[0], box[2]

    letters = list(line[0])
    for accent in _ACCENT.finditer(line[0]):
        place = accent.start()
        centre = sum(span(place)) / 2
        for other in (place + 1, place - 1, place + 2, place - 2):
            if 0 <= other < len(letters) and line[0][other].isalpha():
                left, right = span(other)
                if left < centre < right and line[0][other] not in _COMBINING:
                    letter = letters[other].replace("ı", "i") + _COMBINING[accent[0]]
                    letters[place], letters[other] = "", unicodedata.normalize("NFC", letter)
                    break
    return "".join(letters)


def joined(lines: list[PrintedLine]) -> str:
    """The text of the lines, with each paragraph on one line."""
    parts = []
    for number, line in enumerate(lines):
        goes_on = number + 1 < len(lines) and _goes_on(lines, number)
        parts.append(line.text + (" " if goes_on and not line.text.endswith(HYPHEN) else "\n"))
    return "".join(parts)


def _goes_on(lines: list[PrintedLine], number: int) -> bool:
    """Whether the line was broken only because the next word did not fit in its column."""
    line, after = lines[number : number + 2]
    if not (line.text and after.text) or not 0.75 * line.size <= after.size <= line.size / 0.75:
        return False
    is_finished = ends_sentence(line.text)
    runs_on = not is_finished and after.text[0].islower()
    if after.text[0] == "•" or (
        BULLET.match(after.text) and (is_finished or line.text[-1] in ":;")
    ):
        return False
    nearby = lines[max(number - _NEARBY, 0) : number + _NEARBY]
    column = [other for other in nearby if abs(other.left - line.left) <= 4 * line.size]
    rights = sorted(other.right for other in column)
    # A line that sticks out, or a title across two columns, does not set the margin.
    shared = [right for right, wider in pairwise(rights) if wider - right < 3 * line.size]
    is_wide = line.right - line.left > line.page_width / 2
    is_column = len(shared) > 1 and shared[-1] - line.left >= _NARROWEST_COLUMN * line.size
    # Short lines of like length are a list, unless they are punctuated as prose is.
    if not (is_wide or (is_column and any(_PUNCTUATION.search(other.text) for other in column))):
        return False
    margin = max(shared[-1], line.right) if shared else rights[-1]
    next_word = (len(after.text.split()[0]) + 2) * (line.right - line.left) / len(line.text)
    if line.right + next_word < margin - (0.25 if runs_on else 0.03) * (margin - line.left):
        return False
    if runs_on:
        return True
    gaps = [upper.baseline - lower.baseline for upper, lower in pairwise(column)]
    usual = min((gap for gap in gaps if gap > 0.9 * line.size), default=line.size)
    is_apart = line.baseline - after.baseline > 1.25 * usual
    # After a full stop, an indent or a new column most likely starts a paragraph.
    is_moved = after.left > line.left + line.size / 2 or after.baseline > line.baseline
    same_type = abs(after.size - line.size) < 0.05 * line.size
    return same_type and not is_apart and not (is_finished and is_moved)
