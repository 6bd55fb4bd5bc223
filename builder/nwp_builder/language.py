"""Tells the two languages that change what nwp does from the rest."""

from collections.abc import Mapping

UNDETERMINED = "und"
_ENGLISH = frozenset(
    "the and of to you that it with this for have be are not they she we my".split()  # noqa: SIM905
)


def guess_language(frequencies: Mapping[str, float]) -> str:
    """ "en", "tr" or UNDETERMINED, from how often each of a text's commonest spellings occurs."""
    total = sum(frequencies.values())
    english = sum(count for word, count in frequencies.items() if word.lower() in _ENGLISH)
    turkish = sum(count for word, count in frequencies.items() if "ı" in word or "İ" in word)
    if turkish > max(english, 0.05 * total):
        return "tr"
    too_short_to_tell = len(frequencies) < 50 and all(map(str.isascii, frequencies))
    return "en" if english >= 0.07 * total or too_short_to_tell else UNDETERMINED


def primary(tag: str) -> str:
    """The language alone: "pt" of "pt-BR" or "pt_BR"."""
    return tag.replace("_", "-").partition("-")[0]


def is_english(language: str) -> bool:
    return primary(language) == "en"
