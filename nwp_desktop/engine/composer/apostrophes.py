"""Keeps the apostrophes that chips write in one style."""

import re

from nwp_desktop.engine.composer.punctuation import APOSTROPHES
from nwp_desktop.engine.suggestion import Kind, Suggestion

# A mark at the edge of a word may be a quotation mark, whose style says nothing.
_INSIDE_WORD = re.compile(r"['’](?<=\w.)(?=\w)")


class ApostropheStyle:
    """Straight or curly: as the writer types them or, until they have, as the text has them."""

    def __init__(self) -> None:
        self._typed = self._in_document = ""

    def note_typing(self, before: str, key: str) -> None:
        for mark in _INSIDE_WORD.findall(before[-2:] + key):
            self._typed = mark

    def note_document(self, text: str) -> None:
        self._in_document = _commonest(text)

    def applied(self, suggestion: Suggestion, before: str, after: str) -> Suggestion:
        word = suggestion.word
        if suggestion.kind is Kind.ABBREVIATION or not ("'" in word or "’" in word):
            return suggestion
        in_word = next((mark for mark in suggestion.replaces if mark in APOSTROPHES), "")
        mark = in_word or self._typed or self._in_document or _commonest(before + after) or "'"
        return suggestion._replace(word=word.replace("’", "'").replace("'", mark))


def _commonest(text: str) -> str:
    marks = _INSIDE_WORD.findall(text)
    return max(APOSTROPHES, key=marks.count) if marks else ""
