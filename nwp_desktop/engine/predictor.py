"""The public face of the engine."""

import os
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from nwp_builder.core import secrets
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language, shipped_languages
from nwp_desktop.engine.agreement import Agreement
from nwp_desktop.engine.caret import Caret, read_caret
from nwp_desktop.engine.known_words import KnownWords
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.network.rescorer import NETWORK_FILE, NetworkRescorer
from nwp_desktop.engine.neural.question import Question
from nwp_desktop.engine.neural.rescorer import DownloadedRescorer
from nwp_desktop.engine.ngrams.balance import Balance
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.phrases import extend_to_phrase
from nwp_desktop.engine.proofreading.examples import twins_of
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.ranking.decency import Decency
from nwp_desktop.engine.ranking.gather import Gatherer
from nwp_desktop.engine.ranking.pipeline import Pipeline
from nwp_desktop.engine.ranking.rescore import Rescorer
from nwp_desktop.engine.spelling.corrector import Corrector
from nwp_desktop.engine.spelling.own_slips import OwnSlips
from nwp_desktop.engine.suggestion import Kind, Suggestion
from nwp_desktop.engine.turns import in_turns
from nwp_desktop.engine.variants import RegionalSpelling
from nwp_resources import ENGLISH_MODEL

if TYPE_CHECKING:
    from nwp_desktop.engine.neural.client import NeuralModel
    from nwp_desktop.engine.proofreading.proofreader import Proofreader

File = str | os.PathLike[str]
_NEURAL_CANDIDATES = 20


