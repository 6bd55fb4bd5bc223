"""Which letter case and apostrophe a suggested word takes."""

from nwp_builder.tokens import is_turkic


def cased(spelling: str, typed: str, capital: bool, language: str) -> str:
    """`spelling` is the word's usual form. `capital` asks for one where nothing is typed yet."""
    if len(typed) > 1 and typed.isupper() and sum(map(str.isupper, typed)) > 1:
        return _upper(spelling, language)
    wants_capital = typed[0].isupper() if typed else capital
    # A word such as iPhone keeps its small first letter.
    if wants_capital and spelling.islower():
        return _upper(spelling[0], language).title() + spelling[1:]
    return spelling


def english_spelling(spelling: str) -> str:
    """Small texts may show "I" only at the start of sentences, or only in lower case."""
    return "I" + spelling[1:] if spelling[:2] in ("i", "i'") else spelling


def with_apostrophe_of(word: str, text: str) -> str:
    """Curly if the writer's last one was."""
    return word.replace("'", "’") if text.rfind("’") > text.rfind("'") else word


def _upper(text: str, language: str) -> str:
    return (text.replace("i", "İ") if is_turkic(language) else text).upper()
