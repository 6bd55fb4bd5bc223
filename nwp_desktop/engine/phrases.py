"""Offers several words at once when they are very likely together."""

from collections.abc import Callable, Sequence

from nwp_desktop.engine.suggestion import Kind, Suggestion

LEAST_CHANCE = 0.58
"""Set so that at least half of the phrases shown are right; docs/results.md has the figures."""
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
    before, words = text[: len(text) - len(first.replaces)], [first.word]
    while chance >= least and len(words) < MOST_WORDS:
        offers = following(f"{before}{' '.join(words)} ")
        if not offers or chance * offers[0].probability < least:
            break
        chance *= offers[0].probability
        words.append(offers[0].word)
    if len(words) == 1:
        return None
    return first._replace(word=" ".join(words), probability=chance, kind=Kind.PHRASE)
