"""All that nwp does differently from one language to another.

The differences are data, in `nwp_resources/languages/CODE/`. No other code compares language tags.
"""

import os
import re
import tomllib
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from nwp_builder.core import tokens
from nwp_resources import LANGUAGES

UNDETERMINED = "und"
_RULES = "language.toml"
_DOUBLED = re.compile(r"(.)(?=\1)")
_GREEK = re.compile("[Α-Ω]")
_GREEK_STRESS = re.compile("([Α-Ω]\u0308?)\u0301")


class Region(NamedTuple):
    """A regional spelling of a language, which the writer chooses as if it were a language."""

    name: str
    also: Sequence[str] = ()
    """Other regions that spell much the same way."""


@dataclass(frozen=True, eq=False)
class Language:
    """One language's rules. Get it with `Language.of(tag)`; an unknown tag gets the defaults.

    The fields after `region` are the keys of its `language.toml`.
    """

    tag: str
    """As it was given, such as "pt-BR"."""
    code: str
    """The language alone, such as "pt"."""
    region: str = ""
    """The region alone, such as "BR"; empty if the tag names none."""
    name: str = ""
    """What its own writers call it, such as "Deutsch"; the tag if that is not known."""
    regions: Mapping[str, Region] = field(default_factory=dict)
    model_file: str = "model.db"
    """Where the shipped model is, starting from the language's folder."""
    dotless_i: bool = False
    """Whether the language pairs I with ı and İ with i."""
    always_capital: Sequence[str] = ()
    """Folded words that always take a capital, with their contractions."""
    noun_articles: Sequence[str] = ()
    """Folded words that mark a noun, in a language that gives every noun a capital."""
    apostrophe_endings: Sequence[str] = ()
    """What can follow a word and an apostrophe, as "s" does in English. Empty allows anything."""
    quotes: Sequence[str] = ("“”", "‘’", "«»")
    """Each pair of quotation marks, as the opening and then the closing one."""
    opening_marks: str = ""
    """Marks that open a question or an exclamation, and so stand before a word as "(" does."""
    spaced_marks: str = ""
    """Closing marks that have a space before them."""
    spaced_openers: str = ""
    """Opening marks that have a space after them."""
    dialogue_dash: bool = False
    """Whether a dash at the start of a sentence opens speech, so that a capital follows."""
    abbreviations: str = tokens.COMMON_ABBREVIATIONS
    """Lower-case words whose full stop does not end a sentence, with spaces between them."""
    one_letter_words: str = "I"
    """Letters that can end a sentence. Any other letter before a full stop is an initial."""
    ordinal_dot: bool = False
    """Whether "3." means "third"."""
    elisions: str = ""
    """Words such as "l'" that are written joined to the next, with spaces between them."""
    elides_before: str = ""
    """The letters, without accents, that a word after an elision can begin with."""
    compound_links: Sequence[str] = ()
    """What may stand between the parts of a compound, in a language that makes them freely."""
    enclitics: str = ""
    """Pronouns that join the end of a verb, as in "dárselo", with spaces between them."""
    enclitic_hosts: Mapping[str, str] = field(default_factory=dict)
    """How a verb ends before an enclitic, and how the same verb ends when it stands alone."""
    number_endings: str = ""
    """Letters that may follow a number, as in "1er", with spaces between them."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """Ways to write one sound, each with the plainest. "$" stands for the end of the word."""
    sound_alike: bool = False
    """Whether Metaphone, which knows only English, may be used to find corrections."""
    rare_accents: bool = False
    """Whether so few words have accents that those are looked for only when chips are to spare."""
    neural: bool = False
    """Whether the downloaded neural model knows the language."""

    @staticmethod
    @cache
    def of(tag: str | None = None) -> Language:
        tag = tag or UNDETERMINED
        code, *subtags = tag.partition(".")[0].replace("_", "-").split("-")
        code, region = code.lower(), next((part.upper() for part in subtags if len(part) == 2), "")
        path = _data_file(code, _RULES)
        rules = tomllib.loads(path.read_text("utf-8")) if path else {}
        regions = {key: Region(**value) for key, value in rules.pop("regions", {}).items()}
        name = rules.pop("name", tag)
        name = regions[region].name if region in regions else name
        return Language(tag, code, region, name, regions, **rules)

    @property
    def model(self) -> Path | None:
        """The model that nwp ships for the language, if there is one."""
        path = self.file(self.model_file)
        return Path(os.path.normpath(path)) if path else None

    @property
    def spelling_region(self) -> str:
        """The key in `regions` whose spelling this tag asks for; empty if it asks for none."""
        regions = self.regions.items()
        return next((key for key, each in regions if self.region in (key, *each.also)), "")

    def nearest_shipped(self) -> Language | None:
        """The one of `shipped_languages()` that serves this tag, such as en-GB for en_AU."""
        if self.model is None:
            return None
        region = self.spelling_region or next(iter(self.regions), "")
        return Language.of(f"{self.code}-{region}" if region else self.code)

    @property
    def is_determined(self) -> bool:
        return self.code != UNDETERMINED

    @property
    def for_decency(self) -> Language:
        """The language whose block list and sensitive words apply. A text too terse to tell may
        well be English, so it is not left unguarded."""
        return self if self.is_determined else Language.of("en")

    def same_as(self, other: Language) -> bool:
        """Whether the two are one language, whatever their regions."""
        return self.code == other.code

    def file(self, name: str) -> Path | None:
        """One of the language's data files, if it has it."""
        return _data_file(self.code, name)

    def tokenize(self, text: str) -> list[str]:
        return tokens.tokenize(text, self.token_rules)

    def last_sentence_start(self, text: str) -> int:
        """Where the sentence that is open at the end of `text` begins, with any space before it."""
        return tokens.last_sentence_start(text, self.token_rules)

    def is_elided(self, word: str) -> bool:
        """Whether the word is one such as "l'", which the next word follows with no space."""
        return self.fold(word) in self.token_rules.elisions

    def split_elision(self, word: str) -> tuple[str, str]:
        """Splits "l'eau" into "l'" and "eau". The first part is empty if there is no elision."""
        return tokens.split_elision(word, self.token_rules)

    def rejoined(self, context: tuple[str, ...], vocabulary: Container[str]) -> tuple[str, ...]:
        """The folded tokens, with "l'" and "eau" as one where the vocabulary has "l'eau", as that
        of an older database does."""
        elisions = self.token_rules.elisions
        if not elisions or elisions.isdisjoint(context):
            return context
        joined: list[str] = []
        for token in context:
            if joined and joined[-1] in elisions and joined[-1] + token in vocabulary:
                joined[-1] += token
            else:
                joined.append(token)
        return tuple(joined)

    @cached_property
    def token_rules(self) -> tokens.TokenRules:
        openers = {pair[0]: tokens.QUOTE for pair in self.quotes if pair[0] not in "’”"}
        return tokens.TokenRules(
            frozenset(self.abbreviations.split()),
            self.one_letter_words,
            self.ordinal_dot,
            frozenset(self.elisions.split()),
            str.maketrans(openers | dict.fromkeys(self.opening_marks, "(")),
        )

    def fold(self, word: str) -> str:
        """The form under which all spellings of a word are counted and looked up."""
        if self.dotless_i and "I" in word:
            word = tokens.plain(word).replace("I", "ı")
        return tokens.fold(word)

    def upper(self, text: str) -> str:
        """The text all in capitals, in which Greek is written without its stress marks."""
        capitals = self._upper(text)
        if not _GREEK.search(capitals):
            return capitals
        return normalize("NFC", _GREEK_STRESS.sub(r"\1", normalize("NFD", capitals)))

    def capitalize(self, word: str) -> str:
        """The word with a capital first letter, and the rest as it was."""
        return self._upper(word[:1]).title() + word[1:]

    def respell_by_sound(self, word: str) -> str:
        """The folded word with each sound written in one way, so that homophones are equal."""
        respelled = self._sound_pattern.sub(lambda found: self.sounds[found[0]], word + "$")
        return _DOUBLED.sub("", respelled.removesuffix("$"))

    def usual_case(self, spelling: str) -> str:
        """Mends a word such as "I", which a small text may show only in lower case."""
        is_capital = spelling.partition("'")[0] in self.always_capital
        return self.capitalize(spelling) if is_capital else spelling

    @cached_property
    def _sound_pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.sounds, key=len, reverse=True)
        return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def _upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self.dotless_i else text).upper()


def described_languages() -> list[Language]:
    """Every language that has a data folder, whether or not it has a model."""
    return [Language.of(path.parent.name) for path in sorted(LANGUAGES.glob(f"*/{_RULES}"))]


def shipped_languages() -> list[Language]:
    """The languages that a writer can choose, by name, with each regional spelling as one."""
    shipped = [language for language in described_languages() if language.model]
    tags = (
        tag
        for language in shipped
        for tag in [f"{language.code}-{region}" for region in language.regions] or [language.code]
    )
    return sorted(map(Language.of, tags), key=lambda language: language.name)


def _data_file(code: str, name: str) -> Path | None:
    # A tag can come from a database, so it must not be able to name another folder.
    path = LANGUAGES / code / name
    return path if code.isalpha() and len(code) <= 3 and path.is_file() else None
