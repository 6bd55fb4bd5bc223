"""Stage 4. In: ranked, folded words. Out: suggestions as they would be written, less any that
must not be offered."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from nwp_desktop.engine.caret import Caret, describe
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ranking.casing import Capitals
from nwp_desktop.engine.ranking.decency import Decency
from nwp_desktop.engine.ranking.order import Candidate
from nwp_desktop.engine.ranking.rescore import Rescorer
from nwp_desktop.engine.suggestion import Kind, Suggestion


class Presenter:
    """Gives each word its letter case and apostrophe, and withholds blocked and indecent words."""

    def __init__(
        self,
        mixture: Mixture,
        personal: PersonalModel,
        rescorers: Sequence[Rescorer],
        capitals: Capitals,
        decency: Decency,
    ) -> None:
        self._mixture = mixture
        self._usual_case = lru_cache(8192)(mixture.language.usual_case)
        self._personal = personal
        self._rescorers = rescorers
        self._capitals = capitals
        self._decency = decency

    def present(
        self, ranked: Iterable[Candidate], caret: Caret, count: int, capitals: bool
    ) -> list[Suggestion]:
        """`capitals` allows a capital that the writer has not typed."""
        typed, casing = caret.typed, self._capitals.at(caret, capitals)
        plain_kind = Kind.COMPLETION if typed else Kind.NEXT
        offers: list[Suggestion] = []
        last: list[Suggestion] = []
        for score, folded, matched, is_slip in ranked:
            if len(offers) + len(last) >= count:
                break
            if spelling := self._spelling(folded, caret, is_slip):
                word, recased = casing.write(folded, spelling, matched)
                if word != typed:
                    kind = Kind.CORRECTION if is_slip else plain_kind
                    context = describe(caret.context, matched)
                    offer = Suggestion(word, score, kind, context, typed, recased)
                    (last if self._decency.goes_last(folded) else offers).append(offer)
        return offers + last

    def _spelling(self, word: str, caret: Caret, is_slip: bool) -> str | None:
        """The word in its usual letter case; None if it must not be offered."""
        view = self._personal.view
        if view and word in view.blocked:
            return None
        added = view.spelling(word) if view and view.own_words.get(word) else None
        entry = self._mixture.entry(word)
        if not self._decency.allows(word, caret, bool(added or entry), is_slip):
            return None
        if added:
            return added
        if entry:
            return self._usual_case(entry.spelling)
        if self._personal.is_own_slip(word):
            return None
        spellings = (each.spelling(word) for each in self._rescorers if each.applies(caret))
        return next(map(self._usual_case, filter(None, spellings)), None)
