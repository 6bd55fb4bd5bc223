"""Carries out the Format menu's commands in a view, and continues a list when Enter is pressed."""

from PySide6.QtGui import QKeyEvent

from nwp_desktop.editor.chips.suggester import Suggester
from nwp_desktop.editor.formatting import commands
from nwp_desktop.editor.formatting.commands import Changed
from nwp_desktop.editor.formatting.marks import Kind, Style, prefix_of
from nwp_desktop.editor.page.rewriting import rewrite
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import Point


class Formatter:
    """The formatting of one view. Each command is one undo step, and touches only marks."""

    def __init__(self, view: TextView, suggester: Suggester) -> None:
        self._view, self._suggester = view, suggester
        self._texts = view.source.lines.texts
        # Someone who types the marks of a list expects to type each of them.
        self._continues_lists = False

    def toggle_style(self, style: Style) -> None:
        start, end = self._view.selection
        if start == end:
            place = self._texts[start.line], start.column, style
            # If a chip has left its space before the marks, the chips move it behind them.
            is_ending = commands.is_before_closing_mark(*place)
            if not (is_ending and self._suggester.type_over("*" * style)):
                self._apply(start.line, [commands.toggle_at_caret(*place)])
            return
        parts = [
            (line, start.column * (at == start.line), end.column if at == end.line else len(line))
            for at, line in enumerate(self._texts[start.line : end.line + 1], start.line)
        ]
        is_on = not all(commands.has_style(*part, style) for part in parts)
        self._apply(start.line, [commands.restyle(*part, style, is_on) for part in parts])

    def toggle_kind(self, kind: Kind, level: int = 0) -> None:
        start, end = self._view.selection
        last = end.line - (end.column == 0 and end.line > start.line)
        old = self._texts[start.line : last + 1]
        above = self._texts[start.line - 1] if start.line else ""
        new = commands.with_kind(old, kind, level, above)
        self._continues_lists |= kind in (Kind.BULLET, Kind.NUMBERED)
        if start == end:
            caret = max(prefix_of(new[0]).end, start.column + len(new[0]) - len(old[0]))
            self._apply(start.line, [Changed(new[0], caret, caret)])
        else:
            self._apply(start.line, [Changed(line, 0, len(line)) for line in new])

    def press_enter(self, event: QKeyEvent) -> bool:
        """Returns whether the key has been dealt with."""
        if self._view.textCursor().hasSelection():
            return False
        view, (number, column) = self._view, self._view.caret
        if changed := commands.past_closing_marks(self._texts[number], column):
            self._apply(number, [changed])
        line = self._texts[number]
        prefix, mark = prefix_of(line), commands.next_item(line)
        if not (self._continues_lists and mark and column >= prefix.end):
            return False
        if not line[prefix.end :].strip():
            self._apply(number, [Changed("", 0, 0)])
            return True
        # The chips see the key first, as they may have a space to take back.
        if not self._suggester.type("\n"):
            view.keyPressEvent(event)
        view.replace(view.caret, view.caret, mark)
        view.note_typing()
        return True

    def _apply(self, first: int, changes: list[Changed]) -> None:
        view, document, was_typing = self._view, self._view.source, self._view.is_typing
        rewrite(view, {at: each[0] for at, each in enumerate(changes, first)})
        last = Point(first + len(changes) - 1, changes[-1].end)
        view.setTextCursor(document.cursor(Point(first, changes[0].start), last))
        if was_typing:
            view.note_typing()
