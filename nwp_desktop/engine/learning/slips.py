"""Tells a writer's misspellings from their names and jargon."""

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.corrector import Corrector

_USUAL = 1e-5
_FREQUENCY_POWER = 0.7
"""A slip's likelihood is weighed by this power of the meant word's frequency over `_USUAL`."""
_WELL_EXPLAINED = 0.003
"""A word in small letters is a slip if that product reaches this."""
_AS_KNOWN_NAME = 0.005
"""A capitalised word needs more to be a slip of a common name, such as "Wednesday"."""
_AS_OTHER_WORD = 0.06
"""It needs far more to be a slip of anything else, since most such words are names."""
_FULL_VOCABULARY = 30_000
"""A database with fewer words lacks many real ones, so it must explain a slip better."""
_LONGER_WORDS = 3
_MOST_REMEMBERED = 20_000


class SlipDetector:
    """Judges words that no database has. It stores nothing, so it applies to any profile."""

    def __init__(self, mixture: Mixture, corrector: Corrector) -> None:
        self._mixture = mixture
        self._corrector = corrector
        vocabulary = max(model.meta.vocabulary for model in mixture.models)
        self._caution = max(_FULL_VOCABULARY / max(vocabulary, 1), 1)
        self._verdicts: dict[str, str] = {}

    def is_slip(self, word: str, spelling: str) -> bool:
        """Whether the folded word, written this way, is well explained as a known word. While the
        corrector warms up there is no telling, and no word is vouched for."""
        return self.meant(word, spelling) != ""

    def meant(self, word: str, spelling: str) -> str | None:
        """The known word that this is a slip of; empty if it is no slip, and None for not yet."""
        if (verdict := self._verdicts.get(spelling)) is not None:
            return verdict
        if len(word) < 2 or word in self._mixture or word.removesuffix("'s") in self._mixture:
            return ""
        if not self._corrector.weigh(word, [word]):
            return None
        near = [
            *self._corrector.near_finished(word, is_known=False),
            *self._mixture.best((), word, _LONGER_WORDS),
        ]
        likelihoods = self._corrector.weigh(word, near)
        if len(self._verdicts) > _MOST_REMEMBERED:
            self._verdicts.clear()
        fits = [(self._fit(each, likelihoods.get(each, 0), spelling), each) for each in near]
        _, verdict = max([(self._caution, ""), *fits])
        self._verdicts[spelling] = verdict
        return verdict

    def _fit(self, meant: str, likelihood: float, spelling: str) -> float:
        """How well the known word explains the spelling, where 1 is just well enough."""
        entry = self._mixture.entry(meant)
        if entry is None:
            return 0
        if spelling.islower():
            least = _WELL_EXPLAINED
        elif entry.spelling[0].isupper() and entry.frequency >= _USUAL:
            least = _AS_KNOWN_NAME
        else:
            least = _AS_OTHER_WORD
        # Pupils misspell the rare words of their topic, such as "erupts", as readily as any.
        frequency = max(entry.frequency, _USUAL / 2 * spelling.islower())
        strength: float = likelihood * (frequency / _USUAL) ** _FREQUENCY_POWER
        return strength / least
