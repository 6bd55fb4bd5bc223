"""An open document: Qt's text, and all that has to follow each edit of it."""

from pathlib import Path

import regex
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor, QTextDocument

from nwp_desktop.editor.files import formats
from nwp_desktop.editor.files.endings import EndingHistory
from nwp_desktop.editor.files.recovery import Journal
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.page.folds import LONGEST_BLOCK, Folds
from nwp_desktop.editor.page.layout import SpacedLayout
from nwp_desktop.editor.text.fences import Fences
from nwp_desktop.editor.text.lines import Edit, Lines, Point, column_at, utf16_length
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.composer.authorship import Authorship

_JOURNAL_DELAY_MS = 300
_LONGEST_NAME = 24
# Without punctuation and formatting marks, the name also serves as a file name.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*")


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """What shows from outside when a file has changed. It is None if the file is not there."""
    try:
        status = path.stat()
    except OSError, ValueError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Document(QObject):
    """One text in the editor, with its file, its journal and the record of who wrote it."""

    edited = Signal()
    status_changed = Signal()
    """Its name, its encoding, or whether it is saved."""

    def __init__(self, file: TextFile, lines: Lines, journal: Journal, language: str = "") -> None:
        super().__init__()
        self.file, self.lines = file, lines
        self.authorship = Authorship(lines.texts)
        self.fences = Fences(lines.texts)
        self.language = language
        """The tag that the journal keeps, so that recovered text is in its own language."""
        self.original: Path | None = None
        """Another program's document, if this is a copy of its text."""
        self.revision = 0
        self.stamp: object = ()
        """The file's stamp when its bytes were last read or compared."""
        self._journal = journal
        self._journal_timer = QTimer(self, singleShot=True, interval=_JOURNAL_DELAY_MS)
        self._journal_timer.timeout.connect(self.flush_journal)
        self.folds = Folds()
        self.text = QTextDocument(self, undoRedoEnabled=False)
        self.text.setPlainText(lines.plain_text())
        self.folds.divide_all(self.text, lines.texts)
        self.text.setUndoRedoEnabled(True)
        self.layout = SpacedLayout(self.text)
        self.text.setDocumentLayout(self.layout)
        self.text.setModified(False)
        self._endings = EndingHistory(self.text, lines)
        self.text.contentsChange.connect(self._follow)
        self.text.modificationChanged.connect(self.status_changed)

    @property
    def name(self) -> str:
        """The file's name or, until there is a file, the text's first words."""
        if self.file.path:
            return self.file.path.name
        if self.original:
            return tr("{name} (copy)").format(name=self.original.stem) + self.original.suffix
        lines = self.lines.after(Point(0, 0), 200).split("\n")
        name = next(filter(None, (" ".join(_WORD.findall(line)) for line in lines)), "")
        if len(name) > _LONGEST_NAME:
            name = name[: _LONGEST_NAME + 1].rsplit(" ", 1)[0][:_LONGEST_NAME]
        return name or tr("Untitled")

    @property
    def is_empty(self) -> bool:
        return self.lines.texts == [""]

    @property
    def is_unsaved(self) -> bool:
        return self.text.isModified() and not (self.file.path is None and self.is_empty)

    def suggested_path(self) -> Path:
        """Where a dialog offers to save it."""
        if self.file.path:
            return self.file.path
        if self.original:
            return self.original.with_name(self.name)
        from nwp_desktop.editor.files.targets import documents_folder

        return documents_folder() / f"{self.name}.txt"

    def point(self, position: int) -> Point:
        block = self.text.findBlock(position)
        line, column = self.folds.start_of(block.blockNumber())
        units = position - block.position()
        return Point(
            line, column + column_at(self.lines.texts[line][column : column + units], units)
        )

    def position(self, point: Point) -> int:
        number, start = self.folds.block_at(point)
        offset = utf16_length(self.lines.texts[point.line][start.column : point.column])
        return self.text.findBlockByNumber(number).position() + offset

    def block_text(self, number: int) -> str:
        """The text of one of Qt's blocks: a line or, if that is very long, a part of it."""
        texts = self.lines.texts
        if not self.folds.points:
            return texts[number]
        return self.lines.between(self.folds.start_of(number), self.folds.end_of(number, texts))

    def cursor(self, start: Point, end: Point | None = None) -> QTextCursor:
        cursor = QTextCursor(self.text)
        cursor.setPosition(self.position(start))
        if end is not None:
            cursor.setPosition(self.position(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def insert(self, cursor: QTextCursor, text: str) -> None:
        """Inserts text that may be long. The cursor must be in an edit block."""
        start = cursor.selectionStart()
        cursor.insertText(text)
        block, last = self.text.findBlock(start), cursor.block()
        has_long_line = (
            len(text) > LONGEST_BLOCK and max(map(len, text.split("\n"))) > LONGEST_BLOCK
        )
        self.folds.divide(last)
        while has_long_line and last.position() > block.position():
            self.folds.divide(last := last.previous())
        self.folds.divide(block)

    def save(self, path: Path, file: TextFile, setup: PageSetup | None = None) -> None:
        """Writes a text file in the encoding of `file`, or a document laid out by `setup`."""
        self.flush_journal()
        self.file = formats.write(path, file, self.lines, setup or PageSetup())
        self.original = None
        self.text.setModified(False)
        self.discard_journal()
        self.status_changed.emit()

    def mark_unsaved(self) -> None:
        """For when the text here is no longer what the disk holds."""
        self.text.setModified(True)
        self.flush_journal()

    def set_language(self, tag: str) -> None:
        if tag != self.language:
            self.language = tag
            self._journal.start_afresh()
            if self.is_unsaved:
                self.flush_journal()

    def flush_journal(self) -> None:
        self._journal_timer.stop()
        if self.is_unsaved:
            self._journal.flush(self.file, self.lines, self.language)
        else:
            self._journal.discard()

    def discard_journal(self) -> None:
        self._journal_timer.stop()
        self._journal.discard()

    def _follow(self, position: int, _removed: int, added: int) -> None:
        edits = self._change_lines(position, added)
        if self._endings.follow_edit():
            self._journal.start_afresh()
        if not edits:
            return
        for edit in edits:
            self.authorship.follow(edit.start, edit.end, edit.inserted)
            if self.fences.follow(edit):
                self.layout.requestUpdate()  # Code has no underlines, so other lines may change.
        self._journal.record(edits)
        # Never restarted, or steady typing would put it off for ever.
        if not self._journal_timer.isActive():
            self._journal_timer.start()
        self.revision += 1
        self.edited.emit()

    def _change_lines(self, position: int, added: int) -> list[Edit]:
        """Makes the same change in the lines as Qt has made in its text."""
        text, texts, folds = self.text, self.lines.texts, self.folds
        # Qt sometimes counts the paragraph mark after the last character.
        end = min(position + added, text.characterCount() - 1)
        position = min(position, end)
        first, last = text.findBlock(position), text.findBlock(end)
        changed = QTextCursor(first)
        changed.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
        new = changed.selectedText().split("\u2029")
        old_last = last.blockNumber() + len(texts) + len(folds.points) - text.blockCount()
        start, old_end = folds.start_of(first.blockNumber()), folds.end_of(old_last, texts)
        column = start.column + column_at(new[0], position - first.position())
        kept_tail = len(new[-1]) - column_at(new[-1], end - last.position())
        kept_tail += len(texts[old_end.line]) - old_end.column
        if folds.were_made:
            new = folds.rejoin(first, new, old_last, texts)
        count = old_end.line - start.line + 1
        return self.lines.change(Point(start.line, column), count, new, kept_tail)
