"""The files that "My words" exports and imports."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.atomic import replacing
from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.core.tokens import WORD
from nwp_desktop.engine.ngrams.mixture import Mixture

VERSION = 1
LONGEST_TERM = 5
"""A line with more words than this between its commas is a sentence, so the file is not a list."""
_VERSION_KEY = "nwp_words"
_SEPARATOR = re.compile("[,;\t]")
_NUMBERING = re.compile(r"^\s*\d+[.)]?(?=\s|$)")


class WordLists(NamedTuple):
    """What an export holds."""

    words: list[str]
    blocked: list[str]
    abbreviations: dict[str, str]


class Imported(NamedTuple):
    """What a file adds to a profile."""

    lists: WordLists
    phrases: list[list[str]]
    """The terms of several words, such as "carbon dioxide"."""
    entries: int


def write(path: Path, lists: WordLists) -> None:
    text = json.dumps({_VERSION_KEY: VERSION, **lists._asdict()}, ensure_ascii=False, indent=1)
    with replacing(path) as scratch:
        scratch.write_text(text + "\n", encoding="utf-8")


def read(path: Path, mixture: Mixture) -> Imported:
    """An exported file, or plain text with a word or a term on each line."""
    text = read_small_text(path)
    if text.lstrip().startswith("{"):
        lists = _exported(path, text)
        return Imported(lists, [], sum(map(len, lists)))
    terms = _without_opening_capitals(_terms(path, text), mixture)
    # A word that is added keeps its letter case everywhere, which "Great Fire" must not cause.
    words = [
        word
        for term in terms
        for word in term
        if len(term) == 1 or not (word.isdigit() or mixture.language.fold(word) in mixture)
    ]
    return Imported(WordLists(words, [], {}), [term for term in terms if term[1:]], len(terms))


def _exported(path: Path, text: str) -> WordLists:
    try:
        data = json.loads(text)
        if data[_VERSION_KEY] > VERSION:
            raise NwpError(f"{path} was exported by a newer nwp. Upgrade nwp to import it.")
        lists = WordLists(data["words"], data["blocked"], data["abbreviations"])
        # Joining proves that the lists are lists of text, and encoding that it is valid text.
        "".join(lists.words + lists.blocked + [*lists.abbreviations.values()]).encode()
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise NwpError(f"{path} is not a whole export of nwp's words ({error}).") from error
    return lists


def _terms(path: Path, text: str) -> list[list[str]]:
    """The words of each entry, without bullets and numbering."""
    terms = []
    for number, line in enumerate(text.splitlines(), 1):
        entries = [] if line.lstrip().startswith("#") else _SEPARATOR.split(line)
        for words in (WORD.findall(_NUMBERING.sub("", entry)) for entry in entries):
            if len(words) > LONGEST_TERM:
                raise NwpError(
                    f"Line {number} of {path} is too long for a list of words."
                    " Put one word or term on each line."
                )
            terms += [words] if words else []
    return terms


def _without_opening_capitals(terms: list[list[str]], mixture: Mixture) -> list[list[str]]:
    """A word processor gives every line a capital. In such a list, a known word takes its usual
    letter case, or "Energy" would have a capital in every sentence."""
    if len(terms) < 2 or any(term[0][0].islower() for term in terms):
        return terms

    def usual(word: str) -> str:
        entry = mixture.entry(mixture.language.fold(word)) if word.istitle() else None
        return entry.spelling if entry else word

    return [[usual(first), *rest] for first, *rest in terms]
