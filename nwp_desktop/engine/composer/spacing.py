"""What taking a chip does to the text, and what the next keys do to the space after it."""

from unicodedata import category

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import fold, rest_of_word
from nwp_desktop.engine.composer.interface import Choice, Replacement
from nwp_desktop.engine.suggestion import Kind

_CLOSING = ".,;:!?)]}…”’'،؛؟।"
_JOINING = "([{“‘„«¿¡-‐‑–—/#@"
# These open or close, depending on where they stand.
_EITHER_WAY = "\"'*_`~"


class PendingSpace:
    """The space after a chip, which the next key may take away or stand in for."""

    def __init__(self, line: str, language: Language, was_added: bool) -> None:
        self.was_added = was_added
        self.is_settled = True
        self._line, self._language = line, language

    def press(self, key: str) -> Replacement:
        if key == " ":
            return Replacement(0, 0, "")
        may_go = self.was_added and len(key) == 1 and key not in self._language.spaced_marks
        closes = key in _CLOSING or key in "\r\n" or (key == '"' and self._line.count('"') % 2 == 1)
        return Replacement(int(may_go and closes), 0, key)


def accept(
    before: str, after: str, choice: Choice, language: Language, auto_space: bool, is_new_word: bool
) -> tuple[Replacement, PendingSpace | None]:
    """How a chip changes the text, and the space that it leaves before the caret.

    `is_new_word` says that the letters before the caret were just typed in front of those after
    it. Those are then another word, and stay, unless the chip runs on into them.
    """
    word, typed, forward = choice.suggestion.word, choice.suggestion.replaces, choice.beyond_caret
    back = len(typed) - forward
    rest = rest_of_word(after[forward:])
    if typed and (not is_new_word or fold(word).startswith(fold(typed + rest[:3]))):
        forward += len(rest)
    line, following = before[: len(before) - back].rpartition("\n")[2], after[forward:]
    if auto_space and not typed and _needs_space_after(line):
        word = " " + word
    passes = auto_space and following.startswith(" ")
    adds = auto_space and not word[-1].isspace() and _has_room_for_space(following)
    text = word + " " * adds
    is_own = choice.suggestion.kind is not Kind.ABBREVIATION
    replacement = Replacement(back, forward, text, int(passes), len(text) - back - forward, is_own)
    return replacement, PendingSpace(line + word, language, adds) if adds or passes else None


def _needs_space_after(before: str) -> bool:
    last = before.rstrip(_EITHER_WAY)[-1:]
    return bool(last) and not last.isspace() and last not in _JOINING


def _has_room_for_space(following: str) -> bool:
    """Whether the line ends here or goes on with a word, and not with a space or a mark."""
    first = following.lstrip(_EITHER_WAY)[:1]
    return following[:1] in "\n" or (
        bool(first) and (first in "([“" or category(first)[0] in "LNS")
    )
