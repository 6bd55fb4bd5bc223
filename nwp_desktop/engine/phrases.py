"""Offers several words at once when they are very likely together."""

from collections.abc import Callable, Sequence

from nwp_desktop.engine.suggestion import Kind, Suggestion

LEAST_CHANCE = 0.35
"""The chance that a phrase needs at a word boundary. Those above it are right a little more often
than not, taken together; tests/benchmarks/phrases.py measures that."""
LEAST_CHANCE_TO_GROW = 0.5
"""A third or fourth word must not spoil a phrase that was likely to be right."""
LEAST_CHANCE_IN_A_WORD = 0.88
"""Higher, because a writer who types on has often seen the first word and passed it by."""
MOST_WORDS = 4
_UNLISTED = 1.05
"""The words that begin as typed but are not among the suggestions add about this much."""


def extend_to_phrase(
    text: str, suggestions: Sequence[Suggestion], following: Callable[[str], list[Suggestion]]
) -> Suggestion | None:
    """`following` gives the best next word of a text."""
    first = suggestions[0] if suggestions else None
    if not first or first.kind not in (Kind.NEXT, Kind.COMPLETION) or first.replaces.isdigit():
        return None
    chance, least = first.probability, LEAST_CHANCE
    if first.replaces:
        least = LEAST_CHANCE_IN_A_WORD
        chance /= _UNLISTED * sum(offer.probability for offer in suggestions) or 1
    start = len(text) - len(first.replaces) - len(first.recased)
    before, words = text[:start] + first.recased, [first.word]
    while chance >= least and len(words) < MOST_WORDS:
        offers = following(f"{before}{' '.join(words)} ")
        if not offers or chance * offers[0].probability < least:
            break
        chance *= offers[0].probability
        # A word such as "York" gives a capital to the one before it.
        recased = offers[0].recased.split()[-len(words) :]
        words[len(words) - len(recased) :] = [*recased, offers[0].word]
        least = max(least, LEAST_CHANCE_TO_GROW)
    if len(words) == 1:
        return None
    return first._replace(word=" ".join(words), probability=chance, kind=Kind.PHRASE)
