"""Bringing text into the window: new pages, files, and what a crash left behind."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QInputDialog

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import text_file
from nwp_desktop.editor.files.recovery import Journal, Recovered
from nwp_desktop.editor.files.text_file import ENCODINGS, EncodingError, TextFile
from nwp_desktop.editor.notices import Notices, Role, ask
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.page import Page
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.lines import Lines
from nwp_desktop.editor.window.recent import Recent
from nwp_desktop.editor.window.tabs import Tabs

FILE_TYPES = "Text files (*.txt *.md *.text);;All files (*)"


def starting_folder(page: Page) -> Path:
    if page.document.file.path:
        return page.document.file.path.parent
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


class Opening:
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
            if page := restored[0] if restored else self._tabs.page_of(Path(history.current_file)):
                self._tabs.show_page(page)
        if not self._tabs.count():
            self.new()

    def new(self) -> None:
        self._tabs.add(self._page(TextFile(), Lines("", os.linesep)))

    def choose(self) -> None:
        folder = str(starting_folder(self._tabs.current))
        names, _ = QFileDialog.getOpenFileNames(self._tabs, "Open", folder, FILE_TYPES)
        self.open_all(map(Path, names))

    def open_all(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self.open(path)

    def open(self, path: Path, encoding: str | None = None) -> None:
        path = path.absolute()
        if page := self._tabs.page_of(path):
            self._tabs.show_page(page)
        elif page := self._read(path, encoding):
            self._tabs.add(page, self._untouched_page())
            page.view.go_to(self._recent.position(path))
            self._recent.note(page)

    def reload(self, page: Page, encoding: str | None = None) -> None:
        """Reads the page's file again, in the same encoding unless another is given."""
        file = page.document.file
        if file.path is None:
            return
        question = f"Reload “{page.document.name}” and lose the changes made here?"
        buttons = {"Cancel": Role.RejectRole, "&Reload": Role.DestructiveRole}
        if page.document.is_unsaved and ask(page, question, buttons) != "Reload":
            return
        # Another program may have saved it in another encoding.
        if encoding is None and file.digest_on_disk() == file.digest:
            encoding = file.encoding
        if not file.digest_on_disk():
            self._notices.say(f"Cannot reload “{file.path.name}”: it is not on the disk.")
        elif fresh := self._read(file.path, encoding, page):
            position = page.view.textCursor().position()
            if not page.document.is_unsaved:
                page.learn()
            self._tabs.add(fresh, page)
            fresh.view.go_to(position)

    def _read(self, path: Path, encoding: str | None, again: Page | None = None) -> Page | None:
        try:
            return self._page(*text_file.read(path, encoding))
        except NwpError as error:
            message = f"Cannot open “{path.name}”: {error}."
            if isinstance(error, EncodingError) and again is None:
                retry = partial(self._open_in_chosen_encoding, path)
                self._notices.offer(message, {"&Choose encoding…": retry, "&Dismiss": None})
            else:
                self._notices.say(message)
            return None

    def _open_in_chosen_encoding(self, path: Path) -> None:
        codecs = {name: codec for codec, name in ENCODINGS.items()}
        name, is_chosen = QInputDialog.getItem(
            self._tabs, "Open", "&Encoding:", list(codecs), editable=False
        )
        if is_chosen:
            self.open(path, codecs[name])

    def _restore(self, recovered: Recovered) -> None:
        journal, file, lines, caret, notice = recovered
        if _is_on_disk(file, lines):
            journal.discard()  # The crash came just after a save.
            return
        page = self._page(file, lines, journal)
        page.document.mark_unsaved()
        self._tabs.add(page)
        page.view.go_to(page.document.position(caret))
        page.notices.say(notice)

    def _page(self, file: TextFile, lines: Lines, journal: Journal | None = None) -> Page:
        journal = journal or self._services.recovery.new_journal()
        return Page(Document(file, lines, journal), self._services)

    def _untouched_page(self) -> Page | None:
        if not self._tabs.count():
            return None
        document = self._tabs.current.document
        is_untouched = document.file.path is None and not document.revision and document.is_empty
        return self._tabs.current if is_untouched else None


def _is_on_disk(file: TextFile, lines: Lines) -> bool:
    try:
        return text_file.digest_of(file.encode(lines)) == file.digest_on_disk()
    except UnicodeError:
        return False
