"""Writes bytes so that a crash cannot lose a file, and nothing but its bytes changes.

A new file is renamed over the old one where it can be given everything that the old one has.
Otherwise the old file is written in place, behind a safe copy of both versions in the data folder.
"""

import errno
import os
import stat
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from nwp_builder.core import atomic
from nwp_builder.core.errors import NwpError
from nwp_builder.core.permissions import is_replaceable
from nwp_desktop.editor.files.locks import Lock
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine import paths

# An interrupted write leaves each piece of this size either old or new.
_SECTOR = 512


class HalfWrittenError(NwpError):
    """A write in place failed, and the old bytes could not be put back."""


def write(path: Path, data: bytes) -> None:
    """Raises NwpError with the reason. The file is then as it was, unless it is half written."""
    try:
        target = atomic.real_path(path)
        if not target.parent.is_dir():
            raise NwpError(tr("its folder does not exist"))
        if target.exists():
            _check_writable(target)
        if not _replace(target, data):
            _overwrite(target, data)
    except OSError as error:
        raise NwpError(reason_for(error)) from None


def reason_for(error: OSError) -> str:
    """The system's own message, with a small first letter so that it can follow a colon."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def finish_interrupted_saves() -> Iterator[str]:
    """Completes the writes in place that a crash cut short. Yields what the writer must know."""
    atomic.remove_abandoned()
    for name in sorted({path.stem for path in atomic.listing(_safe_copies())}):
        copy = _safe_copies() / f"{name}.zip"
        lock = Lock(copy.with_suffix(".lock"))
        if not lock.claim():
            continue
        try:
            if copy.is_file():
                _finish(copy)
            for each in (copy, copy.with_suffix(".new")):
                each.unlink(missing_ok=True)
        except Exception:  # A damaged zip file raises errors of many kinds.
            yield tr(
                "A save was cut short, and nwp cannot finish it now. "
                "The file’s old and new versions are in {path}."
            ).format(path=copy)
        finally:
            lock.release()


def _check_writable(target: Path) -> None:
    mode = target.stat().st_mode
    if not stat.S_ISREG(mode):
        raise NwpError(tr("it is not an ordinary file"))
    # Replacing needs only the folder's permission, and the administrator needs none.
    if not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(target, os.W_OK)):
        raise NwpError(tr("it is read-only"))


def _replace(target: Path, data: bytes) -> bool:
    """Renames a new file into place. Returns False if that would lose something of the old one."""
    exists = target.exists()
    try:
        with atomic.scratch_file(target.parent, 0o600 if exists else 0o666) as scratch:
            # It is opened first, because the old file's mode may not let its owner write.
            with scratch.open("wb") as file:
                if exists and not is_replaceable(target, scratch):
                    return False
                file.write(data)
                atomic.flush_to_disk(file)
            atomic.put_in_place(scratch, target)
    except OSError as error:
        # The folder is read-only, or the file is mounted by itself.
        if exists and error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY):
            return False
        raise
    return True


def _overwrite(target: Path, data: bytes) -> None:
    old = target.read_bytes()
    with _safe_copy(target, old, data) as copy:
        try:
            _write_in_place(target, data)
        except OSError as error:
            try:
                if target.read_bytes() != old:
                    _write_in_place(target, old)
            except OSError:
                message = tr("{reason}. The file’s old and new versions are in {path}")
                raise HalfWrittenError(
                    message.format(reason=reason_for(error), path=copy)
                ) from None
            raise


def _write_in_place(target: Path, data: bytes) -> None:
    with atomic.patiently(lambda: target.open("r+b")) as file:
        file.write(data)
        file.truncate()
        atomic.flush_to_disk(file)


@contextmanager
def _safe_copy(target: Path, old: bytes, new: bytes) -> Iterator[Path]:
    """A zip file of both versions, which stays only if the file may be half written."""
    with ExitStack() as stack:
        try:
            _safe_copies().mkdir(mode=0o700, exist_ok=True)
            copy = _safe_copies() / f"{os.urandom(8).hex()}.zip"
            lock, draft = Lock(copy.with_suffix(".lock")), copy.with_suffix(".new")
            lock.claim()
            stack.callback(lock.release)
            stack.callback(atomic.remove_quietly, draft)
            draft.touch(0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w") as archive:
                    for name, data in ("path", os.fsencode(target)), ("old", old), ("new", new):
                        archive.writestr(zipfile.ZipInfo(name), data)
                atomic.flush_to_disk(file)
            atomic.put_in_place(draft, copy)
        except OSError as error:
            message = tr("a safe copy cannot be made in nwp’s data folder ({reason})")
            raise NwpError(message.format(reason=reason_for(error))) from None
        try:
            yield copy
        except OSError:
            atomic.remove_quietly(copy)
            raise
        atomic.remove_quietly(copy)


def _finish(copy: Path) -> None:
    with zipfile.ZipFile(copy) as archive:
        path, old, new = map(archive.read, ("path", "old", "new"))
    target = Path(os.fsdecode(path))
    # A missing folder may be on a drive that is not plugged in, so then the copy is kept.
    if target.parent.is_dir() and not target.exists():
        return
    if _is_half_written(target.read_bytes(), old, new):
        _write_in_place(target, new)


def _is_half_written(found: bytes, old: bytes, new: bytes) -> bool:
    """Whether `found` is a mixture of the two, and not some other program's later work."""
    if found in (old, new):
        return False
    if len(found) not in (len(old), len(new)) and not len(old) < len(found) < len(new):
        return False
    size = len(found)
    versions = old.ljust(size, b"\0")[:size], (new + old[len(new) :])[:size]
    return all(
        any(found[at : at + _SECTOR] == version[at : at + _SECTOR] for version in versions)
        for at in range(0, size, _SECTOR)
    )


def _safe_copies() -> Path:
    return paths.data_dir() / "saving"
