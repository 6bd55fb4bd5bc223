"""Runs the downloaded model while the setting is on, and tells the writer about it."""

from PySide6.QtCore import QObject, Signal

from nwp_desktop.editor.notices import Notices
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural.catalogue import LARGE, MODELS, SMALL
from nwp_desktop.engine.neural.pace import Pace

_CHIPS_BEFORE_MENTION = 3
"""The hint about the keys goes away at this chip, so the mention takes its place."""


def advice_when_slow() -> str:
    from nwp_desktop.engine.neural import store

    model = store.stored(paths.neural_dir())
    if model and model.size == LARGE:
        return tr("The small model is faster.")
    return tr("It may be faster with other programs closed, or with the computer plugged in.")


class DownloadedModel(QObject):
    """Mentions the model once, and says when it is too slow or does not know the language."""

    download_wanted = Signal()

    def __init__(self, services: Services, notices: Notices) -> None:
        super().__init__()
        self.mention = Notices()
        """The strip that offers the download."""
        self._store, self._assistant, self._notices = services.store, services.assistant, notices
        self._is_on = self._has_said_slow = False
        self._pace = Pace()
        self._chips_taken = 0
        self._language_notice = ""
        self._languages_named: set[str] = set()
        self._assistant.asked.connect(self._note_question)
        self._assistant.refined.connect(self._note_answer)
        self._assistant.reopened.connect(self._check_language)

    def apply_settings(self) -> None:
        if self._store.settings.neural != self._is_on:
            self._is_on = self._store.settings.neural
            self._pace, self._has_said_slow = Pace(), False
            self._assistant.use_neural(self._is_on)
            self.mention.clear()
            self._check_language()

    def count_chip(self) -> None:
        if self._assistant.language.neural:
            self._chips_taken += 1
            if self._chips_taken == _CHIPS_BEFORE_MENTION:
                self._mention_once()

    def _mention_once(self) -> None:
        # At school, what is downloaded is not the pupil's to decide.
        if self._is_on or self._store.settings.school or self._store.history().download_mentioned:
            return
        from nwp_desktop.editor.manage.dialog_widgets import file_size
        from nwp_desktop.engine.neural import runtime, store

        if runtime.is_within_reach() and not store.stored(paths.neural_dir()):
            self._store.remember(download_mentioned=True)
            text = tr("A free download gives better suggestions. Your writing stays private.")
            label = tr("&Get It ({size})").format(size=file_size(MODELS[SMALL].download_bytes))
            self.mention.offer(text, {label: self.download_wanted.emit, tr("&No Thanks"): None})
            for notice in self.mention.pending:
                notice.setObjectName("hint")  # The theme colours a notice as a warning.
                notice.style().polish(notice)

    def _check_language(self) -> None:
        language = self._assistant.language
        if not self._is_on or language.neural:
            self._notices.withdraw(self._language_notice)
        elif language.tag not in self._languages_named:
            self._languages_named.add(language.tag)
            self._language_notice = tr(
                "The neural model knows only English, so it is not used for this document."
            )
            self._notices.say_in_passing(self._language_notice)

    def _note_question(self) -> None:
        self._pace.note_question()

    def _note_answer(self) -> None:
        self._pace.note_answer()
        if self._pace.is_mostly_late and not self._has_said_slow:
            self._has_said_slow = True
            text = tr("The neural model is too slow to help on this computer just now.")
            actions = {
                tr("&Turn It Off"): lambda: self._store.change(neural=False),
                tr("&Dismiss"): None,
            }
            self._notices.offer(f"{text} {advice_when_slow()}", actions)
