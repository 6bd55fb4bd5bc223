"""Stage 2. In: candidate words. Out: each one's probability after the context."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.model import Found


class Rescorer(Protocol):
    """A model that refines the databases' probabilities, and may add words of its own."""

    sees_capitals: bool
    """Whether its probabilities already allow for a capital that the writer has typed."""

    def applies(self, caret: Caret) -> bool:
        """Whether it has anything to say here. If not, it is left out of this ranking."""

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        """Its own best folded words that begin as typed. It is called before `rescore`."""

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        """New probabilities for the words. `found` has those that the steps before it knew."""

    def spelling(self, word: str) -> str | None:
        """How to write a word that no database has; None if this model does not vouch for it."""


def applying(rescorers: Sequence[Rescorer], caret: Caret) -> list[Rescorer]:
    return [rescorer for rescorer in rescorers if rescorer.applies(caret)]


def rescore(
    caret: Caret, words: Collection[str], found: Found, rescorers: Sequence[Rescorer]
) -> Found:
    for rescorer in rescorers:
        found = rescorer.rescore(caret, words, found)
    return found
