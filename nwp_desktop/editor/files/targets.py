"""Asks where to save, and makes sure that a file's suffix matches its format."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QMimeDatabase, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from nwp_desktop.editor.files.formats import is_document
from nwp_desktop.editor.questions import Role, choose, confirm
from nwp_desktop.editor.translation import tr

# What follows the dot in "St. Ives" or "essay v1.2" is part of the name.
_SUFFIX = re.compile(r"\.(?:[a-z][a-z0-9]{0,4}|[A-Z][A-Z0-9]{1,4})")


def file_types() -> dict[str, str]:
    """The file dialog's name for each suffix."""
    return {
        ".txt": tr("Text files") + " (*.txt *.md *.text)",
        ".docx": tr("Word documents") + " (*.docx)",
        ".odt": tr("OpenDocument texts") + " (*.odt)",
        ".pdf": tr("PDF files") + " (*.pdf)",
        "": tr("All files") + " (*)",
    }


def documents_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


def choose_export_target(parent: QWidget, suggested: Path) -> Path | None:
    """A path with the suffix of `suggested`, or None if the writer cancels."""
    suffix = suggested.suffix
    name, _ = QFileDialog.getSaveFileName(
        parent, tr("Export"), str(suggested), file_types()[suffix]
    )
    if not name:
        return None
    chosen = Path(name)
    return chosen if chosen.suffix.lower() == suffix else _if_free(parent, Path(name + suffix))


def choose_save_target(parent: QWidget, suggested: Path, text_start: str) -> Path | None:
    """A path whose suffix suits the text, which begins with `text_start`. It may be a PDF's."""
    types = {label: suffix for suffix, label in file_types().items() if suffix != ".pdf"}
    first = file_types()[suggested.suffix.lower() if is_document(suggested) else ".txt"]
    name, label = QFileDialog.getSaveFileName(
        parent, tr("Save As"), str(suggested), ";;".join(types), first
    )
    if not name:
        return None
    chosen, wanted = Path(name), types.get(label, "")
    if wanted and label != first and chosen.suffix == suggested.suffix:
        # Some systems' dialogs leave the suggested suffix when another type is picked.
        return _if_free(parent, chosen.with_suffix(wanted))
    if chosen.suffix.lower() == ".pdf" or (
        chosen.suffix == suggested.suffix and _has_suffix(chosen)
    ):
        return chosen
    if not _has_suffix(chosen) and not os.path.exists(name):  # noqa: PTH110
        return _if_free(parent, Path(name + (wanted or ".txt")))
    return honest_target(parent, chosen, text_start)


def honest_target(parent: QWidget, path: Path, text_start: str) -> Path | None:
    """The path itself, unless it names a format that nwp cannot write. Then the writer picks."""
    if not _names_other_format(path, text_start):
        return path
    question = tr("nwp cannot write {suffix} files. Save “{name}” in another format?")
    buttons = {
        Role.AcceptRole: tr("As a &Word Document"),
        Role.ActionRole: tr("As &Text"),
        Role.RejectRole: tr("Cancel"),
    }
    answer = choose(parent, question.format(suffix=path.suffix, name=path.stem), buttons)
    if answer == Role.RejectRole:
        return None
    return _if_free(parent, path.with_suffix(".docx" if answer == Role.AcceptRole else ".txt"))


def _has_suffix(path: Path) -> bool:
    if path.name.startswith(".") or _SUFFIX.fullmatch(path.suffix):
        return True
    return path.suffix[1:2].isalpha() and bool(QMimeDatabase().suffixForFileName(path.name))


def _names_other_format(path: Path, text_start: str) -> bool:
    if is_document(path) or not path.suffix[1:2].isalpha():
        return False
    kind = QMimeDatabase().mimeTypeForFile(path.name, QMimeDatabase.MatchMode.MatchExtension)
    # These formats are text too, but only someone who types their codes has written one.
    if kind.inherits("application/rtf"):
        return not text_start.startswith("{\\rtf")
    if kind.inherits("text/html") or kind.inherits("application/xml"):
        return not text_start.lstrip().startswith("<")
    return not (kind.isDefault() or kind.inherits("text/plain"))


def _if_free(parent: QWidget, path: Path) -> Path | None:
    """Asks before replacing a file whose name the file dialog has not seen. None means no."""
    question = tr("“{name}” already exists. Replace it?").format(name=path.name)
    return path if not os.path.lexists(path) or confirm(parent, question, tr("&Replace")) else None
