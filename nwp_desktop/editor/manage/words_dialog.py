"""What nwp has learned of the writer: words, blocked words and abbreviations."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QTabWidget, QVBoxLayout, QWidget

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import Message, button, row, size_in_lines
from nwp_desktop.editor.manage.word_table import Listing, listing
from nwp_desktop.editor.manage.word_tabs import AbbreviationsTab, BlockedTab, WordsTab
from nwp_desktop.editor.questions import confirm
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.learning.profile import Profile

_POLL_MS = 15


class _Outcome(NamedTuple):
    report: str
    has_failed: bool
    listings: list[Listing]
    """All words, the unknown ones, the blocked ones and the abbreviations, if they can be read."""


class _Task(NamedTuple):
    future: Future[_Outcome]
    is_change: bool
    then: Callable[[], object]


class WordsDialog(QDialog):
    """Shows the three lists, and has their changes made in the background."""

    changed = Signal()

    def __init__(
        self,
        profile: Profile,
        submit: Callable[[Callable[[], _Outcome]], Future[_Outcome]],
        parent: QWidget | None = None,
    ) -> None:
        """`submit` runs work on the one thread that may use the profile."""
        super().__init__(parent)
        self.setWindowTitle(tr("My Words"))
        self._profile, self._submit = profile, submit
        self._tasks = deque[_Task]()
        self._closing_with: int | None = None
        # Polled, since a callback on that thread could find this dialog deleted.
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)
        self._message = Message()
        self._abbreviations = AbbreviationsTab(self._change)
        self._words, self._blocked = WordsTab(self._change), BlockedTab(self._change)
        self._lay_out()
        self._words.setFocus()
        size_in_lines(self, 32, 34)
        self._start(lambda _: "", is_change=False)

    def done(self, result: int) -> None:
        """Hides at once, but closes only when its changes are made, so as to report a failure."""
        if any(task.is_change for task in self._tasks):
            self._closing_with = result
            self.hide()
        elif self._abbreviations.drop_draft():
            super().done(result)
        else:
            self._stay()

    def _lay_out(self) -> None:
        tabs = QTabWidget()
        tabs.setAccessibleName(tr("Lists"))
        tabs.tabBar().setAccessibleName(tr("Lists"))
        tabs.addTab(self._words, tr("&Words"))
        tabs.addTab(self._blocked, tr("Bl&ocked"))
        tabs.addTab(self._abbreviations, tr("Abbre&viations"))
        tabs.currentChanged.connect(lambda: self._message.say(""))
        layout = QVBoxLayout(self)
        layout.addWidget(tabs, 1)
        layout.addWidget(self._message)
        close = button(tr("Close"), self.reject)
        files = button(tr("&Import…"), self._import), button(tr("E&xport…"), self._export)
        layout.addLayout(row(*files, button(tr("&Erase Everything…"), self._erase), None, close))
        # Otherwise Qt picks the first button, and Enter in the list would block a word.
        close.setDefault(True)

    def _import(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Import Words"), str(Path.home()))

        def add_them(profile: Profile) -> str:
            return tr("Imported %Ln item(s).", "", profile.import_from(Path(name)))

        if name:
            self._start(add_them)

    def _export(self) -> None:
        suggested = str(Path.home() / tr("My words.json"))
        name, _ = QFileDialog.getSaveFileName(self, tr("Export My Words"), suggested)
        if name:
            report = tr("Saved your own words, blocked words and abbreviations in {file}.")
            self._change(lambda it: it.export_to(Path(name)), report.format(file=Path(name).name))

    def _erase(self) -> None:
        question = tr(
            "Erase everything that nwp has learned from you, with your blocked words and "
            "abbreviations? This cannot be undone. Your documents and databases are not touched."
        )
        if confirm(self, question, tr("&Erase")):
            self._change(Profile.erase, tr("Everything was erased."))

    def _change(
        self,
        work: Callable[[Profile], object],
        report: str,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        def work_and_report(profile: Profile) -> str:
            work(profile)
            return report

        self._start(work_and_report, then)

    def _start(
        self,
        work: Callable[[Profile], str],
        then: Callable[[], object] = lambda: None,
        is_change: bool = True,
    ) -> None:
        future = self._submit(partial(_carry_out, work, self._profile))
        self._tasks.append(_Task(future, is_change, then))
        self._message.say(tr("Working…") if is_change else "")
        self._poll.start()

    def _collect(self) -> None:
        while self._tasks and self._tasks[0].future.done():
            self._finish(self._tasks.popleft())
        if not self._tasks:
            self._poll.stop()
            if self._closing_with is not None:
                self.done(self._closing_with)

    def _finish(self, task: _Task) -> None:
        outcome = task.future.result()
        if outcome.listings:
            words, unknown, blocked, abbreviations = outcome.listings
            self._words.show_words(words, unknown)
            self._blocked.show_listing(blocked)
            self._abbreviations.show_listing(abbreviations)
        if task.is_change:
            self.changed.emit()
        self._message.say(outcome.report, outcome.has_failed)
        if not outcome.has_failed:
            task.then()
        elif self._closing_with is not None:
            self._stay()

    def _stay(self) -> None:
        self._closing_with = None
        self.show()


def _carry_out(work: Callable[[Profile], str], profile: Profile) -> _Outcome:
    try:
        report, has_failed = work(profile), False
    except NwpError as error:
        report, has_failed = translated(error), True
    # Read even after a failure, which may have come when the change was already made.
    try:
        words = profile.words()
        everything = listing((word.spelling, _origin(word.seen, word.added)) for word in words)
        listings = [
            everything,
            everything.only({word.spelling for word in words if word.is_unknown}),
            listing((word, "") for word in profile.blocked()),
            listing(profile.abbreviations().items(), search_notes=True),
        ]
    except NwpError as error:
        return _Outcome(report if has_failed else translated(error), True, [])
    return _Outcome(report, has_failed, listings)


@cache
def _origin(seen: int, is_added: bool) -> str:
    if is_added:
        return tr("added by you")
    return tr("typed once") if seen == 1 else tr("typed %Ln time(s)", "", seen)
