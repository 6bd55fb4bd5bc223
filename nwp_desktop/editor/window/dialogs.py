"""Opens the dialogs, and acts on what they decide. Each is imported when first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from nwp_builder.core.errors import NwpError
from nwp_desktop import __version__
from nwp_desktop.editor import desktop_entry, speech
from nwp_desktop.editor.chips.labels import MISTAKE_KEY_INDEX, number_key
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.questions import Role, choose, tell
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import ASK_KEY, choice_labels, key_name
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.window.languages import Languages
from nwp_desktop.editor.window.stepping_aside import step_aside
from nwp_desktop.editor.window.tabs import Tabs
from nwp_desktop.engine import library

if TYPE_CHECKING:
    from nwp_desktop.editor.manage.build_dialog import BuildDialog
    from nwp_desktop.editor.window.settings_dialog import SettingsDialog


class Dialogs(QObject):
    """Has a method to open each dialog and message box of the menus."""

    def __init__(self, tabs: Tabs, services: Services, languages: Languages) -> None:
        super().__init__(window := tabs.window())
        self._tabs, self._languages = tabs, languages
        self._window, self._store, self._assistant = window, services.store, services.assistant
        self._settings: SettingsDialog | None = None
        self._build: BuildDialog | None = None

    def settings(self) -> None:
        from nwp_desktop.editor.window.settings_dialog import SettingsDialog

        self._settings = self._settings or SettingsDialog(self._store, self._window)
        if self._settings.isHidden():
            step_aside(self._settings, self._tabs.current)
        _bring_up(self._settings)

    def download_model(self) -> None:
        self.settings()
        assert self._settings is not None
        self._settings.download_model()

    def build(self) -> None:
        from nwp_desktop.editor.manage.build_dialog import BuildDialog

        if self._build is None:
            self._build = BuildDialog(self._window)
            self._build.chosen.connect(self._use_built)
        _bring_up(self._build)

    def databases(self) -> None:
        from nwp_desktop.editor.manage.databases_dialog import DatabasesDialog

        settings = self._store.settings
        dialog = DatabasesDialog(
            settings.databases, self._window, self._languages.current, settings.own_share
        )
        dialog.chosen.connect(lambda names: self._store.change(databases=list(names)))
        dialog.singled_out.connect(self._switch_to_language_of)
        dialog.share.chosen.connect(lambda share: self._store.change(own_share=share))
        dialog.build_requested.connect(dialog.accept)
        dialog.build_requested.connect(self.build)
        _run(dialog)

    def words(self) -> None:
        from nwp_desktop.editor.manage.words_dialog import WordsDialog

        profile = self._assistant.profile
        if profile is None:
            tell(
                self._window,
                tr("Your words could not be opened. Start nwp again to try once more."),
            )
            return
        dialog = WordsDialog(profile, self._assistant.submit, self._window)
        dialog.changed.connect(self._assistant.changed)
        self._assistant.reopened.connect(dialog.reject)  # Its profile has been closed.
        _run(dialog)

    def another_language(self) -> None:
        text = tr(
            "nwp can learn any language from your own text, such as letters, essays or books. "
            "The language then appears in this menu."
        )
        buttons = {Role.AcceptRole: tr("&Build from My Text…"), Role.RejectRole: tr("Cancel")}
        if choose(self._window, text, buttons) == Role.AcceptRole:
            self.build()

    def keys(self) -> None:
        settings = self._store.settings
        labels, first = choice_labels(), key_name(number_key(settings.number_keys, 0))
        # With F keys, F7 takes the seventh chip. That may be a phrase, after six words.
        is_f7_taken = settings.number_keys == "F" and settings.chip_count >= MISTAKE_KEY_INDEX
        mistake_key = "Ctrl+;" if is_f7_taken else "F7"
        by_first = (
            tr("Tab or {key} takes the first chip.")
            if settings.tab_accepts
            else tr("{key} takes the first chip.")
        )
        by_number = tr("{keys} take a chip by its number.").format(
            keys=labels["number_keys"][settings.number_keys]
        )
        one_press = {
            "Digits": tr("1 to 9 take a chip by its number. To type a number, press Esc first."),
            "Arrows": tr("←, ↑, ↓ and → take the next four. To move the cursor, press Esc first."),
        }
        lines = [
            by_first.format(key=first),
            one_press.get(settings.number_keys, by_number),
            tr("A click or a tap takes any chip."),
            tr("Esc hides the chips until the next key."),
            tr("{key} turns suggestions off and on.").format(
                key=labels["toggle_key"][settings.toggle_key]
            ),
            tr("Undo takes a chip back."),
            tr("{key} shows chips where the cursor is.").format(key=key_name(ASK_KEY)),
            tr("{key} goes to the next mistake.").format(key=key_name(mistake_key)),
            "",
            tr("A chip with a dashed edge corrects the spelling of what you typed."),
        ]
        tell(self._window, "\n".join(lines))

    def speech_hint(self) -> None:
        tell(self._window, speech.install_hint())

    def add_to_desktop(self) -> None:
        try:
            done = tr("nwp is now in the desktop’s menu.")
            tell(self._window, f"{done}\n\n{desktop_entry.install()}")
        except NwpError as error:
            tell(self._window, translated(error))

    def about(self) -> None:
        text = tr(
            "An offline editor that predicts the next word. "
            "What you write stays on this computer.\n\n"
            "The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. "
            "It uses Qt, under the LGPL.\n\n"
            "The window’s translations from English were made by a language model."
        )
        tell(self._window, f"nwp {__version__}\n\n{text}")

    def close_all(self) -> None:
        for dialog in (self._settings, self._build):
            if dialog is not None:
                dialog.close()

    def _switch_to_language_of(self, name: str) -> None:
        self._languages.switch_to(library.language_served([name], self._languages.current))

    def _use_built(self, names: list[str]) -> None:
        """Uses the new database for its language, and leaves the other languages as they were."""
        language = library.language_of(names[0]) or self._languages.current
        kept = [
            name
            for name in self._store.settings.databases
            if (its := library.language_of(name)) and not its.same_as(language)
        ]
        was_mixed = library.SHIPPED in (self._store.settings.databases or [library.SHIPPED])
        if was_mixed and not language.model and library.SHIPPED not in names:
            kept.append(library.SHIPPED)
        self._store.change(databases=[*kept, *names])
        if language.is_determined or library.SHIPPED not in names:
            self._languages.switch_to(language)


def _bring_up(dialog: QDialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


def _run(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
