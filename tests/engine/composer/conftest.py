import re

import pytest

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import typed_word
from nwp_desktop import Kind, Predictor, Suggestion
from nwp_desktop.engine.composer.authorship import Authorship
from nwp_desktop.engine.composer.composer import Composer
from nwp_desktop.engine.composer.interface import Choice, Preferences, Replacement

SENTENCES = """\
Thank you very much for the letter.
The project is ready.
The project is late.
The program is a promise.
I am looking forward to seeing you.
We didn't receive the letter because it rained.
"""


class Typist:
    """A whole front end, whose text is two strings."""

    def __init__(self, source, marked="‸", **preferences):
        self.source = source
        self.before, _, self.after = marked.partition("‸")
        authorship = Authorship((self.before + self.after).split("\n"))
        self.composer = Composer(source, Preferences(**preferences), authorship)
        self.composer.move_to(self.before, self.after)

    @property
    def marked(self):
        return f"{self.before}‸{self.after}"

    @property
    def words(self):
        return [choice.suggestion.word for choice in self.composer.offer()]

    def type(self, script):
        """Presses each key. `[word]` takes a chip for that word, on offer or not."""
        for word, key in re.findall(r"\[([^]]+)]|(.)", script, re.DOTALL):
            if word:
                suggestion = Suggestion(word, 0.5, Kind.COMPLETION, "", typed_word(self.before))
                self.make(self.composer.take(Choice(suggestion)))
            else:
                self.make(self.composer.press(key) or Replacement(0, 0, key))
        return self.marked

    def take(self, word, presses=1):
        self.make(self.composer.take(self.composer.chosen(self.words.index(word)), presses))
        return self.marked

    def move(self, by):
        text, at = self.before + self.after, len(self.before) + by
        self.before, self.after = text[:at], text[at:]
        self.composer.move_to(self.before, self.after)

    def make(self, change):
        lines, authorship = self.before.split("\n"), self.composer.authorship
        line, column = len(lines) - 1, len(lines[-1])
        with authorship.writing(change.is_own, change.given):
            start, end = (line, column - change.back), (line, column + change.forward)
            authorship.follow(start, end, change.text)
        self.before, self.after = change.applied(self.before, self.after)
        self.composer.move_to(self.before, self.after, typed=True)


@pytest.fixture(scope="session")
def composer_model(build_model):
    return build_model(SENTENCES * 4, language="en")


@pytest.fixture
def predictor(composer_model, tmp_path):
    with Predictor(composer_model, tmp_path / "profile.db") as predictor:
        yield predictor


@pytest.fixture
def typist(composer_model):
    """typist(marked text, language, **preferences) starts typing, with no profile."""
    with Predictor(composer_model) as predictor:

        def start(marked="‸", language="en", **preferences):
            predictor.language = Language.of(language)
            return Typist(predictor, marked, **preferences)

        yield start


@pytest.fixture
def learner(predictor):
    """Like `typist`, with a profile."""
    return lambda marked="‸", **preferences: Typist(predictor, marked, **preferences)
