"""Offers several words at once when they are very likely together."""

from collections.abc import Callable, Sequence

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
    text: str,
    suggestions: Sequence[Suggestion],
    following: Callable[[str], list[Suggestion]],
    general_chance: Callable[[str, str], float],
) -> Suggestion | None:
    """`following` gives the best next word of a text. `general_chance` gives the probability of a
    word after a text, without what has been learned from the writer."""

    def chance_of(offer: Suggestion, before: str) -> float:
        is_habitual = offer.probability >= _HABITUAL
        return offer.probability if is_habitual else general_chance(before, offer.word)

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
        offers = following(longer)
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
