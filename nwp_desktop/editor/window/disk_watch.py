"""Notices when another program changes or removes the file that is showing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from nwp_desktop.editor.page.document import stamp_of
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.window.tabs import Tabs

# Time for a program that saves by removing and renaming to finish.
_SETTLE_MS = 250


class DiskWatch(QObject):
    """Compares the current tab's file with what was last read or saved, and says if it differs."""

    def __init__(self, tabs: Tabs, reload: Callable[[DocumentTab], None]) -> None:
        super().__init__(tabs)
        self._tabs, self._reload = tabs, reload
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._soon.timeout.connect(self._check)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.check_soon)
        tabs.status_changed.connect(self.check_soon)
        self.check_soon()

    def check_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _check(self) -> None:
        tab = self._tabs.current
        document, file = tab.document, tab.document.file
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if file.path is None:
            return
        if stamp := stamp_of(file.path):
            self._watcher.addPath(str(file.path))
        if stamp == document.stamp:
            return
        document.stamp, digest = stamp, file.digest_on_disk()
        if digest == file.digest:
            return
        # This may now be the only copy, so closing must ask and a crash must not lose it.
        if not digest:
            document.mark_unsaved()
            message = tr("“{name}” is no longer on the disk. Save to put it back.")
            tab.notices.say(message.format(name=document.name))
        else:
            tab.notices.offer(
                tr("“{name}” was changed by another program.").format(name=document.name),
                {
                    tr("Re&load"): partial(self._reload, tab),
                    tr("&Keep mine"): document.mark_unsaved,
                },
            )
