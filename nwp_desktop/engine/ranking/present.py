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
        doubts, view = self._decency.doubts(caret), self._personal.view
        offers: list[Suggestion] = []
        last: list[Suggestion] = []
        for score, folded, matched, is_slip in ranked:
            if len(offers) + len(last) >= count:
                break
            if view and folded in view.blocked:
                continue
            entry = self._mixture.entry(folded)
            added = view.spelling(folded) if view and view.own_words.get(folded) else None
            is_doubted = doubts(folded)
            if is_doubted and not self._decency.allows(
                folded, caret, bool(added or entry), is_slip
            ):
                continue
            spelling = added or (
                self._usual_case(entry.spelling) if entry else self._new_spelling(folded, caret)
            )
            if not spelling:
                continue
            word, recased = casing.write(folded, spelling, matched)
            if word != typed:
                kind = Kind.CORRECTION if is_slip else plain_kind
                context = describe(caret.context, matched)
                offer = Suggestion(word, score, kind, context, typed, recased)
                (last if is_doubted and self._decency.goes_last(folded) else offers).append(offer)
        return offers + last

    def _new_spelling(self, word: str, caret: Caret) -> str | None:
        """The usual letter case of a word that no database has; None if it must not be offered."""
        if self._personal.is_own_slip(word):
            return None
        spellings = (each.spelling(word) for each in self._rescorers if each.applies(caret))
        return next(map(self._usual_case, filter(None, spellings)), None)
