"""All that nwp does differently from one language to another.

The differences are data, in `nwp_resources/languages/CODE/`. No other code compares language tags.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from unicodedata import normalize

from nwp_builder.core import tokens
from nwp_resources import LANGUAGES

UNDETERMINED = "und"
_ENGLISH = frozenset(
    "the and of to you that it with this for have be are not they she we my".split()  # noqa: SIM905
)


def guess_language(frequencies: Mapping[str, float]) -> str:
    """ "en", "tr" or UNDETERMINED, from how often each of a text's commonest spellings occurs."""
    total = sum(frequencies.values())
    english = sum(count for word, count in frequencies.items() if word.lower() in _ENGLISH)
    turkish = sum(count for word, count in frequencies.items() if "ı" in word or "İ" in word)
    if turkish > max(english, 0.05 * total):
        return "tr"
    too_short_to_tell = len(frequencies) < 50 and all(map(str.isascii, frequencies))
    return "en" if english >= 0.07 * total or too_short_to_tell else UNDETERMINED


@dataclass(frozen=True, eq=False)
class Language:
    """One language's rules. Get it with `Language.of(tag)`; an unknown tag gets the defaults."""

    tag: str
    """As it was given, such as "pt-BR"."""
    code: str
    """The language alone, such as "pt"."""
    dotless_i: bool = False
    """Whether the language pairs I with ı and İ with i."""
    always_capital: Sequence[str] = ()
    """Folded words that always take a capital, with their contractions."""
    spaced_marks: str = ""
    """Closing marks that have a space before them."""
    sound_alike: bool = False
    """Whether corrections may be found by how a word sounds."""
    neural: bool = False
    """Whether the downloaded neural model knows the language."""

    @staticmethod
    @cache
    def of(tag: str | None = None) -> "Language":
        tag = tag or UNDETERMINED
        code = tag.replace("_", "-").partition("-")[0].lower()
        rules = _data_file(code, "language.toml")
        return Language(tag, code, **(tomllib.loads(rules.read_text("utf-8")) if rules else {}))

    @property
    def is_determined(self) -> bool:
        return self.code != UNDETERMINED

    def same_as(self, other: "Language") -> bool:
        """Whether the two are one language, whatever their regions."""
        return self.code == other.code

    def file(self, name: str) -> Path | None:
        """One of the language's data files, if it has it."""
        return _data_file(self.code, name)

    def tokenize(self, text: str) -> list[str]:
        return tokens.tokenize(text)

    def fold(self, word: str) -> str:
        """The form under which all spellings of a word are counted and looked up."""
        if self.dotless_i and "I" in word:
            word = normalize("NFC", word).replace("I", "ı")
        return tokens.fold(word)

    def upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self.dotless_i else text).upper()

    def capitalize(self, word: str) -> str:
        """The word with a capital first letter, and the rest as it was."""
        return self.upper(word[:1]).title() + word[1:]

    def usual_case(self, spelling: str) -> str:
        """Mends a word such as "I", which a small text may show only in lower case."""
        is_capital = spelling.partition("'")[0] in self.always_capital
        return self.capitalize(spelling) if is_capital else spelling


def _data_file(code: str, name: str) -> Path | None:
    # A tag can come from a database, so it must not be able to name another folder.
    path = LANGUAGES / code / name
    return path if code.isalpha() and len(code) <= 3 and path.is_file() else None
