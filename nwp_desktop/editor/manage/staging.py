"""A folder for one build's files, so that whatever a crash leaves can be told apart and removed."""

import secrets
import shutil

from nwp_desktop.editor.files.locks import Lock
from nwp_desktop.engine import library, paths

_PREFIX = ".building-"


class Staging:
    """The locked folder that one build writes in. Its methods raise OSError."""

    def __init__(self) -> None:
        self._folder = paths.databases_dir() / f"{_PREFIX}{secrets.token_hex(6)}"
        self.output = self._folder / "new.db"
        # The lock comes first, or another running copy could take the folder for an abandoned one.
        self._lock = Lock(self._folder.with_suffix(".lock"))
        self._lock.claim()
        self._folder.mkdir(mode=0o700)

    def keep_as(self, name: str) -> str:
        """Moves the database into the library. Returns its name, which differs if this one was
        taken during the build."""
        name = free_name(name)
        self.output.rename(library.new_path(name))
        return name

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._lock.release()


def free_name(name: str) -> str:
    """The name itself, or with a number after it if it is taken."""
    taken = {entry.name.casefold() for entry in library.entries()}
    free, number = name, 1
    while free.casefold() in taken:
        number += 1
        ending = f" {number}"
        free = name[: library.LONGEST_NAME - len(ending)] + ending
    return free


def remove_abandoned() -> None:
    """Clears up after builds whose editor was killed, or lost power."""
    for path in list(paths.databases_dir().glob(f"{_PREFIX}*")):
        lock = Lock(path.with_suffix(".lock"))
        if lock.claim():
            shutil.rmtree(path.with_suffix(""), ignore_errors=True)
            lock.release()
