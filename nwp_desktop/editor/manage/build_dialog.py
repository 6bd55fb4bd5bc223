"""Builds a database from the writer's own text, while they carry on typing."""

from contextlib import suppress
from typing import Any

import msgspec
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.metadata import Metadata
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.build_form import BuildForm
from nwp_desktop.editor.manage.dialog_widgets import (
    button,
    heading,
    paragraph,
    scrolling,
    size_in_lines,
)
from nwp_desktop.editor.manage.job import Job, Progress
from nwp_desktop.editor.manage.model_summary import ModelSummary
from nwp_desktop.editor.manage.report import Report
from nwp_desktop.editor.manage.staging import Staging, remove_abandoned
from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import dropped_files, stack
from nwp_desktop.engine import library

_LAYOUT_MS = 30


def _stage_names() -> dict[str, str]:
    return {
        "Reading": tr("Reading your text"),
        "Sorting": tr("Sorting the words"),
        "Counting": tr("Counting phrases"),
        "Pruning": tr("Picking the most useful phrases"),
        "Writing": tr("Saving"),
        "Scoring": tr("Testing it on your text"),
    }


class BuildDialog(QDialog):
    """Three pages in turn: the form, the progress and the result."""

    chosen = Signal(list)
    """The names of the databases to use now."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Build from My Text"))
        if_it_dies = tr(
            "The build stopped unexpectedly, and nothing was changed. "
            "The computer may have run out of memory: close other programs and try again."
        )
        self._job = Job("nwp_desktop.engine.build_job", if_it_dies, self)
        self._staging: Staging | None = None
        self._built = ""
        self._pages = QStackedWidget()
        self._buttons: dict[QWidget, list[QPushButton]] = {}
        self._button_box = QDialogButtonBox()
        self._add_form_page()
        self._add_progress_page()
        self._add_result_page()
        layout = QVBoxLayout(self)
        layout.addWidget(self._pages)
        layout.addWidget(self._button_box)
        self._job.succeeded.connect(self._show_result)
        self._job.failed.connect(self._fail)
        self._job.cancelled.connect(self._note_cancelled)
        self._job.ended.connect(self._discard_staging)
        size_in_lines(self, 34, 28)
        self._start_afresh()
        with suppress(OSError):  # A build would meet the same fault, and name it.
            remove_abandoned()

    def done(self, result: int) -> None:
        """A running build carries on out of sight."""
        super().done(result)
        if self._pages.currentWidget() is self._result_page:
            self._start_afresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._form.sources.add(dropped_files(event))

    def _add_form_page(self) -> None:
        self._form_page = scrolling(QWidget())

        self._add_page(
            self._form_page, button(tr("&Build"), self._build), button(tr("Close"), self.reject)
        )

    def _add_progress_page(self) -> None:
        self._progress_page, self._building = QWidget(), heading()
        self._progress = Progress(self._job, _stage_names())
        note = paragraph(tr("You can keep writing while this runs."))
        layout = stack(self._progress_page, self._building, self._progress, note)
        layout.setSpacing(14)
        layout.setContentsMargins(24, 0, 24, 0)
        layout.insertStretch(0, 2)
        layout.addStretch(3)
        hide, cancel = button(tr("&Hide"), self.reject), button(tr("&Cancel"), self._job.cancel)
        self._add_page(self._progress_page, hide, cancel)

    def _add_result_page(self) -> None:
        self._result_page, self._title, self._notes = QWidget(), heading(), paragraph()
        self._report = Report()
        self._mix = QCheckBox()
        layout = stack(self._result_page, self._title, self._notes, self._report, self._mix)
        layout.setSpacing(10)
        use, later = button(tr("&Use It"), self._use), button(tr("&Not Now"), self.reject)
        self._add_page(self._result_page, use, later)

    def _add_page(self, page: QWidget, default: QPushButton, other: QPushButton) -> None:
        self._pages.addWidget(page)
        self._buttons[page] = [default, other]
        self._button_box.addButton(default, QDialogButtonBox.ButtonRole.AcceptRole)
        self._button_box.addButton(other, QDialogButtonBox.ButtonRole.RejectRole)

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setAcceptDrops(page is self._form_page)
        for owner, buttons in self._buttons.items():
            for each in buttons:
                each.setVisible(owner is page)
        default = self._buttons[page][0]
        default.setDefault(True)
        default.setFocus()

    def _start_afresh(self) -> None:
        self._form = BuildForm()
        self._form_page.setWidget(self._form)
        self._form.unfolded.connect(self._make_room)
        self._turn_to(self._form_page)
        self._form.setFocus()

    def _make_room(self, is_unfolded: bool) -> None:
        if is_unfolded:
            needed = self._form.sizeHint().height() + 3 * self.fontMetrics().height()
            lacking = needed - self._form_page.height()
            tallest = self.screen().availableSize().height() * 9 // 10
            self.resize(self.width(), max(self.height(), min(self.height() + lacking, tallest)))
            # On a small screen the form scrolls, once it has been laid out again.
            bar = self._form_page.verticalScrollBar()
            QTimer.singleShot(_LAYOUT_MS, bar, lambda: bar.setValue(bar.maximum()))

    def _build(self) -> None:
        try:
            if not self._form.is_complete():
                self._form_page.ensureVisible(0, 0)
                return
            self._staging = Staging()
        except OSError as error:
            text = tr("Cannot write {path}: {reason}.")
            self._fail(text.format(path=error.filename, reason=translated(error.strerror)))
            return
        self._building.setText(tr("Building “{name}”").format(name=self._form.name))
        self._progress.restart()
        self._turn_to(self._progress_page)
        announce(self, self._building.text())
        self._job.start(request=self._form.request(self._staging.output))

    def _show_result(self, result: dict[str, Any]) -> None:
        assert self._staging is not None
        try:
            self._built = self._staging.keep_as(self._form.name)
        except (OSError, NwpError) as error:
            self._fail(
                tr("The database could not be saved: {reason}").format(reason=translated(error))
            )
            return
        metadata = msgspec.convert(result, Metadata)
        summary = ModelSummary(metadata, result["bytes"], result["skipped"])
        notes = []
        if summary.skipped:
            notes.append(tr("%Ln file(s) could not be used.", "", len(summary.skipped)))
        if metadata.settings.get("held_out") and not metadata.held_out:
            notes.append(tr("The text is too short to compare with the built-in database."))
        self._title.setText(tr("“{name}” is ready").format(name=self._built))
        self._notes.setText(" ".join(notes))
        self._notes.setVisible(bool(notes))
        self._report.show_summary(summary)
        self._report.setCurrentIndex(0)
        self._offer_mix(Language.of(metadata.language))
        self._turn_to(self._result_page)
        self._come_back()
        announce(self, ". ".join([self._title.text(), *notes]))

    def _offer_mix(self, language: Language) -> None:
        """Text in a language that could not be told may be terse notes, so it can be mixed too."""
        text = tr("Use it &together with the built-in database")
        self._mix.setText(f"{text} ({language_name(language.code)})" if language.model else text)
        self._mix.setChecked(language.model is not None)
        self._mix.setVisible(language.model is not None or not language.is_determined)

    def _fail(self, reason: str) -> None:
        self._turn_to(self._form_page)
        self._come_back()
        self._form.message.warn(reason)
        self._form_page.ensureVisible(0, 0)

    def _note_cancelled(self) -> None:
        self._turn_to(self._form_page)
        self._form.message.say(tr("Cancelled. Nothing was changed."))

    def _come_back(self) -> None:
        """Shows a hidden dialog without taking the keyboard from the writer."""
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.show()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)

    def _discard_staging(self) -> None:
        if self._staging is not None:
            self._staging.discard()
            self._staging = None

    def _use(self) -> None:
        self.chosen.emit([self._built, library.SHIPPED] if self._mix.isChecked() else [self._built])
        self.accept()
