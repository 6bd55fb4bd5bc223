"""Locks that tell the files of a running editor from those that a dead one left."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile


class Lock:
    """A lock file, which counts only while a process really holds it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = QLockFile(str(path))
        self._file.setStaleLockTime(0)  # Age alone never makes it stale.

    def claim(self) -> bool:
        """Returns False only if a running editor holds the lock.

        A lock file that cannot be made counts as claimed, so that it never keeps text from being
        recovered.
        """
        if self._file.isLocked() or (os.path.lexists(self._path) and not self._path.is_file()):
            return True
        # Qt believes a lock that is empty or names another host. Removing a lock fails while
        # its owner lives, which is the real test.
        if self._file.tryLock(0) or (self._file.removeStaleLockFile() and self._file.tryLock(0)):
            return True
        is_held = self._file.error() == QLockFile.LockError.LockFailedError
        return not (is_held and all(os.access(p, os.W_OK) for p in (self._path, self._path.parent)))

    def release(self) -> None:
        self._file.unlock()
