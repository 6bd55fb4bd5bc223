"""What proofreading finds."""

from typing import NamedTuple


class Mistake(NamedTuple):
    """A word, or two, that the writer probably did not mean. Offsets count code points."""

    start: int
    end: int
    words: tuple[str, ...]
    """Replacements for `text[start:end]`, best first. An unknown word may have none."""
    is_unknown: bool
    """True for a spelling that nothing vouches for; false for real words that are doubtful here."""
