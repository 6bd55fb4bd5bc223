"""What taking a chip does to a line, and what the next key does to the space after it."""

from enum import Enum, auto
from typing import NamedTuple
from unicodedata import category

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import fold, rest_of_word
from nwp_desktop.engine.suggestion import Suggestion

_CLOSING = ".,;:!?)]}…”’'،؛؟।"
_JOINING = "([{“‘„«¿¡-‐‑–—/#@"
# These open or close, depending on where they stand.
_EITHER_WAY = "\"'*_`~"


class Choice(NamedTuple):
    """A suggestion, and the column at which the text that it replaces ends."""

    suggestion: Suggestion
    column: int


class Space(Enum):
    """The space that the caret stands after once a chip is taken."""

    NONE = auto()
    ADDED = auto()
    PASSED = auto()


class Replacement(NamedTuple):
    start: int
    end: int
    text: str
    space: Space


class Tidy(Enum):
    NOTHING = auto()
    SKIP_KEY = auto()
    REMOVE_SPACE = auto()


def accept(
    line: str, choice: Choice, auto_space: bool = True, is_new_word: bool = False
) -> Replacement:
    """How the line changes. The caret goes after the new text, and after a PASSED space.

    `is_new_word`: all the letters before the caret were just typed in front of those after it.
    These are then another word, and stay, unless the chip runs on into them.
    """
    word, typed, end = choice.suggestion.word, choice.suggestion.replaces, choice.column
    start = end - len(typed)
    rest = rest_of_word(line[end:])
    if typed and (not is_new_word or fold(word).startswith(fold(typed + rest[:3]))):
        end += len(rest)
    if not auto_space:
        return Replacement(start, end, word, Space.NONE)
    if not typed and _needs_space_after(line[:start]):
        word = " " + word
    following = line[end : end + 1]
    if following == " ":
        return Replacement(start, end, word, Space.PASSED)
    if word[-1].isspace() or (following and not _begins_word(line[end:])):
        return Replacement(start, end, word, Space.NONE)
    return Replacement(start, end, word + " ", Space.ADDED)


def tidy(before: str, key: str, space: Space, language: Language) -> Tidy:
    """What to do about `key`, typed straight after a chip left `before` ending in `space`."""
    if space is Space.NONE or len(key) != 1:
        return Tidy.NOTHING
    if key == " ":
        return Tidy.SKIP_KEY
    if space is Space.PASSED or key in language.spaced_marks:
        return Tidy.NOTHING
    closes = key in _CLOSING or key in "\r\n" or (key == '"' and before.count('"') % 2 == 1)
    return Tidy.REMOVE_SPACE if closes else Tidy.NOTHING


def tab_indents(before: str) -> bool:
    """Whether Tab keeps its own meaning after this much of a line."""
    return not before.strip()


def _needs_space_after(before: str) -> bool:
    last = before.rstrip(_EITHER_WAY)[-1:]
    return bool(last) and not last.isspace() and last not in _JOINING


def _begins_word(after: str) -> bool:
    first = after.lstrip(_EITHER_WAY)[:1]
    return bool(first) and (first in "([“" or category(first)[0] in "LNS")
