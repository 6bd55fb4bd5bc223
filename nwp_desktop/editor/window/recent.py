"""The files that were open, and the caret's place in each."""

from pathlib import Path

from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.window.tabs import Tabs

_REMEMBERED = 50


class Recent:
    """Keeps the list of recent files, and of those to reopen at the next start."""

    def __init__(self, tabs: Tabs, store: Store) -> None:
        self._tabs, self._store = tabs, store

    def paths(self) -> list[Path]:
        return [Path(name) for name in self._store.history().recent]

    def position(self, path: Path) -> int:
        return self._store.history().recent.get(str(path), 0)

    def note(self, tab: DocumentTab, exported: Path | None = None) -> None:
        """Puts the tab's file, or the one that it was exported to, first in the list."""
        if (path := exported or tab.document.file.path or tab.document.original) is not None:
            self._store.remember_first(
                "recent", path, tab.view.textCursor().position(), _REMEMBERED
            )
        self.note_open_files()

    def note_open_files(self) -> None:
        paths = [tab.document.file.path for tab in self._tabs.pages()]
        self._store.remember(
            open_files=[str(path) for path in paths if path],
            current_file=str(self._tabs.current.document.file.path or ""),
        )

    def clear(self) -> None:
        self._store.remember(recent={})
