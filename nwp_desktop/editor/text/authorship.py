"""The earlier form of `Authorship`, until `Document` has moved to the new one."""

from nwp_desktop.editor.text.lines import Edit, Lines
from nwp_desktop.engine.composer import authorship

Passage = authorship.Passage


class Authorship(authorship.Authorship):
    def __init__(self, lines: Lines) -> None:
        super().__init__(lines.texts)

    def apply(self, edit: Edit, typed: bool = False, given: int = 0) -> None:
        self.follow(edit.start, edit.end, edit.inserted)
