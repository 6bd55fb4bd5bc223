"""Saving, exporting and closing, with every question that stands between the writer and a loss."""

from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import disk, formats, targets
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.questions import Role, choose, tell
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.text.lines import Point
from nwp_desktop.editor.translation import number, tr
from nwp_desktop.editor.window import printing
from nwp_desktop.editor.window.recent import Recent


class Saving:
    """Writes a tab's text to files. The methods that save return whether the text was saved."""

    def __init__(self, recent: Recent, services: Services) -> None:
        self._recent, self._services = recent, services

    def save(self, tab: DocumentTab) -> bool:
        file = tab.document.file
        if file.path is None:
            return self.save_as(tab)
        on_disk = file.digest_on_disk()
        if not file.digest and not on_disk:
            # The name came from the command line, so no dialog has looked at its suffix.
            path = targets.honest_target(tab, file.path, _text_start(tab))
            return path is not None and self._write(tab, path, file)
        if on_disk not in (file.digest, "") and not formats.is_foreign(file.path):
            question = tr(
                "“{name}” has changed on disk since it was opened here. "
                "Overwriting it loses those changes."
            )
            buttons = {
                Role.RejectRole: tr("Cancel"),
                Role.ActionRole: tr("Save &As…"),
                Role.DestructiveRole: tr("&Overwrite"),
            }
            answer = choose(tab, question.format(name=file.path.name), buttons)
            if answer != Role.DestructiveRole:
                return answer == Role.ActionRole and self.save_as(tab)
        return self._write(tab, file.path, file)

    def save_as(self, tab: DocumentTab) -> bool:
        path = targets.choose_save_target(tab, tab.document.suggested_path(), _text_start(tab))
        if path is not None and path.suffix.lower() == ".pdf":
            if self._export_to(tab, path) and tab.document.is_unsaved:
                tab.notices.say(tr("A PDF cannot be edited again, so save the text as well."))
            return False
        return path is not None and self._write(tab, path, tab.document.file)

    def export(self, tab: DocumentTab, suffix: str) -> None:
        """Writes a .docx, .odt or .pdf file. The tab stays with the file that it has."""
        path = targets.choose_export_target(tab, tab.document.suggested_path().with_suffix(suffix))
        if path is not None and path == tab.document.file.path:
            self._write(tab, path, tab.document.file)
        elif path is not None and self._export_to(tab, path):
            tab.notices.say_in_passing(tr("The text was exported to {path}.").format(path=path))

    def may_close(self, tab: DocumentTab) -> bool:
        if not tab.document.is_unsaved:
            return True
        question = tr("Save the changes to “{name}” before closing?")
        buttons = {
            Role.AcceptRole: tr("&Save"),
            Role.DestructiveRole: tr("&Don’t Save"),
            Role.RejectRole: tr("Cancel"),
        }
        answer = choose(tab, question.format(name=tab.document.name), buttons)
        return self.save(tab) if answer == Role.AcceptRole else answer == Role.DestructiveRole

    def leave(self, tab: DocumentTab) -> None:
        """Does the last things for a tab that is closing."""
        if not tab.document.is_unsaved:
            tab.learn()
        self._recent.note(tab)
        tab.document.discard_journal()

    def _write(self, tab: DocumentTab, path: Path, file: TextFile) -> bool:
        try:
            tab.document.save(path, file, printing.page_setup(self._services))
        except UnicodeEncodeError as error:
            if file.encoding.startswith("utf"):
                line = error.object.count("\n", 0, error.start) + 1
                reason = tr("line {line} has half of a character, which no file can hold")
                return self._offer_elsewhere(tab, path, NwpError(reason.format(line=number(line))))
            question = tr(
                "“{character}” cannot be written in {encoding}. "
                "Save the file as UTF-8, which has every character?"
            ).format(character=error.object[error.start], encoding=file.encoding_name)
            buttons = {Role.AcceptRole: tr("Save as &UTF-8"), Role.RejectRole: tr("Cancel")}
            is_agreed = choose(tab, question, buttons) == Role.AcceptRole
            return is_agreed and self._write(tab, path, file.as_utf8())
        except NwpError as error:
            return self._offer_elsewhere(tab, path, error)
        tab.notices.clear()
        tab.learn(is_finished=False)
        self._recent.note(tab)
        return True

    def _offer_elsewhere(self, tab: DocumentTab, path: Path, error: NwpError) -> bool:
        message = tr("Cannot save “{name}”: {reason}.").format(name=path.name, reason=error)
        if isinstance(error, disk.HalfWrittenError):
            comfort = tr("The file is half written, but your text is still here.")
        else:
            comfort = tr("Nothing on the disk was changed, and your text is still here.")
        buttons = {Role.AcceptRole: tr("Save &As…"), Role.RejectRole: tr("Cancel")}
        answer = choose(tab, f"{message}\n\n{comfort}", buttons)
        return answer == Role.AcceptRole and self.save_as(tab)

    def _export_to(self, tab: DocumentTab, path: Path) -> bool:
        try:
            if formats.is_document(path):
                setup = printing.page_setup(self._services)
                formats.write(path, TextFile(), tab.document.lines, setup)
            else:
                disk.write(path, printing.as_pdf(tab, self._services, path.stem))
        except NwpError as error:
            tell(tab, tr("Cannot write “{name}”: {reason}.").format(name=path.name, reason=error))
            return False
        tab.learn(is_finished=False)
        if formats.is_document(path):
            self._recent.note(tab, path)
        return True


def _text_start(tab: DocumentTab) -> str:
    return tab.document.lines.after(Point(0, 0), 200)
