"""What the predictor offers."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    NEXT = "next"
    COMPLETION = "completion"
    CORRECTION = "correction"
    PHRASE = "phrase"
    ABBREVIATION = "abbreviation"


class Suggestion(NamedTuple):
    word: str
    """The whole word, cased as it would be inserted."""
    probability: float
    """The chance that this is what the writer means, given the words before it."""
    kind: Kind
    context: str
    """The preceding words that a database matched; empty if it fell back to common words."""
    replaces: str
    """The typed text before the caret that `word` takes the place of."""
