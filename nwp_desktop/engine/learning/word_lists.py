"""The files that "My words" exports and imports."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.atomic import replacing
from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.core.tokens import WORD
from nwp_desktop.engine.ngrams.mixture import Mixture

VERSION = 1
LONGEST_TERM = 5
"""More words than this are a sentence. It may follow a term, but a list does not start lines so."""
_EVERYDAY = 1e-4
"""The frequency of words that need no place in a list, such as "of" in "Tower of London"."""
_VERSION_KEY = "nwp_words"
_SEPARATOR = re.compile(r"[,;:\t/()=]|\s[-–—]\s")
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
    terms = list(_terms(path, text))
    return Imported(
        WordLists(list(_words(terms, mixture)), [], {}),
        [term for term in terms if term[1:]],
        len(terms),
    )


def _words(terms: list[list[str]], mixture: Mixture) -> Iterator[str]:
    """The words that are worth adding, each in the letter case that it should always have."""
    entries = {word: mixture.entry(mixture.language.fold(word)) for term in terms for word in term}
    # A word processor gives every line a capital, which "Energy" must not keep in every sentence.
    is_capitalized = 2 * sum(term[0].istitle() for term in terms) > max(len(terms), 2)
    # An unknown word is taken to be a name only where the known ones are, as in a class list.
    known = [entry.spelling for term in terms if (entry := entries[term[0]])]
    is_of_nouns = is_capitalized and 2 * sum(map(str.islower, known)) > len(known)
    for term in terms:
        for word in term:
            entry = entries[word]
            if term[1:] and (word.isdigit() or (entry and entry.frequency >= _EVERYDAY)):
                continue
            if word.istitle() and entry and (is_capitalized or term[1:]):
                yield entry.spelling
            elif word.istitle() and is_of_nouns and not any(map(str.istitle, term[1:])):
                yield word.lower()
            else:
                yield word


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


def _terms(path: Path, text: str) -> Iterator[list[str]]:
    """The words of each entry, without bullets, numbering and long definitions."""
    for number, line in enumerate(text.splitlines(), 1):
        entries = [] if line.lstrip().startswith("#") else _SEPARATOR.split(line)
        terms = [words for each in entries if (words := WORD.findall(_NUMBERING.sub("", each)))]
        if terms and len(terms[0]) > LONGEST_TERM:
            raise NwpError(
                f"Line {number} of {path} is too long for a list of words."
                " Put one word or term on each line."
            )
        yield from (term for term in terms if len(term) <= LONGEST_TERM)
