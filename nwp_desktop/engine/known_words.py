"""Which words count as rightly spelled."""

from nwp_desktop.engine.agreement import Agreement
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ranking.decency import Decency
from nwp_desktop.engine.variants import RegionalSpelling
from nwp_desktop.engine.word_forms import WordForms


class KnownWords:
    """`folded_word in known_words`: whether a database, a list or the writer vouches for it."""

    def __init__(
        self,
        mixture: Mixture,
        personal: PersonalModel,
        agreement: Agreement,
        regional: RegionalSpelling,
        decency: Decency,
        mark_other_spelling: bool,
    ) -> None:
        self._mixture = mixture
        self._personal = personal
        self._agreement = agreement
        self._regional = regional
        self._decency = decency
        self._mark_other_spelling = mark_other_spelling
        self._forms = WordForms(mixture, mixture.language)

    def warm_up(self) -> None:
        self._agreement.knows("")
        self._regional.knows("")

    def __contains__(self, word: str) -> bool:
        return self.respelled(word) is None and self._forms.accepts(word, self._is_listed)

    def respelled(self, word: str) -> str | None:
        """The chosen region's spelling, if the word is in the other's and that is to be marked."""
        view = self._personal.view
        is_added = view is not None and view.own_words.get(word)
        return (
            self._regional.respelled(word) if self._mark_other_spelling and not is_added else None
        )

    def _is_listed(self, word: str) -> bool:
        return any(
            form in self._mixture
            or self._personal.knows(form)
            or self._decency.is_blocked(form)
            or self._agreement.knows(form)
            or self._regional.knows(form)
            for form in (word, word.removesuffix("'s"))
        )
