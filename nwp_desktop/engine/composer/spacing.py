"""What taking a chip does to the text, and what the next keys do to the space after it."""

import regex

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import fold, rest_of_word, typed_word
from nwp_desktop.engine.composer.interface import Choice, Replacement
from nwp_desktop.engine.composer.punctuation import (
    APOSTROPHES,
    LINKS,
    closes,
    is_open,
    needs_space_after,
    needs_space_before,
)
from nwp_desktop.engine.difference import shared_start
from nwp_desktop.engine.suggestion import Kind

_MOST_KEYS = 12
_AFTER_APOSTROPHE = regex.compile(r".(\p{L}*)(.?)", regex.DOTALL)
_END_OF_EMPHASIS = regex.compile(r"\*{1,3}+(?!\w)")
_ENDING_OF_NAME = regex.compile(r"\.(?:com|org|net|edu|gov|txt|pdf|docx|odt|html|jpg|png)\b|\.co\.")


class PendingSpace:
    """The space after a chip, whose right place only the next few keys show.

    After each key, all the keys since the chip are spaced afresh. So `dog` and `'s` close up, and
    part again if the writer goes on to `'stop'`.
    """

    def __init__(self, line: str, language: Language, was_added: bool, written: str = " ") -> None:
        """`line` ends with the chip's word. A space that the chip did not add is never moved."""
        self.was_added = was_added
        self.is_settled = False
        self._line, self._language = line, language
        self._keys, self._written = "", written

    def press(self, key: str) -> Replacement:
        keys = self._keys = self._keys + key
        old = self._written
        new = self._written = self._spaced(keys) if self.was_added or key == " " else " " + key
        is_clear = keys[0].isalnum() or any(map(str.isspace, keys)) or len(keys) >= _MOST_KEYS
        self.is_settled = is_clear or not self.was_added
        same = shared_start(old, new)
        return Replacement(len(old) - same, 0, new[same:])

    def _spaced(self, keys: str) -> str:
        """What should follow the chip's word, given the keys that were typed after the chip."""
        line, language = self._line, self._language
        if keys[0] in " \r\n" or _ENDING_OF_NAME.match(keys):
            return keys
        if keys[0] in LINKS:
            return " " + keys if keys.lstrip(LINKS).startswith(" ") else keys
        if keys[0] in APOSTROPHES:
            if self._is_part_of_word(keys):
                return keys
            if not is_open(line, "'" if keys[0] == "'" else "‘", keys[0]):
                return " " + keys
        marks = ""
        while keys and closes(line + marks, keys[0], language):
            is_second = marks.endswith(("?", "!")) and keys[0] in "?!"
            marks += " " * (keys[0] in language.spaced_marks and not is_second) + keys[0]
            keys = keys[1:]
        # In Markdown, "](" joins a link's words to its address.
        runs_on = not keys or keys[0] in " \r\n" + LINKS or marks[-1:] + keys[0] == "]("
        return marks + " " * (not runs_on) + keys

    def _is_part_of_word(self, keys: str) -> bool:
        """Whether the apostrophe that the keys begin with belongs to the chip's word."""
        match = _AFTER_APOSTROPHE.match(keys)
        assert match
        letters, following = match.groups()
        word, endings = typed_word(self._line), self._language.apostrophe_endings
        if not letters and following:
            return not following.isdigit()
        if not endings or self._language.is_elided(word + "'"):
            return True
        if letters:
            return fold(letters) in endings
        # A plural such as "dogs" takes the apostrophe alone.
        return keys == "’" or word.endswith("s")


def accept(
    before: str, after: str, choice: Choice, language: Language, auto_space: bool, is_new_word: bool
) -> tuple[Replacement, PendingSpace | None]:
    """How a chip changes the text, and the space that it leaves before the caret.

    `is_new_word` says that the letters before the caret were just typed in front of those after
    it. Those are then another word, and stay, unless the chip runs on into them.
    """
    suggestion, forward = choice.suggestion, choice.beyond_caret
    typed, rest = suggestion.replaces, "" if choice.mends else rest_of_word(after)
    back = len(suggestion.recased) + len(typed) - forward
    if typed and (not is_new_word or fold(suggestion.word).startswith(fold(typed + rest[:3]))):
        forward += len(rest)
    line, following = before[: len(before) - back].rpartition("\n")[2], after[forward:]
    word = suggestion.recased + suggestion.word
    if auto_space and not (back or forward) and needs_space_after(line, language):
        word = " " + word
    is_spaced = auto_space and not language.is_elided(suggestion.word)
    passes = is_spaced and following.startswith(" ")
    is_open_ended = is_spaced and not choice.mends and not word[-1].isspace()
    is_in_emphasis = is_new_word and bool(_END_OF_EMPHASIS.match(following))
    adds = is_open_ended and (is_in_emphasis or needs_space_before(following, language))
    text, is_own = word + " " * adds, suggestion.kind is not Kind.ABBREVIATION
    replacement = Replacement(back, forward, text, int(passes), len(text) - back - forward, is_own)
    return replacement, PendingSpace(line + word, language, adds) if adds or passes else None
