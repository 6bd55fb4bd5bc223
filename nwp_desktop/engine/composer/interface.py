"""What a Composer needs from a predictor, and the values that it shares with a front end."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from nwp_builder.core.language import Language
from nwp_desktop.engine.suggestion import Suggestion


class WordSource(Protocol):
    """The part of `Predictor` that a Composer uses. The editor's `Assistant` has it too."""

    @property
    def language(self) -> Language: ...

    def suggest(self, text: str, count: int, /, *, capitals: bool) -> list[Suggestion]: ...

    def phrase(
        self, text: str, words: list[Suggestion], /, *, capitals: bool
    ) -> Suggestion | None: ...

    def learn(self, text: str, before: str, /) -> None: ...

    def count_correction(self) -> None: ...


@dataclass(frozen=True)
class Preferences:
    """The writer's settings that bear on the rules of typing."""

    count: int = 5
    """How many words are offered. A phrase may come as one more."""
    phrases: bool = True
    at_each_letter: bool = True
    """False offers words only between words."""
    after_moving: bool = False
    """Whether words are offered wherever the caret is put. That suits chips that hide no text."""
    tab_takes: bool = True
    auto_space: bool = True
    auto_capitals: bool = True
    """Whether a chip has a capital at the start of a sentence."""
    capitalize_typed: bool = False
    """Whether a typed letter gets one too."""
    skip_passed: bool = False
    """Whether words that the writer has typed past give way to others."""
    digits_take: bool = False
    """Whether plain digits take chips. None are then offered within a number."""
    learning: bool = True


class Choice(NamedTuple):
    """A suggestion that is on offer at the caret."""

    suggestion: Suggestion
    beyond_caret: int = 0
    """How many characters of `suggestion.replaces` lie after the caret."""
    mends: bool = False
    """Whether it corrects a marked mistake, as opposed to helping with what is being written."""
    example: str = ""
    """A few words that tell an easily confused word from its twins."""


class Replacement(NamedTuple):
    """A change for the front end to make at the caret, as one undo step. It counts code points."""

    back: int
    """How many characters to remove before the caret."""
    forward: int
    """How many characters to remove after the caret."""
    text: str
    """What takes their place. The caret goes after it."""
    skip: int = 0
    """How many characters the caret then moves forward over, or back if it is negative."""
    given: int = 0
    """How many characters a chip saved the writer from typing."""
    is_own: bool = True
    """Whether the text counts as the writer's own words, which may be learned."""

    def applied(self, before: str, after: str) -> tuple[str, str]:
        """The text before and after the caret once the change is made."""
        head = before[: len(before) - self.back] + self.text
        text, caret = head + after[self.forward :], len(head) + self.skip
        return text[:caret], text[caret:]
