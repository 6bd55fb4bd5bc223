"""Offers several words at once when they are very likely together."""

from collections.abc import Sequence

from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.ranking.pipeline import Pipeline
from nwp_desktop.engine.suggestion import Kind, Suggestion

LEAST_CHANCE = 0.36
"""The chance that a phrase needs at a word boundary. Those above it are right a little more often
than not, taken together; tests/benchmarks/phrases.py measures that."""
LEAST_CHANCE_TO_GROW = 0.5
"""A third or fourth word must not spoil a phrase that was likely to be right."""
LEAST_CHANCE_IN_A_WORD = 0.88
"""Higher, because a writer who types on has often seen the first word and passed it by."""
MOST_WORDS = 4
_HABITUAL = 0.85
"""What is learned from the writer ranks words well, but overstates their chances. So it counts
toward a phrase only where it makes a word this likely, as in a signature typed many times."""
_UNLISTED = 1.05
"""The words that begin as typed but are not among the suggestions add about this much."""


def extend_to_phrase(
    text: str, suggestions: Sequence[Suggestion], pipeline: Pipeline, capitals: bool
) -> Suggestion | None:
    """The first suggestion, and each best next word for as long as the whole stays likely."""
    language = pipeline.language

    def chance_of(offer: Suggestion, before: str) -> float:
        if offer.probability >= _HABITUAL:
            return offer.probability
        return pipeline.general_chance(read_caret(before, language), language.fold(offer.word))

    first = suggestions[0] if suggestions else None
    if not first or first.kind not in (Kind.NEXT, Kind.COMPLETION) or first.replaces.isdigit():
        return None
    if first.replaces:
        total = _UNLISTED * sum(offer.probability for offer in suggestions) or 1
        chance, least = first.probability / total, LEAST_CHANCE_IN_A_WORD
    elif first.probability >= LEAST_CHANCE:
        chance, least = chance_of(first, text), LEAST_CHANCE
    else:
        return None
    start = len(text) - len(first.replaces) - len(first.recased)
    before, words = text[:start] + first.recased, [first.word]
    while chance >= least and len(words) < MOST_WORDS:
        longer = f"{before}{' '.join(words)} "
        offers = pipeline.suggest(read_caret(longer, language), 1, capitals)
        if not offers or (together := chance * chance_of(offers[0], longer)) < least:
            break
        chance = together
        # A word such as "York" gives a capital to the one before it.
        recased = offers[0].recased.split()[-len(words) :]
        words[len(words) - len(recased) :] = [*recased, offers[0].word]
        least = max(least, LEAST_CHANCE_TO_GROW)
    if len(words) == 1:
        return None
    return first._replace(word=" ".join(words), probability=chance, kind=Kind.PHRASE)
