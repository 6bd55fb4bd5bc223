"""The named features of a reading. Their weighted sum is its log-odds against the text as typed.

tests/benchmarks/fit_proofreading.py fits one set of weights with the network, and one without.
"""

from math import log

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.proofreading.evidence import Doubt, Rival
from nwp_desktop.engine.proofreading.stretches import PlacedWord
from nwp_desktop.engine.spelling.slips import Features

_RAREST = 1e-8
_LEAST_CASE = 0.002
_UNKNOWN_CAPITAL = 0.5
"""The share of unknown words that have a capital."""


def slip_rate(doubts: list[Doubt], words: int) -> float:
    """From 0, for a stretch with no misspelling. One slip makes others near it likelier."""
    return log(1 + 30 * sum(not doubt.may_stand for doubt in doubts) / (words + 10))


def features_of(
    rival: Rival, doubt: Doubt, word: PlacedWord, rate: float, mixture: Mixture
) -> Features:
    reading = rival.reading
    typed, meant = mixture.entry(doubt.word), mixture.entry(reading.tokens[0])
    commoner = log(max(meant.frequency, _RAREST) if meant else _RAREST)
    commoner -= log(max(typed.frequency, _RAREST) if typed else _RAREST)
    features: Features = {
        reading.kind: 1,
        "slip": reading.slip,
        "left": rival.left,
        "ngram_left": rival.ngram_left,
        "ngram_right": rival.ngram_right,
        "network_right": rival.network_right,
    }
    is_single = len(reading.tokens) == reading.covers == 1
    if is_single:
        features["commoner_word"] = commoner
    has_capital = word.typed[0].isupper()
    if not word.opens_sentence and not word.typed.isupper():
        features["case_fits"] = _case_score(
            has_capital, meant.capital if meant else _UNKNOWN_CAPITAL
        ) - _case_score(has_capital, typed.capital if typed else _UNKNOWN_CAPITAL)
    if doubt.may_stand:
        features["slips_nearby"] = rate
        features["capital_inside_sentence"] = has_capital and not word.opens_sentence
        if doubt.is_known:
            features["real_word"] = 1
            features["real_word_rarity"] = -log(max(typed.frequency if typed else 0, _RAREST)) - 10
            features["real_word_is_name"] = has_capital * (typed.capital if typed else 0)
        else:
            features["perhaps_name"] = 1
            features["perhaps_name_slip"] = reading.slip
            features["perhaps_name_length"] = min(len(doubt.word), 10) - 6
    return features


def _case_score(has_capital: bool, capital: float) -> float:
    return log(max(capital if has_capital else 1 - capital, _LEAST_CASE))
