"""Which letter case and apostrophe a suggested word takes."""

from nwp_builder.core.language import Language
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture

_OWN_CAPITAL = 0.5
_OFTEN_NAME = 0.25


class Capitals:
    """What the databases and the writer's own text say about capitals inside a sentence."""

    def __init__(self, mixture: Mixture, personal: PersonalModel) -> None:
        self._mixture = mixture
        self._personal = personal

    def likelihood(self, word: str) -> float:
        """How likely the word is to be typed with a capital."""
        entry = self._mixture.entry(word)
        is_own_name = self._personal.is_active and self._personal.capitalizes(word)
        return max(entry.capital, _OWN_CAPITAL * is_own_name) if entry else 1.0

    def is_often_name(self, word: str) -> bool:
        """True of a word such as "nations", which therefore takes a capital after "United"."""
        entry = self._mixture.entry(word)
        return entry is not None and entry.capital > _OFTEN_NAME


def cased(spelling: str, typed: str, capital: bool, language: Language) -> str:
    """`spelling` is the word's usual form. `capital` asks for one where nothing is typed yet."""
    if len(typed) > 1 and typed.isupper() and sum(map(str.isupper, typed)) > 1:
        return language.upper(spelling)
    wants_capital = typed[0].isupper() if typed else capital
    # A word such as iPhone keeps its small first letter.
    if wants_capital and spelling.islower():
        return language.capitalize(spelling)
    return spelling


def with_apostrophe_of(word: str, text: str) -> str:
    """Curly if the writer's last one was."""
    return word.replace("'", "’") if text.rfind("’") > text.rfind("'") else word
