"""Mixes what the writer has written with what the databases say.

There are three memories: the text near the caret, the open document and the profile. A word that
they use more than the databases expect gains in every context (unigram scaling). The words that
followed the same context in them then take a share of the probability (interpolation).

The formulas use plain arithmetic only, so that tests/benchmarks/fit_learning.py can run them on
tensors to fit `Settings`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from nwp_builder.core.tokens import UNKNOWN
from nwp_desktop.engine.learning.followers import Followers, Memory
from nwp_desktop.engine.learning.text import LONGEST_CONTEXT
from nwp_desktop.engine.ngrams.model import Context, Found

RAREST = 1e-7
"""The frequency given to a word that no database has."""
_NOVEL = 1e-6
"""Its probability before scaling. This is set, not fitted, so that a learned name comes before
far-fetched corrections, which the fitter does not see."""
_USUAL = 1e-4
"""The frequency of a word that is neither common nor rare."""
_FEW_WORDS = 20
"""Added to the number of recent words, so that a text's first words do not count for too much."""
_PROFILE = 2
"""The profile's place among the memories."""
_MOST_SHARE = 0.8
"""No one context takes more than this share of the probability that is left."""


class Settings(NamedTuple):
    """How far each memory is trusted. The defaults are what fit_learning.py prints."""

    recent_power: float = 0.98
    """The strength of unigram scaling by the last few hundred words."""
    usage_power: float = 0.31
    """The same, by the words of the document and the profile together."""
    prior: float = 0.6
    """Added to both the seen and the expected count of a word of usual frequency."""
    prior_growth: float = 0.65
    """The prior grows by this power of frequency, as one use of a common word says little."""
    repeat: float = 0.009
    """The chance that a recent word of usual frequency comes again, whatever the context."""
    repeat_decline: float = 0.46
    """That chance falls by this power of frequency."""
    nearby_doubt: float = 22.0
    """A context's counts compete with this many for each distinct word that followed it."""
    document_doubt: float = 28.0
    profile_doubt: float = 23.0
    longer_doubt: float = 0.38
    """Each further token of context multiplies the doubt by this."""
    base_doubt: float = 1.5
    """The counts also compete with this many, however few the distinct words."""
    discount: float = 0.71
    """Taken from each count, since a word seen once may have been chance."""


SETTINGS = Settings()


def scale_unigram(
    chance: float,
    frequency: float,
    recent: float,
    usage: float,
    recent_total: float,
    usage_total: float,
    settings: Settings,
) -> float:
    """A word's probability, given its counts in the recent words and in all that is known."""
    relative = frequency / _USUAL
    prior = settings.prior * relative**settings.prior_growth
    raised: float = (
        (chance + _NOVEL * (chance == 0))
        * ((recent + prior) / (recent_total * frequency + prior)) ** settings.recent_power
        * ((usage + prior) / (usage_total * frequency + prior)) ** settings.usage_power
    )
    again: float = recent / (recent_total + _FEW_WORDS) * relative**-settings.repeat_decline
    return raised / (raised + 1 - chance + RAREST) + settings.repeat * again


def context_share(
    total: float, distinct: float, length: int, memory: int, settings: Settings
) -> tuple[float, float, float]:
    """The share of what is left that one count takes, the discount from each count, and the share
    that all of a context's counts take."""
    doubt = (settings.nearby_doubt, settings.document_doubt, settings.profile_doubt)[memory]
    longer = settings.longer_doubt ** (length - 1)
    per_count = _MOST_SHARE / (total + doubt * longer * distinct + settings.base_doubt)
    # One sighting of a long phrase in the text at hand is seldom chance.
    discount = settings.discount * (1 if memory == _PROFILE else longer)
    return per_count, discount, per_count * discounted(total, discount * distinct)


def discounted(count: float, discount: float) -> float:
    """The count less the discount, but not below zero."""
    rest = count - discount
    return (rest + abs(rest)) / 2


class Layer(NamedTuple):
    """One context in one memory."""

    followers: Followers
    length: int
    memory: int
    per_count: float
    """The probability that one count gives a word."""
    discount: float


class Layers:
    """The mix at one place in the text. Longer contexts and nearer memories take their share
    first, and the databases get the rest."""

    def __init__(
        self,
        context: Context,
        memories: Sequence[Memory],
        recent: Sequence[Followers],
        frequency: Callable[[str], float],
    ) -> None:
        """`memories` are the nearby text, the document and the profile. `recent` counts the last
        words, the latest for most, in two parts: the nearby text and what came before it."""
        self.frequency = frequency
        # Having just written a word makes it likely soon, but not twice running.
        self.just_written = context[-1]
        self.unigrams = [*recent, *(memory.followers(()) for memory in memories[1:])]
        self.layers: list[Layer] = []
        self._left = 1.0
        for length, number, followers in sorted(_matches(context, memories)):
            total, distinct = followers.total, len(followers.weights)
            per_count, discount, share = context_share(total, distinct, -length, number, SETTINGS)
            self.layers.append(Layer(followers, -length, number, self._left * per_count, discount))
            self._left *= 1 - share

    def best(self, prefix: str, count: int) -> list[str]:
        """Candidates, in no order. Common words with no prefix are left to the databases."""
        sources = [layer.followers for layer in self.layers] + (self.unigrams if prefix else [])
        return [word for followers in sources for word in followers.best(prefix, count)]

    def mix(self, words: Collection[str], general: Found) -> Found:
        """`general` is what the databases say of those of the words that they have."""
        nearby, earlier, document, profile = self.unigrams
        recent_total, usage_total = nearby.total + earlier.total, document.total + profile.total
        in_nearby, in_earlier = nearby.weights.get, earlier.weights.get
        in_document, in_profile = document.weights.get, profile.weights.get
        left, frequency, just_written = self._left, self.frequency, self.just_written
        mixed: Found = {}
        for word in words:
            chance, matched = general.get(word) or (0.0, 0)
            if word != just_written:
                recent = in_nearby(word, 0) + in_earlier(word, 0) * earlier.scale
                usage = in_document(word, 0) + in_profile(word, 0) * profile.scale
                chance = scale_unigram(
                    chance, frequency(word), recent, usage, recent_total, usage_total, SETTINGS
                )
            if chance:
                mixed[word] = (left * chance if chance < 1 else left, matched)
        for followers, length, _, per_count, discount in self.layers:
            weights: Mapping[str, float] = followers.weights
            for word in weights.keys() & words:
                gain = per_count * discounted(weights[word] * followers.scale, discount)
                chance, matched = mixed.get(word) or (0.0, 0)
                mixed[word] = (min(chance + gain, 1), max(matched, length))
        return mixed


def _matches(context: Context, memories: Sequence[Memory]) -> list[tuple[int, int, Followers]]:
    """The ends of the context that each memory has seen, with their lengths negated for sorting."""
    matches = []
    for number, memory in enumerate(memories):
        for length in range(1, min(len(context), LONGEST_CONTEXT) + 1):
            if context[-length] == UNKNOWN:
                break
            followers = memory.followers(context[-length:])
            if not followers.total:
                break
            matches.append((-length, number, followers))
    return matches
