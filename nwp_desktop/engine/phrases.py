"""Offers several words at once when they are very likely together."""

from collections.abc import Callable, Sequence

from nwp_desktop.engine.suggestion import Kind, Suggestion

LEAST_CHANCE = 0.45
"""Set so that at least half of the phrases shown are right; docs/results.md has the figures."""
MOST_WORDS = 4
_UNLISTED = 1.15
"""The words that begin as typed but are not among the suggestions add about this much."""


def extend_to_phrase(
    text: str, suggestions: Sequence[Suggestion], following: Callable[[str], list[Suggestion]]
) -> Suggestion | None:
    """`following` gives the best next word of a text."""
    if not suggestions or suggestions[0].kind not in (Kind.NEXT, Kind.COMPLETION):
        return None
    first = suggestions[0]
    chance = first.probability
    if first.replaces:
        chance /= _UNLISTED * sum(offer.probability for offer in suggestions) or 1
    before, words = text[: len(text) - len(first.replaces)], [first.word]
    while chance >= LEAST_CHANCE and len(words) < MOST_WORDS:
        offers = following(f"{before}{' '.join(words)} ")
        if not offers or chance * offers[0].probability < LEAST_CHANCE:
            break
        chance *= offers[0].probability
        words.append(offers[0].word)
    if len(words) == 1:
        return None
    return Suggestion(" ".join(words), chance, Kind.PHRASE, first.context, first.replaces)
