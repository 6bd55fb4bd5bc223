"""Stage 1. In: the caret. Out: the words that may be meant, and what the databases say of them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from nwp_builder.core.tokens import LONGEST_WORD
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Found
from nwp_desktop.engine.ranking.order import FAINTEST_CORRECTION
from nwp_desktop.engine.ranking.rescore import Rescorer
from nwp_desktop.engine.spelling import search
from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.spelling.corrector import Corrector

SHORTEST_SLIP = 2
_LONGER_WORDS = 10
_LIKELY = 3e-5
"""Letters that begin a word this likely in its context get only a quick search for slips."""
_PLAUSIBLE = 3e-7
"""The widest search is kept for letters that begin no word this likely."""
_FAIRLY_COMMON = 1e-6


class Gathered(NamedTuple):
    """The candidates for one place in the text."""

    words: Collection[str]
    found: Found
    """Those of the words that a database has."""
    slips: dict[str, float]
    """Words that do not begin as typed, each with the likelihood of typing this for it."""
    accented: Collection[str]
    """Words that begin as typed but for accents."""
    is_all: bool
    """Whether asking for more would bring no more."""


class Gatherer:
    """Collects candidates from the databases, the rescorers and the spelling corrector."""

    def __init__(
        self, mixture: Mixture, personal: PersonalModel, corrector: Corrector, spelling: bool
    ) -> None:
        self._mixture = mixture
        self._personal = personal
        self._corrector = corrector
        self._spelling = spelling

    def for_typing(self, caret: Caret, count: int, rescorers: Sequence[Rescorer]) -> Gathered:
        best = self._mixture.best_with_capital if caret.looks_like_name else self._mixture.best
        found = best(caret.context, caret.prefix, count)
        words = self._with_proposals(caret, count, found, rescorers)
        is_all = len(words) < count
        slips = self._slips(caret, found, count) if self._spelling else {}
        accented = self._accented(caret.prefix, slips, is_all)
        if slips and (view := self._personal.view):
            slips = {word: likelihood * view.slipping for word, likelihood in slips.items()}
        if self._spelling:
            slips = slips | self._personal.usual_slips(caret)
        words |= dict.fromkeys(slips) | accented
        if len(words) > len(found):
            others = [word for word in words if word not in found]
            found = found | self._mixture.look_up(caret.context, others)
        return Gathered(words, found, slips, accented, is_all)

    def for_finished_word(self, caret: Caret, rescorers: Sequence[Rescorer]) -> Gathered:
        """Here a longer word that begins with the typed one is a slip like any other."""
        found = self._mixture.best(caret.context, caret.prefix, _LONGER_WORDS)
        longer = self._with_proposals(caret, _LONGER_WORDS, found, rescorers)
        typed, corrector = caret.prefix, self._corrector
        slips = corrector.weigh(typed, longer)
        if _may_be_slip(typed):
            slips |= corrector.near_finished(typed, is_known=False)
            slips |= corrector.near_among(typed, self._own_words())
        slips.pop(typed, None)
        return Gathered(slips, self._mixture.look_up(caret.context, slips), slips, (), True)

    def _with_proposals(
        self, caret: Caret, count: int, found: Found, rescorers: Sequence[Rescorer]
    ) -> dict[str, None]:
        words = dict.fromkeys(found)
        for rescorer in rescorers:
            words |= dict.fromkeys(rescorer.propose(caret, count))
        return words

    def _slips(self, caret: Caret, completions: Found, count: int) -> dict[str, float]:
        """Only those that have a chance of a place among so many words."""
        if not _may_be_slip(caret.prefix):
            return {}
        chances = sorted((chance for chance, _ in completions.values()), reverse=True) or [0.0]
        needed = max([FAINTEST_CORRECTION * chances[0], *chances[count - 1 : count]])
        if chances[0] >= _LIKELY:
            is_word = caret.prefix in completions or self._is_fairly_common(caret.prefix)
            how = search.LIKELY_WORD if is_word else search.LIKELY_START
        elif caret.looks_like_name:
            how = search.PERHAPS_NAME
        else:
            how = search.RARE_START if chances[0] >= _PLAUSIBLE else search.UNLIKELY_START
        return self._corrector.near(caret.prefix, self._own_words(), how, needed)

    def _is_fairly_common(self, letters: str) -> bool:
        """Two letters do not count, as nearly any two are listed as an abbreviation."""
        entry = self._mixture.entry(letters) if len(letters) > SHORTEST_SLIP else None
        return entry is not None and entry.frequency >= _FAIRLY_COMMON

    def _own_words(self) -> list[str]:
        view = self._personal.view
        return list(view.own_words) if view else []

    def _accented(self, prefix: str, slips: Collection[str], has_room: bool) -> dict[str, None]:
        if not prefix:
            return {}
        plain = bare(prefix)
        words = [word for word in slips if bare(word).startswith(plain)]
        if has_room or not self._mixture.language.rare_accents:
            words += self._corrector.accented(prefix)
        if has_room and plain != prefix:
            words += self._mixture.best((), plain, _LONGER_WORDS)
        return dict.fromkeys(word for word in words if not word.startswith(prefix))


def _may_be_slip(typed: str) -> bool:
    return SHORTEST_SLIP <= len(typed) <= LONGEST_WORD and not typed[0].isdigit()
