"""Notices when another program changes or removes the file that is showing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from nwp_desktop.editor.page.page import Page
from nwp_desktop.editor.window.tabs import Tabs

# Time for a program that saves by removing and renaming to finish.
_SETTLE_MS = 250


class DiskWatch(QObject):
    def __init__(self, tabs: Tabs, reload: Callable[[Page], None]) -> None:
        super().__init__(tabs)
        self._tabs, self._reload = tabs, reload
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._soon.timeout.connect(self._check)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.check_soon)
        tabs.status_changed.connect(self.check_soon)

    def check_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _check(self) -> None:
        page = self._tabs.current
        document, file = page.document, page.document.file
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if file.path is None:
            return
        try:
            status = file.path.stat()
            stamp = status.st_mtime_ns, status.st_size, status.st_ino
            self._watcher.addPath(str(file.path))
        except OSError:
            stamp = None
        if stamp == document.stamp:
            return
        document.stamp, digest = stamp, file.digest_on_disk()
        if digest == file.digest:
            return
        # This may now be the only copy, so closing must ask and a crash must not lose it.
        if not digest:
            document.mark_unsaved()
            page.notices.say(f"“{document.name}” is no longer on the disk. Save to put it back.")
        else:
            page.notices.offer(
                f"“{document.name}” was changed by another program.",
                {"Re&load": partial(self._reload, page), "&Keep mine": document.mark_unsaved},
            )
