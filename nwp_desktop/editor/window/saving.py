"""Saving and closing, with every question that stands between the writer and a loss."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.notices import Role, ask
from nwp_desktop.editor.page.page import Page
from nwp_desktop.editor.window.opening import FILE_TYPES, starting_folder
from nwp_desktop.editor.window.recent import Recent


def choose_target(page: Page, title: str, name: str, file_types: str) -> Path | None:
    suggested = str(starting_folder(page) / name)
    chosen, _ = QFileDialog.getSaveFileName(page, title, suggested, file_types)
    return Path(chosen) if chosen else None


class Saving:
    def __init__(self, recent: Recent) -> None:
        self._recent = recent

    def save(self, page: Page) -> bool:
        file = page.document.file
        if file.path is None:
            return self.save_as(page)
        if file.digest_on_disk() not in (file.digest, ""):
            answer = ask(
                page,
                f"“{file.path.name}” has changed on disk since it was opened here. "
                "Overwriting it loses those changes.",
                {
                    "Cancel": Role.RejectRole,
                    "Save &As…": Role.ActionRole,
                    "&Overwrite": Role.DestructiveRole,
                },
            )
            if answer != "Overwrite":
                return answer == "Save As…" and self.save_as(page)
        return self._write(page, file.path, file)

    def save_as(self, page: Page) -> bool:
        file = page.document.file
        name = file.path.name if file.path else "Untitled.txt"
        path = choose_target(page, "Save As", name, FILE_TYPES)
        return path is not None and self._write(page, path, file)

    def may_close(self, page: Page) -> bool:
        if not page.document.is_unsaved:
            return True
        answer = ask(
            page,
            f"Save the changes to “{page.document.name}” before closing?",
            {
                "&Save": Role.AcceptRole,
                "&Don’t Save": Role.DestructiveRole,
                "Cancel": Role.RejectRole,
            },
        )
        return self.save(page) if answer == "Save" else answer == "Don’t Save"

    def leave(self, page: Page) -> None:
        """The last things to do for a page that is closing."""
        if not page.document.is_unsaved:
            page.learn()
        self._recent.note(page)
        page.document.discard_journal()

    def _write(self, page: Page, path: Path, file: TextFile) -> bool:
        try:
            page.document.save(path, file)
        except UnicodeEncodeError as error:
            answer = ask(
                page,
                f"“{error.object[error.start]}” cannot be written in {file.encoding_name}. "
                "Save the file as UTF-8, which has every character?",
                {"Save as &UTF-8": Role.AcceptRole, "Cancel": Role.RejectRole},
            )
            return answer == "Save as UTF-8" and self._write(page, path, file.as_utf8())
        except NwpError as error:
            answer = ask(
                page,
                f"Cannot save “{path.name}”: {error}.\n\n"
                "Nothing on the disk was changed, and your text is still here.",
                {"Save &As…": Role.AcceptRole, "Cancel": Role.RejectRole},
            )
            return answer == "Save As…" and self.save_as(page)
        page.notices.clear()
        page.learn(is_finished=False)
        self._recent.note(page)
        return True
