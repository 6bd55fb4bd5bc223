"""Finds the misspellings in the writer's own databases, which hold whatever their texts held."""

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.spelling.corrector import Corrector

SHORTEST = 5
"""Nearly any shorter word is close to a common one, and many are the shorthand of a trade."""
_MOST_USES = 10
_PLAIN_SLIP = 1e-7
"""The likelihood of the slip times the frequency of the word meant, for each use in the text.
tests/benchmarks/own_slips.py shows what each value hides."""
_MOST_REMEMBERED = 20_000


class OwnSlips:
    """`word in own_slips`: whether only the writer's databases have the folded word, use it seldom
    and in small letters, and a word of the shipped one explains it plainly."""

    def __init__(self, mixture: Mixture, shipped: Model, corrector: Corrector) -> None:
        self._shipped = shipped
        self._own = [model for model in mixture.models if model is not shipped]
        self._corrector = corrector
        self._verdicts: dict[str, bool] = {}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) < SHORTEST or word in self._shipped:
            return False
        if (verdict := self._verdicts.get(word)) is None:
            uses = self._uses(word)
            # While the corrector warms up there is no telling, so nothing is remembered.
            if not 0 < uses <= _MOST_USES or not self._corrector.weigh(word, [word]):
                return False
            if len(self._verdicts) > _MOST_REMEMBERED:
                self._verdicts.clear()
            verdict = self._verdicts[word] = self.strength(word) >= _PLAIN_SLIP * uses
        return verdict

    def strength(self, word: str) -> float:
        """How well the best of the shipped words explains this one. Another form of the same word
        does not count, since the shipped database lacks many real forms."""
        near = self._corrector.speller.as_unknown(word)
        return max(
            (
                likelihood * entry.frequency
                for meant, likelihood in near.items()
                if not (word.startswith(meant) or meant.startswith(word))
                and (entry := self._shipped.entry(meant))
            ),
            default=0,
        )

    def _uses(self, word: str) -> int:
        """It is 0 for a name, and for a table that came with no counts."""
        entries = [(entry, model) for model in self._own if (entry := model.entry(word))]
        if not word.isalpha() or not all(entry.spelling.islower() for entry, _ in entries):
            return 0
        return round(sum(entry.frequency * model.meta.words for entry, model in entries))
