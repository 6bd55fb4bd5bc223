"""Which letter case and apostrophe a suggested word takes."""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import regex

from nwp_builder.core.tokens import BOUNDARY, QUOTE, WORD
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Context

_OWN_CAPITAL = 0.5
_OFTEN_NAME = 0.25
_TOO_COMMON_FOR_A_NAME = 3e-4
"""A commoner word, such as "the", owes its capital to a title."""
_LOOK_BACK = 100
_SHORTEST_SHOUT = 3
"""At the start of a sentence, fewer capitals than this are more likely "US" or "OK"."""
_LAST_WORD = regex.compile(r"(?r)(?<!\w[./@\\_]|[\w'’])(\p{L}[\p{L}\p{M}'’]*)[ -]\Z")


class _Before(NamedTuple):
    """What the text before a word says about its case."""

    spellings: list[dict[str, str]]
    """The words that change their case here, by the most telling evidence first."""
    names: list[dict[str, str]]
    """The words that make a name with the word before, if that was typed without its capital."""
    shouts_typed: bool
    """Whether a typed capital goes on in capitals."""
    shouts: bool
    """Whether the next word is in capitals even with nothing typed."""


class Capitals:
    """What the databases and the writer's own text say about capitals inside a sentence."""

    def __init__(self, mixture: Mixture, personal: PersonalModel) -> None:
        self._mixture = mixture
        self._personal = personal
        self.language = mixture.language
        self._before = lru_cache(4)(self._read_before)

    def at(self, caret: Caret, add_capitals: bool) -> Casing:
        """`add_capitals` allows a capital that only the word's place calls for."""
        before = self._before(caret.before[-_LOOK_BACK:], caret.context)
        return Casing(self, caret, before, add_capitals)

    def likelihood(self, word: str) -> float:
        """How likely the word is to be typed with a capital."""
        entry = self._mixture.entry(word)
        is_own_name = self._personal.is_active and self._personal.capitalizes(word)
        return max(entry.capital, _OWN_CAPITAL * is_own_name) if entry else 1.0

    def usual_share(self, word: str) -> float:
        """How often the databases give the word a capital inside a sentence."""
        entry = self._mixture.entry(word)
        return entry.capital if entry else 0.0

    def is_usual(self, word: str, spelling: str) -> bool:
        """False of a spelling that the writer chose for the word, which no context changes."""
        entry = self._mixture.entry(word)
        return entry is not None and entry.spelling == spelling

    def may_continue_name(self, word: str) -> bool:
        """True of a word in the writer's own names, such as "Hill Farm". For databases with no
        record of case in context, such as imported tables, it is a guess."""
        entry, personal = self._mixture.entry(word), self._personal
        if entry and entry.frequency < _TOO_COMMON_FOR_A_NAME and personal.capitalizes(word):
            return True
        if any(model.meta.has_cases and word in model for model in self._mixture.models):
            return False
        return entry is not None and entry.capital > _OFTEN_NAME

    def name_before(self, text: str, word: str) -> str:
        """The end of `text` with the capitals that it needs as the start of a name with `word`."""
        recased = ""
        text = text[-_LOOK_BACK:]
        while (last := _LAST_WORD.search(text)) and last[1].islower():
            previous = self.language.fold(last[1])
            records = (model.cases(previous) for model in self._mixture.models)
            if not any(word in cases.names for cases in records if cases):
                break
            entry = self._mixture.entry(previous)
            # The usual spelling has any further capitals, as in McDonald.
            usual = entry.spelling if entry and entry.spelling.lower() == last[1] else last[1]
            spelling = self.language.capitalize(usual)
            if len(spelling) != len(last[1]):
                break
            recased = spelling + last[0][-1] + recased
            text, word = text[: last.start()], previous
        return recased

    def _read_before(self, text: str, context: Context) -> _Before:
        line = text.rpartition("\n")[2]
        last = "".join(line.rsplit(None, 1)[-1:])
        is_small = last.islower()
        if not (is_small or last.isalpha()):
            last = "".join(self.language.tokenize(last)[-1:])
        spellings, names = [], []
        for model in self._mixture.models:
            if cases := model.cases(context[-1]):
                if not last[:1].isupper():
                    names.append(cases.names)
                elif last.isupper() or context[-2:][0] in (BOUNDARY, QUOTE):
                    spellings += [cases.names, cases.after_opening]
                else:
                    spellings += [cases.names, cases.after_capital]
                spellings.append(cases.after_small)
        shouting = (False, False) if is_small or not line.strip() else self._shouting(line)
        return _Before(list(filter(None, spellings)), list(filter(None, names)), *shouting)

    def _shouting(self, line: str) -> tuple[bool, bool]:
        """Acronyms and one stressed word are no sign that the writer is writing in capitals."""
        words = [word for word in WORD.findall(line) if word.lower() != word.upper()]
        run = list(takewhile(str.isupper, reversed(words)))
        entries = (self._mixture.entry(self.language.fold(word)) for word in run if len(word) > 1)
        shouted = sum(entry is not None and not entry.spelling.isupper() for entry in entries)
        is_whole = shouted > 0 and len(run) == len(words) and len("".join(run)) >= _SHORTEST_SHOUT
        return shouted > 1 or is_whole, shouted > 1 or (is_whole and len(run) > 1)


class Casing:
    """Writes words as they should stand at one place in the text."""

    def __init__(
        self, capitals: Capitals, caret: Caret, before: _Before, add_capitals: bool
    ) -> None:
        self._capitals = capitals
        self._caret = caret
        self._before = before
        self._add_capitals = add_capitals
        typed = caret.typed
        if typed:
            self._capital = typed[0].isupper()
            self._shouts = typed.isupper() and (
                before.shouts_typed or sum(map(str.isupper, typed)) > 1
            )
        else:
            self._capital = add_capitals and caret.starts_sentence
            self._shouts = before.shouts
        self._follows_name = add_capitals and not typed and caret.follows_name

    def write(self, word: str, spelling: str, matched: int) -> tuple[str, str]:
        """The word as it should be inserted, and the text before it if that gains capitals.

        `spelling` is the usual form of the folded `word`, and `matched` is how many tokens of the
        context a model matched."""
        capitals, caret = self._capitals, self._caret
        spelling, recased = self._in_context(word, spelling)
        if self._shouts:
            spelling = capitals.language.upper(spelling)
        # A word such as iPhone keeps its small first letter.
        elif spelling.islower() and (
            self._capital or (self._follows_name and matched and capitals.may_continue_name(word))
        ):
            spelling = capitals.language.capitalize(spelling)
        if "'" in spelling:
            spelling = with_apostrophe_of(spelling, caret.before + caret.typed)
        return spelling, recased

    def _in_context(self, word: str, spelling: str) -> tuple[str, str]:
        capitals = self._capitals
        for names in self._before.names:
            if word in names and self._add_capitals:
                if recased := capitals.name_before(self._caret.before, word):
                    return names[word], recased
                break
        for spellings in self._before.spellings:
            if word in spellings and capitals.is_usual(word, spelling):
                return spellings[word], ""
        return spelling, ""


def with_apostrophe_of(word: str, text: str) -> str:
    """Curly if the writer's last one was."""
    return word.replace("'", "’") if text.rfind("’") > text.rfind("'") else word
