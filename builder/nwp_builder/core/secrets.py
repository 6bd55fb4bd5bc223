"""Keeps passwords and addresses out of the profile, the open document's words and built databases.

A secret is recognised by the words around it (`hide`) or by its own shape (`looks_secret`). Both
lean toward dropping too much. The cue words are in `nwp_resources/languages/CODE/secrets.toml`.
Those of every language always apply, because a text's language may be unknown or mixed.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

import regex

from nwp_builder.core.patterns import compile_all, lazy_pattern
from nwp_builder.core.tokens import BOUNDARY, fold, tokenize
from nwp_resources import LANGUAGES

HIDDEN = "hidden@secret"
"""Takes a secret's place. The tokenizer reads it as one unknown token."""
LINES_AFTER = 4
"""A password may stand this many lines below the words that announce it."""
PUNCTUATION = ".,:;!?…()[]{}<>\"'“”‘’„«»¿¡`"
"""What may stand around a word without changing whether it is a secret."""
_AROUND = f"[{re.escape(PUNCTUATION)}]*"
_CONSONANTS, _SMALL_CONSONANTS = "B-DF-HJ-NP-TV-XZ", "b-df-hj-np-tv-xz"
_ACCENTED = "ß-öø-ÿ"
# No word can match in two ways, or a long chunk with many hyphens would take exponential time.
PLAIN_WORD = (
    f"(?:(?:[AEIOUYÀ-ÖØ-Þaeiouy{_ACCENTED}]"
    f"|[{_CONSONANTS}{_SMALL_CONSONANTS}][{_SMALL_CONSONANTS}]{{0,5}}[aeiouy{_ACCENTED}])"
    f"[a-z{_ACCENTED}]{{0,22}}"
    f"|[A-Z]{{2,15}}|[{_CONSONANTS}{_SMALL_CONSONANTS}][{_SMALL_CONSONANTS}]{{0,4}})"
)
"""A word in small letters, in capitals or with one capital, which has a vowel or is short."""
PLAIN_CHUNK = (
    f"^{_AROUND}(?:{PLAIN_WORD}|[$£]?[0-9](?:[0-9.,:/–-]*[0-9])?(?:%|[a-z]{{1,4}})?)"
    f"(?:[.,…/'’–—-]+{PLAIN_WORD})*(?:[–—-]+{_AROUND}|{_AROUND})$"
)
"""A chunk that matches is never a secret by its shape. RE2 reads this pattern too."""

_LONGEST_BARE_VALUE = 5
"""A sentence of up to this many words may be the password that the sentence before it promised."""
_WORD_END = "(?:[^a-zA-Z]|$)"
_SEPARATE_ACCENT = r"[\x{300}-\x{327}]"
_STREET_LISTS = ("street_after_name", "ambiguous_street", "street_before_name")
_FURTHEST_VALUE = 600
"""A sentence that never ends is dropped for this many characters after its cue."""
_NEAR = 100
"""No address, and no lead-in to a cue, reaches further than this many characters."""
_find_words = re.compile(r"[^\W\d]+").findall
_CHUNK = lazy_pattern(r"\S++")
_LETTER_OR_DIGIT = lazy_pattern(r"[\p{L}\p{N}]")
_ENDING = lazy_pattern(r"(?r)[.,:;!?)\"”’»]*+\Z")
_SYMBOLS = lazy_pattern(
    r"""
    \w[#$%^*+=~|!?<>{}\[\]]++\w | \w{4}&\w | \w&\w{4}      # inside a word
    | \p{L}{4}[#$%^&+=|@\\]++\Z | \A[#$%^&+=|\\]++\p{L}{4}  # at one end of it
    | \A\p{Lu}\p{L}{3,}+[*~_]\Z                             # too long for a footnote or emphasis
    | \A(?:~\w*+|\.{1,2}|\p{L}:)?[/\\]\.?\w{2}              # a path
    | \A\p{L}{4,}+[^\w\s]\d++\Z                             # a word and a number
    """,
    regex.VERBOSE,
)
_PART = lazy_pattern(r"[\p{L}\p{M}\d]++")
_ODD_PART = lazy_pattern(
    r"\p{L}\d|\d\p{L}|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{3}|\p{Latin}{31}"
    r"|\A(?=.*[a-z])[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{6,}\Z"
)
_ORDINARY_PART = lazy_pattern(
    r"""
    \p{L}{1,4} | \d++\p{L}{1,4} | \p{L}{1,3}\d | \p{L}{1,2}\d\d   # kWh, 10am, mp3, B12
    | (?:[ie]|Mc|(?<hump>\p{Lu}(?=\p{Ll}*[aeiouy\P{ASCII}])\p{Ll}{1,14}+|[AEIOU]\p{Ll}{1,14}+))
      (?:(?&hump)|\p{Lu}{1,5}s?)                                   # iPhone, McDonald, FreeBSD
    | \p{Ll}{1,3}\p{Lu}{2,4}s?                                     # macOS, mRNA
    """,
    regex.VERBOSE,
)


