"""Changes to several places in a document, as one undo step."""

from collections.abc import Mapping

import regex
from PySide6.QtGui import QTextCursor

from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import Point

_MOST_SEPARATE_EDITS = 400


def rewrite(view: TextView, lines: Mapping[int, str]) -> None:
    """Edits only what differs, so that the words still count as typed by the writer."""
    from rapidfuzz.distance import Levenshtein

    document = view.source
    edits = [
        (
            document.position(Point(at, each.src_start)),
            document.position(Point(at, each.src_end)),
            line[each.dest_start : each.dest_end],
        )
        for at, line in sorted(lines.items())
        for each in Levenshtein.opcodes(document.lines.texts[at], line, score_hint=8)
        if each.tag != "equal"
    ][::-1]
    # Qt reports an edit block as one change, from its first edit to its last. So each edit
    # has a block of its own, joined to the one before, unless that would take too long.
    is_small = len(edits) <= _MOST_SEPARATE_EDITS
    cursor = view.textCursor()
    with document.authorship.writing(is_small):
        for index, group in enumerate([[edit] for edit in edits] if is_small else [edits]):
            (cursor.joinPreviousEditBlock if index else cursor.beginEditBlock)()
            # Qt joins neighbouring insertions into one step unless a command lies between.
            cursor.setPosition(group[0][0])
            cursor.setBlockFormat(cursor.blockFormat())
            for start, end, text in group:
                cursor.setPosition(start)
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                cursor.insertText(text)
            cursor.setBlockFormat(cursor.blockFormat())
            cursor.endEditBlock()


def corrected_lines(document: Document, word: str, correction: str) -> dict[int, str]:
    """The lines that change if each use of a word is corrected. Code and addresses are spared."""
    return {
        number: _uses_of(word).sub(lambda _: correction, line)
        for number, line in _lines_with(document, word)
    }


def count_uses(document: Document, word: str) -> int:
    return sum(len(_uses_of(word).findall(line)) for _, line in _lines_with(document, word))


def _lines_with(document: Document, word: str) -> list[tuple[int, str]]:
    lines = enumerate(document.lines.texts)
    return [(n, line) for n, line in lines if word in line and not document.fences.is_code(n)]


def _uses_of(word: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?<![\w/\\@#]|\w['’.]){regex.escape(word)}(?![\w/\\@]|['’.]\w)")
