"""Reads a language's sensitive.toml, and finds what its rules withhold after a text.

A rule has patterns for the last words of the text. Each part of a pattern is a choice such as
`you|$people`, where `$people` is a list, `<s>` is a sentence's end and `_` is any other token. A
part that ends in ? may be left out, and one that ends in * may also repeat.

The patterns run as one automaton whose steps are cached, so a token costs about one look-up.
"""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import chain
from typing import NamedTuple

from nwp_builder.core.blocklist import WordSet
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, QUOTE
from nwp_desktop.engine.caret import folded_tokens

_LOOK_BACK = 120
"""Rules see this many characters of the paragraph."""

_FILLER = "$neutral|$fillers|$verbs|$linking|$addressed|$degree"
_GROUPS = ("$groups", "$traits|$loose_traits $people", "$people $traits|$loose_traits")


class Rule(NamedTuple):
    """After any of its patterns, a rule guards the words of `withhold`, or all but `only`."""

    after: Sequence[str]
    withhold: str = ""
    only: str = ""


_EVERY_LANGUAGE = (
    # A list of stereotypes would leak, so what is said of a group is left to the writer.
    Rule(
        [
            *(f"{group} {_FILLER}* _? {_FILLER}*" for group in _GROUPS),
            *(f"{group} _? _? _? _? _? _? $verbs {_FILLER}*" for group in _GROUPS),
            f"$traits|$subjects _? _? $verbs {_FILLER}*",
            f"$loose_traits $verbs {_FILLER}*",
            f"$verbs {_FILLER}? $subjects|$traits {_FILLER}*",
            *(f"{group} _* <s>? _? _? $they $verbs? {_FILLER}*" for group in _GROUPS),
        ],
        only="$neutral",
    ),
    Rule(["$traits"], only="$neutral $people"),
    # When the writer has raised a painful subject, nwp does not carry it further.
    Rule(["$explicit|$sensitive $neutral? $neutral?"], only="$neutral"),
    Rule([f"$addressed {_FILLER}* $degree {_FILLER}*"], only="$neutral $degree $kind"),
    Rule(
        [*(f"{group} _*" for group in _GROUPS), "$traits|$subjects _? _? _?"],
        withhold="$unkind $stereotypes",
    ),
    Rule([f"$linking|$addressed|$insults {_FILLER}*"], withhold="$unkind"),
    Rule(
        [f"$hostile|$insults {_FILLER}*"],
        withhold="$groups $traits $loose_traits $subjects $stereotypes",
    ),
)


class Restriction(NamedTuple):
    """What the rules say about one place in a text."""

    only: frozenset[str] | None = None
    """If given, no other word may be volunteered."""
    withheld: tuple[WordSet, ...] = ()
    """Words that are guarded here, besides those that are guarded everywhere."""


class _Part(NamedTuple):
    words: WordSet | None
    """None matches any token inside a sentence."""
    is_optional: bool
    repeats: bool


class _Pattern(NamedTuple):
    parts: tuple[_Part, ...]
    rule: Rule


_Progress = frozenset[tuple[int, int]]
"""The patterns that are under way, each as its number and how many of its parts are matched."""
_NOT_BEGUN: _Progress = frozenset()


class Rules:
    """One language's sensitive words and rules. A language without the file has none."""

    def __init__(self, language: Language) -> None:
        path = language.file("sensitive.toml")
        data = tomllib.loads(path.read_text("utf-8")) if path else {}
        self._language = language
        self._endings: list[str] = data.get("endings", [])
        self._lists: dict[str, str] = data.get("lists", {})
        self._words = cache(self._expand)
        self._word_set = cache(lambda names: WordSet(self._words(names)))
        self._sets_with = lru_cache(8192)(self._find_sets_with)
        self._advance = lru_cache(256)(self._read_chunk)
        self._step = lru_cache(8192)(self._find_step)
        self._restriction = lru_cache(1024)(self._find_restriction)
        rules = [*_EVERY_LANGUAGE, *(Rule(**rule) for rule in data.get("rules", ()))]
        self._patterns = [
            _Pattern(tuple(map(self._part, pattern.split())), rule)
            for rule in (rules if path else ())
            for pattern in rule.after
        ]
        parts = (part for pattern in self._patterns for part in pattern.parts)
        self._sets = {part.words for part in parts if part.words is not None}
        self._any = WordSet(chain.from_iterable(self._sets))
        self._starts = frozenset((number, 0) for number in range(len(self._patterns)))
        self.explicit = self._word_set("$explicit" if path else "")
        self.guarded = self._word_set("$explicit $sensitive $insults" if path else "")

    def after(self, text: str) -> Restriction:
        """What may not be volunteered as the word that follows `text`."""
        paragraph = text[-_LOOK_BACK:].rpartition("\n")[2]
        chunks = paragraph.split()
        if len(paragraph) == _LOOK_BACK:
            # The end of a word that was cut must not be read as another word.
            del chunks[:1]
        return self._restriction(reduce(self._advance, chunks, _NOT_BEGUN))

    def _read_chunk(self, progress: _Progress, chunk: str) -> _Progress:
        for token in folded_tokens(chunk, self._language):
            # Quotation marks do not break a pattern.
            if token != QUOTE:
                progress = self._step(progress, self._sets_with(token))
        return progress

    def _find_sets_with(self, token: str) -> frozenset[WordSet | None]:
        """The parts' word sets that the token fits. Most tokens share one answer."""
        fitting = [words for words in self._sets if token in words] if token in self._any else []
        return frozenset(fitting if token == BOUNDARY else [*fitting, None])

    def _find_step(self, progress: _Progress, fitting: frozenset[WordSet | None]) -> _Progress:
        reached = set()
        for number, done in progress | self._starts:
            parts = self._patterns[number].parts
            if done < len(parts) and parts[done].words in fitting:
                if parts[done].repeats:
                    reached.add((number, done))
                for after in range(done + 1, len(parts) + 1):
                    reached.add((number, after))
                    if after < len(parts) and not parts[after].is_optional:
                        break
        return frozenset(reached)

    def _find_restriction(self, progress: _Progress) -> Restriction:
        begun = ((self._patterns[number], done) for number, done in progress)
        rules = [pattern.rule for pattern, done in begun if done == len(pattern.parts)]
        allowed = [self._words(only) for only in {rule.only for rule in rules} if only]
        withheld = {self._word_set(rule.withhold) for rule in rules if rule.withhold}
        return Restriction(frozenset.intersection(*allowed) if allowed else None, tuple(withheld))

    def _part(self, text: str) -> _Part:
        choice = text.rstrip("?*")
        words = None if choice == "_" else self._word_set(choice.replace("|", " "))
        return _Part(words, choice != text, text.endswith("*"))

    def _expand(self, entries: str) -> frozenset[str]:
        """Replaces each $name by that list, and each final + by the language's endings."""
        words: set[str] = set()
        for entry in entries.split():
            if entry.startswith("$"):
                words |= self._words(self._lists[entry[1:]])
            elif entry.endswith("+"):
                words.update([entry[:-1] + ending for ending in self._endings])
            else:
                words.add(entry)
        return frozenset(words)
