"""What a token is. Training and typing both come here, so they cannot disagree about a word.

A chunk (text between spaces) gives the same tokens wherever it stands, which lets the builder
tokenize each distinct chunk once.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from unicodedata import normalize

import regex

from nwp_builder.core.patterns import lazy_pattern

BOUNDARY = "<s>"
"""Stands between sentences: their start when it is context, their end when it is predicted."""
UNKNOWN = "<unk>"
NUMBER = "<num>"
QUOTE = '"'
MARKS = (BOUNDARY, UNKNOWN, NUMBER, QUOTE, "(", ",", ":", ";", "-", "—")
"""The tokens that are not words: context only, never suggested. A mark's index is its id."""
BOUNDARY_ID, UNKNOWN_ID = MARKS.index(BOUNDARY), MARKS.index(UNKNOWN)
FIRST_WORD = len(MARKS)
"""The id of the first token that is a word."""
OPENERS = (QUOTE, "(")
LONGEST_WORD = 48
LONGEST_CHUNK = 2000
COMMON_ABBREVIATIONS = "mr mrs ms dr prof st jr sr sra mme mlle etc vs cf pp nr ул гг стр डॉ"
"""For text in a language that lists none of its own. None of these is likely to be a word there."""

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*+"
_JOINERS = "'’\u200c\u200d\u00ad"
# A middle dot between two l's is part of a Catalan word.
_JOIN = rf"(?:[{_JOINERS}]|·(?<=[lL]·)(?![^lL]))"
_JOINED = rf"(?:{_JOIN}[\p{{L}}\p{{N}}\p{{M}}]++)*+"
# Shorthand is one letter joined to one or two others, as in "c/o", "km/h" and "U&Es".
_IN_WORD = r"[\p{L}\p{N}\p{M}]"
_SHORTHAND = (
    rf"(?<!{_IN_WORD})[\p{{L}}](?:[&/][\p{{L}}]{{1,2}}|[\p{{L}}][&/][\p{{L}}])(?!{_IN_WORD})"
)
_WORD = rf"(?:{_SHORTHAND}|{_LETTERS}){_JOINED}"
WORD = lazy_pattern(_WORD)
_TYPED = lazy_pattern(rf"(?<!{_IN_WORD})\p{{L}}{{1,2}}[&/]\Z|{_WORD}{_JOIN}?\Z")
_REST = lazy_pattern(rf"(?:(?:[{_JOINERS}]|·(?=[lL]))?[\p{{L}}\p{{N}}\p{{M}}]++)*+")
_PIECE = lazy_pattern(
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
_OPAQUE = lazy_pattern(
    r"://|@\w|\p{L}\p{M}*+\.[\p{L}\p{N}]|\d\.\p{L}|[^\W_]_++[^\W_]|\w[\\=]\w|/[^/\s]++/\w"
)
# The same while it is still being typed. "end.Next" is only a missing space.
_ADDRESS = lazy_pattern(
    r":/|@|\\|\bwww\.|\p{L}\p{L}\.[\p{Ll}\p{N}]|(?<![^\s(\"'“<])(?:[~.]++/|/\w)|/[^/\s]++/"
)
_MAY_BE_OPAQUE = re.compile(r"[/@._\\=][\w/]").search
_OPAQUE_END = lazy_pattern(r"(?r)[^\p{L}\p{N}\p{M}]*+\Z")
_DOTTED_END = lazy_pattern(r"\.\p{L}\.\W*+\Z")
_THREE_DIGITS = lazy_pattern(r"\p{N}(?:\P{N}*+\p{N}){2}|\A\P{L}++\Z")
_TYPESETTING = str.maketrans(
    {"\u00ad": "", "’": "'"} | {ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
)
_BEFORE_APOSTROPHE = lazy_pattern(r"(?<![\p{L}\p{N}\p{M}])\p{L}++['’]")
_ORDINAL = re.compile(r"\d{1,3}|\d\d?\.\d\d?")
# Normalizing a run of combining marks takes quadratic time, and no script needs a long one.
_EXCESS_MARKS = lazy_pattern(r"(\p{M}{30})\p{M}++")
_SURROGATE = re.compile("[\ud800-\udfff]")
_CHUNK = lazy_pattern(r"\S++")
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


class TokenRules(NamedTuple):
    """What the tokenizer needs to know of a language. `Language` explains the fields."""

    abbreviations: frozenset[str] = frozenset()
    one_letter_words: str = "I"
    ordinal_dot: bool = False
    elisions: frozenset[str] = frozenset()
    openers: Mapping[int, str] = {}
    """A translation table from the language's own opening marks to those in OPENERS."""


_ANY_LANGUAGE = TokenRules(frozenset(COMMON_ABBREVIATIONS.split()))


def tokenize(text: str, rules: TokenRules = _ANY_LANGUAGE) -> list[str]:
    """The words of one paragraph, as spelled, among marks. Sentences end in BOUNDARY."""
    tokens: list[str] = []
    for chunk in text.split():
        if chunk.isascii() and chunk.isalpha() and len(chunk) <= LONGEST_WORD:
            tokens.append(chunk)
        else:
            tokens += _split_chunk(chunk, rules)
    return tokens


def _split_chunk(chunk: str, rules: TokenRules) -> list[str]:
    if len(chunk) > LONGEST_CHUNK:
        return [UNKNOWN]
    tokens: list[str] = []
    if not chunk.isascii():
        chunk = plain(chunk).translate(rules.openers)
    if _MAY_BE_OPAQUE(chunk) and _OPAQUE.search(chunk):
        end = _OPAQUE_END.search(chunk)
        tokens.append(UNKNOWN)
        chunk = end[0].removeprefix("." if _DOTTED_END.search(chunk) else "") if end else ""
    elif rules.elisions and "'" in chunk:
        return _split_at_elisions(chunk, rules)
    previous = ""
    for piece in (_ASCII_PIECE if chunk.isascii() else _PIECE).findall(chunk):
        mark = _MARK_OF.get(piece)
        if mark is None:
            tokens.append(
                piece if piece.isalpha() and len(piece) <= LONGEST_WORD else _irregular_token(piece)
            )
        elif mark == QUOTE:
            if not tokens or tokens[-1] == "(":
                tokens.append(QUOTE)
        elif mark == "-" and not tokens:
            tokens.append("—")
        elif piece != "." or not _is_abbreviation(previous, rules):
            tokens.append(mark)
        previous = piece
    return tokens


def _split_at_elisions(chunk: str, rules: TokenRules) -> list[str]:
    """Makes each elided word a token, with its apostrophe, and tokenizes what lies between."""
    tokens: list[str] = []
    between, start = rules._replace(elisions=frozenset()), 0
    for match in _BEFORE_APOSTROPHE.finditer(chunk):
        if match[0].lower() in rules.elisions:
            tokens += [*_split_chunk(chunk[start : match.start()], between), match[0]]
            start = match.end()
    return tokens + _split_chunk(chunk[start:], between)


def split_elision(word: str, rules: TokenRules) -> tuple[str, str]:
    """The elided word that `word` begins with, if any, and the rest."""
    match = _BEFORE_APOSTROPHE.match(word)
    if match and fold(match[0]) in rules.elisions:
        return match[0], word[match.end() :]
    return "", word


def plain(text: str) -> str:
    """The text without the differences that only typesetting makes, and safe to store."""
    if not text.isalpha():
        text = _SURROGATE.sub("\ufffd", _EXCESS_MARKS.sub(r"\1", text))
    return normalize("NFC", text.translate(_TYPESETTING))


def _irregular_token(piece: str) -> str:
    """The token for a piece that is neither a single mark nor a short run of letters."""
    if piece[0] in ".-":
        return "—"
    if _THREE_DIGITS.search(piece):
        return NUMBER
    return piece if len(piece) <= LONGEST_WORD else UNKNOWN


def _is_abbreviation(word: str, rules: TokenRules) -> bool:
    """Whether a full stop after the word belongs to it, and so leaves the sentence open."""
    if rules.ordinal_dot and _ORDINAL.fullmatch(word):
        return True
    is_letter = len(word) == 1 and word.lower() != word.upper()
    return (is_letter and word not in rules.one_letter_words) or word.lower() in rules.abbreviations


def fold(word: str) -> str:
    """The word without letter case or typesetting. `Language.fold` adds a language's own rules."""
    if word.isascii():
        return word.lower()
    word = plain(word).replace("İ", "i")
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


def ends_in_address(before: str) -> bool:
    """Whether `before` ends inside a URL, an e-mail address, a handle or a path."""
    if not before or before[-1].isspace():
        return False
    chunk = before[-LONGEST_CHUNK:].rsplit(None, 1)[-1]
    return not chunk.isalpha() and _ADDRESS.search(chunk) is not None


def rest_of_word(after: str) -> str:
    """The letters at the start of `after` that carry on a word."""
    match = _REST.match(after)
    return match[0] if match else ""


def prose_words(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each word that is not part of a URL, an address or a number."""
    for chunk in _CHUNK.finditer(text):
        if len(chunk[0]) <= LONGEST_CHUNK and not _OPAQUE.search(chunk[0]):
            for word in WORD.finditer(text, *chunk.span()):
                if _irregular_token(word[0]) not in MARKS:
                    yield word.span()


def last_sentence_start(text: str, rules: TokenRules = _ANY_LANGUAGE) -> int:
    """Where the sentence that is open at the end of `text` begins, with any space before it."""
    line_start = text.rfind("\n") + 1
    for chunk in regex.finditer(r"(?r)\S++", text, pos=line_start):
        if tokenize(chunk[0], rules)[-1:] == [BOUNDARY]:
            return chunk.end()
    return line_start