def looks_secret(chunk: str) -> bool:
    """Whether text between spaces is shaped like a password or a path rather than a word."""
    if _plain_chunk().match(chunk):
        return False
    bare = chunk.strip(PUNCTUATION)
    return _has_secret_shape(bare) and fold(bare).removesuffix("'s") not in _lists()["ordinary"]


def _has_secret_shape(bare: str) -> bool:
    return bool(_SYMBOLS.search(bare)) or any(
        _ODD_PART.search(part) and not _ORDINARY_PART.fullmatch(part)
        for part in _PART.findall(bare)
    )


def mask(chunk: str) -> str:
    """What to tokenize in place of a secret chunk: it still ends a sentence if the chunk did."""
    ending = _ENDING.search(chunk)
    return HIDDEN + (ending[0] if ending else "")


def unless_secret(chunk: str, is_known: Callable[[str], bool]) -> str:
    """The chunk, or its mask. A word that a database has, such as "LaTeX", is no secret."""
    is_secret = looks_secret(chunk) and not is_known(chunk.strip(".,:;!?()\"“”'‘’"))
    return mask(chunk) if is_secret else chunk


def hide(text: str, before: str = "", *, cue_lines: int = -1, addresses: bool = True) -> str:
    """The text without the passwords that it announces and its street addresses. Line ends are
    kept. `before` is the text that leads up to it, which may hold the announcement.

    A caller who knows where there is nothing to find can save time: `cue_lines` is how many lines,
    from the start of `before`, may announce a password."""
    if not text.strip():
        return text
    before = normalize("NFC", before)
    whole = before + normalize("NFC", text)
    cues = _cues(whole, whole if cue_lines < 0 else "\n".join(whole.split("\n")[:cue_lines]))
    spans = [*_passwords(whole, cues), *(_addresses(whole) if addresses else ())]
    kept, place = [], len(before)
    for start, end in sorted(spans):
        if end > place:
            kept += [whole[place:start], f" {mask(whole[start:end])} "]
            place = end
    return "".join([*kept, whole[place:]])


def warm_up() -> None:
    """Compiles the patterns now, rather than at the first text that needs them."""
    compile_all()
    _plain_chunk()
    _patterns()


@cache
def password_filter() -> str:
    """An RE2 pattern that matches every line in which `hide` can find the cue of a password."""
    giving = rf"(?:[:=：→]|->|[-–—] |(?i:{_any('verbs')}){_WORD_END})"
    return (
        rf"(?i:{_any('passwords')})|\bPIN\b|(?:\b|_)(?i:{_any('ambiguous')})"
        rf"(?:['’]s | (?i:{_any('links')}) |[^a-zA-Z0-9.]*{giving})|{_SEPARATE_ACCENT}"
    )


@cache
def address_filter() -> str:
    """An RE2 pattern that matches every line in which `hide` can find an address."""
    # Counted repeats are avoided, as they multiply RE2's states until its cache overflows.
    number, word, name = "[0-9][a-zA-Z]?,?", r"[ \t][^ ,]+", r"[ \t][^ a-z][^ ]*"
    leading = rf"(?i:{_any('street_before_name')})"
    streets = rf"(?i:{_any('street_after_name', 'ambiguous_street')}){_WORD_END}"
    return "|".join(
        [
            rf"{number}(?:(?:{name})+|{word}(?:{word})?)[ \t]{streets}",
            rf"{number}(?: bis| ter)?,?[ \t]{leading}[ .]",
            rf"\b{leading}\.?(?:{word},? [#nN]?[.º°o]* ?[0-9]|(?: d[a-z]*| l[a-z]*)*"
            r"[ '’][A-ZÀ-Ý])|[cC]/ ?[A-ZÀ-Ý]",
            rf"(?i:{_any('street_endings')})\.? ?[0-9]",
            r"[A-Z0-9] [0-9][A-Z][A-Z]",
            # Separate accents and no-break spaces would defeat the patterns above.
            _SEPARATE_ACCENT,
            r"[0-9],?\x{a0}|\x{a0}[0-9]",
        ]
    )


