"""Capitals on typed letters, for a writer who finds Shift hard to hold."""

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import typed_word
from nwp_desktop.engine.caret import read_caret
from nwp_desktop.engine.composer.interface import Replacement
from nwp_desktop.engine.composer.punctuation import needs_space_after

_COMPARED = 40
_AFTER_WORD = " \n,;:!?'’"


class TypedCapitals:
    """Gives a capital to the first letter of a sentence, and to a word such as "I".

    A writer who takes the capital back and types the same again gets the small letter.
    """

    def __init__(self) -> None:
        self._last = ""

    def applied(self, before: str, change: Replacement, language: Language) -> Replacement:
        text = change.applied(before, "")[0]
        head, key = text[:-1], change.text[-1:]
        word = typed_word(head)
        if key.islower() and not word and _begins_sentence(head, language):
            cased = change._replace(text=change.text[:-1] + language.capitalize(key))
        elif change == (0, 0, key, *change[3:]) and key and key in _AFTER_WORD:
            stands_alone = not head.removesuffix(word)[-1:].strip()
            usual = language.usual_case(word) if stands_alone else word
            cased = change if usual == word else Replacement(len(word), 0, usual + key)
        else:
            return change
        if cased == change or self._last == text[-_COMPARED:]:
            return change
        self._last = text[-_COMPARED:]
        return cased


def _begins_sentence(before: str, language: Language) -> bool:
    # With no space after it, a full stop may be part of an address or a file's name.
    is_apart = not needs_space_after(before.rpartition("\n")[2], language)
    return is_apart and read_caret(before, language).starts_sentence
