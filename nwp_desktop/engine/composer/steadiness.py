"""The rules that keep chips from changing under a finger."""

from collections.abc import Sequence, Set

from nwp_builder.core.tokens import fold
from nwp_desktop.engine.composer.interface import Choice
from nwp_desktop.engine.suggestion import Kind, Suggestion

SETTLE_SECONDS = 0.3
"""Chips that have shown for this long may have been read, and stay as they are."""
REACTION_SECONDS = 0.2
"""Nobody reads a word and presses a key for it faster than this."""
_LETTERS_FOR_FAVOURITE = 2
_LETTERS_FOR_FIRST = 3


class Offer:
    """The chips for one state of the text. They can be refined once, and only early."""

    def __init__(self, choices: Sequence[Choice], now: float) -> None:
        self.showing = self._first = choices
        self._shown_at = now
        self._refined_at: float | None = None

    def refine(self, choices: Sequence[Choice], now: float) -> bool:
        """Shows `choices` instead, unless it is too late."""
        if self._refined_at is not None or now - self._shown_at > SETTLE_SECONDS:
            return False
        self.showing, self._refined_at = choices, now
        return True

    def seen(self, now: float) -> Sequence[Choice]:
        """The chips that a key or button pressed now was meant for."""
        if self._refined_at is not None and now - self._refined_at < REACTION_SECONDS:
            return self._first
        return self.showing


def keep_leader(leader: Suggestion | None, suggestions: list[Suggestion]) -> list[Suggestion]:
    """Keeps the first chip first while the writer goes on typing its letters."""
    if leader is None:
        return suggestions
    for suggestion in suggestions:
        is_leader = fold(suggestion.word) == fold(leader.word)
        # An abbreviation typed in full is a plain request, and goes first.
        if suggestion.kind is Kind.ABBREVIATION:
            break
        if is_leader and suggestion.kind is Kind.COMPLETION:
            return [suggestion, *(other for other in suggestions if other is not suggestion)]
    return suggestions


def skip_passed(passed: Set[str], suggestions: list[Suggestion]) -> list[Suggestion]:
    """Moves the words that were on offer at earlier letters, and not taken, behind the others.

    The writer may not have looked, so the first word keeps its place once the letters point to it.
    They do so sooner if it is likelier than all the others together.
    """
    if not suggestions:
        return []
    first, *others = suggestions
    is_favourite = first.probability >= sum(other.probability for other in others)
    is_plain = len(first.replaces) >= (
        _LETTERS_FOR_FAVOURITE if is_favourite else _LETTERS_FOR_FIRST
    )

    def gives_way(each: Suggestion) -> bool:
        is_kept = each.kind is Kind.ABBREVIATION or (is_plain and each is first)
        return not is_kept and fold(each.word) in passed

    return sorted(suggestions, key=gives_way)
