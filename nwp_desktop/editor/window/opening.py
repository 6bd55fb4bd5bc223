"""Bringing text into the window: new tabs, files, and what a crash left behind."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import formats
from nwp_desktop.editor.files.recovery import Journal, Recovered
from nwp_desktop.editor.files.text_file import EncodingError, TextFile, encoding_labels
from nwp_desktop.editor.notices import Notices
from nwp_desktop.editor.page.document import Document, stamp_of
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.lines import Lines
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.window.recent import Recent
from nwp_desktop.editor.window.tabs import Tabs


class Opening:
    """Makes the tabs of a window."""

    def __init__(self, tabs: Tabs, notices: Notices, recent: Recent, services: Services) -> None:
        self._tabs, self._notices, self._recent, self._services = tabs, notices, recent, services

    def start(self, files: Sequence[Path]) -> None:
        """Opens what was never saved, and then `files` or else what was open last time."""
        for recovered in self._services.recovery.orphans():
            self._restore(recovered)
        restored = self._tabs.pages()
        if files:
            self.open_all(files)
        else:
            history = self._services.store.history()
            self.open_all(Path(name) for name in history.open_files if os.path.isfile(name))  # noqa: PTH113
            if tab := restored[0] if restored else self._tabs.page_of(Path(history.current_file)):
                self._tabs.show_page(tab)
        if not self._tabs.count():
            self.new()

    def new(self) -> None:
        self._tabs.add(self._tab(TextFile(), Lines("", os.linesep)))

    def choose(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        from nwp_desktop.editor.files import targets

        folder = str(self._tabs.current.document.suggested_path().parent)
        types = tr("Texts and documents") + " (*.txt *.md *.text *.docx *.odt)"
        types += f";;{targets.file_types()['']}"
        names, _ = QFileDialog.getOpenFileNames(self._tabs, tr("Open"), folder, types)
        self.open_all(map(Path, names))

    def open_all(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self.open(path)

    def open(self, path: Path, encoding: str | None = None) -> None:
        path = path.absolute()
        copies = (tab for tab in self._tabs.pages() if tab.document.original == path)
        # A copy with changes is shown again. Otherwise the original is read afresh.
        edited_copy = next((tab for tab in copies if tab.document.is_unsaved), None)
        if tab := self._tabs.page_of(path) or edited_copy:
            self._tabs.show_page(tab)
        elif tab := self._read(path, encoding):
            self._tabs.add(tab, self._untouched_tab())
            tab.view.go_to(self._recent.position(path))
            self._recent.note(tab)

    def reload(self, tab: DocumentTab, encoding: str | None = None) -> None:
        """Reads the tab's file again, in the same encoding unless another is given."""
        from nwp_desktop.editor.questions import confirm

        file = tab.document.file
        if file.path is None:
            return
        question = tr("Reload “{name}” and lose the changes made here?").format(name=file.path.name)
        if tab.document.is_unsaved and not confirm(tab, question, tr("&Reload")):
            return
        # Another program may have saved it in another encoding.
        on_disk = file.digest_on_disk()
        if encoding is None and on_disk == file.digest:
            encoding = file.encoding
        if not on_disk:
            message = tr("Cannot reload “{name}”: it is not on the disk.")
            self._notices.say_in_passing(message.format(name=file.path.name))
        elif fresh := self._read(file.path, encoding, tab):
            position = tab.view.textCursor().position()
            if not tab.document.is_unsaved:
                tab.learn()
            self._tabs.add(fresh, tab)
            fresh.view.go_to(position)

    def _read(
        self, path: Path, encoding: str | None, again: DocumentTab | None = None
    ) -> DocumentTab | None:
        stamp = stamp_of(path)  # Before reading, so that a change meanwhile is noticed.
        try:
            file, lines, left_behind = formats.read(path, encoding)
        except NwpError as error:
            message = tr("Cannot open “{name}”: {reason}.").format(name=path.name, reason=error)
            if isinstance(error, EncodingError) and again is None:
                retry = partial(self._open_in_chosen_encoding, path)
                self._notices.offer(message, {tr("&Choose encoding…"): retry, tr("&Dismiss"): None})
            else:
                self._notices.say(message)
            return None
        tab = self._tab(file, lines)
        tab.document.stamp = stamp
        if left_behind is not None:
            tab.document.original = path
            message = tr(
                "This is a copy of the text in “{name}”, which stays as it is. "
                "Left behind: {things}."
            )
            tab.notices.say(message.format(name=path.name, things="; ".join(left_behind)))
        return tab

    def _open_in_chosen_encoding(self, path: Path) -> None:
        from PySide6.QtWidgets import QInputDialog

        codecs = {name: codec for codec, name in encoding_labels().items()}
        name, is_chosen = QInputDialog.getItem(
            self._tabs, tr("Open"), tr("&Encoding:"), list(codecs), editable=False
        )
        if is_chosen:
            self.open(path, codecs[name])

    def _restore(self, recovered: Recovered) -> None:
        journal, file, lines, caret, notice, language = recovered
        if formats.is_on_disk(file, lines):
            journal.discard()  # The crash came just after a save.
            return
        tab = self._tab(file, lines, journal, language)
        tab.document.mark_unsaved()
        self._tabs.add(tab)
        tab.view.go_to(tab.document.position(caret))
        tab.notices.say(notice)

    def _tab(
        self, file: TextFile, lines: Lines, journal: Journal | None = None, language: str = ""
    ) -> DocumentTab:
        journal = journal or self._services.recovery.new_journal()
        return DocumentTab(Document(file, lines, journal, language), self._services)

    def _untouched_tab(self) -> DocumentTab | None:
        if not self._tabs.count():
            return None
        document = self._tabs.current.document
        is_untouched = document.file.path is None and not document.revision and document.is_empty
        return self._tabs.current if is_untouched else None