class Predictor:
    """Suggests words. Ask from one thread; `learn`, `forget`, `block`, `set_document`, `warm_up`,
    `check` and the methods of `profile` may run on another meanwhile.

    model: a database, several to mix, or None for the shipped one (also as one of several).
    profile: where to keep what is learned; the file is made if missing. None learns nothing.
    language: the tag of the text being written. It picks the shipped database and the rules.
    weights: one for each database. By default they follow what is being written.
    own_share: instead of weights, the share from 0 to 1 of all but the shipped database.
    ngrams_only: whether to do without the built-in network.
    neural: True for the model that `nwp neural` fetched, or a prepared folder.
    spelling: whether to offer corrections.
    mark_other_spelling: whether "color" is a mistake in en-GB, and "colour" in en-US.
    wait: False answers from the n-grams alone until `warm_up` has loaded the network.
    school: whether to withhold explicit words even when they are plainly begun.
    """

    def __init__(
        self,
        model: File | Sequence[File | None] | None = None,
        profile: File | None = None,
        *,
        language: str | None = None,
        weights: Sequence[float] | None = None,
        own_share: float | None = None,
        ngrams_only: bool = False,
        neural: bool | File = False,
        spelling: bool = True,
        school: bool = False,
        mark_other_spelling: bool = False,
        wait: bool = True,
    ) -> None:
        models = [model] if model is None or isinstance(model, str | os.PathLike) else model
        wanted = Language.of(language) if language else None
        paths = [_shipped_model(wanted) if each is None else Path(each) for each in models]
        self.mixture = Mixture(paths, weights, wanted, own_share)
        self.language = self.mixture.language
        self._neural: NeuralModel | None = None
        self._closers = [self.mixture.close]
        self.corrector = Corrector(self.mixture)
        self._closers.append(self.corrector.close)
        if spelling and self.mixture.shipped and len(paths) > 1:
            self.mixture.hidden = OwnSlips(self.mixture, self.mixture.shipped, self.corrector)
        try:
            self._personal = PersonalModel(
                self.mixture, None if profile is None else Path(profile), self.corrector
            )
            self._closers.append(self._personal.close)
            if neural and not self.language.neural:
                raise NwpError(f"The neural model knows only English, not {self.language.name}.")
            if neural:
                self._neural = _open_neural(neural)
                self._closers.append(self._neural.close)
        except BaseException:
            self.close()
            raise
        self.profile = self._personal.profile
        self.downloaded = DownloadedRescorer(self._personal.slips.is_slip)
        self._spelling = spelling
        self._decency = Decency(self.language, school, self.mixture.best)
        self._network = None if ngrams_only else _open_network(self.mixture, wait)
        if self._network:
            self._closers.append(self._network.close)
        self._agreement = agreement = Agreement(self.mixture, self.language)
        self._regional = regional = RegionalSpelling(self.mixture, self.language)
        gatherer = Gatherer(self.mixture, self._personal, self.corrector, spelling)
        pipeline = partial(Pipeline, self.mixture, self._personal, gatherer, self._decency)
        rescorers: list[Rescorer] = [agreement, self._personal, self.downloaded, regional]
        self._pipeline = self._without_network = pipeline(rescorers)
        if self._network:
            self._pipeline = pipeline([self._network, *rescorers])
        self._balance = Balance(self.mixture)
        self._known = KnownWords(
            self.mixture, self._personal, agreement, regional, self._decency, mark_other_spelling
        )

    def suggest(self, text: str, count: int = 5, *, capitals: bool = True) -> list[Suggestion]:
        """The likeliest words for the text before the caret, best first.

        A word exactly as it was typed is left out, since taking it would change nothing.
        `capitals=False` gives no capital at the start of a sentence.
        """
        if self._neural and (question := self.question(text, count)):
            self.downloaded.receive(question, self._neural.opinion(question))
        return self._suggest(read_caret(text, self.language), count, capitals)

    def phrase(
        self, text: str, suggestions: Sequence[Suggestion], *, capitals: bool = True
    ) -> Suggestion | None:
        """The best of the suggestions with the words after it, if those are very likely."""
        # A phrase inside a word must be so sure that the network adds nothing but its time.
        is_in_word = bool(suggestions and suggestions[0].replaces)
        pipeline = self._without_network if is_in_word else self._pipeline
        return extend_to_phrase(text, suggestions, pipeline, capitals)

    def prepare(self, text: str) -> None:
        """Does ahead of time the slow part of suggesting for a text that is likely to come next."""
        self.phrase(text, self._suggest(read_caret(text, self.language), 1, True))

    def corrections(self, text: str, count: int = 5) -> list[Suggestion]:
        """What may have been meant by the finished word that `text` ends with."""
        caret = read_caret(text, self.language)
        if not caret.prefix:
            return []
        self._move_to(caret)
        offers = self._pipeline.corrections(caret, count)
        if respelled := self._known.respelled(caret.prefix):
            offers.sort(key=lambda offer: self.language.fold(offer.word) != respelled)
        return offers

    def check(self, text: str) -> list[Mistake]:
        """The unknown words of a text, and the real words that its context makes doubtful."""
        return self.proofreader.check(text)

    @cached_property
    def proofreader(self) -> Proofreader:
        from nwp_desktop.engine.proofreading.proofreader import Proofreader

        proofreader = Proofreader(
            self.mixture,
            self.corrector,
            self._personal,
            self._known,
            self._agreement,
            self._regional,
            self._decency,
            self._network.path if self._network else None,
        )
        self._closers.append(proofreader.close)
        return proofreader

    def knows(self, word: str) -> bool:
        """Whether a database or the profile vouches for the spelling."""
        return self.language.fold(word) in self._known

    def question(self, text: str, count: int = 5) -> Question | None:
        """What to ask the neural model; None if the database is not English."""
        if not self.language.neural:
            return None
        self.downloaded.clear()
        caret = read_caret(text, self.language)
        offers = self._suggest(caret, max(count, _NEURAL_CANDIDATES), True)
        words = tuple(offer.word for offer in offers if offer.kind != Kind.ABBREVIATION)
        return Question(caret.before, caret.typed, words, count)

    def warm_up(self, text: str = "") -> None:
        """Loads the network and builds the spelling indexes now, rather than on first use.
        `text` is what stands before the caret."""
        # The quick parts come first, as the first key needs them.
        for step in in_turns([secrets.warm_up, self._decency.warm_up, self._known.warm_up]):
            step()
        twins_of("", self.language)
        self.corrector.warm_up(self._spelling)
        if self._network:
            self._network.warm_up(read_caret(text, self.language))

    def set_document(self, text: str) -> None:
        """Offers this text's words and phrases from now on, without storing them."""
        self._personal.set_document(text)

    def learn(self, text: str, before: str = "") -> None:
        """Counts `text` in the profile, if there is one. Nothing of `before` is stored."""
        self._personal.learn(text, before)

    def count_correction(self) -> None:
        """Notes that the writer took a correction. They weaken for one who seems never to slip."""
        if self.profile:
            self.profile.count_correction()

    def forget(self, word: str) -> None:
        """Erases a word, and the phrases that hold it, from the profile, if there is one."""
        if self.profile:
            self.profile.remove(word)

    def block(self, word: str) -> None:
        """Never suggests the word again, from any source."""
        if self.profile is None:
            raise NwpError("Blocking a word needs a profile to keep it in.")
        self.profile.block(word)

    def close(self) -> None:
        while self._closers:
            self._closers.pop()()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _move_to(self, caret: Caret) -> None:
        self._balance.follow(caret)
        self._personal.move_to(caret)

    def _suggest(self, caret: Caret, count: int, capitals: bool) -> list[Suggestion]:
        if count < 1 or caret.in_address:
            return []
        self._move_to(caret)
        offers = self._pipeline.suggest(caret, count, capitals)
        view = self._personal.view
        if view and (expansion := view.abbreviations.get(caret.prefix)):
            return [Suggestion(expansion, 1.0, Kind.ABBREVIATION, "", caret.typed), *offers][:count]
        return offers


def _shipped_model(language: Language | None) -> Path:
    if language is None:
        return ENGLISH_MODEL
    if language.model is None:
        tags = ", ".join(each.tag for each in shipped_languages())
        raise NwpError(
            f"nwp has no database for the language {language.tag!r}, only for {tags}."
            " `nwp build` makes one from your own text."
        )
    return language.model


def _open_network(mixture: Mixture, wait: bool) -> NetworkRescorer | None:
    shipped = mixture.shipped
    path = shipped.language.file(NETWORK_FILE) if shipped else None
    return NetworkRescorer(path, mixture, shipped, wait) if path and shipped else None


def _open_neural(folder: bool | File) -> NeuralModel:
    from nwp_desktop.engine import paths
    from nwp_desktop.engine.neural.client import NeuralModel

    return NeuralModel(paths.neural_dir() if isinstance(folder, bool) else Path(folder))
