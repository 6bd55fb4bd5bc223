"""Files that appear whole or not at all, and scratch files that do not outlive a kill."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs

from nwp_builder.core.errors import NwpError
from nwp_builder.core.permissions import copy_permissions

_PAUSES = (0.01, 0.05, 0.2) if sys.platform == "win32" else ()
_SCRATCH = re.compile(r"\.nwp-(\w+)\.(?:lock|tmp(?:-journal|-wal|-shm)?)")


@contextmanager
def replacing(output: Path | str) -> Iterator[Path]:
    """A private scratch file that takes the place of `output` if the block succeeds."""
    with writing_to(output):
        target = real_path(output)
        with scratch_file(target.parent) as scratch:
            yield scratch
            with scratch.open("rb+") as file:
                flush_to_disk(file)
            if target.exists() and not copy_permissions(target, scratch):
                # The same mode under another group or ACL could let the wrong people in.
                scratch.chmod(0o600)
            put_in_place(scratch, target)


def flush_to_disk(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def put_in_place(new: Path, target: Path) -> None:
    """Renames a finished file over `target`, in a way that outlasts a power cut."""
    patiently(lambda: new.replace(target))
    with suppress(OSError):  # Windows and some network drives cannot sync a folder.
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def patiently[T](action: Callable[[], T]) -> T:
    """Retries on Windows, where a virus scanner that is reading a file blocks it for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


@contextmanager
def writing_to(output: Path | str) -> Iterator[None]:
    """Turns a full disk, a missing folder and the like into a message."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise NwpError(f"Cannot write {output}: {reason}.") from error


def real_path(path: Path | str) -> Path:
    """Where a path leads once links are followed. A loop of links raises OSError."""
    real = Path(os.path.realpath(path))
    if any(os.path.islink(part) for part in (real, *real.parents)):  # noqa: PTH114
        raise OSError(errno.ELOOP, "Its symbolic links form a loop", str(path))
    return real


def is_scratch(name: str) -> bool:
    """Whether a file of this name is one of nwp's own temporary files."""
    return _SCRATCH.fullmatch(name) is not None


@contextmanager
def scratch_file(folder: Path, mode: int = 0o600) -> Iterator[Path]:
    """An empty file that is removed afterwards, unless it has been renamed.

    A killed process cannot remove it. So a lock file beside it shows whether its maker is alive,
    and a note in the user's state folder leads the next caller to it, wherever that one writes.
    """
    remove_abandoned(folder)
    name = _new_name()
    scratch, lock, note = folder / f"{name}.tmp", folder / f"{name}.lock", _notes() / name
    with ExitStack() as stack:
        stack.callback(remove_quietly, scratch, lock, note)
        # The note comes first, so that a kill can leave no file that it does not lead to.
        with suppress(OSError):  # Without the note, only the next write to this folder cleans up.
            for each in (note.parent.parent, note.parent):
                each.mkdir(mode=0o700, parents=True, exist_ok=True)
            note.write_bytes(os.fsencode(folder.absolute()))
        held = stack.enter_context(lock.open("xb"))
        with suppress(OSError):  # Some network drives have no locks.
            _lock(held)
        scratch.touch(mode, exist_ok=False)
        yield scratch


def nameless_file(folder: Path) -> IO[bytes]:
    """An unbuffered file that the system removes when it is closed or its process is killed."""
    # On Windows, `tempfile` tries name after name for ever in a folder that may not be written.
    path = folder / f"{_new_name()}.tmp"
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL
    if sys.platform == "win32":
        handle = os.open(path, flags | os.O_BINARY | os.O_TEMPORARY)
    else:
        handle = os.open(path, flags, 0o600)
        path.unlink(missing_ok=True)
    return os.fdopen(handle, "r+b", buffering=0)


def remove_abandoned(*folders: Path) -> None:
    """Removes the scratch files of dead processes, from `folders` and wherever a note points."""
    for folder in folders:
        _sweep(folder)
    for note in listing(_notes()):
        with suppress(OSError, ValueError):
            folder = Path(os.fsdecode(note.read_bytes())) if note.is_file() else Path()
            if folder.is_absolute():
                _sweep(folder)
                if not (folder / f"{note.name}.lock").exists():
                    note.unlink()


def listing(folder: Path) -> list[Path]:
    """What is in a folder. One that is missing or cannot be read counts as empty."""
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def remove_quietly(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            patiently(path.unlink)


def _sweep(folder: Path) -> None:
    for path in listing(folder):
        if found := _SCRATCH.fullmatch(path.name):
            with suppress(OSError):
                _remove_lock_unless_held(folder / f".nwp-{found[1]}.lock")
                path.unlink()


def _remove_lock_unless_held(lock: Path) -> None:
    """Raises OSError while the maker lives. Windows refuses to remove any file that is open."""
    if lock.is_file():
        with lock.open("rb+") as file:
            _lock(file)
    lock.unlink(missing_ok=True)


def _lock(file: IO[bytes]) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _new_name() -> str:
    return f".nwp-{os.urandom(6).hex()}"


def _notes() -> Path:
    return platformdirs.user_state_path("nwp", appauthor=False) / "unfinished"
