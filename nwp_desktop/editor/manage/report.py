"""Shows a database's statistics, after a build and in the manager."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget, QTextEdit, QVBoxLayout, QWidget

from nwp_builder.core.metadata import Metadata
from nwp_desktop.editor.manage import model_summary
from nwp_desktop.editor.manage.chart import Bar, Chart
from nwp_desktop.editor.manage.dialog_widgets import form, paragraph, scrolling
from nwp_desktop.editor.manage.model_summary import ModelSummary, Section
from nwp_desktop.editor.translation import number, percent, tr
from nwp_desktop.editor.widgets import plain_label

_WORDS_CHARTED = 5
_STYLE = "<style>h4 { margin: 14px 0 0 } p { margin: 4px 0 0; white-space: pre-wrap }</style>"


class Report(QTabWidget):
    """Tabs with a database's summary, its details, and the files that its build skipped."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Statistics"))
        self.tabBar().setAccessibleName(tr("Statistics"))
        self._summary = scrolling(QWidget())
        self._summary.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._summary.setAccessibleName(tr("Summary"))
        self._details, self._skipped = _Sections(tr("Details")), _Sections(tr("Skipped files"))
        self.addTab(self._summary, tr("Summary"))
        self.addTab(self._details, tr("Details"))
        self.addTab(self._skipped, "")

    def show_summary(self, summary: ModelSummary) -> None:
        page = _summary_page(summary)
        self._summary.setWidget(page)
        self._summary.setAccessibleDescription(page.accessibleDescription())
        page.setAutoFillBackground(False)
        self._summary.viewport().setAutoFillBackground(False)
        self._details.show_sections(model_summary.details(summary.metadata))
        skipped = summary.skipped
        self._skipped.show_sections(model_summary.skipped_by_reason(skipped))
        place = self.indexOf(self._skipped)
        self.setTabText(place, tr("Skipped files ({count})").format(count=number(len(skipped))))
        self.setTabVisible(place, bool(skipped))


class _Sections(QTextEdit):
    """Lines under headings."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.document().setDocumentMargin(12)

    def show_sections(self, sections: Sequence[Section]) -> None:
        blocks = []
        for name, lines in sections:
            blocks.append(f"<h4>{escape(name)}</h4>")
            blocks += [f"<p>{escape(line)}</p>" for line in lines]
        self.setHtml(_STYLE + "".join(blocks))


def _summary_page(summary: ModelSummary) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(14, 12, 14, 12)
    title, bars, note = _chart_of(summary.metadata)
    spoken = []
    if bars:
        chart = Chart(title, bars)
        layout.addWidget(chart)
        spoken.append(f"{title}. {chart.accessibleDescription()}. {note}")
        if note:
            layout.addWidget(paragraph(note))
        layout.addSpacing(10)
    table = form()
    for name, value in model_summary.overview(summary):
        table.addRow(plain_label(name), plain_label(value))
        spoken.append(f"{name}: {value}.")
    layout.addLayout(table)
    layout.addStretch()
    page.setAccessibleDescription(" ".join(spoken))
    return page


def _chart_of(metadata: Metadata) -> tuple[str, list[Bar], str]:
    """The title, bars and note of the held-out comparison or, lacking one, the commonest words."""
    if held_out := metadata.held_out:
        saved = {name: scores.saved for name, scores in model_summary.compared(held_out).items()}
        best = max(saved.values())
        bars = [Bar(name, share, percent(share, 1), share == best) for name, share in saved.items()]
        return tr("Key presses saved"), bars, model_summary.how_it_was_tested(held_out)
    words = metadata.commonest[0][:_WORDS_CHARTED]
    return tr("Commonest words"), [Bar(word, seen, number(seen)) for word, seen in words], ""