class _Patterns(NamedTuple):
    cue: regex.Pattern[str]
    """The words that announce a password."""
    giving: regex.Pattern[str]
    """A colon, or a word such as "is", which the value follows."""
    value_first: regex.Pattern[str]
    """The words between a value and a cue that comes after it."""
    number_first: regex.Pattern[str]
    """An address that begins with its number."""
    street_first: regex.Pattern[str]
    """One such as "via Roma 12"."""
    compound_street: regex.Pattern[str]
    """One such as "Gartenweg 12"."""
    postcode: regex.Pattern[str]


class _Hints(NamedTuple):
    """Words without which no pattern can match. They are far quicker to find, and to prepare."""

    cue_starts: set[str]
    street_words: set[str]
    leading_words: set[str]
    street_endings: tuple[str, ...]


@cache
def _plain_chunk() -> re.Pattern[str]:
    return re.compile(PLAIN_CHUNK)


@cache
def _lists() -> defaultdict[str, set[str]]:
    lists: defaultdict[str, set[str]] = defaultdict(set)
    for path in LANGUAGES.glob("*/secrets.toml"):
        for name, words in tomllib.loads(path.read_text("utf-8")).items():
            lists[name].update(words)
    return lists


def _any(*names: str) -> str:
    words = sorted(set().union(*(_lists()[name] for name in names)), key=lambda w: (-len(w), w))
    pattern = "|".join(map(re.escape, words))
    return "(?:" + pattern.replace(r"\ ", "[ _-]?").replace("'", "['’]") + ")"


@cache
def _patterns() -> _Patterns:
    start, end = r"(?<![\p{L}\p{M}])", r"(?![\p{L}\p{M}])"
    giving = rf"(?:[:=：→]|->|\h[-–—]\h|{start}{_any('verbs')}{end})"
    link = rf"\h{_any('links')}(?:\h[^\s.!?:=]{{1,30}}+){{1,4}}?"
    # A cue may be the end of a compound, as in "WLAN-Passwort" or "dbPassword", but not of a
    # longer ordinary word, as in "resenha".
    cue = (
        rf"(?:{start}|(?=passw|kennw)){_any('passwords')}(?:['’]s)?{end}"
        rf"|{start}{_any('ambiguous')}(?=(?:{link})?[\h*_\"'`,)\]]{{0,4}}?{giving}|['’]s\h)"
        rf"|{start}(?-i:PIN){end}"
    )
    value_first = rf"(?r){start}{_any('value_first')}(?:\h[^\s.!?]{{1,30}}){{0,3}}\h\Z"
    return _Patterns(
        regex.compile(cue, regex.IGNORECASE),
        regex.compile(giving, regex.IGNORECASE),
        regex.compile(value_first, regex.IGNORECASE),
        *map(regex.compile, _address_patterns()),
    )


@cache
def _hints() -> _Hints:
    lists = _lists()
    firsts = {words.split()[0] for words in lists["passwords"] | lists["ambiguous"]}
    return _Hints(
        {word for word in firsts if not word.startswith(tuple(firsts - {word}))},
        {word.rstrip("/") for name in _STREET_LISTS for word in lists[name]},
        {word.rstrip("/") for word in lists["street_before_name"]},
        tuple(lists["street_endings"]),
    )


def _address_patterns() -> tuple[str, str, str, str]:
    number = r"(?<![\w.,$£€])\d{1,6}\p{L}?\b"
    word = r"[\p{L}\d][\p{L}\p{M}\d'’-]{0,30}+"
    name = rf"(?=[\p{{Lu}}\d]){word}\.?"
    streets = _any("street_after_name", "ambiguous_street")
    # A name may hold short words, as in "rue de la Paix".
    long_name = (
        rf"\h?(?:[dl][a-z]{{0,4}}[\h'’]){{0,2}}{name}(?:\h(?:\p{{Ll}}{{2,3}}\h)?{name}){{0,2}}"
    )
    leading = rf"(?i:{_any('street_before_name')})(?:\.|\b|(?<=/))"
    number_first = "|".join(
        [
            rf"{number}(?:\h(?:bis|ter))?,?\h{leading}(?:{long_name}|(?:\h{word}){{1,3}})",
            rf"{number},?(?:\h{name}){{1,3}}\h(?i:{streets})\b",
            rf"{number},?(?:\h{word}){{1,2}}?\h(?i:{_any('street_after_name')})\b",
            rf"{number}\h{word}\h(?i:{_any('ambiguous_street')})\b",
        ]
    )
    return (
        number_first,
        rf"\b{leading}(?:{long_name}|\h{word}),?(?:\h[nN][.º°o]{{0,2}})?\h#?\d{{1,5}}\b",
        rf"\b(?:{name}\h)?[\p{{L}}-]{{0,30}}?(?i:{_any('street_endings')})"
        rf"(?<!\p{{Ll}}{{2}}ring)\.?\h?\d{{1,4}}\p{{L}}?\b",
        r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b",  # A British postcode.
    )


