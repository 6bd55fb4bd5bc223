"""Shortlists the readings of each word, and gathers what the language models say of them.

Scoring every reading in full would be slow. So the words before a reading make the first cut, the
n-grams on both sides make the second, and the network reads on only after those that are left.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nwp_desktop.engine.proofreading.judges import NgramJudge
from nwp_desktop.engine.proofreading.readings import Reading
from nwp_desktop.engine.proofreading.stretches import FOLLOWING
from nwp_desktop.engine.turns import in_turns

if TYPE_CHECKING:
    from nwp_desktop.engine.proofreading.network_judge import NetworkJudge

# The cuts are natural logarithms of odds. For a real word they are odds against the word as typed.
_FIRST_CUT = -2.2
_SECOND_CUT = -1.5
_MOST_FOR_REAL_WORD = 3
# For an unknown word, they are odds against its best reading.
_FIRST_BEAM = -6.5
_SECOND_BEAM = -3.5
_MOST_FOR_NON_WORD = 7
_NETWORK_FOLLOWING = 2


@dataclass(slots=True)
class Rival:
    """A reading, with how much likelier than the text each model finds it, as logarithms.

    "Left" is the reading after the words before it, and "right" is the words after the reading.
    """

    reading: Reading
    rough: float
    """The log-odds so far, by which it is shortlisted."""
    left: float
    """By the network if there is one, and otherwise by the n-grams."""
    ngram_left: float = 0.0
    ngram_right: float = 0.0
    network_right: float = 0.0


@dataclass(slots=True)
class Doubt:
    """One word of a stretch and its readings."""

    place: int
    word: str
    is_known: bool
    may_stand: bool
    """Whether the word may be right as it is: a real word, or perhaps a name."""
    readings: list[Reading]
    rivals: list[Rival] = field(default_factory=list)
    """The readings that were scored in full."""
    others: list[Reading] = field(default_factory=list)
    """The best of the rest, in order."""


class EvidenceGatherer:
    """Fills in the rivals of each doubt."""

    def __init__(self, ngrams: NgramJudge, network: NetworkJudge | None) -> None:
        self._ngrams = ngrams
        self._network = network

    def gather(self, tokens: list[str], doubts: list[Doubt]) -> None:
        tokens = self._mended(tokens, doubts)
        network = self._network
        scores = (
            network.read(tokens) if network else [0.0, *self._ngrams.run(tokens[:1], tokens[1:])]
        )
        for doubt in in_turns(doubts):
            firsts = [reading.tokens[0] for reading in doubt.readings]
            if network:
                lefts = network.choices(doubt.place, firsts)
            else:
                lefts = self._ngrams.choices(tokens[: doubt.place], firsts)
            self._shortlist(tokens, scores, doubt, lefts)
        if network:
            self._read_on(network, tokens, scores, doubts)

    def _mended(self, tokens: list[str], doubts: list[Doubt]) -> list[str]:
        """The tokens with a first guess for each misspelling, which makes better context."""
        tokens = list(tokens)
        for doubt in doubts:
            slips = {r.tokens[0]: r.slip for r in doubt.readings if len(r.tokens) == r.covers == 1}
            if slips and not doubt.may_stand:
                before, after = tokens[: doubt.place], tokens[doubt.place + 1 : doubt.place + 2]
                lefts = self._ngrams.choices(before, list(slips))
                odds = {word: slips[word] + left for word, left in zip(slips, lefts, strict=True)}
                tokens[doubt.place] = max(
                    sorted(odds, key=odds.__getitem__)[-3:],
                    key=lambda word: odds[word] + sum(self._ngrams.run([*before, word], after)),
                )
        return tokens

    def _shortlist(
        self, tokens: list[str], scores: list[float], doubt: Doubt, lefts: list[float]
    ) -> None:
        place, rivals = doubt.place, []
        for reading, left in zip(doubt.readings, lefts, strict=True):
            left -= scores[place] if reading.covers == 1 else scores[place] + scores[place + 1]
            rough = reading.slip + left
            if len(reading.tokens) > 1:
                rough += self._ngrams.run(reading.tokens[:1], reading.tokens[1:])[0]
            rivals.append(Rival(reading, rough, left))
        if doubt.may_stand:
            floor = _FIRST_CUT - self._surprise(tokens, scores, place + 1)
            rivals = _best(rivals, floor, 2 * _MOST_FOR_REAL_WORD)
        elif rivals:
            floor = max(rival.rough for rival in rivals) + _FIRST_BEAM
            rivals = _best(rivals, floor, _MOST_FOR_NON_WORD)
        for rival in rivals:
            self._add_ngrams(tokens, place, rival)
        if doubt.may_stand:
            doubt.rivals = _best(rivals, _SECOND_CUT, _MOST_FOR_REAL_WORD)
        elif rivals:
            floor = max(rival.rough for rival in rivals) + _SECOND_BEAM
            doubt.rivals = _best(rivals, floor, _MOST_FOR_NON_WORD)
        # A far-fetched offer is never the one, and may be a word that embarrasses the writer.
        floor = max((rival.rough for rival in rivals), default=0) + _FIRST_BEAM
        rivals = _best(rivals, floor, len(rivals))
        doubt.others = [rival.reading for rival in rivals[len(doubt.rivals) :]]

    def _surprise(self, tokens: list[str], scores: list[float], place: int) -> float:
        """How much less likely the token is here than anywhere. Another word before it may win
        back about so much."""
        if place >= len(tokens):
            return 0.0
        return max(self._ngrams.alone(tokens[place]) - scores[place], -1.5)

    def _add_ngrams(self, tokens: list[str], place: int, rival: Rival) -> None:
        reading, before = rival.reading, tokens[:place]
        end, size = place + reading.covers, len(reading.tokens)
        typed = self._ngrams.run(before, tokens[place : end + FOLLOWING])
        meant = self._ngrams.run(before, [*reading.tokens, *tokens[end : end + FOLLOWING]])
        rival.ngram_left = sum(meant[:size]) - sum(typed[: reading.covers])
        rival.ngram_right = sum(meant[size:]) - sum(typed[reading.covers :])
        if not self._network:
            rival.left = rival.ngram_left
        left = rival.left + (sum(meant[1:size]) if self._network else 0)
        rival.rough = reading.slip + left + rival.ngram_right

    def _read_on(
        self, network: NetworkJudge, tokens: list[str], scores: list[float], doubts: list[Doubt]
    ) -> None:
        rivals, requests = [], []
        for doubt in doubts:
            if not doubt.may_stand and len(doubt.rivals) == 1:
                continue
            for rival in doubt.rivals:
                end = doubt.place + rival.reading.covers
                if list(rival.reading.tokens) != tokens[doubt.place : end]:
                    following = tokens[end : end + _NETWORK_FOLLOWING]
                    rivals.append((rival, sum(scores[end : end + _NETWORK_FOLLOWING])))
                    requests.append((doubt.place, [*rival.reading.tokens, *following]))
        for (rival, typed), run in zip(rivals, network.runs(requests), strict=True):
            own = len(rival.reading.tokens) - 1
            rival.left += sum(run[:own])
            rival.network_right = sum(run[own:]) - typed


def _best(rivals: list[Rival], floor: float, most: int) -> list[Rival]:
    kept = [rival for rival in rivals if rival.rough >= floor]
    return sorted(kept, key=lambda rival: -rival.rough)[:most]
