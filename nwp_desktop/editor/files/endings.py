"""Gives a file of mixed line endings the same endings back when edits are undone.

Qt restores a line break without its style, and joins several edits into one undo step. So the
endings are remembered for each depth of the undo stack.
"""

from PySide6.QtGui import QTextDocument

from nwp_desktop.editor.text.lines import Lines

_MOST_ENDINGS_KEPT = 5_000_000


class EndingHistory:
    """The line endings that a document had at each undo step. It is idle unless they are mixed."""

    def __init__(self, text: QTextDocument, lines: Lines) -> None:
        self._text, self._lines = text, lines
        self._is_needed = bool(set(lines.endings) - {lines.newline, ""})
        self._at_depth = {0: lines.endings.copy()} if self._is_needed else {}
        self._latest = self._at_depth.get(0, [])
        self._most_steps = max(2, _MOST_ENDINGS_KEPT // len(lines.endings))

    def follow_edit(self) -> bool:
        """Call it after each edit. Returns whether it corrected the endings."""
        if not self._is_needed:
            return False
        depth, endings = self._text.availableUndoSteps(), self._lines.endings
        was = self._at_depth.get(depth, [])
        # A new edit empties the redo stack, so this one was an undo or a redo.
        if self._text.isRedoAvailable() and len(was) == len(endings):
            is_wrong, endings[:] = was != endings, was
            return is_wrong
        if endings != self._latest:
            self._latest = endings.copy()
        self._at_depth.pop(depth, None)
        self._at_depth[depth] = self._latest
        if len(self._at_depth) > self._most_steps:
            del self._at_depth[next(step for step in self._at_depth if step)]
        return False
