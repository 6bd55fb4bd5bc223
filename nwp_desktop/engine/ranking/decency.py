"""Which words nwp does not volunteer."""

from collections.abc import Callable
from functools import cached_property

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.language import Language
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.model import Context, Found

Completions = Callable[[Context, str, int], Found]


class Decency:
    """One rule for the words of every source: databases, the writer's text and neural models."""

    def __init__(
        self, language: Language, school: bool = False, completions: Completions | None = None
    ) -> None:
        self._language = language
        self._school = school
        self._completions = completions

    def warm_up(self) -> None:
        self.is_blocked("")

    def is_blocked(self, word: str) -> bool:
        """Whether the folded word is on the language's block list."""
        return word in self._block_list

    def is_strict(self, caret: Caret) -> bool:
        """Whether only a few common words may be offered here, so that a deep search is wasted."""
        return False

    def allows(self, word: str, caret: Caret, is_known: bool, is_correction: bool) -> bool:
        """Whether the folded word may be offered here. `is_known` says that a database has it or
        that the writer added it."""
        return is_known or not self.is_blocked(word)

    @cached_property
    def _block_list(self) -> BlockList:
        return BlockList(self._language.file("blocklist.txt"), self._language)
