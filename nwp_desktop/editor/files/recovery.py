"""Unsaved text, kept on disk so that it outlives a crash.

Each changed document has a journal of JSON lines: a header, the whole text once, and then each
edit. A lock file says that its editor is alive, so two running copies leave each other's alone.
"""

import json
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, Signal

from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.text.lines import Edit, Lines, Point
from nwp_desktop.engine import paths

VERSION = 1
# Small records, because the typing thread waits while one is encoded.
_RECORD_CHARACTERS = 30_000


class Recovered(NamedTuple):
    journal: "Journal"
    file: TextFile
    lines: Lines
    caret: Point


class Recovery(QObject):
    """The folder of journals, and the thread that writes them."""

    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._folder = paths.data_dir() / "recovery"
        self._thread = ThreadPoolExecutor(1, "recovery")

    def new_journal(self) -> "Journal":
        return self._journal(self._folder / f"{secrets.token_hex(8)}.journal")

    def orphans(self) -> Iterator[Recovered]:
        """Takes over what editors that are no longer running left unsaved."""
        for name in sorted({path.stem for path in self._folder.glob("*.*")}):
            journal = self._journal(self._folder / f"{name}.journal")
            if not journal.claim():
                continue
            try:
                yield journal.replay()
            except FileNotFoundError:
                journal.discard()
            except (OSError, ValueError, LookupError, TypeError):
                journal.release()
                self.failed.emit(
                    f"Unsaved text in {journal.path} is damaged, or from a newer nwp. "
                    "The file was left as it is."
                )

    def close(self) -> None:
        self._thread.shutdown()

    def _journal(self, path: Path) -> "Journal":
        return Journal(path, self._thread.submit, self.failed.emit)


class Journal:
    def __init__(
        self,
        path: Path,
        submit: Callable[[Callable[[], None]], object],
        failed: Callable[[str], object],
    ) -> None:
        self.path = path
        self._draft = path.with_suffix(".new")
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Stale when its process is gone, never by age.
        self._submit, self._failed = submit, failed
        self._edits: list[Edit] = []
        self._is_begun = False
        self._is_broken = False

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def record(self, edits: Iterable[Edit]) -> None:
        self._edits += edits

    def flush(self, file: TextFile, lines: Lines) -> None:
        """Has the recorded edits written, without waiting."""
        edits, self._edits = self._edits, []
        if self._is_begun and not self._is_broken:
            self._submit(lambda: self._append(edits))
            return
        self._is_begun = True
        header = {
            "version": VERSION,
            "path": file.path and str(file.path),
            "encoding": file.encoding,
            "bom": file.bom.hex(),
            "digest": file.digest,
            "newline": lines.newline,
        }
        # An empty edit keeps the place where the writer was.
        caret = edits[-1].start.after(edits[-1].inserted) if edits else Point(0, 0)
        whole = _as_edits(lines.texts.copy(), lines.endings.copy())
        self._submit(lambda: self._begin(chain([header], whole, [Edit(caret, caret, "")])))

    def discard(self) -> None:
        self._edits, self._is_begun = [], False
        self._submit(self._remove)

    def replay(self) -> Recovered:
        with self.path.open("rb") as records:
            header = json.loads(next(records, b""))
            if header["version"] > VERSION:
                raise ValueError("newer format")
            lines, caret = Lines("", header["newline"]), Point(0, 0)
            for record in records:
                if not record.endswith(b"\n"):
                    break  # The crash came while this one was being written.
                start, end, inserted, endings = json.loads(record)
                lines.apply(Edit(Point(*start), Point(*end), inserted, endings))
                caret = Point(*start).after(inserted)
        path = Path(header["path"]) if header["path"] else None
        file = TextFile(path, header["encoding"], bytes.fromhex(header["bom"]), header["digest"])
        return Recovered(self, file, lines, caret)

    def _begin(self, records: Iterable[object]) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.claim()
            _write(self._draft, os.O_TRUNC, records)
            self._draft.replace(self.path)
            self._is_broken = False
        except OSError as error:
            self._break(error)

    def _append(self, edits: list[Edit]) -> None:
        # After a gap, later edits would land in the wrong places.
        if edits and not self._is_broken:
            try:
                _write(self.path, os.O_APPEND, edits)
            except OSError as error:
                self._break(error)

    def _break(self, error: OSError) -> None:
        self._is_broken = True
        self._failed(
            f"Unsaved text cannot be kept safe from a crash ({error.strerror}). Save often."
        )

    def _remove(self) -> None:
        for path in (self.path, self._draft):
            with suppress(OSError):
                path.unlink()
        self.release()


def _write(path: Path, mode: int, records: Iterable[object]) -> None:
    # Appending must not create: edits without their header would be of no use.
    flags = os.O_WRONLY | mode | (os.O_CREAT if mode == os.O_TRUNC else 0)
    with os.fdopen(os.open(path, flags | getattr(os, "O_BINARY", 0), 0o600), "wb") as file:
        for record in records:
            line = json.dumps(record, ensure_ascii=False) + "\n"
            file.write(line.encode("utf-8", "surrogatepass"))
        file.flush()
        os.fsync(file.fileno())


def _as_edits(texts: list[str], endings: list[str]) -> Iterator[Edit]:
    first = size = 0
    for number, text in enumerate(texts):
        size += len(text) + 10
        if size > _RECORD_CHARACTERS or number == len(texts) - 1:
            # The last line of the text has no ending.
            breaks = [ending for ending in endings[first : number + 1] if ending]
            inserted = "\n".join(texts[first : number + 1]) + ("\n" if endings[number] else "")
            yield Edit(Point(first, 0), Point(first, 0), inserted, breaks)
            first, size = number + 1, 0
