"""Shows a database's statistics, after a build and in the manager."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTabWidget, QTextEdit, QVBoxLayout, QWidget

from nwp_desktop.editor.manage import facts as wording
from nwp_desktop.editor.manage.chart import Bar, Chart
from nwp_desktop.editor.manage.facts import Facts, Section
from nwp_desktop.editor.manage.parts import form, paragraph, scrolling
from nwp_desktop.editor.widgets import having, plain_label

_WORDS_CHARTED = 5


class Report(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Statistics")
        self.tabBar().setAccessibleName("Statistics")
        self._summary = having(scrolling(QWidget()), accessibleName="Summary")
        self._details, self._skipped = _Sections("Details"), _Sections("Skipped files")
        self.addTab(self._summary, "Summary")
        self.addTab(self._details, "Details")
        self.addTab(self._skipped, "")

    def show_facts(self, facts: Facts) -> None:
        page = _summary(facts)
        self._summary.setWidget(page)
        self._summary.setAccessibleDescription(page.accessibleDescription())
        page.setAutoFillBackground(False)
        self._summary.viewport().setAutoFillBackground(False)
        self._details.show_sections(wording.details(facts))
        skipped = facts.get("skipped", [])
        self._skipped.show_sections(wording.skipped_by_reason(skipped))
        place = self.indexOf(self._skipped)
        self.setTabText(place, f"Skipped files ({len(skipped):,})")
        self.setTabVisible(place, bool(skipped))


class _Sections(QTextEdit):
    """Lines under headings. They go in through a cursor, so nothing is read as markup."""

    def __init__(self, name: str) -> None:
        super().__init__()
        having(self, accessibleName=name, readOnly=True, frameShape=QFrame.Shape.NoFrame)
        having(self, tabChangesFocus=True, undoRedoEnabled=False)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.document().setDocumentMargin(12)

    def show_sections(self, sections: Sequence[Section]) -> None:
        self.clear()
        bold, title, line = QTextCharFormat(), QTextBlockFormat(), QTextBlockFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        title.setTopMargin(14)
        line.setTopMargin(4)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for place, (name, lines) in enumerate(sections):
            if place:
                cursor.insertBlock(title)
            cursor.insertText(name, bold)
            cursor.insertBlock(line)
            cursor.insertText("\n".join(lines), QTextCharFormat())
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


def _summary(facts: Facts) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(14, 12, 14, 12)
    title, bars, note = _chart_of(facts)
    spoken = []
    if bars:
        chart = Chart(title, bars)
        layout.addWidget(having(paragraph(title), styleSheet="font-weight: 600"))
        layout.addWidget(chart)
        spoken.append(f"{title}. {chart.accessibleDescription()}. {note}")
        if note:
            layout.addWidget(paragraph(note))
        layout.addSpacing(10)
    table = form()
    for name, value in wording.overview(facts):
        table.addRow(plain_label(name), plain_label(value))
        spoken.append(f"{name}: {value}.")
    layout.addLayout(table)
    layout.addStretch()
    return having(page, accessibleDescription=" ".join(spoken))


def _chart_of(facts: Facts) -> tuple[str, list[Bar], str]:
    """The comparison with the shipped database or, lacking one, the commonest words."""
    if scores := facts.get("held_out"):
        saved = {label: scores[key]["saved"] for key, label in wording.COMPARED.items()}
        best = max(saved.values())
        bars = [Bar(label, share, f"{share:.1f}%", share == best) for label, share in saved.items()]
        return "Key presses saved", bars, wording.how_it_was_tested(facts)
    words = (facts.get("commonest") or [[]])[0][:_WORDS_CHARTED]
    return "Commonest words", [Bar(word, seen, f"{seen:,}") for word, seen in words], ""
