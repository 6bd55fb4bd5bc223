"""Unsaved text, kept on disk so that it outlives a crash.

Each changed document has a journal, and a lock that says that its editor is alive, so two running
copies leave each other's alone.

Windows can neither replace nor remove a file that another program has open. So a journal that
starts afresh takes the next number (NAME.1.journal, NAME.2.journal), and only the highest number
counts. An empty NAME.3.discarded outranks a journal that could not be removed.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from nwp_builder.core.atomic import flush_to_disk, listing, patiently, put_in_place, remove_quietly
from nwp_desktop.editor.files import disk, records
from nwp_desktop.editor.files.locks import Lock
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.text.lines import Edit, Lines, Point
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine import paths


class Recovered(NamedTuple):
    """A document that an editor left unsaved, with the journal that goes on keeping it."""

    journal: Journal
    file: TextFile
    lines: Lines
    caret: Point
    notice: str
    language: str


class Recovery(QObject):
    """The folder of journals, and the thread that writes them."""

    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._folder = paths.data_dir() / "recovery"
        self._thread = ThreadPoolExecutor(1, "recovery")
        self._journals: list[Journal] = []

    def new_journal(self) -> Journal:
        return self._journal(os.urandom(8).hex())

    def orphans(self) -> Iterator[Recovered]:
        """Takes over what editors that are no longer running left unsaved."""
        for message in disk.finish_interrupted_saves():
            self.failed.emit(message)
        for name in sorted({path.name.partition(".")[0] for path in listing(self._folder)} - {""}):
            journal = self._journal(name)
            if not journal.lock.claim():
                continue
            path = journal.newest()
            if path is None or path.suffix == ".discarded":
                journal.discard()
            elif path.suffix == ".reported":
                journal.close_report()
            else:
                yield from self._recover(journal, path)

    def close(self) -> None:
        """Finishes the writing. What is still unsaved is left for the next editor."""
        self._thread.shutdown()
        for journal in self._journals:
            journal.lock.release()

    def _recover(self, journal: Journal, path: Path) -> Iterator[Recovered]:
        try:
            with path.open("rb") as lines_of_journal:
                file, lines, caret, is_damaged, language = records.replay(lines_of_journal)
        except OSError, records.NewerJournalError:
            journal.lock.release()
            message = tr(
                "Unsaved text in {path} cannot be read, or is from a newer nwp. "
                "The file was left as it is."
            )
            self.failed.emit(message.format(path=path))
            return
        if not is_damaged:
            notice = tr("This text was recovered after nwp stopped. It has not been saved yet.")
            yield Recovered(journal, file, lines, caret, notice, language)
            return
        if lines.words:
            notice = tr(
                "This text was recovered from a damaged file, so read it through before you "
                "save it. The file is kept as {path}."
            )
            notice = notice.format(path=path)
            yield Recovered(self.new_journal(), file, lines, caret, notice, language)
        else:
            message = tr("Unsaved text in {path} is damaged. The file was left as it is.")
            self.failed.emit(message.format(path=path))
        journal.mark_reported()

    def _journal(self, name: str) -> Journal:
        self._journals.append(Journal(self._folder, name, self._thread.submit, self.failed.emit))
        return self._journals[-1]


class Journal:
    """One document's unsaved text. Its files are written in order, on the recovery thread."""

    def __init__(
        self,
        folder: Path,
        name: str,
        submit: Callable[[Callable[[], None]], object],
        failed: Callable[[str], object],
    ) -> None:
        self.lock = Lock(folder / f"{name}.lock")
        self._folder, self._name = folder, name
        self._path = folder / f"{name}.journal"
        self._submit, self._failed = submit, failed
        self._edits: list[Edit] = []
        self._is_begun = False
        self._is_broken = False

    def newest(self) -> Path | None:
        """The highest-numbered file, leaving out drafts, which may hold only part of the text."""
        whole = [path for path in self._files() if path.suffix != ".new" and path.is_file()]
        return max(whole, key=_number, default=None)

    def record(self, edits: Iterable[Edit]) -> None:
        self._edits += edits

    def start_afresh(self) -> None:
        """The next flush will write the whole text, not just the edits."""
        self._is_begun = False

    def flush(self, file: TextFile, lines: Lines, language: str = "") -> None:
        """Hands the recorded edits to the recovery thread, and returns at once."""
        edits, self._edits = self._edits, []
        if self._is_begun and not self._is_broken:
            self._submit(lambda: self._append(edits))
            return
        self._is_begun = True
        header = records.header(file, lines, language)
        # An empty edit keeps the place where the writer was.
        caret = edits[-1].start.after(edits[-1].inserted) if edits else Point(0, 0)
        whole = records.as_edits(lines.texts.copy(), lines.endings.copy())
        self._submit(lambda: self._begin(chain([header], whole, [Edit(caret, caret, "")])))

    def discard(self) -> None:
        self._edits, self._is_begun = [], False
        self._submit(self._remove)

    def mark_reported(self) -> None:
        """Keeps a damaged journal on disk, but stops later starts from reporting it again."""
        self._submit(lambda: self._outrank(".reported"))
        self._submit(self.lock.release)

    def close_report(self) -> None:
        """Removes the mark of a damaged journal, once the writer has removed the journal."""
        if any(path.suffix == ".journal" for path in self._files()):
            self.lock.release()
        else:
            self.discard()

    def _begin(self, entries: Iterable[object]) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.lock.claim()
            older, draft = self._files(), self._next(".new")
            try:
                _write(draft, os.O_CREAT | os.O_TRUNC, entries)
                put_in_place(draft, draft.with_suffix(".journal"))
            finally:
                remove_quietly(draft)
            self._path, self._is_broken = draft.with_suffix(".journal"), False
            _unlink(older)
        except OSError as error:
            self._break(error)

    def _append(self, edits: list[Edit]) -> None:
        # Once a write has failed, later edits would land in the wrong places.
        if edits and not self._is_broken:
            try:
                # It must not create the file: edits without their header would be of no use.
                _write(self._path, os.O_APPEND, edits)
            except OSError as error:
                self._break(error)

    def _break(self, error: OSError) -> None:
        self._is_broken = True
        message = tr("Unsaved text cannot be kept safe from a crash ({reason}). Save often.")
        self._failed(message.format(reason=disk.reason_for(error)))

    def _remove(self) -> None:
        if not _unlink(sorted(self._files(), key=_number)):
            self._outrank(".discarded")
        self.lock.release()

    def _outrank(self, suffix: str) -> None:
        """Adds an empty file with the next number, so that the older files are ignored."""
        newest = self.newest()
        if newest is not None and newest.suffix != suffix:
            with suppress(OSError):
                self._next(suffix).touch(0o600)

    def _next(self, suffix: str) -> Path:
        number = max(map(_number, self._files()), default=0) + 1
        return self._folder / f"{self._name}.{number}{suffix}"

    def _files(self) -> list[Path]:
        return [
            path
            for path in listing(self._folder)
            if path.name.partition(".")[0] == self._name
            and path.suffix in (".journal", ".new", ".discarded", ".reported")
        ]


def _number(path: Path) -> int:
    """The first release's journals have no number, and count as 0."""
    digits = path.stem.partition(".")[2]
    return int(digits) if digits.isdecimal() else 0


def _unlink(files: Iterable[Path]) -> bool:
    """Removes the files in order, and stops at the first that will not go."""
    try:
        for path in files:
            patiently(partial(path.unlink, missing_ok=True))
    except OSError:
        return False
    return True


def _write(path: Path, flags: int, entries: Iterable[object]) -> None:
    flags |= os.O_WRONLY | getattr(os, "O_BINARY", 0)
    with os.fdopen(patiently(lambda: os.open(path, flags, 0o600)), "wb") as file:
        file.writelines(map(records.encode, entries))
        flush_to_disk(file)
