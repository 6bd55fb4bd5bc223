"""What a token is. Training and typing both come here, so they cannot disagree about a word.

A chunk (text between spaces) gives the same tokens wherever it stands, which lets the builder
tokenize each distinct chunk once.
"""

import re
from collections.abc import Iterator
from unicodedata import normalize

import regex

BOUNDARY = "<s>"
"""Stands between sentences: their start when it is context, their end when it is predicted."""
UNKNOWN = "<unk>"
NUMBER = "<num>"
QUOTE = '"'
MARKS = (BOUNDARY, UNKNOWN, NUMBER, QUOTE, "(", ",", ":", ";", "-", "—")
"""The tokens that are not words: context only, never suggested. A mark's index is its id."""
OPENERS = (QUOTE, "(")
LONGEST_WORD = 48
LONGEST_CHUNK = 2000

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*+"
_JOINERS = "'’\u200c\u200d\u00ad"
_WORD = rf"{_LETTERS}(?:[{_JOINERS}][\p{{L}}\p{{N}}\p{{M}}]++)*+"
WORD = regex.compile(_WORD)
_TYPED = regex.compile(rf"{_WORD}[{_JOINERS}]?\Z")
_REST = regex.compile(rf"(?:[{_JOINERS}]?[\p{{L}}\p{{N}}\p{{M}}]++)*+")
_PIECE = regex.compile(
    rf"\d++(?:[.,:/-]\d++)++\w*+|{_WORD}|\.\.++|--++|[.!?…।॥؟۔。։።,:;،؛(\-‐‑–—\"“„«‘']"
)
# The same for ASCII, where the standard library's engine is three times as fast.
_ASCII_PIECE = re.compile(
    re.sub(r"(?<=[*+])\+", "", _PIECE.pattern)
    .replace(r"\p{L}", "a-zA-Z")
    .replace(r"\p{N}", "0-9")
    .replace(r"\p{M}", "")
)
# URLs, addresses, handles, paths, file names and dotted abbreviations such as "e.g.".
_OPAQUE = regex.compile(
    r"://|@\w|\p{L}\p{M}*+\.[\p{L}\p{N}]|\d\.\p{L}|[^\W_]_++[^\W_]|\w[\\=]\w|/[^/\s]++/\w"
)
_MAY_BE_OPAQUE = re.compile(r"[/@._\\=][\w/]").search
_OPAQUE_END = regex.compile(r"(?r)[^\p{L}\p{N}\p{M}]*+\Z")
_DOTTED_END = regex.compile(r"\.\p{L}\.\W*+\Z")
_THREE_DIGITS = regex.compile(r"\p{N}(?:\P{N}*+\p{N}){2}|\A\P{L}++\Z")
_TYPESETTING = str.maketrans(
    {"\u00ad": "", "’": "'"} | {ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
)
_CHUNK = regex.compile(r"\S++")
_MARK_OF = {
    **dict.fromkeys(".!?।॥؟۔。։።", BOUNDARY),
    **dict.fromkeys(",،", ","),
    **dict.fromkeys(";؛", ";"),
    **dict.fromkeys("-‐‑", "-"),
    **dict.fromkeys("–—…", "—"),
    **dict.fromkeys("\"“„«‘'", QUOTE),
    ":": ":",
    "(": "(",
}
_ABBREVIATIONS = frozenset(
    """mr mrs ms dr prof st jr sr vs etc inc ltd co corp mt gen sen gov lt col sgt capt rev hon
    approx dept vol ave blvd jan feb apr aug sep sept oct nov dec cf pp al
    bzw usw ca nr ggf evtl vgl mme mlle sra srta doç ул гг др стр डॉ""".split()  # noqa: SIM905
)


def tokenize(text: str) -> list[str]:
    """The words of one paragraph, as spelled, among marks. Sentences end in BOUNDARY."""
    tokens: list[str] = []
    for chunk in text.split():
        if chunk.isascii() and chunk.isalpha() and len(chunk) <= LONGEST_WORD:
            tokens.append(chunk)
        else:
            tokens += _split_chunk(chunk)
    return tokens


def _split_chunk(chunk: str) -> list[str]:
    if len(chunk) > LONGEST_CHUNK:
        return [UNKNOWN]
    tokens: list[str] = []
    if not chunk.isascii():
        chunk = _plain(chunk)
    if _MAY_BE_OPAQUE(chunk) and _OPAQUE.search(chunk):
        end = _OPAQUE_END.search(chunk)
        tokens.append(UNKNOWN)
        chunk = end[0].removeprefix("." if _DOTTED_END.search(chunk) else "") if end else ""
    previous = ""
    for piece in (_ASCII_PIECE if chunk.isascii() else _PIECE).findall(chunk):
        mark = _MARK_OF.get(piece)
        if mark is None:
            tokens.append(piece if piece.isalpha() and len(piece) <= LONGEST_WORD else _odd(piece))
        elif mark == QUOTE:
            if not tokens or tokens[-1] == "(":
                tokens.append(QUOTE)
        elif mark == "-" and not tokens:
            tokens.append("—")
        elif piece != "." or not _is_abbreviation(previous):
            tokens.append(mark)
        previous = piece
    return tokens


def _plain(text: str) -> str:
    """Without the differences that only typesetting makes."""
    return normalize("NFC", text.translate(_TYPESETTING))


def _odd(piece: str) -> str:
    if piece[0] in ".-":
        return "—"
    if _THREE_DIGITS.search(piece):
        return NUMBER
    return piece if len(piece) <= LONGEST_WORD else UNKNOWN


def _is_abbreviation(word: str) -> bool:
    is_initial = len(word) == 1 and word != "I" and word.lower() != word.upper()
    return is_initial or word.lower() in _ABBREVIATIONS


def fold(word: str) -> str:
    """The word without letter case or typesetting. `Language.fold` adds a language's own rules."""
    if word.isascii():
        return word.lower()
    word = _plain(word).replace("İ", "i")
    # Greek's final sigma would stop a prefix from matching its word.
    return normalize("NFC", word.lower()).replace("ς", "σ")


def letters_only(tokens: list[str]) -> list[str]:
    """The tokens without punctuation and numbers."""
    return [
        token
        for token in tokens
        if token in (BOUNDARY, UNKNOWN) or not (token in MARKS or any(map(str.isnumeric, token)))
    ]


def typed_word(before: str) -> str:
    """The unfinished word that `before` ends with; empty at a word boundary."""
    tail = before[-2 * LONGEST_WORD :].rpartition(" ")[2]
    if not tail or tail.isalpha():
        return tail
    match = _TYPED.search(tail)
    return match[0] if match else ""


def rest_of_word(after: str) -> str:
    """The letters at the start of `after` that carry on a word."""
    match = _REST.match(after)
    return match[0] if match else ""


def prose_words(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each word that is not part of a URL, an address or a number."""
    for chunk in _CHUNK.finditer(text):
        if len(chunk[0]) <= LONGEST_CHUNK and not _OPAQUE.search(chunk[0]):
            for word in WORD.finditer(text, *chunk.span()):
                if _odd(word[0]) not in MARKS:
                    yield word.span()


def last_sentence_start(text: str) -> int:
    """Where the sentence that is open at the end of `text` begins, with any space before it."""
    line_start = text.rfind("\n") + 1
    for chunk in regex.finditer(r"(?r)\S++", text, pos=line_start):
        if tokenize(chunk[0])[-1:] == [BOUNDARY]:
            return chunk.end()
    return line_start
