"""Decides which words nwp does not volunteer. docs/programmers/decency.md gives the rules."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.language import Language
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.model import Context, Found
from nwp_desktop.engine.ranking.decency_rules import Rules
from nwp_desktop.engine.spelling.accents import bare

Completions = Callable[[Context, str, int], Found]
"""Gives the likeliest words after a context that begin with a prefix, up to a count."""

FEWEST_LETTERS = 3
"""No word is plainly begun by fewer letters than this."""
_LEAST_SHARE = 0.15
"""Letters point at guarded words when those have this share of all the words that they begin."""
_UNLISTED_CHANCE = 1e-6
"""Stands in for the probability of a guarded word that no database has, such as an added one."""
_EVERYDAY_CHANCE = 1e-5
"""Letters that are a word this likely, such as "pen", begin no guarded word in any context."""
_LIKELY_HERE = 5e-5
"""A guarded word must be this likely in its context to be offered for a misspelling."""
_RIVALS = 20


class Decency:
    """One rule for the words of every source: databases, the writer's text and neural models.

    A guarded word is offered only once the writer has plainly begun it. Some words are guarded
    everywhere, and others only after certain words. `school` withholds explicit words altogether.
    Without `completions`, any three letters plainly begin a word.
    """

    def __init__(
        self, language: Language, school: bool = False, completions: Completions | None = None
    ) -> None:
        self._language = language.for_decency
        self._school = school
        self._completions = completions
        # The same words are candidates key after key, and each key asks about one caret.
        self.is_guarded = lru_cache(8192)(self._is_listed)
        """Whether a folded word is one that is volunteered nowhere."""
        self._restriction = lru_cache(8)(lambda before: self._rules.after(before))
        self._last_reading: tuple[Caret | None, tuple[bool, bool]] = None, (False, False)

    def warm_up(self) -> None:
        """Reads the language's lists now, rather than on first use."""
        self.is_guarded("")

    def is_blocked(self, word: str) -> bool:
        """Whether the folded word is on the language's block list."""
        return word in self._block_list

    def is_indecent(self, word: str) -> bool:
        """Whether the folded word is blocked or explicit."""
        return self.is_blocked(word) or word in self._rules.explicit

    def goes_last(self, word: str) -> bool:
        """At school, a pupil who spells by ear must not get a guarded word by pressing Tab."""
        return self._school and self.is_guarded(word)

    def is_strict(self, caret: Caret) -> bool:
        """Whether only a few common words may be offered here, so that a deep search is wasted."""
        return (
            len(caret.prefix) < FEWEST_LETTERS and self._restriction(caret.before).only is not None
        )

    def allows(self, word: str, caret: Caret, is_known: bool, is_correction: bool) -> bool:
        """Whether the folded word may be offered here. `is_known` says that a database has it or
        that the writer added it."""
        only, withheld = self._restriction(caret.before)
        if only is not None and len(caret.prefix) < FEWEST_LETTERS and word not in only:
            return False
        if not self.is_guarded(word) and not (withheld and self._is_guarded_here(word, caret)):
            return True
        if self.is_blocked(word):
            if self._school or not (is_known or self.is_blocked(caret.prefix)):
                return False
        elif self._school and word in self._rules.explicit:
            return False
        # A finished word that lacks only its last letters is begun, not misspelled.
        if is_correction and not bare(word).startswith(bare(caret.prefix)):
            return self._is_plainly_misspelled(word, caret)
        return self._is_plainly_begun(word, caret)

    def _is_listed(self, word: str) -> bool:
        return word in self._rules.guarded or word in self._block_list

    def _is_guarded_here(self, word: str, caret: Caret) -> bool:
        for words in self._restriction(caret.before).withheld:
            if word in words:
                return True
        return self.is_guarded(word)

    def _is_plainly_begun(self, word: str, caret: Caret) -> bool:
        """The letters must point at the word: "her" does not begin "heroin", but "heroi" does."""
        letters = len(caret.prefix)
        if letters < FEWEST_LETTERS:
            return False
        if self._last_reading[0] != caret:
            self._last_reading = caret, self._read_letters(caret)
        is_everyday_word, points_at_guarded = self._last_reading[1]
        lacks_one_letter = letters > FEWEST_LETTERS and len(word) <= letters + 1
        return not is_everyday_word and (points_at_guarded or lacks_one_letter)

    def _is_plainly_misspelled(self, word: str, caret: Caret) -> bool:
        """True of "killed" at "he was kild": the letters sound like it, it is likely here, and
        they begin nothing else that is. It is never true of an indecent word."""
        prefix, by_sound = caret.prefix, self._language.respell_by_sound
        if len(prefix) <= FEWEST_LETTERS or self._school or self._completions is None:
            return False
        only, withheld = self._restriction(caret.before)
        if self.is_indecent(word) or only is not None or any(word in each for each in withheld):
            return False
        if by_sound(word).replace("e", "") != by_sound(prefix).replace("e", ""):
            return False
        chance, _ = self._completions(caret.context, word, _RIVALS).get(word, (0, 0))
        begun = sum(row[0] for row in self._completions(caret.context, prefix, _RIVALS).values())
        return chance >= max(_LIKELY_HERE, begun / _LEAST_SHARE)

    def _read_letters(self, caret: Caret) -> tuple[bool, bool]:
        """Whether the letters are an everyday word, and whether they point at guarded words."""
        if self._completions is None:
            return False, True
        prefix = caret.prefix
        alone, _ = self._completions((), prefix, _RIVALS).get(prefix, (0, 0))
        is_everyday_word = alone >= _EVERYDAY_CHANCE and not self._is_guarded_here(prefix, caret)
        found = self._completions(caret.context, prefix, _RIVALS)
        guarded = sum(row[0] for word, row in found.items() if self._is_guarded_here(word, caret))
        total = sum(row[0] for row in found.values())
        return is_everyday_word, guarded + _UNLISTED_CHANCE >= _LEAST_SHARE * total

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self._language)

    @cached_property
    def _block_list(self) -> BlockList:
        return BlockList(self._language.file("blocklist.txt"), self._language)
