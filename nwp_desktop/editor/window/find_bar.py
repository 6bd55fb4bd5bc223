"""Find and replace, in a strip under the page."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QPushButton, QWidget

from nwp_desktop.editor.manage.dialog_widgets import button, line_edit, row
from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.text.search import TextSearch
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import close_button, plain_label
from nwp_desktop.editor.window.tabs import Tabs
from nwp_desktop.engine.difference import difference

_TYPING_PAUSE_MS = 150


class FindBar(QFrame):
    """The fields and buttons for finding and replacing in the current tab."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        self.setObjectName("find")
        self._tabs = tabs
        self.text, self.replacement = line_edit(tr("Find")), line_edit(tr("Replace with"))
        self.match_case = QCheckBox(tr("Match &case"))
        self.whole_words = QCheckBox(tr("&Whole words"))
        self.result = plain_label()
        self._replacing: list[QWidget] = [
            self.replacement,
            button(tr("Rep&lace"), self.replace),
            button(tr("Replace &all"), self.replace_all),
        ]
        steps = button(tr("&Next"), self.find_next), button(tr("&Previous"), self.find_previous)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 8, 10, 6)
        grid.addWidget(self.text, 0, 0)
        grid.addWidget(self.replacement, 1, 0)
        for place, each in enumerate((*steps, *self._replacing[1:])):
            grid.addWidget(each, place // 2, 1 + place % 2)
        grid.addWidget(close_button(tr("Close"), self.dismiss), 0, 3)
        options = row(self.match_case, self.whole_words, None, self.result)
        options.setSpacing(14)
        grid.addLayout(options, 2, 0, 1, 3)
        self._soon = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._soon.timeout.connect(self._search_anew)
        for signal in (self.text.textEdited, self.match_case.toggled, self.whole_words.toggled):
            signal.connect(lambda _: self._soon.start())
        tabs.currentChanged.connect(self.result.clear)

    @property
    def _view(self) -> TextView:
        return self._tabs.current.view

    def begin(self, replacing: bool = False) -> None:
        start, end = self._view.selection
        if start != end and start.line == end.line:
            self.text.setText(self._view.selected_text())
        for widget in self._replacing:
            widget.setVisible(replacing)
        self.result.clear()
        self.show()
        self.text.setFocus()
        self.text.selectAll()

    def dismiss(self) -> None:
        self._soon.stop()
        self._view.setFocus()
        self.hide()

    def find_next(self) -> None:
        self._find(self._view.selection[1])

    def find_previous(self) -> None:
        self._find(self._view.selection[0], backward=True)

    def replace(self) -> None:
        start, end = self._view.selection
        line = self._view.source.lines.texts[start.line]
        is_on_match = self._search().matches(line, start.column, end.column)
        if self.text.text() and start.line == end.line and is_on_match:
            self._view.replace(start, end, self.replacement.text())
        self.find_next()

    def replace_all(self) -> None:
        if not self.text.text():
            return
        self._soon.stop()
        document, total = self._view.source, 0
        # Inside an edit block the lines stay as they were, so work from the end.
        lines = document.lines.texts
        changes = list(self._search().replaced(lines, self.replacement.text()))
        step = QTextCursor(self._view.textCursor())
        step.beginEditBlock()
        for number, new, count in reversed(changes):
            start, end, text = difference(lines[number], new)
            document.insert(document.cursor(Point(number, start), Point(number, end)), text)
            total += count
        step.endEditBlock()
        self._report(
            tr("Replaced %Ln", "a number of matches", total) if total else tr("No matches")
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focus := self.focusWidget(), QPushButton):
            focus.click()
        elif focus is self.replacement:
            self.replace()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.find_previous()
        elif self._soon.isActive():
            self._search_anew()
        else:
            self.find_next()

    def _search(self) -> TextSearch:
        return TextSearch(
            self.text.text(), self.match_case.isChecked(), self.whole_words.isChecked()
        )

    def _search_anew(self) -> None:
        self._find(self._view.selection[0])

    def _find(self, origin: Point, backward: bool = False) -> None:
        self._soon.stop()
        if not self.text.text():
            self.result.clear()
            return
        search, document = self._search(), self._view.source
        count = search.count(document.lines.texts)
        if count and (found := search.find(document.lines.texts, origin, backward)):
            self._view.setTextCursor(document.cursor(*found))
        self._report(_matches(count))

    def _report(self, text: str) -> None:
        self.result.setText(text)
        announce(self, text)


def _matches(count: int) -> str:
    if count < 2:
        return tr("1 match") if count else tr("No matches")
    return tr("%Ln matches", "", count)
