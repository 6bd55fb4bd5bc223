"""How hard the speller looks for the word that was meant. A wider search takes longer."""

from typing import NamedTuple

CONTEXT_POWER = 0.6
"""Context can lift a rare word far more than a common one. So before the context is read, a word's
prospects go by this power of its probability."""


class Search(NamedTuple):
    """The limits of one search."""

    words: int
    """So many get the full measure of likelihood."""
    reach: int
    """The most edits in a long word."""
    is_wide: bool = False
    """Whether to try rare words, and words that sound only nearly the same."""
    is_finished: bool = False
    benefit: float = 1
    """Corrections count this many times their likelihood. One that misses the chips costs the
    writer more than a completion that does, since one more letter brings the completion back."""


LIKELY_START = Search(5, 1, benefit=2)
LIKELY_WORD = Search(14, 2, benefit=4)
"""For letters that are a word already, though perhaps the wrong one."""
PERHAPS_NAME = Search(12, 2, is_wide=True, benefit=2)
RARE_START = Search(18, 2, is_wide=True, benefit=4)
UNLIKELY_START = Search(30, 3, is_wide=True, benefit=4)
REAL_WORD = Search(10, 2, is_finished=True)
NON_WORD = Search(32, 3, is_wide=True, is_finished=True)
