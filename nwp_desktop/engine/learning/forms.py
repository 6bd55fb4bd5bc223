"""The forms of a word that are forgotten or blocked along with it."""

from collections.abc import Callable, Iterable

_POSSESSIVE = "'s"
_PLURALS = ("s", "es")


class FormsOfWords:
    """Holds some folded words and their possessives. For a word that no database has, it also
    holds the plural and whatever an apostrophe joins to it, as in "d'Irmak" or "Irmak'ın"."""

    def __init__(self, words: Iterable[str], is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        words = set(words)
        own = {word.removesuffix(_POSSESSIVE) for word in words if not is_known(word)}
        stems = words | {stem for stem in own if not is_known(stem)}
        plurals = {stem + end for stem in own if not is_known(stem) for end in _PLURALS}
        self._plain = stems | {plural for plural in plurals if not is_known(plural)}

    def __contains__(self, word: object) -> bool:
        if word in self._plain:
            return True
        if not isinstance(word, str) or "'" not in word:
            return False
        if word.removesuffix(_POSSESSIVE) in self._plain:
            return True
        # Blocking "can" must leave "can't".
        return not self._plain.isdisjoint(word.split("'")) and not self._is_known(word)
