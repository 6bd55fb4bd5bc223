"""The predictor as the window uses it: slow work goes to one thread, and nothing raises.

When a database or the profile fails, there is one notice, and it carries on with what works.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from nwp_builder.core.errors import ModelError, NwpError
from nwp_builder.core.language import Language
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.predictor_options import PredictorOptions
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine import library, paths
from nwp_desktop.engine.network.rescorer import NETWORK_FILE
from nwp_desktop.engine.neural.question import Opinion, Question
from nwp_desktop.engine.predictor import Predictor
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.suggestion import Suggestion
from nwp_desktop.engine.turns import hold_background

if TYPE_CHECKING:
    from nwp_desktop.engine.learning.profile import Profile
    from nwp_desktop.engine.neural.client import Refiner


class Assistant(QObject):
    """Owns the Predictor, and opens it again when its databases or options change."""

    notice = Signal(str)
    reopened = Signal(list)
    """With the databases now in use. The earlier profile has been closed."""
    changed = Signal()
    """The same text may now get other suggestions."""
    learned = Signal()
    """Words that were unknown may now be known."""
    warmed_up = Signal()
    forgetting = Signal(list)
    """Words that must not be learned again from what has been typed so far."""
    asked = Signal()
    """A question has gone to the neural model."""
    refined = Signal(object, object)
    """A Question, and the neural model's Opinion of it."""
    checked = Signal(object, object)
    """The texts that were given to `check`, and a list of Mistakes for each."""
    _failed = Signal(object, object)
    _refiner_failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.databases: list[str] = []
        """The names of those in use; none if not even the shipped one opens."""
        self.options = PredictorOptions(Language.of("en"))
        # The names last given to `use`, of which some may be for other languages.
        self._ticked: list[str] | None = None
        self._thread = ThreadPoolExecutor(1, "profile")
        self._predictor: Predictor | None = None
        self._broken: Predictor | None = None
        self._warmed: Predictor | None = None
        self._has_profile = self._has_network = True
        self._has_failed_to_learn = self._is_closed = False
        self._refiner: Refiner | None = None
        # The text that was last asked about, which the network reads while it warms up.
        self._text = ""
        # Queued even from this thread: a failure can come in the middle of painting.
        self._failed.connect(self._recover, Qt.ConnectionType.QueuedConnection)
        self._refiner_failed.connect(self._drop_refiner, Qt.ConnectionType.QueuedConnection)

    @property
    def language(self) -> Language:
        return self._predictor.language if self._predictor else self.options.language

    @property
    def profile(self) -> Profile | None:
        return self._predictor.profile if self._predictor else None

    def use(self, ticked: Sequence[str], options: PredictorOptions | None = None) -> None:
        """Switches to those of these databases that serve the language in the options."""
        # A database that is no longer ticked may be about to be renamed, so it must be closed.
        if self._ticked is not None:
            self._close_predictor(waits=list(ticked) != self._ticked)
        self._ticked, self.options = list(ticked), options or self.options
        self.databases = library.in_use(ticked, self.options.language)
        self._open()

    def follow(self, settings: Settings, language: Language) -> bool:
        """Opens the predictor that these call for. Returns False if it is open already."""
        wanted = settings.databases, PredictorOptions.of(settings, language)
        if is_new := wanted != (self._ticked, self.options):
            self.use(*wanted)
        return is_new

    def use_neural(self, is_wanted: bool) -> None:
        if self._refiner is not None:
            self._refiner.close()
            self._refiner = None
        if is_wanted:
            from nwp_desktop.engine.neural.client import Refiner

            self._refiner = Refiner(
                paths.neural_dir(), self.refined.emit, self._refiner_failed.emit
            )

    def receive(self, question: Question, opinion: Opinion) -> None:
        self._try(lambda it: it.downloaded.receive(question, opinion), None)

    def suggest(self, text: str, count: int, capitals: bool) -> list[Suggestion]:
        self._text = text
        return self._try(lambda it: it.suggest(text, count, capitals=capitals), [])

    def phrase(self, text: str, words: list[Suggestion], capitals: bool) -> Suggestion | None:
        return self._try(lambda it: it.phrase(text, words, capitals=capitals), None)

    def knows(self, word: str) -> bool:
        return bool(word) and self._try(lambda it: it.knows(word), False)

    def prepare(self, text: str) -> None:
        self._text = text
        hold_background()  # The next key would have to wait for this to end.
        self._try(lambda it: it.prepare(text), None)

    def check(self, texts: list[str]) -> None:
        """Looks for mistakes in the background. `checked` brings the answer."""
        predictor = self._predictor
        # A key would wait for a check that built the spelling index, but not for the warm-up.
        if predictor not in (None, self._warmed):
            self.warm_up()

        def check_and_tell() -> None:
            none: list[Mistake] = []
            found = [
                self._guarded(predictor, partial(Predictor.check, text=text), none)
                for text in texts
            ]
            self.checked.emit(texts, found)

        # A page may answer the last check before closing by asking for another.
        if not self._is_closed:
            self._thread.submit(check_and_tell).add_done_callback(Future.result)

    def ask(self, text: str, count: int) -> Question | None:
        """Puts the text to the neural model, if it is in use. `refined` brings the answer."""
        if self._refiner is None:
            return None
        question = self._try(lambda it: it.question(text, count), None)
        if question is not None:
            self.asked.emit()
            self._refiner.ask(question)
        return question

    def warm_up(self) -> None:
        self._warmed = self._predictor
        # By the time its turn comes, the writer may have moved to a tab in another language.
        self._later(lambda it: it.warm_up(self._text) if it is self._predictor else None)
        self._thread.submit(self.warmed_up.emit)

    def set_document(self, text: str) -> None:
        self._later(lambda it: it.set_document(text))

    def learn(self, text: str, before: str = "") -> None:
        def learn_and_tell(predictor: Predictor) -> None:
            predictor.learn(text, before)
            self.learned.emit()

        self._change_profile(learn_and_tell, is_asked_for=False)

    def count_correction(self) -> None:
        if profile := self.profile:
            self._change_profile(lambda _: profile.count_correction(), is_asked_for=False)

    def add(self, word: str) -> None:
        if profile := self.profile:
            self._change_profile(lambda _: profile.add(word))

    def forget(self, word: str) -> None:
        self.forgetting.emit([word])
        self._change_profile(lambda it: it.forget(word))

    def block(self, word: str) -> None:
        self.forgetting.emit([word])
        self._change_profile(lambda it: it.block(word))

    def submit[T](self, work: Callable[[], T]) -> Future[T]:
        """Runs `work` on the one thread that may change the profile.

        Words that it removes or blocks are not learned again from what has been typed so far.
        """
        profile = self.profile

        def stored_and_blocked() -> tuple[set[str], set[str]]:
            with suppress(NwpError):
                if profile:
                    return {word.spelling for word in profile.words()}, set(profile.blocked())
            return set(), set()

        def work_and_tell() -> T:
            was_stored, was_blocked = stored_and_blocked()
            result = work()
            stored, blocked = stored_and_blocked()
            if gone := (was_stored - stored) | (blocked - was_blocked):
                self.forgetting.emit(list(gone))
            return result

        return self._thread.submit(work_and_tell)

    def close(self) -> None:
        self._is_closed = True
        self.use_neural(False)
        if self._predictor is not None:
            self._close_predictor()
        self._thread.shutdown()

    def _open(self) -> None:
        while self._predictor is None and self.databases:
            try:
                self._predictor = self.options.open(
                    self.databases, self._has_profile, self._has_network
                )
            except NwpError as error:
                self._do_without(error)
        self.reopened.emit(self.databases)
        self.changed.emit()

    def _do_without(self, error: NwpError) -> None:
        if self._has_profile and not isinstance(error, ModelError):
            self._has_profile = False
            outcome = tr("Nothing will be learned until nwp is started again.")
        elif self._has_network and NETWORK_FILE in str(error):
            self._has_network = False
            outcome = tr("Suggestions carry on, but they are a little less good.")
        elif self.databases != [library.SHIPPED] and self.options.language.model:
            self.databases = [library.SHIPPED]
            outcome = tr("The built-in database is in use instead.")
        else:
            self.databases = []
            outcome = tr("There are no suggestions, but typing and saving work.")
        self.notice.emit(f"{translated(error).rstrip('.')}. {outcome}")

    def _recover(self, predictor: Predictor, error: NwpError) -> None:
        if predictor is self._predictor:
            self._close_predictor()
            self._do_without(error)
            self._open()

    def _drop_refiner(self, reason: str) -> None:
        self.use_neural(False)
        outcome = tr("Suggestions carry on without the neural model.")
        self.notice.emit(f"{translated(reason).rstrip('.')}. {outcome}")

    def _close_predictor(self, waits: bool = True) -> None:
        """Closes it on the profile's thread, after what was still to be learned."""
        predictor, self._predictor = self._predictor, None

        def close() -> None:
            with suppress(NwpError):
                if predictor is not None:
                    predictor.close()

        closing = self._thread.submit(close)
        if waits:
            closing.result()

    def _try[T](self, call: Callable[[Predictor], T], otherwise: T) -> T:
        return self._guarded(self._predictor, call, otherwise)

    def _guarded[T](
        self, predictor: Predictor | None, call: Callable[[Predictor], T], otherwise: T
    ) -> T:
        if predictor is None or predictor is self._broken:
            return otherwise
        try:
            return call(predictor)
        except NwpError as error:
            self._broken = predictor
            self._failed.emit(predictor, error)
            return otherwise

    def _later(self, call: Callable[[Predictor], object]) -> None:
        if self._predictor is not None:
            future = self._thread.submit(self._guarded, self._predictor, call, None)
            future.add_done_callback(Future.result)  # So that a bug is reported, not swallowed.

    def _change_profile(
        self, change: Callable[[Predictor], object], is_asked_for: bool = True
    ) -> None:
        def change_and_tell(predictor: Predictor) -> None:
            try:
                change(predictor)
            except ModelError:
                raise
            except NwpError as error:
                # A profile that cannot be written may still be read, so blocked words stay blocked.
                if is_asked_for or not self._has_failed_to_learn:
                    self.notice.emit(translated(error))
                self._has_failed_to_learn |= not is_asked_for
            if is_asked_for:
                self.changed.emit()

        if self.profile is not None:
            self._later(change_and_tell)
