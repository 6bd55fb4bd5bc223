"""What the predictor offers."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """How a suggestion relates to what was typed."""

    NEXT = "next"
    COMPLETION = "completion"
    CORRECTION = "correction"
    PHRASE = "phrase"
    ABBREVIATION = "abbreviation"


class Suggestion(NamedTuple):
    """A word or phrase that the writer can take in place of the letters typed so far."""

    word: str
    """The whole word, cased as it would be inserted."""
    probability: float
    """The chance that this is what the writer means, given the words before it."""
    kind: Kind
    context: str
    """The preceding words that a database matched; empty if it fell back to common words."""
    replaces: str
    """The typed text before the caret that `word` takes the place of."""
    recased: str = ""
    """The text just before `replaces` with the capitals that `word` gives it, such as "New " for
    "York". It is empty if nothing changes there."""
