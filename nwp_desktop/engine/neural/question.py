"""What passes between the predictor and the neural model."""

from typing import NamedTuple


class Question(NamedTuple):
    """Asks the model for the likeliest words at the caret. `count` is the number of chips."""

    before: str
    """The text up to the start of the word."""
    typed: str
    """The word's letters so far."""
    candidates: tuple[str, ...]
    """The best words of the n-gram side, cased, corrections included."""
    count: int  # type: ignore[assignment]  # hides tuple.count, which nothing uses


Opinion = dict[str, float]
"""P(word | before) for the candidates and for the model's own words that begin as typed. It is
lower for a word whose first letter was typed in the other case."""