def _addresses(text: str) -> Iterator[tuple[int, int]]:
    """Every address has a number, so only the text around one is searched."""
    hints, searched = _hints(), 0
    for number in re.finditer(r"[0-9]+", text):
        if number.start() < searched:
            continue
        start, end = max(searched, number.start() - _NEAR), number.end() + _NEAR
        before = _find_words(text[start : number.start()].lower())[-8:]
        after = _find_words(text[number.end() : end].lower())[:5]
        matches: list[regex.Match[str]] = []
        if not hints.street_words.isdisjoint(after):
            matches += filter(None, [_patterns().number_first.match(text, number.start(), end)])
        if not hints.leading_words.isdisjoint(before):
            matches += _patterns().street_first.finditer(text, start, end)
        if "".join(before[-1:]).endswith(hints.street_endings):
            matches += _patterns().compound_street.finditer(text, start, end)
        if text[number.start() - 1].isupper():
            matches += _patterns().postcode.finditer(text, max(start, number.start() - 2), end)
        for found in matches:
            if found.start() < number.end():
                searched = max(searched, found.end())
                yield found.span()


def _cues(text: str, head: str) -> Iterator[regex.Match[str]]:
    """The cues that begin in `head`, which is the start of `text`."""
    small = head.replace("İ", "i").lower()
    places = []
    for word in _hints().cue_starts if head else ():
        place = -1
        while (place := small.find(word, place + 1)) >= 0:
            places.append(place)
    return filter(None, (_patterns().cue.match(text, place) for place in sorted(places)))


def _passwords(text: str, cues: Iterator[regex.Match[str]]) -> Iterator[tuple[int, int]]:
    for cue in cues:
        start = max(0, cue.start() - _NEAR)
        if verb := _patterns().value_first.search(text, start, cue.start()):
            yield _sentence_start(text, start, verb.start()), verb.start()
        place, is_given = cue.end(), False
        for start, end in _sentences(text, cue.end()):
            sentence = text[start:end]
            if not _LETTER_OR_DIGIT.search(sentence):
                place = end
                continue
            if start > cue.end() and not _continues(text[cue.end() : place], sentence, is_given):
                break
            yield start, end
            place = end
            is_given = is_given or start > cue.end() or _gives_value(sentence)


def _gives_value(sentence: str) -> bool:
    giving = _patterns().giving.search(sentence)
    return bool(giving and _LETTER_OR_DIGIT.search(sentence, giving.end()))


def _continues(hidden: str, sentence: str, is_given: bool) -> bool:
    """Whether the next sentence or line may hold the password, or more of it."""
    is_short = len(sentence.split()) <= _LONGEST_BARE_VALUE
    runs_on = sentence.lstrip(" \t>-*•`")[:1].islower()
    if _ends_sentence(hidden):
        return is_short and (runs_on or not is_given)
    return runs_on or (not is_given and (is_short or bool(_patterns().giving.search(hidden))))


def _ends_sentence(text: str) -> bool:
    last = text.rsplit(None, 1)[-1:]
    return bool(last) and tokenize(last[0])[-1:] == [BOUNDARY]


def _sentences(text: str, start: int) -> Iterator[tuple[int, int]]:
    """The rest of this sentence, which may be empty, and those after it within `LINES_AFTER`."""
    lines, end = 0, start
    for chunk in _CHUNK.finditer(text, start, start + _FURTHEST_VALUE):
        space = text[end : chunk.start()]
        if breaks := len((space + " ").splitlines()) - 1:
            yield start, end
            if (lines := lines + breaks) > LINES_AFTER:
                return
            start = chunk.start()
        end = chunk.end()
        if not chunk[0].isalpha() and _ends_sentence(chunk[0]):
            yield start, end
            start = end
    yield start, end


def _sentence_start(text: str, earliest: int, place: int) -> int:
    start = place
    for chunk in regex.finditer(r"(?r)\S++", text, pos=earliest, endpos=place):
        is_line_end = len((text[chunk.end() : start] + " ").splitlines()) > 1
        if is_line_end or (start < place and _ends_sentence(chunk[0])):
            break
        start = chunk.start()
    return start
