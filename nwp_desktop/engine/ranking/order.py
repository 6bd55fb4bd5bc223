"""Stage 3. In: probabilities after the context. Out: candidates, best first, given the letters."""

from collections.abc import Collection
from operator import itemgetter
from typing import NamedTuple

from nwp_desktop.engine.ngrams.model import Found

_ACCENT_SLIP = 0.5
"""The likelihood of leaving a word's accents off."""
_ACCENT_SLIP_IN_A_START = 0.15
"""The same where other words begin exactly as typed."""
_CHIPS = 5
_KEPT_COMPLETIONS = 2
_MOST_BENEFIT = 4
_LEAST_ACCENT_SLIP = 0.004
"""A word that is so much likelier than every exact match may pass them all."""
FAINTEST_CORRECTION = 0.0005
"""A correction this much less likely than the best reading of the letters is only noise."""


class Candidate(NamedTuple):
    """A folded word that has its place in the ranking."""

    score: float
    """The probability of the word after the context, times that of typing these letters for it."""
    word: str
    matched: int
    """How many tokens of the context a model matched."""
    is_slip: bool


def order(
    found: Found, prefix: str | None, slips: dict[str, float], accented: Collection[str]
) -> list[Candidate]:
    """`prefix` is None for a finished word, which has no completions."""
    ranked = [
        Candidate(chance, word, matched, False)
        for word, (chance, matched) in found.items()
        if prefix is not None and word.startswith(prefix)
    ]
    if slips or accented:
        ranked += _inexact(found, prefix or "", ranked, slips, accented)
    # The sort is stable, which keeps the models' own order among equals.
    ranked.sort(key=itemgetter(0), reverse=True)
    if slips and prefix is not None:
        _keep_completions(ranked, prefix)
    return ranked


def _keep_completions(ranked: list[Candidate], prefix: str) -> None:
    """The benefit that corrections are given must not push the best completions off the chips."""
    offered = [row for row in ranked if row.word != prefix]
    completions = [row for row in offered if not row.is_slip][:_KEPT_COMPLETIONS]
    corrections = [row for row in offered[:_CHIPS] if row.is_slip]
    for row in completions:
        if row in offered[:_CHIPS] or not corrections:
            continue
        if row.score * _MOST_BENEFIT >= (weakest := corrections.pop()).score:
            ranked.remove(row)
            ranked[ranked.index(weakest)] = row._replace(score=weakest.score)


def _inexact(
    found: Found,
    prefix: str,
    exact: list[Candidate],
    slips: dict[str, float],
    accented: Collection[str],
) -> list[Candidate]:
    scores = [candidate.score for candidate in exact]
    blind = {word: found[word] for word in accented if word in found}
    highest = max((chance for chance, _ in blind.values()), default=0)
    # Scaled together, so that they keep their order and stay below the best exact match.
    scale = _ACCENT_SLIP
    if scores and highest:
        below_exact = _ACCENT_SLIP * max(scores) / highest
        scale = min(_ACCENT_SLIP_IN_A_START, max(below_exact, _LEAST_ACCENT_SLIP))
    # A whole word that lacks only its accents, as "nao" does, competes freely.
    inexact = [
        Candidate(chance * (_ACCENT_SLIP if len(word) == len(prefix) else scale), word, n, False)
        for word, (chance, n) in blind.items()
    ]
    inexact += [
        Candidate(found[word][0] * likelihood, word, found[word][1], True)
        for word, likelihood in slips.items()
        if word in found and word not in blind
    ]
    faintest = FAINTEST_CORRECTION * max(scores + [row.score for row in inexact], default=0)
    return [row for row in inexact if not row.is_slip or row.score >= faintest]
