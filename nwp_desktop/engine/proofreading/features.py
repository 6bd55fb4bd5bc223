"""The named features of a reading. Their weighted sum is its log-odds against the text as typed.

tests/benchmarks/fit_proofreading.py fits one set of weights with the network, and one without.
"""

from math import log

from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Entry
from nwp_desktop.engine.proofreading.evidence import Doubt, Rival
from nwp_desktop.engine.proofreading.readings import Change
from nwp_desktop.engine.proofreading.stretches import Stretch
from nwp_desktop.engine.spelling.slips import Features

_EVERYDAY = 1e-4
_RAREST = 1e-8
_LEAST_CASE = 0.002
_UNKNOWN_CAPITAL = 0.5
"""The share of unknown words that have a capital."""


def slip_rate(doubts: list[Doubt], words: int) -> float:
    """From 0, for a stretch with no misspelling. One slip makes others near it likelier."""
    return log(1 + 30 * sum(not doubt.may_stand for doubt in doubts) / (words + 10))


def features_of(
    rival: Rival, doubt: Doubt, stretch: Stretch, rate: float, mixture: Mixture
) -> Features:
    reading, word = rival.reading, stretch.words[doubt.place]
    typed, meant = mixture.entry(doubt.word), [mixture.entry(token) for token in reading.tokens]
    features: Features = {
        reading.kind: 1,
        "slip": reading.slip,
        "left": rival.left,
        "ngram_left": rival.ngram_left,
        "ngram_right": rival.ngram_right,
        "network_right": rival.network_right,
    }
    has_capital = word.typed[0].isupper()
    if not word.opens_sentence and not word.typed.isupper():
        features["case_fits"] = _case(has_capital, meant[0]) - _case(has_capital, typed)
    if not doubt.is_known:
        features["slip_for_unknown_word"] = reading.slip
    if reading.kind == Change.SPLIT:
        features["split_of_unknown_word"] = not doubt.is_known
    if not doubt.may_stand:
        return features
    features["slips_nearby"] = rate
    if has_capital:
        features["capital_inside_sentence"] = not word.opens_sentence
        features["capital_beside_capital"] = _is_beside_capital(stretch, doubt.place)
    if doubt.is_known:
        features["real_word"] = 1
        features["meant_rarity"] = max(map(_rarity, meant))
        features["real_word_rarity"] = _rarity(typed)
        features["real_word_is_name"] = has_capital * (typed.capital if typed else 0)
    else:
        features["perhaps_name"] = 1
        features["perhaps_name_slip"] = reading.slip
        features["perhaps_name_length"] = min(len(doubt.word), 10) - 6
    return features


def _rarity(entry: Entry | None) -> float:
    """The logarithm of how much rarer a word is than an everyday one."""
    return log(_EVERYDAY / max(entry.frequency if entry else 0, _RAREST))


def _case(has_capital: bool, entry: Entry | None) -> float:
    """The log-probability of typing the word with a capital, or without, inside a sentence."""
    capital = entry.capital if entry else _UNKNOWN_CAPITAL
    return log(max(capital if has_capital else 1 - capital, _LEAST_CASE))


def _is_beside_capital(stretch: Stretch, place: int) -> bool:
    """As in "Mrs Thackwray" and "Wrexby Road"."""
    neighbours = filter(None, map(stretch.words.get, (place - 1, place + 1)))
    return any(word.typed.istitle() and len(word.typed) > 1 for word in neighbours)
