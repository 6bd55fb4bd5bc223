"""Tells a writer's misspellings from their names and jargon."""

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.spelling.corrector import Corrector

_USUAL = 1e-5
_FREQUENCY_POWER = 0.7
"""A slip's likelihood is weighed by this power of the meant word's frequency over `_USUAL`."""
_WELL_EXPLAINED = 0.003
"""A word in small letters is a slip if that product reaches this."""
_AS_KNOWN_NAME = 0.01
"""A capitalised word needs more to be a slip of a common name, such as "Wednesday"."""
_AS_OTHER_WORD = 0.06
"""It needs far more to be a slip of anything else, since most such words are names."""
_LONGER_WORDS = 3
_MOST_REMEMBERED = 20_000


class SlipDetector:
    """Judges words that no database has. It stores nothing, so it applies to any profile."""

    def __init__(self, mixture: Mixture, corrector: Corrector) -> None:
        self._mixture = mixture
        self._corrector = corrector
        self._verdicts: dict[str, bool] = {}

    def is_slip(self, word: str, spelling: str) -> bool:
        """Whether the folded word, written this way, is well explained as a known word."""
        if (verdict := self._verdicts.get(spelling)) is not None:
            return verdict
        if len(word) < 2 or word in self._mixture:
            return False
        meant = [*self._corrector.near(word, ()), *self._mixture.best((), word, _LONGER_WORDS)]
        likelihoods = self._corrector.weigh(word, [word, *meant])
        if not likelihoods:
            # The corrector is still warming up. Until it can answer, the word is not vouched for.
            return True
        if len(self._verdicts) > _MOST_REMEMBERED:
            self._verdicts.clear()
        verdict = any(self._explains(each, likelihoods[each], spelling) for each in meant)
        self._verdicts[spelling] = verdict
        return verdict

    def _explains(self, meant: str, likelihood: float, spelling: str) -> bool:
        entry = self._mixture.entry(meant)
        if entry is None:
            return False
        if spelling.islower():
            least = _WELL_EXPLAINED
        elif entry.spelling[0].isupper() and entry.frequency >= _USUAL:
            least = _AS_KNOWN_NAME
        else:
            least = _AS_OTHER_WORD
        return bool(likelihood * (entry.frequency / _USUAL) ** _FREQUENCY_POWER >= least)
